"""Seats the eight named opponents, also where a plain level of bot was asked for."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core.looks import Colour
from game.core.opponents import Opponent
from game.core.seats import Seat, SeatKind, comparable_name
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


def with_stand_ins(game: str, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give each plain bot the looks of its namesake, or else of the nearest free opponent."""
    cast = list(seats)
    for index, seat in enumerate(seats):
        if seat.is_human or seat.face:
            continue
        names, faces = [comparable_name(each.name) for each in cast], {each.face for each in cast}
        nearest = closest_opponents(game, bot_strength(game, seat.level))
        free = {comparable_name(each.shown_name): each for each in nearest if each not in faces}
        unnamed = (opponent for name, opponent in free.items() if name not in names)
        cast[index] = replace(seat, stand_in=free.get(names[index]) or next(unnamed))
    return tuple(cast)


def plain_bots(game: str, kinds: Iterable[SeatKind]) -> list[Seat]:
    """Return bots that play at these levels, each under the name of the nearest opponent."""
    seats = with_stand_ins(game, [Seat("", kind) for kind in kinds])
    return [replace(seat, name=seat.shown_name) for seat in seats]
