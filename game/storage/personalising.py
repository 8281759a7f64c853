"""Adapts a new game to the player's history: their solving times, and the puzzles they know."""

from dataclasses import replace

from game.core.seats import Seat, SeatKind, comparable_name, free_guest_name
from game.enigma import CHAMBERS
from game.enigma.pace import RECENT_TIMES, Tempo
from game.match.match import MatchConfig
from game.match.registry import GAMES
from game.puzzles.grading import USUAL_GRADE
from game.storage.history import History
from game.storage.players import Players


def personalised(config: MatchConfig, history: History) -> MatchConfig:
    """Return the configuration with the player's history added to its options.

    Use it only with a fresh seed: a seed that was asked for must always deal the same game.
    """
    if "pace" not in GAMES[config.game].options:
        return config
    options = {**config.options, "avoid": history.recently_shown()}
    if options.get("pace") == Tempo.MATCH:
        grade = options.get("grade", USUAL_GRADE)
        options["followed"] = [index for index, seat in enumerate(config.seats) if seat.is_human]
        options["recent"] = {
            kind: history.recent_ms(kind, grade, RECENT_TIMES) for kind in CHAMBERS
        }
    return replace(config, options=options)


def for_todays_players(config: MatchConfig, players: Players) -> MatchConfig:
    """Return a remembered table with its players' current names and portraits.

    A guest takes the seat of a player who has been removed, and a bot's seat is nobody's.
    """
    seats = list(players.up_to_date(config.seats))
    for index, seat in enumerate(seats):
        if not seat.is_human:
            seats[index] = replace(seat, profile=None)
        elif seat.profile is not None and not players.with_id(seat.profile):
            taken = {comparable_name(each.name) for each in seats}
            taken |= {comparable_name(player.shown_name) for player in players.all}
            seats[index] = Seat(free_guest_name(taken), SeatKind.HUMAN, seat.colour)
    return replace(config, seats=tuple(seats))
