"""What the evaluation looks at. The tuner gives each of these a weight, in points."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from game.enigma.bots import tally
from game.enigma.bots.tally import Tally
from game.enigma.bots.tiles import Variant
from game.enigma.face import Face
from game.enigma.table import TOKENS

Terms = list[tuple[int, float]]  # features by number, and how much there is of each

STAKES = 4  # with a token of the seat's or without, and with a rival's or without
MOST_GAPS = 3  # a system with more is judged like one with so many, and then discounted
FURTHER_GAP = 0.7
BENDS = (0, 1, 3)  # a system's worth is linear in its cells between these counts
PER_SYSTEM = 1 + len(BENDS)
SUPPLY_AT = STAKES * MOST_GAPS * PER_SYSTEM  # from here: at least one token in hand, two, three
FEATURES = SUPPLY_AT + TOKENS

TEMPOS = 5  # a seat lays twice running, lays next, or waits for one, two or more rivals
HORIZONS = (1, 3, 6)  # rounds left. Weights in between are blended

_USUAL_CELLS = 3.4  # on a face
_USUAL_PACE = 2.0  # the leader's points in a round, with such faces
_LOOP_CHANCE = 0.1  # that a gap needs two ends joined, and no dead end


@dataclass(frozen=True)
class Deck:
    """What the tiles to come are like, which lets the same weights serve any deck."""

    richness: float  # 1 for a usual number of cells
    closing: float  # the chance that one of two tiles can shut a gap

    @classmethod
    def of(cls, faces: Sequence[Face]) -> "Deck":
        cells = sum(len(channel.cells) for face in faces for channel in face) / len(faces)
        shuts = sum(map(_shutting_chance, faces)) / len(faces)
        return cls(max(cells, 1) / _USUAL_CELLS, 1 - (1 - shuts) ** 2)

    def rounds_to_score(self, points: int, solving: float) -> int:
        pace = _USUAL_PACE * self.richness * max(self.closing * solving, 0.1)
        return ceil(min(points, 10**6) / pace)


def _shutting_chance(face: Face) -> float:
    fewest_edges = min(len(channel.edges) for channel in face)
    return {1: 1.0, 2: _LOOP_CHANCE}.get(fewest_edges, 0.0)


def system_terms(system: Tally, variant: Variant, deck: Deck) -> list[Terms]:
    """By seat: what its tokens hold in an open system, and what one more token could claim."""
    gaps = system & tally.GAPS
    share = deck.closing**gaps * FURTHER_GAP ** max(gaps - MOST_GAPS, 0)
    owners = {seat for seat, _ in tally.tokens_in(system)}
    held, free = tally.points_in(system, variant.seat_count), tally.unclaimed(system)

    def stake(kind: int, cells: int) -> Terms:
        at = (kind * MOST_GAPS + min(gaps, MOST_GAPS) - 1) * PER_SYSTEM
        amounts = [deck.richness, *(cells - bend * deck.richness for bend in BENDS)]
        return [(at + i, share * amount) for i, amount in enumerate(amounts) if amount > 0]

    by_seat = []
    for seat in range(variant.seat_count):
        contested = len(owners) > (seat in owners)
        terms = stake(2 + contested, held[seat]) if seat in owners else []
        if claimable := [tally.cells_in(system, c) for c in variant.colours(seat) if c in free]:
            terms += stake(contested, max(claimable))
        by_seat.append(terms)
    return by_seat


def supply_terms(supply: int, deck: Deck) -> Terms:
    return [(SUPPLY_AT + token, deck.richness) for token in range(supply)]


def tempo_of(seat: int, layers: Sequence[int]) -> int:
    """How soon a seat lays, given the seats that lay from now on."""
    return 0 if layers[0] == layers[1] == seat else min(layers.index(seat) + 1, TEMPOS - 1)


def horizon_blend(rounds: int) -> list[float]:
    """The share that each of the `HORIZONS` has in the weights for so many rounds."""
    rounds = min(max(rounds, HORIZONS[0]), HORIZONS[-1])
    above = max(1, next(i for i, horizon in enumerate(HORIZONS) if horizon >= rounds))
    part = (rounds - HORIZONS[above - 1]) / (HORIZONS[above] - HORIZONS[above - 1])
    return [{above - 1: 1 - part, above: part}.get(i, 0.0) for i in range(len(HORIZONS))]
