"""The map as the search sees it: only open systems, and the empty squares that they end at.

Sites and systems are immutable and shared. A part of the map that a line of play leaves alone is
therefore the same object in every line, and is evaluated only once.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.grid import ALL_SIDES, Square, beside, opposite
from game.enigma.bots import tally
from game.enigma.bots.memo import Memo
from game.enigma.bots.tally import Tally
from game.enigma.bots.tiles import ChannelGroup, Rotation

End = tuple[Square, int]  # an empty square, and the side of it that a channel reaches
Claim = tuple[int, int, int]  # a token: the index of its channel group, its seat and its colour


@dataclass(eq=False, slots=True)
class SystemSummary:
    contents: Tally  # its cells and tokens
    gaps: int  # a bit for each empty square
    ends: Sequence[End]

    @property
    def tally(self) -> Tally:
        return self.contents + self.gaps.bit_count()


Around = tuple[SystemSummary | None, ...]  # what meets each side of a square


class Site:
    """An empty square beside the map."""

    __slots__ = ("_gaps", "_outward", "around", "joined", "kind", "met", "shared_sides", "square")

    def __init__(self, square: Square, around: Around, site_cache: "SiteCache") -> None:
        self.square, self.around = square, around
        self.shared_sides = tuple([around.index(s) if s else side for side, s in enumerate(around)])
        self.met: list[Tally] = []
        self._outward = site_cache.outward[square]
        elsewhere = ~site_cache.bits[square]
        contents, gaps = [0], [0]
        for side, system in enumerate(around):
            if system is None:
                more, further = 0, site_cache.bits[self._outward[side][0]]
            elif self.shared_sides[side] == side:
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
        """Return a key that is equal for sites that have one neighbour and the same moves."""
        if self.around.count(None) < 3:
            return self
        side = next(side for side, system in enumerate(self.around) if system)
        return self.met[0], *[self.joined[1 << side | 1 << (side + n) % 4] for n in (1, 2, 3)]

    def system(self, group: ChannelGroup, made: Tally) -> SystemSummary:
        ends: list[End] = []
        for side, system in enumerate(self.around):
            if not group.sides >> side & 1:
                continue
            if system is None:
                ends.append(self._outward[side])
            elif self.shared_sides[side] == side:
                ends += [end for end in system.ends if end[0] != self.square]
        return SystemSummary(made & ~tally.GAPS, self._gaps[group.sides], ends)


class TileOnSite(NamedTuple):
    site: Site
    rotation: Rotation
    claim: Claim | None

    def tallies(self) -> list[Tally]:
        """Return the system that each channel group becomes part of."""
        made = [self.site.joined[sides] + cells for sides, cells, _, _ in self.rotation.groups]
        if self.claim:
            group, seat, colour = self.claim
            made[group] += tally.token(seat, colour)
        return made


class SiteCache:
    """The sites and systems of one search, each made only once."""

    def __init__(self) -> None:
        self.bits: Memo[Square, int] = Memo(lambda _: 1 << len(self.bits))
        self.outward: Memo[Square, list[End]] = Memo(
            lambda square: [(beside(square, side), opposite(side)) for side in ALL_SIDES]
        )
        self.sites: Memo[tuple[Square, Around], Site] = Memo(lambda key: Site(*key, self))
        self.systems: Memo[tuple[Site, ChannelGroup, Tally], SystemSummary] = Memo(
            lambda key: Site.system(*key)
        )
        self.ignored: set[Square] = set()  # squares of a large map that the search leaves out

    def connect(self, sites: dict[Square, Site], systems: Sequence[SystemSummary]) -> None:
        """Update the sites that these systems end at."""
        changed: dict[Square, list[SystemSummary | None]] = {}
        for system in systems:
            for square, side in system.ends:
                if square not in changed:
                    if square in self.ignored:
                        continue
                    changed[square] = list(sites[square].around) if square in sites else [None] * 4
                changed[square][side] = system
        for square, around in changed.items():
            sites[square] = self.sites[square, tuple(around)]
