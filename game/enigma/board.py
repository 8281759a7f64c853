"""The laid tiles, and the systems that their channels form."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.core.grid import ALL_SIDES, Square, beside, opposite
from game.enigma.face import Face, channel_at


class Link(NamedTuple):
    """One channel of one laid tile."""

    square: Square
    channel: int


class Cell(NamedTuple):
    link: Link
    number: int
    colour: int


@dataclass(frozen=True, slots=True)
class System:
    """Channels that are joined to each other. It is closed when none ends at an empty square."""

    links: frozenset[Link]
    cells: tuple[Cell, ...]  # in the order that energy from the first link reaches them
    gaps: frozenset[Square]  # the empty squares that its channels end at

    @property
    def closed(self) -> bool:
        return not self.gaps

    @property
    def squares(self) -> frozenset[Square]:
        """The squares that it passes through or ends at."""
        return self.gaps.union(link.square for link in self.links)

    def cells_of(self, colour: int) -> tuple[Cell, ...]:
        return tuple(cell for cell in self.cells if cell.colour == colour)


@dataclass(frozen=True)
class Board:
    faces: Mapping[Square, Face]  # already turned, in the order laid

    def __hash__(self) -> int:
        return hash(frozenset(self.faces))

    def with_tile(self, square: Square, face: Face) -> "Board":
        return Board({**self.faces, square: face})

    @cached_property
    def free_squares(self) -> tuple[Square, ...]:
        """The empty squares that share an edge with a tile."""
        around = {beside(square, side) for square in self.faces for side in ALL_SIDES}
        return tuple(sorted(around - self.faces.keys()))

    @cached_property
    def systems(self) -> tuple[System, ...]:
        return self._trace_all(link for square in self.faces for link in self._links(square))

    def open_links(self) -> set[Link]:
        """Return the links of all open systems. This is quicker than reading `systems`."""
        found: set[Link] = set()
        for square, face in self.faces.items():
            for side in ALL_SIDES:
                if beside(square, side) not in self.faces:
                    link = Link(square, channel_at(face, side))
                    found.update(() if link in found else self._walk(link))
        return found

    def touches(self, square: Square) -> bool:
        return any(beside(square, side) in self.faces for side in ALL_SIDES)

    def closed_through(self, square: Square) -> tuple[System, ...]:
        """Return the closed systems that pass through a square.

        This is quick on a map of any size, since the search stops at a system's first open end.
        """
        links = self._links(square)
        return self._trace_all(link for link in links if not any(map(self._gaps, self._walk(link))))

    def system_of(self, start: Link) -> System:
        links = list(self._walk(start))
        cells = tuple(
            Cell(link, number, colour)
            for link in links
            for number, colour in enumerate(self.faces[link.square][link.channel].cells)
        )
        gaps = frozenset(gap for link in links for gap in self._gaps(link))
        return System(frozenset(links), cells, gaps)

    def _links(self, square: Square) -> list[Link]:
        return [Link(square, channel) for channel in range(len(self.faces[square]))]

    def _trace_all(self, links: Iterable[Link]) -> tuple[System, ...]:
        systems: list[System] = []
        seen: set[Link] = set()
        for link in links:
            if link not in seen:
                systems.append(self.system_of(link))
                seen |= systems[-1].links
        return tuple(systems)

    def _walk(self, start: Link) -> Iterator[Link]:
        """Yield the links of a system, the nearest to `start` first."""
        reached, seen = [start], {start}
        for link in reached:
            yield link
            for side in self.faces[link.square][link.channel].edges:
                square = beside(link.square, side)
                if square in self.faces:
                    joined = Link(square, channel_at(self.faces[square], opposite(side)))
                    if joined not in seen:
                        seen.add(joined)
                        reached.append(joined)

    def _gaps(self, link: Link) -> list[Square]:
        ends = (beside(link.square, side) for side in self.faces[link.square][link.channel].edges)
        return [square for square in ends if square not in self.faces]
