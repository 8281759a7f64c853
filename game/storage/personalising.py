"""Adapts a new game to the player's history: their solving times, and the puzzles they know."""

from dataclasses import replace

from game.core.opponents import Opponent
from game.core.seats import SeatKind, seats_for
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


def with_current_player(
    game: str, last: MatchConfig | None, players: Players
) -> MatchConfig | None:
    """Give a table's only human seat to the current player, if they have a name."""
    player = players.current
    if not player.name:
        return last
    last = last or MatchConfig(game, seats_for([SeatKind.HUMAN, Opponent.HARE]))
    if sum(seat.is_human for seat in last.seats) != 1:
        return last
    seats = (
        replace(seat, name=player.name, portrait=player.portrait) if seat.is_human else seat
        for seat in last.seats
    )
    return replace(last, seats=tuple(seats))
