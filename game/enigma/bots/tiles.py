"""Tile faces prepared for the search: each distinct rotation, with its channels as tallies."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.grid import ALL_SIDES
from game.enigma.bots import tally
from game.enigma.bots.tally import Tally
from game.enigma.face import COLOURS, Face, Spot
from game.enigma.table import Scoring

# For each side of a square, the first side that meets the same system.
SharedSides = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Variant:
    scoring: Scoring
    seat_count: int

    def colours(self, seat: int) -> Iterable[int]:
        """Return the colours that a seat's tokens can score."""
        return (seat,) if self.scoring is Scoring.OWN else range(len(COLOURS))

    def count(self, colours: Iterable[int]) -> Tally:
        """Tally cells, leaving out colours that nobody can score so that more systems are equal."""
        scored = self.seat_count if self.scoring is Scoring.OWN else len(COLOURS)
        return sum(tally.cell(colour) for colour in colours if colour < scored)


class ChannelGroup(NamedTuple):
    """The channels of a turned tile that end up in one system."""

    sides: int  # a bit for each side that the channels reach
    cells: Tally
    claims: int  # a bit for each colour that a token here could score
    channels: tuple[int, ...]


class Rotation(NamedTuple):
    turn: int
    groups: tuple[ChannelGroup, ...]


class StudiedTile:
    def __init__(self, face: Face, variant: Variant) -> None:
        self.face = face
        self._variant = variant
        self._rotations: dict[SharedSides, tuple[Rotation, ...]] = {}

    def rotations(self, shared_sides: SharedSides) -> tuple[Rotation, ...]:
        """Return the rotations that differ in effect at a site."""
        if shared_sides not in self._rotations:
            distinct: dict[tuple[tuple[int, ...], ...], Rotation] = {}
            for turn in ALL_SIDES:
                groups = self.groups(turn, shared_sides)
                distinct.setdefault(tuple(sorted(s[:3] for s in groups)), Rotation(turn, groups))
            self._rotations[shared_sides] = tuple(distinct.values())
        return self._rotations[shared_sides]

    def groups(self, turn: int, shared_sides: SharedSides) -> tuple[ChannelGroup, ...]:
        channel_at = {(side + turn) % 4: i for i, c in enumerate(self.face) for side in c.edges}
        labels = list(range(len(self.face)))
        for side, shared in enumerate(shared_sides):
            old, new = labels[channel_at[side]], labels[channel_at[shared]]
            labels = [new if label == old else label for label in labels]
        return tuple(
            self._group(turn, tuple(i for i, each in enumerate(labels) if each == label))
            for label in dict.fromkeys(labels)
        )

    def spot(self, group: ChannelGroup, colour: int) -> Spot:
        """Return the cell for a token that scores a colour: one of that colour, if there is one."""
        spots = [(i, cell) for i in group.channels for cell in range(len(self.face[i].cells))]
        return max(spots, key=lambda spot: self.face[spot[0]].cells[spot[1]] == colour)

    def _group(self, turn: int, channels: tuple[int, ...]) -> ChannelGroup:
        sides = sum(1 << (side + turn) % 4 for i in channels for side in self.face[i].edges)
        cells = [colour for i in channels for colour in self.face[i].cells]
        any_colour = cells and self._variant.scoring is Scoring.OWN
        claims = sum(1 << colour for colour in (range(len(COLOURS)) if any_colour else set(cells)))
        return ChannelGroup(sides, self._variant.count(cells), claims, channels)
