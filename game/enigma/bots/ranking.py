"""Finds a seat's most promising layings without making them."""

from collections.abc import Hashable
from operator import itemgetter
from typing import NamedTuple

from game.enigma.bots import tally
from game.enigma.bots.evaluator import Evaluator, lead
from game.enigma.bots.memo import Memo
from game.enigma.bots.position import Position
from game.enigma.bots.sites import Claim, Site
from game.enigma.bots.tally import Tally
from game.enigma.bots.tiles import Tile, Turning, Variant

# The lead gained, then the fields of a `Placement`. Plain tuples are much quicker to make.
Option = tuple[float, Site, Turning, Claim | None]

by_gain = itemgetter(0)
SOME = 2  # tokens in hand. A third is worth much the same as the second


class _Appraisal(NamedTuple):
    lead: float
    with_token: float  # how much more, with the best token
    colour: int  # of that token


class Ranker:
    """For one seat with so many tokens in hand. Rivals are taken to have some."""

    def __init__(self, judge: Evaluator, seat: int, supply: int, variant: Variant) -> None:
        self._judge, self._seat, self._supply = judge, seat, supply
        self.judged = 0  # pairs of a site and a tile
        self._colours = variant.colours(seat) if supply else ()
        self._leads: Memo[Tally, float] = Memo(lambda system: lead(judge.worth[system], seat))
        self._appraisals: Memo[int, _Appraisal] = Memo(self._appraise)
        self._options: Memo[tuple[Site, Tile], list[Option]] = Memo(self._options_at)
        self._best_gains: dict[Tile, dict[Hashable, float]] = {}

    def options(self, position: Position, tile: Tile) -> list[Option]:
        """Every site and turning, each with its best token or none. Best first."""
        found = [each for site in position.sites.values() for each in self._options[site, tile]]
        return sorted(found, key=by_gain, reverse=True)

    def best_sites(self, position: Position, tile: Tile, count: int) -> list[tuple[float, Site]]:
        """One site of each of the best kinds, with its gain. Best first."""
        gains = self._best_gains.setdefault(tile, {})
        kinds = position.kinds
        for kind in kinds.keys() - gains.keys():
            gains[kind] = self._options[kinds[kind], tile][0][0]
        best = sorted(kinds, key=gains.__getitem__, reverse=True)[:count]
        return [(gains[kind], kinds[kind]) for kind in best]

    def options_at(self, site: Site, tile: Tile) -> list[Option]:
        return self._options[site, tile]

    def forget_options(self) -> None:
        """They take most of the memory, and only the best site's are needed twice."""
        self._options.clear()

    def forget_sites(self) -> None:
        self.forget_options()
        self._best_gains.clear()

    def _options_at(self, key: tuple[Site, Tile]) -> list[Option]:
        site, tile = key
        self.judged += 1
        joined, appraisals = site.joined, self._appraisals
        before = sum(map(self._leads.__getitem__, site.met))
        options: list[Option] = []
        for turning in tile.turnings(site.bonds):
            gain, best, claim = -before, 0.0, None
            for index, (sides, cells, claims, _) in enumerate(turning.strands):
                bare, more, colour = appraisals[joined[sides] + cells << 4 | claims]
                gain += bare
                if more > best:
                    best, claim = more, (index, self._seat, colour)
            options.append((gain + best, site, turning, claim))
        options.sort(key=by_gain, reverse=True)
        return options

    def _appraise(self, key: int) -> _Appraisal:
        system, claims = divmod(key, 1 << 4)
        bare, best, best_colour = self._leads[system], float("-inf"), 0
        for colour in self._colours:
            if claims >> colour & 1 and not system & tally.CLAIMS[colour]:
                more = self._leads[system + tally.token(self._seat, colour)] - bare
                if more > best:
                    best, best_colour = more, colour
        if system & tally.GAPS:
            best -= self._token_worth(self._seat, self._supply)
        elif system & tally.TOKENS:
            bare += self._homecoming(system)
        return _Appraisal(bare, best, best_colour)

    def _homecoming(self, system: Tally) -> float:
        gains = [0.0] * len(self._judge.in_hand)
        for seat, _ in tally.tokens_in(system):
            gains[seat] += self._token_worth(seat, self._supply + 1 if seat == self._seat else SOME)
        return lead(gains, self._seat)

    def _token_worth(self, seat: int, nth: int) -> float:
        in_hand = self._judge.in_hand[seat]
        return in_hand[nth] - in_hand[nth - 1] if nth else 0.0
