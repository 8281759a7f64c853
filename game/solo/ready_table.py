"""The table that is ready for a player, with the named opponents who fit their rating."""

from dataclasses import replace

from game.core.opponents import Opponent
from game.core.seats import Seat
from game.match.casting import opponent_seat
from game.match.match import MatchConfig
from game.match.strengths import closest_opponents
from game.storage.history import History
from game.storage.personalising import for_todays_players
from game.storage.players import Players
from game.storage.settings import Settings

_FIRST_OPPONENTS = 2


def opponents_by_fit(history: History, game: str) -> list[Opponent]:
    """Return all opponents, the most even match first. With no rating yet, that is the weakest."""
    ratings = history.ratings(game, 1)
    return closest_opponents(game, ratings[0].strength) if ratings else list(Opponent)


def first_table(game: str, players: Players) -> MatchConfig:
    fitting = opponents_by_fit(players.history(), game)[:_FIRST_OPPONENTS]
    return MatchConfig(game, (players.current.seat, *map(opponent_seat, sorted(fitting))))


def ready_table(game: str, settings: Settings, players: Players) -> MatchConfig:
    """Return the table that was last set. If it had one human, the current player sits there.

    The opponents follow that player's rating, unless others were chosen by hand.
    """
    last = settings.evening.table(game, settings.last_table(game))
    if last is None:
        return first_table(game, players)
    last = for_todays_players(last, players)
    if sum(seat.is_human for seat in last.seats) != 1:
        return last
    own = players.current.seat
    seats = tuple(replace(own, colour=s.colour) if s.is_human else s for s in last.seats)
    table = replace(last, seats=seats)
    return refitted(table, players) if settings.fits_opponents(game) else table


def refitted(config: MatchConfig, players: Players) -> MatchConfig:
    """Return a table with the opponents who fit its only person. Other tables stay as they are."""
    humans = [seat for seat in config.seats if seat.is_human]
    if len(humans) != 1 or (player := players.with_id(humans[0].profile)) is None:
        return config
    fitting = opponents_by_fit(players.history(player), config.game)[: len(config.seats) - 1]
    newcomers = iter(sorted(set(fitting) - {seat.opponent for seat in config.seats}))
    seats: list[Seat] = []
    for seat in config.seats:
        stays = seat.opponent in fitting and seat.opponent not in (s.opponent for s in seats)
        seats.append(
            seat if seat.is_human or stays else opponent_seat(next(newcomers), seat.colour)
        )
    return replace(config, seats=tuple(seats))
