"""The kiosk's modes of play, and the board games that some of them deal."""

from collections.abc import Sequence
from enum import StrEnum

from game.base.reading import Parsed
from game.core.seats import Seat, SeatKind
from game.match.casting import plain_bots
from game.match.match import MatchConfig
from game.match.registry import GAMES


class Mode(StrEnum):
    TIME_ATTACK = "time_attack"
    DUEL = "duel"
    FAMILY = "family"
    PACKS = "packs"
    QUICK_ENIGMA = "quick_enigma"
    ENIGMA = "enigma"
    AMUNRE = "amunre"


RANKED = tuple(mode for mode in Mode if mode not in (Mode.FAMILY, Mode.PACKS))
MINUTES = {
    Mode.TIME_ATTACK: 3,
    Mode.DUEL: 3,
    Mode.QUICK_ENIGMA: 6,
    Mode.ENIGMA: 20,
    Mode.AMUNRE: 20,
}
MOST_VISITORS = 4  # in one game
# The round that is being played after this many seconds is the last.
LAST_ROUND_SECONDS = {Mode.QUICK_ENIGMA: 280}
# For each mode: the game, the seats that bots fill it up to, and the game's options.
_MATCHES: dict[Mode, tuple[str, int, dict[str, object]]] = {
    Mode.QUICK_ENIGMA: ("enigma", 2, {"first": 0, "goal": 6, "grade": 1, "limit": 45}),
    Mode.ENIGMA: ("enigma", 3, {"first": 0, "grade": 2}),
    Mode.AMUNRE: ("amunre", 3, {}),
}
GAME_OF = {mode: game for mode, (game, _, _) in _MATCHES.items()}


def ranked_among(modes: Sequence[Mode]) -> list[Mode]:
    return [mode for mode in modes if mode in RANKED]


def match_config_for(mode: Mode, level: SeatKind, visitors: Sequence[Seat]) -> MatchConfig:
    """Seat the visitors first, and then as many bots as the mode needs."""
    game, fewest, options = _MATCHES[mode]
    bots = plain_bots(game, [level] * (fewest - len(visitors)))
    seats = *visitors, *bots
    return MatchConfig(
        game, seats, GAMES[game].read_options(Parsed(options), len(seats), strict=True)
    )
