"""The kiosk's modes of play, by name: its own, and those that the games' descriptors offer."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from game.base.reading import Parsed
from game.core.kiosk_offer import GameMode
from game.core.seats import Seat, SeatKind
from game.match.casting import plain_bots
from game.match.match import MatchConfig
from game.match.registry import GAMES

MOST_VISITORS = 4  # in one game
_PUZZLE_MINUTES = 3


class PuzzleMode(StrEnum):
    TIME_ATTACK = "time_attack"
    DUEL = "duel"
    FAMILY = "family"
    PACKS = "packs"


def game_modes() -> dict[str, GameMode]:
    return {name: mode for game in GAMES.values() for name, mode in game.kiosk.modes.items()}


def all_modes() -> list[str]:
    return [*PuzzleMode, *game_modes()]


def game_of(mode: str) -> str:
    """Return the game that a mode deals, or "" for a mode of puzzles."""
    return next((name for name, game in GAMES.items() if mode in game.kiosk.modes), "")


def is_ranked(mode: str) -> bool:
    return mode not in (PuzzleMode.FAMILY, PuzzleMode.PACKS)


def ranked_modes(among: Iterable[str] | None = None) -> list[str]:
    return list(filter(is_ranked, all_modes() if among is None else among))


def minutes_of(mode: str) -> int:
    """Return about how long a mode takes, or 0 if it has no clock."""
    return game_modes()[mode].minutes if game_of(mode) else _PUZZLE_MINUTES * is_ranked(mode)


def match_config_for(mode: str, level: SeatKind, visitors: Sequence[Seat]) -> MatchConfig:
    """Seat the visitors first, and then as many bots as the mode needs."""
    game, table = game_of(mode), game_modes()[mode]
    seats = *visitors, *plain_bots(game, [level] * (table.seats - len(visitors)))
    options = GAMES[game].read_options(Parsed(dict(table.options)), len(seats), strict=True)
    return MatchConfig(game, seats, options)
