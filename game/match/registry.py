"""The games that Sandglass can play, by the name that records and commands use."""

from game.amunre.game import AmunRe
from game.core.protocol import AnyGame
from game.enigma.game import Enigma

GAMES: dict[str, AnyGame] = {game.name: game for game in (Enigma(), AmunRe())}
