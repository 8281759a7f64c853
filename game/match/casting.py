"""Seats the eight named opponents, also where a plain level of bot was asked for."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core.looks import Colour
from game.core.opponents import Opponent
from game.core.seats import Seat, SeatKind
from game.match.strengths import bot_strength, closest_opponents


def opponent_seat(opponent: Opponent, colour: Colour | None = None) -> Seat:
    return Seat(opponent.shown_name, SeatKind.HUMAN, colour).played_by(opponent)


def with_named_opponents(game: str, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Replace each plain bot, and any second copy of an opponent, by the nearest free opponent."""
    named: list[Seat] = []
    for seat in seats:
        taken = {each.opponent for each in named}
        if seat.is_human or (seat.opponent and seat.opponent not in taken):
            named.append(seat)
            continue
        taken |= {each.opponent for each in seats}
        nearest = closest_opponents(game, bot_strength(game, seat.level))
        named.append(opponent_seat(next(o for o in nearest if o not in taken), seat.colour))
    return tuple(named)


def plain_bots(game: str, kinds: Iterable[SeatKind]) -> list[Seat]:
    """Return bots that play at these levels, each under the name of the nearest opponent."""
    seats = [Seat("", kind) for kind in kinds]
    pairs = zip(seats, with_named_opponents(game, seats), strict=True)
    return [replace(seat, name=named.name) for seat, named in pairs]
