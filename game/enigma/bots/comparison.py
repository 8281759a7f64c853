"""Compares two moves by Hard's search, and splits the difference into parts that a player knows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.enigma.bots import hard
from game.enigma.bots.schedule import Chances
from game.enigma.bots.search import Evaluation
from game.enigma.bots.situation import Situation
from game.enigma.moves import Choose, Lay

Decision = Choose | Lay
NewSituation = Callable[[Chances], Situation]  # makes the same random guesses at each call

_OTHER_SQUARES = 4  # searched, to find the best move that differs in kind
_POINTS_FOR_A_WIN = 4  # so that throwing a game away counts even if it costs no points


class Source(Enum):
    """Where a seat's expected points come from."""

    NOW = auto()  # the tile that is being laid
    SOON = auto()  # the later turns that the search plays, up to the end of the next round
    HELD = auto()  # the open systems that then hold its tokens
    FREE = auto()  # its tokens in hand, and the cells that it could still claim
    RACE = auto()  # the chance of winning the tile at all


class Cause(NamedTuple):
    source: Source
    seat: int


@dataclass(frozen=True)
class Comparison:
    """One move against another, for the seat that makes them."""

    other: Decision
    parts: dict[Cause, float]  # in points of lead over the average rival
    points_now: tuple[list[int], list[int]]  # by seat, from the move and from the other
    utility: float  # the difference in the chance of winning

    @property
    def lead(self) -> float:
        return sum(self.parts.values())

    @property
    def largest(self) -> Cause:
        return max(self.parts, key=self.parts.__getitem__)

    @property
    def gain(self) -> float:
        """The move's advantage in points, or 0 if it is no likelier to win."""
        gain = max(self.lead, _POINTS_FOR_A_WIN * self.utility)
        return round(gain, 2) if self.utility > 0 else 0.0


def compare(
    new_situation: NewSituation, chances: Chances, move: Decision, played: Decision | None
) -> Comparison | None:
    """Compare a move with one that was played, or else with the best that differs in kind.

    That is another chamber, a laying that scores more at once, or else another square. Returns
    None if there is no such move.
    """
    others = [played] if played else _other_kinds(new_situation(chances), move)
    if not others:
        return None
    situation = new_situation(chances)
    seat, (ours, *rest) = situation.seat, _evaluations(situation, [move, *others])
    other, theirs = max(zip(others, rest, strict=True), key=lambda pair: pair[1].utilities[seat])
    now = _points_now(situation, move), _points_now(situation, other)
    parts = _parts(seat, ours, theirs, now)
    if isinstance(move, Choose) and isinstance(other, Choose):
        own = chances[seat]
        if own[move.chamber] != own[other.chamber]:
            evened = [chances[each] for each in range(len(ours.leads))]
            evened[seat] = {**own, other.chamber: own[move.chamber]}
            (as_easy,) = _evaluations(new_situation(evened), [other])
            parts = _parts(seat, ours, as_easy, now)
            parts[Cause(Source.RACE, seat)] = as_easy.leads[seat] - theirs.leads[seat]
    return Comparison(other, parts, now, ours.utilities[seat] - theirs.utilities[seat])


def _other_kinds(situation: Situation, move: Decision) -> Sequence[Decision]:
    if isinstance(move, Choose):
        return [Choose(move.seat, n) for n in situation.table.open_chambers if n != move.chamber]
    hard.limit_sites(situation, [(move.x, move.y)])
    position, tile = situation.position, situation.branch().tile
    own, placements = position.placement(move, tile), list(position.placements(move.seat, tile))
    points = {each: situation.points(each)[move.seat] for each in (own, *placements)}
    if (most := max(points.values())) > points[own]:
        others = [each for each in placements if points[each] == most]
    else:
        others = [each for each in placements if each.site.kind != own.site.kind]
    ranked = hard.shortlist(situation, others)
    best_of_kind = {each.site.kind: each for each in reversed(ranked)}.values()
    return [situation.move(each) for each in ranked if each in best_of_kind][:_OTHER_SQUARES]


def _evaluations(situation: Situation, moves: Sequence[Decision]) -> list[Evaluation]:
    hard.limit_sites(situation, [(each.x, each.y) for each in moves if isinstance(each, Lay)])
    situation.search.itemises = True
    candidates = [e.chamber if isinstance(e, Choose) else situation.placement(e) for e in moves]
    return hard.evaluations(situation, candidates)


def _points_now(situation: Situation, move: Decision) -> list[int]:
    if isinstance(move, Choose):
        return [0] * len(situation.table.scores)
    return situation.points(situation.placement(move))


def _parts(
    seat: int, ours: Evaluation, theirs: Evaluation, now: tuple[list[int], list[int]]
) -> dict[Cause, float]:
    seats = len(ours.leads)
    parts: dict[Cause, float] = {}
    items = [a - b for a, b in zip(ours.items, theirs.items, strict=True)]
    for owner in range(seats):
        scored, held, free = items[owner::seats]
        at_once = now[0][owner] - now[1][owner]
        amounts = {
            Source.NOW: at_once,
            Source.SOON: scored - at_once,
            Source.HELD: held,
            Source.FREE: free,
        }
        weight = 1 if owner == seat else -1 / (seats - 1)
        netted = _netted({source: weight * amount for source, amount in amounts.items()})
        parts |= {Cause(source, owner): amount for source, amount in netted.items()}
    return parts


def _netted(amounts: dict[Source, float]) -> dict[Source, float]:
    """Cancel amounts of opposite signs, since points that only come sooner are no gain."""
    total = sum(amounts.values())
    same_way = {source: amount for source, amount in amounts.items() if amount * total > 0}
    return {source: total * amount / sum(same_way.values()) for source, amount in same_way.items()}
