"""Ranks a seat's layings by the lead that they gain, without making them."""

from collections.abc import Hashable
from operator import itemgetter
from typing import NamedTuple

from game.enigma.bots import tally
from game.enigma.bots.evaluator import Evaluator, lead
from game.enigma.bots.memo import Memo
from game.enigma.bots.position import Position
from game.enigma.bots.sites import Claim, Site
from game.enigma.bots.tally import Tally
from game.enigma.bots.tiles import Rotation, StudiedTile, Variant

# The lead gained, then the fields of a `TileOnSite`. Plain tuples are much quicker to make.
Option = tuple[float, Site, Rotation, Claim | None]

by_gain = itemgetter(0)
ASSUMED_SUPPLY = 2  # tokens in hand; a third is worth much the same as the second


class _SystemValue(NamedTuple):
    lead: float
    with_token: float  # the further lead that the best token would add
    colour: int  # of that token


class Ranker:
    """Ranks layings for one seat and supply of tokens. Rivals are assumed to have two tokens."""

    def __init__(self, evaluator: Evaluator, seat: int, supply: int, variant: Variant) -> None:
        self._evaluator, self._seat, self._supply = evaluator, seat, supply
        self.evaluated = 0  # pairs of a site and a tile
        self._colours = variant.colours(seat) if supply else ()
        self._leads: Memo[Tally, float] = Memo(lambda system: lead(evaluator.worth[system], seat))
        self._values: Memo[int, _SystemValue] = Memo(self._value)
        self._options: Memo[tuple[Site, StudiedTile], list[Option]] = Memo(self._options_at)
        self._best_gains: dict[StudiedTile, dict[Hashable, float]] = {}

    def options(self, position: Position, tile: StudiedTile) -> list[Option]:
        """Return every site and rotation, each with its best token or none, the best first."""
        found = [each for site in position.sites.values() for each in self._options[site, tile]]
        return sorted(found, key=by_gain, reverse=True)

    def best_sites(
        self, position: Position, tile: StudiedTile, count: int
    ) -> list[tuple[float, Site]]:
        """Return one site of each of the best kinds, with its gain, the best first."""
        gains = self._best_gains.setdefault(tile, {})
        kinds = position.kinds
        for kind in kinds.keys() - gains.keys():
            gains[kind] = self._options[kinds[kind], tile][0][0]
        best = sorted(kinds, key=gains.__getitem__, reverse=True)[:count]
        return [(gains[kind], kinds[kind]) for kind in best]

    def options_at(self, site: Site, tile: StudiedTile) -> list[Option]:
        return self._options[site, tile]

    def forget_options(self) -> None:
        """Drop the cached options, which take most of the memory and are seldom needed twice."""
        self._options.clear()

    def forget_sites(self) -> None:
        self.forget_options()
        self._best_gains.clear()

    def _options_at(self, key: tuple[Site, StudiedTile]) -> list[Option]:
        site, tile = key
        self.evaluated += 1
        joined, values = site.joined, self._values
        before = sum(map(self._leads.__getitem__, site.met))
        options: list[Option] = []
        for rotation in tile.rotations(site.shared_sides):
            gain, best, claim = -before, 0.0, None
            for index, (sides, cells, claims, _) in enumerate(rotation.groups):
                bare, more, colour = values[joined[sides] + cells << 4 | claims]
                gain += bare
                if more > best:
                    best, claim = more, (index, self._seat, colour)
            options.append((gain + best, site, rotation, claim))
        options.sort(key=by_gain, reverse=True)
        return options

    def _value(self, key: int) -> _SystemValue:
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
            bare += self._returned_tokens_gain(system)
        return _SystemValue(bare, best, best_colour)

    def _returned_tokens_gain(self, system: Tally) -> float:
        gains = [0.0] * len(self._evaluator.in_hand)
        for seat, _ in tally.tokens_in(system):
            gains[seat] += self._token_worth(
                seat, self._supply + 1 if seat == self._seat else ASSUMED_SUPPLY
            )
        return lead(gains, self._seat)

    def _token_worth(self, seat: int, nth: int) -> float:
        in_hand = self._evaluator.in_hand[seat]
        return in_hand[nth] - in_hand[nth - 1] if nth else 0.0
