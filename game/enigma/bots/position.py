"""A compact table on which the search lays tiles quickly. It must agree with `laying.py`."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from game.core.grid import Square, beside, opposite
from game.enigma import board
from game.enigma.bots import tally
from game.enigma.bots.sites import Site, SiteCache, SystemSummary, TileOnSite
from game.enigma.bots.tally import Tally
from game.enigma.bots.tiles import Rotation, StudiedTile, Variant
from game.enigma.laying import tokens_in
from game.enigma.moves import Lay
from game.enigma.table import Scoring, Table


@dataclass(eq=False, slots=True)
class Position:
    variant: Variant
    site_cache: SiteCache
    scores: tuple[int, ...]
    supply: tuple[int, ...]
    systems: list[Tally]  # only the open systems
    _sites: dict[Square, Site]
    # The last laying is put into `_sites` on demand, since most positions are only evaluated.
    _pending: TileOnSite | None = None
    _kinds: dict[Hashable, Site] | None = None

    @classmethod
    def of(cls, table: Table) -> "Position":
        variant, site_cache = Variant(table.scoring, len(table.scores)), SiteCache()
        systems = [
            _pack(s, table, variant, site_cache) for s in table.board.systems if not s.closed
        ]
        sites: dict[Square, Site] = {}
        site_cache.connect(sites, systems)
        supply = tuple(table.supply(seat) for seat in range(variant.seat_count))
        tallies = sorted(system.tally for system in systems)
        return cls(variant, site_cache, table.scores, supply, tallies, dict(sorted(sites.items())))

    @property
    def sites(self) -> dict[Square, Site]:
        if self._pending:
            site, rotation, _ = self._pending
            made = zip(rotation.groups, self._pending.tallies(), strict=True)
            systems = [
                self.site_cache.systems[site, s, each] for s, each in made if each & tally.GAPS
            ]
            self._sites, self._pending = self._sites.copy(), None
            del self._sites[site.square]
            self.site_cache.connect(self._sites, systems)
        return self._sites

    @property
    def kinds(self) -> dict[Hashable, Site]:
        """One site from each group of sites that offer the same moves."""
        if self._kinds is None:
            self._kinds = {site.kind: site for site in self.sites.values()}
        return self._kinds

    @property
    def ranks(self) -> list[tuple[int, int]]:
        """Each seat's key for the win: its score, and then its tokens on the map."""
        return [(score, -tokens) for score, tokens in zip(self.scores, self.supply, strict=True)]

    def restrict_to(self, sites: Sequence[Site]) -> None:
        """Consider only these sites from now on, in this order, and those that new tiles add."""
        kept = {site.square: site for site in sites}
        self.site_cache.ignored |= self.sites.keys() - kept.keys()
        near = dict.fromkeys(system for site in sites for system in site.around if system)
        with_tokens = (
            s for site in self.sites.values() for s in site.around if s and s not in near
        )
        near |= dict.fromkeys([system for system in with_tokens if system.contents & tally.TOKENS])
        self._sites, self._kinds, self.systems = kept, None, [system.tally for system in near]

    def after(self, placement: TileOnSite) -> "Position":
        scores, supply, systems = self.scores, list(self.supply), self.systems.copy()
        for met in placement.site.met:
            systems.remove(met)
        if placement.claim:
            supply[placement.claim[1]] -= 1
        for made in placement.tallies():
            if made & tally.GAPS:
                systems.append(made)
            elif made & tally.TOKENS:
                scores = tuple(map(int.__add__, scores, tally.points_in(made, len(scores))))
                for seat, _ in tally.tokens_in(made):
                    supply[seat] += 1
        return Position(
            self.variant, self.site_cache, scores, tuple(supply), systems, self.sites, placement
        )

    def placements(self, seat: int, tile: StudiedTile) -> Iterator[TileOnSite]:
        """Yield every legal laying, leaving out those that have the same effect as another."""
        colours = self.variant.colours(seat) if self.supply[seat] else ()
        for site in self.sites.values():
            for rotation in tile.rotations(site.shared_sides):
                yield TileOnSite(site, rotation, None)
                for index, group in enumerate(rotation.groups):
                    for colour in tally.unclaimed(site.joined[group.sides]):
                        if group.claims >> colour & 1 and colour in colours:
                            yield TileOnSite(site, rotation, (index, seat, colour))

    def placement(self, move: Lay, tile: StudiedTile) -> TileOnSite:
        site = self.sites[move.x, move.y]
        rotation = Rotation(move.turn, tile.groups(move.turn, site.shared_sides))
        if move.token is None:
            return TileOnSite(site, rotation, None)
        channel, cell = move.token
        index = next(i for i, group in enumerate(rotation.groups) if channel in group.channels)
        own = self.variant.scoring is Scoring.OWN
        colour = move.seat if own else tile.face[channel].cells[cell]
        return TileOnSite(site, rotation, (index, move.seat, colour))


def as_move(seat: int, tile: StudiedTile, placement: TileOnSite) -> Lay:
    site, rotation, claim = placement
    spot = tile.spot(rotation.groups[claim[0]], claim[2]) if claim else None
    return Lay(seat, *site.square, rotation.turn, spot)


def _pack(
    system: board.System, table: Table, variant: Variant, site_cache: SiteCache
) -> SystemSummary:
    faces = table.board.faces
    tokens = sum(tally.token(each.seat, each.colour) for each in tokens_in(system, table.tokens))
    ends = sorted(
        (beside(square, side), opposite(side))
        for square, channel in system.links
        for side in faces[square][channel].edges
        if beside(square, side) not in faces
    )
    cells = variant.count(cell.colour for cell in system.cells)
    return SystemSummary(cells + tokens, sum(site_cache.bits[gap] for gap in system.gaps), ends)
