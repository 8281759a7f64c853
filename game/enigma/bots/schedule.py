"""Who lays which tile from now on, as far as one seat can know or guess."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from random import Random
from typing import NamedTuple

from game.core.seats import clockwise
from game.enigma.bots.evaluator import Tempos
from game.enigma.bots.features import HORIZONS, tempo_of
from game.enigma.bots.tiles import StudiedTile, Variant
from game.enigma.table import Phase, View

Chances = Sequence[Mapping[str, float]] | Mapping[int, Mapping[str, float]]  # by seat and chamber


class Pile(NamedTuple):
    top: StudiedTile | None  # None while nobody has seen it
    height: int


class Branch(NamedTuple):
    """A tile that the next seat to lay may hold, and the node that follows its laying."""

    tile: StudiedTile
    chance: float  # of winning it in the race
    then: "SearchNode"


@dataclass(frozen=True, eq=False)
class SearchNode:
    """The moment before a laying. A seat without a tile is assumed to choose when it lays."""

    seats_to_lay: tuple[int, ...]  # in the rest of this round
    first: int
    held: Mapping[int, tuple[StudiedTile, float]]
    piles: Mapping[str, Pile]
    taken: tuple[str, ...]
    chances: Chances
    guesses: tuple[StudiedTile, ...]  # random tiles, in place of the top tiles that nobody has seen
    starts_round: bool = False

    @classmethod
    def of(cls, view: View, chances: Chances, rng: Random) -> "SearchNode":
        table = view.table
        variant = Variant(table.scoring, len(table.scores))
        racing = table.phase is not Phase.LAY
        held = {
            seat: (
                StudiedTile(each.face, variant),
                chances[seat].get(each.chamber, 1) if racing else 1,
            )
            for seat, each in table.holdings.items()
            if racing or (each.succeeded and not each.laid)
        }
        piles = {
            name: Pile(StudiedTile(each.top, variant), each.count)
            for name, each in table.chambers.items()
            if each.top
        }
        seats_to_lay = tuple(seat for seat in table.order if racing or seat in held)
        taken = tuple(holding.chamber for holding in table.holdings.values())
        left = [face for faces in view.faces_left.values() for face in faces]
        faces = rng.choices(left, k=len(piles)) if left else []
        guesses = tuple(StudiedTile(face, variant) for face in faces)
        return cls(seats_to_lay, table.first, held, piles, taken, chances, guesses)

    @property
    def seat(self) -> int:
        return self.seats_to_lay[0]

    @cached_property
    def tempos(self) -> Tempos:
        seats = len(self.chances)
        seats_to_lay = self.seats_to_lay + clockwise(self.first + 1, seats)
        return tuple(tempo_of(seat, seats_to_lay) for seat in range(seats))

    @cached_property
    def rounds_left(self) -> int:
        """How many more rounds can begin before the chambers run out, up to the last horizon."""
        seats, heights = len(self.chances), [pile.height for pile in self.piles.values()]
        begun = not self.starts_round and any(seat not in self.held for seat in self.seats_to_lay)
        owed = sum(seat not in self.held for seat in self.seats_to_lay) if begun else 0
        for rounds in count(1):
            tiles = sum(min(height, rounds + begun) for height in heights) - owed
            if tiles < rounds * seats or rounds > HORIZONS[-1]:
                break
        return rounds - 1

    @cached_property
    def branches(self) -> list[Branch]:
        if self.seat in self.held:
            return [Branch(*self.held[self.seat], self._next())]
        names = (name for name in self.piles if name not in self.taken)
        return [self.taking(self.seat, name).branches[0] for name in names]

    def taking(self, seat: int, chamber: str) -> "SearchNode":
        tile, height = self.piles[chamber]
        assert tile is not None
        piles = {**self.piles, chamber: Pile(None, height - 1)}
        return replace(
            self,
            held={**self.held, seat: (tile, self.chances[seat].get(chamber, 1))},
            piles={name: pile for name, pile in piles.items() if pile.height},
            taken=(*self.taken, chamber),
            starts_round=False,
        )

    def timing_after(self, seat: int) -> "SearchNode":
        """Return a node with the order of play after a seat has laid, but the same tiles."""
        if later := self.seats_to_lay[self.seats_to_lay.index(seat) + 1 :]:
            return replace(self, seats_to_lay=later, starts_round=False)
        order = clockwise(self.first + 1, len(self.chances))
        return replace(self, seats_to_lay=order, first=order[0], starts_round=True)

    def _next(self) -> "SearchNode":
        then = self.timing_after(self.seat)
        if not then.starts_round:
            return then
        # Guesses are used in one order whichever chambers need them, so no chamber is favoured.
        guesses = iter(self.guesses)
        piles = {name: Pile(top or next(guesses), n) for name, (top, n) in self.piles.items()}
        return replace(then, held={}, piles=piles, taken=())
