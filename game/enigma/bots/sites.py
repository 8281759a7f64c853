"""The map as the search sees it: only open systems, and the empty squares that they end at.

Nothing here changes once made, and equal things are made once. So a part of the map that a line
of play leaves alone is the same object in every line, and is judged only once.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.grid import ALL_SIDES, Square, beside, opposite
from game.enigma.bots import tally
from game.enigma.bots.memo import Memo
from game.enigma.bots.tally import Tally
from game.enigma.bots.tiles import Strand, Turning

End = tuple[Square, int]  # an empty square, and the side of it that a channel reaches
Claim = tuple[int, int, int]  # a token: its strand of the turning, its seat and its colour


@dataclass(eq=False, slots=True)
class System:
    contents: Tally  # its cells and tokens
    gaps: int  # a bit for each empty square
    ends: Sequence[End]

    @property
    def tally(self) -> Tally:
        return self.contents + self.gaps.bit_count()


Around = tuple[System | None, ...]  # what meets each side of a square


class Site:
    """An empty square beside the map."""

    __slots__ = ("_gaps", "_outward", "around", "bonds", "joined", "kind", "met", "square")

    def __init__(self, square: Square, around: Around, atlas: "Atlas") -> None:
        self.square, self.around = square, around
        self.bonds = tuple([around.index(s) if s else side for side, s in enumerate(around)])
        self.met: list[Tally] = []
        self._outward = atlas.outward[square]
        elsewhere = ~atlas.bits[square]
        contents, gaps = [0], [0]
        for side, system in enumerate(around):
            if system is None:
                more, further = 0, atlas.bits[self._outward[side][0]]
            elif self.bonds[side] == side:
                more, further = system.contents, system.gaps & elsewhere
                self.met.append(system.tally)
            else:
                more = further = 0
            contents += [each + more for each in contents]
            gaps += [each | further for each in gaps]
        self._gaps = gaps
        # For every set of sides, the system that an empty channel between them would make.
        self.joined = [each + bits.bit_count() for each, bits in zip(contents, gaps, strict=True)]
        self.kind = self._kind()

    def _kind(self) -> Hashable:
        """Equal for sites that offer the same at a glance. Many with one neighbour do."""
        if self.around.count(None) < 3:
            return self
        side = next(side for side, system in enumerate(self.around) if system)
        return self.met[0], *[self.joined[1 << side | 1 << (side + n) % 4] for n in (1, 2, 3)]

    def system(self, strand: Strand, made: Tally) -> System:
        ends: list[End] = []
        for side, system in enumerate(self.around):
            if not strand.sides >> side & 1:
                continue
            if system is None:
                ends.append(self._outward[side])
            elif self.bonds[side] == side:
                ends += [end for end in system.ends if end[0] != self.square]
        return System(made & ~tally.GAPS, self._gaps[strand.sides], ends)


class Placement(NamedTuple):
    site: Site
    turning: Turning
    claim: Claim | None

    def tallies(self) -> list[Tally]:
        """The system that each strand becomes part of."""
        made = [self.site.joined[sides] + cells for sides, cells, _, _ in self.turning.strands]
        if self.claim:
            strand, seat, colour = self.claim
            made[strand] += tally.token(seat, colour)
        return made


class Atlas:
    """Makes each site and system of one search once."""

    def __init__(self) -> None:
        self.bits: Memo[Square, int] = Memo(lambda _: 1 << len(self.bits))
        self.outward: Memo[Square, list[End]] = Memo(
            lambda square: [(beside(square, side), opposite(side)) for side in ALL_SIDES]
        )
        self.sites: Memo[tuple[Square, Around], Site] = Memo(lambda key: Site(*key, self))
        self.systems: Memo[tuple[Site, Strand, Tally], System] = Memo(lambda key: Site.system(*key))
        self.ignored: set[Square] = set()  # the dull squares of a large map

    def connect(self, sites: dict[Square, Site], systems: Sequence[System]) -> None:
        """Bring the sites that these systems end at up to date."""
        changed: dict[Square, list[System | None]] = {}
        for system in systems:
            for square, side in system.ends:
                if square not in changed:
                    if square in self.ignored:
                        continue
                    changed[square] = list(sites[square].around) if square in sites else [None] * 4
                changed[square][side] = system
        for square, around in changed.items():
            sites[square] = self.sites[square, tuple(around)]
