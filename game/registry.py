"""The games that Sandglass knows."""

from game.amunre.game import AmunRe
from game.enigma.game import Enigma
from game.protocol import AnyGame

GAMES: dict[str, AnyGame] = {"enigma": Enigma(), "amunre": AmunRe()}
