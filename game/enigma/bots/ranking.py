"""Finds a seat's most promising layings without making them."""

from operator import itemgetter
from typing import NamedTuple

from game.enigma.bots import tally
from game.enigma.bots.judge import Judge, lead
from game.enigma.bots.memo import Memo
from game.enigma.bots.position import Position
from game.enigma.bots.sites import Claim, Site
from game.enigma.bots.tally import Tally
from game.enigma.bots.tiles import Tile, Turning, Variant

# The lead gained, then the fields of a `Placement`. Plain tuples are much quicker to make.
Option = tuple[float, Site, Turning, Claim | None]

by_gain = itemgetter(0)
_NO_TOKEN = float("-inf")


class _Appraisal(NamedTuple):
    lead: float
    with_token: float  # how much more, with the best token
    colour: int  # of that token
    sent_home: list[int]  # a seat for each token


class Ranker:
    def __init__(self, judge: Judge, seat: int, variant: Variant) -> None:
        self._judge, self._seat, self._colours = judge, seat, variant.colours(seat)
        self._leads: Memo[Tally, float] = Memo(lambda system: lead(judge.worth[system], seat))
        self._appraisals: Memo[int, _Appraisal] = Memo(self._appraise)
        self._options: dict[tuple[Tile, tuple[int, ...]], dict[Site, list[Option]]] = {}

    def options(self, position: Position, tile: Tile, per_site: int) -> list[Option]:
        """The best few turnings for each site, each with its best token or none. Best first."""
        known = self._options.setdefault((tile, position.supply), {})
        found: list[Option] = []
        for site in position.sites.values():
            if site not in known:
                known[site] = self._options_at(site, tile, position.supply)
            found += known[site][:per_site]
        found.sort(key=by_gain, reverse=True)
        return found

    def forget_sites(self) -> None:
        self._options.clear()

    def _options_at(self, site: Site, tile: Tile, supply: tuple[int, ...]) -> list[Option]:
        seat, joined, appraisals = self._seat, site.joined, self._appraisals
        in_hand, tokens = self._judge.in_hand[seat], supply[seat]
        rent = in_hand[tokens] - in_hand[tokens - 1]
        before = sum(map(self._leads.__getitem__, site.met))
        options: list[Option] = []
        for turning in tile.turnings(site.bonds):
            gain, best, claim = -before, 0.0, None
            for index, (sides, cells, claims, _) in enumerate(turning.strands):
                made = joined[sides] + cells
                bare, more, colour, sent_home = appraisals[made << 4 | claims]
                gain += bare
                if sent_home:
                    gain += self._homecoming(sent_home, supply)
                if made & tally.GAPS:
                    more -= rent
                if more > best and tokens:
                    best, claim = more, (index, seat, colour)
            options.append((gain + best, site, turning, claim))
        options.sort(key=by_gain, reverse=True)
        return options

    def _appraise(self, key: int) -> _Appraisal:
        system, claims = divmod(key, 1 << 4)
        bare, best, best_colour = self._leads[system], _NO_TOKEN, 0
        for colour in tally.unclaimed(system):
            if claims >> colour & 1 and colour in self._colours:
                more = self._leads[system + tally.token(self._seat, colour)] - bare
                if more > best:
                    best, best_colour = more, colour
        sent_home = [] if system & tally.GAPS else [seat for seat, _ in tally.tokens_in(system)]
        return _Appraisal(bare, best, best_colour, sent_home)

    def _homecoming(self, seats: list[int], supply: tuple[int, ...]) -> float:
        gains = [
            in_hand[tokens + seats.count(seat)] - in_hand[tokens]
            for seat, (in_hand, tokens) in enumerate(zip(self._judge.in_hand, supply, strict=True))
        ]
        return lead(gains, self._seat)
