"""A short game of Amun-Re whose end is known, for the tests of counting."""

from dataclasses import replace

from game.base.reading import Parsed
from game.core.seats import Seat, SeatKind
from game.match.match import Match
from tests.game.support import example, replay

_WHOLE = replay(example("amunre-2"))
(WINNER,) = _WHOLE.result.winners
LOSER = 1 - WINNER
LENGTH = _WHOLE.length
BOT = Seat("Bot", SeatKind.MEDIUM)


def dealt(winner, loser, rated=True):
    seats = (winner, loser) if WINNER == 0 else (loser, winner)
    return Match(replace(_WHOLE.record, seats=seats, moves=(), rated=rated))


def play(match, until=LENGTH):
    """Make the game's moves. Only the last of them is saved, which keeps the tests quick."""
    moves, on_change = _WHOLE.record.moves[match.length : until], match.on_change
    for number, move in enumerate(moves, 1):
        match.on_change = on_change if number == len(moves) else None
        match.play(match.game.read_move(Parsed(move)))
    return match
