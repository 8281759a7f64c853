"""The features of a position. The tuner gives each one a weight, in points."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from game.enigma.bots import tally
from game.enigma.bots.tally import Tally
from game.enigma.bots.tiles import Variant
from game.enigma.face import Face
from game.enigma.table import TOKENS

Terms = list[tuple[int, float]]  # features by number, and how much there is of each

OWNER_CASES = 4  # a system has the seat's token or not, and a rival's or not
MOST_GAPS = 3  # a system with more gaps is valued as if it had this many, then discounted
FURTHER_GAP = 0.7  # the discount for each gap beyond MOST_GAPS
BREAKPOINTS = (0, 1, 3)  # a system's worth is linear in its cells between these counts
PER_SYSTEM = 1 + len(BREAKPOINTS)
SUPPLY_AT = OWNER_CASES * MOST_GAPS * PER_SYSTEM  # the first feature for tokens in hand
FEATURES = SUPPLY_AT + TOKENS

TEMPOS = 5  # how soon a seat lays: twice running, next, or after one, two or more rivals
HORIZONS = (1, 3, 6)  # rounds left. Weights in between are blended

_USUAL_CELLS = 3.4  # on a face
_USUAL_PACE = 2.0  # the leader's points in a round, with such faces
_LOOP_CHANCE = 0.1  # that a gap can be closed by joining two ends, without a dead end


@dataclass(frozen=True)
class DeckStats:
    """Statistics of the tiles to come, which let the same weights serve any deck."""

    density: float  # cells on a face, as a multiple of the usual number
    closing: float  # the chance that one of two tiles can close a gap

    @classmethod
    def of(cls, faces: Sequence[Face]) -> "DeckStats":
        cells = sum(len(channel.cells) for face in faces for channel in face) / len(faces)
        closes = sum(map(_closing_chance, faces)) / len(faces)
        return cls(max(cells, 1) / _USUAL_CELLS, 1 - (1 - closes) ** 2)

    def rounds_to_score(self, points: int, solving: float) -> int:
        pace = _USUAL_PACE * self.density * max(self.closing * solving, 0.1)
        return ceil(min(points, 10**6) / pace)


def _closing_chance(face: Face) -> float:
    fewest_edges = min(len(channel.edges) for channel in face)
    return {1: 1.0, 2: _LOOP_CHANCE}.get(fewest_edges, 0.0)


def system_terms(system: Tally, variant: Variant, deck: DeckStats) -> list[Terms]:
    """Return each seat's features for an open system: the cells that it holds or could claim."""
    gaps = system & tally.GAPS
    share = deck.closing**gaps * FURTHER_GAP ** max(gaps - MOST_GAPS, 0)
    owners = {seat for seat, _ in tally.tokens_in(system)}
    held, free = tally.points_in(system, variant.seat_count), tally.unclaimed(system)

    def terms_for(kind: int, cells: int) -> Terms:
        at = (kind * MOST_GAPS + min(gaps, MOST_GAPS) - 1) * PER_SYSTEM
        amounts = [deck.density, *(cells - point * deck.density for point in BREAKPOINTS)]
        return [(at + i, share * amount) for i, amount in enumerate(amounts) if amount > 0]

    by_seat = []
    for seat in range(variant.seat_count):
        contested = len(owners) > (seat in owners)
        terms = terms_for(2 + contested, held[seat]) if seat in owners else []
        if claimable := [tally.cells_in(system, c) for c in variant.colours(seat) if c in free]:
            terms += terms_for(contested, max(claimable))
        by_seat.append(terms)
    return by_seat


def supply_terms(supply: int, deck: DeckStats) -> Terms:
    return [(SUPPLY_AT + token, deck.density) for token in range(supply)]


def tempo_of(seat: int, seats_to_lay: Sequence[int]) -> int:
    """Return how soon a seat lays, from 0 to TEMPOS - 1, given who lays from now on."""
    if seats_to_lay[0] == seats_to_lay[1] == seat:
        return 0
    return min(seats_to_lay.index(seat) + 1, TEMPOS - 1)


def horizon_blend(rounds: int) -> list[float]:
    """Return the share of each of the `HORIZONS` in the weights for this many rounds left."""
    rounds = min(max(rounds, HORIZONS[0]), HORIZONS[-1])
    above = max(1, next(i for i, horizon in enumerate(HORIZONS) if horizon >= rounds))
    part = (rounds - HORIZONS[above - 1]) / (HORIZONS[above] - HORIZONS[above - 1])
    return [{above - 1: 1 - part, above: part}.get(i, 0.0) for i in range(len(HORIZONS))]
