"""Faces prepared for the search: each distinct turning, with its channels as tallies."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.grid import ALL_SIDES
from game.enigma.bots import tally
from game.enigma.bots.tally import Tally
from game.enigma.face import COLOURS, Face, Spot
from game.enigma.table import Scoring

Bonds = tuple[int, ...]  # for each side of a square, the first side that meets the same system


@dataclass(frozen=True, slots=True)
class Variant:
    scoring: Scoring
    seat_count: int

    def colours(self, seat: int) -> Iterable[int]:
        """The colours that a seat's tokens can score."""
        return (seat,) if self.scoring is Scoring.OWN else range(len(COLOURS))

    def count(self, colours: Iterable[int]) -> Tally:
        """Cells that nobody can score are left out, so that more systems look alike."""
        scored = self.seat_count if self.scoring is Scoring.OWN else len(COLOURS)
        return sum(tally.cell(colour) for colour in colours if colour < scored)


class Strand(NamedTuple):
    """The channels of a turned tile that end up in one system."""

    sides: int  # a bit for each
    cells: Tally
    claims: int  # a bit for each colour that a token here could score
    channels: tuple[int, ...]


class Turning(NamedTuple):
    turn: int
    strands: tuple[Strand, ...]


class Tile:
    def __init__(self, face: Face, variant: Variant) -> None:
        self.face = face
        self._variant = variant
        self._turnings: dict[Bonds, tuple[Turning, ...]] = {}

    def turnings(self, bonds: Bonds) -> tuple[Turning, ...]:
        """Those that differ in effect."""
        if bonds not in self._turnings:
            distinct: dict[tuple[tuple[int, ...], ...], Turning] = {}
            for turn in ALL_SIDES:
                strands = self.strands(turn, bonds)
                distinct.setdefault(tuple(sorted(s[:3] for s in strands)), Turning(turn, strands))
            self._turnings[bonds] = tuple(distinct.values())
        return self._turnings[bonds]

    def strands(self, turn: int, bonds: Bonds) -> tuple[Strand, ...]:
        channel_at = {(side + turn) % 4: i for i, c in enumerate(self.face) for side in c.edges}
        groups = list(range(len(self.face)))
        for side, bonded in enumerate(bonds):
            old, new = groups[channel_at[side]], groups[channel_at[bonded]]
            groups = [new if group == old else group for group in groups]
        return tuple(
            self._strand(turn, tuple(i for i, each in enumerate(groups) if each == group))
            for group in dict.fromkeys(groups)
        )

    def spot(self, strand: Strand, colour: int) -> Spot:
        """Where a token stands to score a colour: on that colour, if the strand has it."""
        spots = [(i, cell) for i in strand.channels for cell in range(len(self.face[i].cells))]
        return max(spots, key=lambda spot: self.face[spot[0]].cells[spot[1]] == colour)

    def _strand(self, turn: int, channels: tuple[int, ...]) -> Strand:
        sides = sum(1 << (side + turn) % 4 for i in channels for side in self.face[i].edges)
        cells = [colour for i in channels for colour in self.face[i].cells]
        any_colour = cells and self._variant.scoring is Scoring.OWN
        claims = sum(1 << colour for colour in (range(len(COLOURS)) if any_colour else set(cells)))
        return Strand(sides, self._variant.count(cells), claims, channels)
