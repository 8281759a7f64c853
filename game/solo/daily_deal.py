"""The daily deal of each board game: one table and one seed for everybody."""

from datetime import date

from game.base.paths import LEVELS
from game.core.seats import Seat, SeatKind
from game.match.casting import plain_bots
from game.match.match import AnyMatch, MatchConfig
from game.solo.results import deal_key
from game.storage.history import History, PlayedGame

_RIVALS = (SeatKind.EASY, SeatKind.MEDIUM)


def daily_rivals(game: str) -> list[Seat]:
    return plain_bots(game, _RIVALS)


def daily_deal(game: str, day: date, player: Seat) -> AnyMatch:
    """Deal from the shipped levels, since a player's own would give another game."""
    return MatchConfig(game, (player, *daily_rivals(game))).deal(LEVELS, _seed(day))


def daily_deal_result(history: History, game: str, day: date) -> PlayedGame | None:
    """Return how a day's deal first ended for the player, if it has."""
    return history.first_game(deal_key(game, _seed(day)))


def _seed(day: date) -> int:
    """Return the date's digits, as in 20261229."""
    return (day.year * 100 + day.month) * 100 + day.day
