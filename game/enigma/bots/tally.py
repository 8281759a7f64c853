"""A system's counts, packed into one integer so that joining systems is an addition.

From the lowest bit: its gaps, its tokens by seat and colour, and its cells by colour. The fields
are wide enough for the largest deck that a record may hold.
"""

from game.enigma.face import COLOURS

Tally = int

_GAP_BITS, _TOKEN_BITS, _CELL_BITS = 12, 2, 16
_COLOURS = range(len(COLOURS))
_CELLS_AT = _GAP_BITS + _TOKEN_BITS * len(COLOURS) ** 2

GAPS = (1 << _GAP_BITS) - 1
TOKENS = (1 << _CELLS_AT) - 1 - GAPS


def cell(colour: int) -> Tally:
    return 1 << _CELLS_AT + _CELL_BITS * colour


def token(seat: int, colour: int) -> Tally:
    return 1 << _GAP_BITS + _TOKEN_BITS * (len(COLOURS) * seat + colour)


# By colour, the bits of every token that scores it.
CLAIMS = [sum(token(seat, colour) for seat in _COLOURS) * 0b11 for colour in _COLOURS]


def cells_in(tally: Tally, colour: int) -> int:
    return tally >> _CELLS_AT + _CELL_BITS * colour & (1 << _CELL_BITS) - 1


def tokens_in(tally: Tally) -> list[tuple[int, int]]:
    """Return the seat and the colour of each token."""
    found = []
    rest = tally & TOKENS
    while rest:
        seat, colour = divmod((rest.bit_length() - 1 - _GAP_BITS) // _TOKEN_BITS, len(COLOURS))
        found.append((seat, colour))
        rest -= token(seat, colour)
    return found


def points_in(tally: Tally, seat_count: int) -> list[int]:
    """Return what each seat would score if the system closed as it is."""
    points = [0] * seat_count
    for seat, colour in set(tokens_in(tally)):
        points[seat] += cells_in(tally, colour)
    return points


def unclaimed(tally: Tally) -> list[int]:
    return [colour for colour in _COLOURS if not tally & CLAIMS[colour]]
