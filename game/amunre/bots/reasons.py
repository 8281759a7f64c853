"""Advice: the search's best move, and the largest part of what it gains over another."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random

from game.amunre.bots.best_move import find_best_move, without_waste
from game.amunre.bots.contrast import Edge, edge_behind, edges
from game.amunre.bots.ledger import Cause, Source, causes_of
from game.amunre.bots.search import Forecast
from game.amunre.bots.styles import BotStyle
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.amunre.table import Table, View
from game.core.advice import Advice, Remark
from game.core.move import Move

# Moves are about equal if they differ by less than both of these.
_LEAST_WORTH = 0.015  # as a share of a win
_LEAST_LEAD = 0.1  # points
# They are also about equal if the lead is slight, and its largest cause would be shown as 0.1.
_SLIGHT_LEAD, _SLIGHT_AMOUNT = 0.3, 0.15
_MOSTLY = 0.5
_LEAST_CAUSE = 0.05  # points; less would be shown as 0
_PLAIN_SOURCES = (Source.PRINTED, Source.THRIFT)  # their edge needs no sentence to explain it
_LATER_SOURCES = (*_PLAIN_SOURCES, Source.HARVEST)  # they have words of their own for later play
_FIELD_SOURCES = (Source.HARVEST, Source.FIELD_BONUS)


def advice_for(view: View, style: BotStyle, rng: Random, played: Move | None) -> Advice:
    """Compare the best move with the one that was `played`, or else with its alternative."""
    table, decision = view.table, find_best_move(view, style, rng)
    best, what = decision.move, _remark("do", table, decision.move)
    if _is_same_province(best, decision.alternative):
        what = replace(what, key="hint.amunre.do.bid_only")
    if isinstance(played, PickHand | Offer):
        played = replace(played, gold=tuple(sorted(played.gold)))
    if isinstance(best, Build) and table.in_last_kingdom:
        rows = _rows(table, best)
        missed = rows - _rows(table, played) if isinstance(played, Build) else 0
        return Advice(best, what, _why("last_build", count=rows), missed)
    other = decision.alternative if played is None or played == best else played
    if other in decision.equals:
        return Advice(best, what, _why("mixed", instead=_remark("instead", table, other)), 0)
    comparison = _Comparison(table, best, other, *decision.forecast(other))
    why, is_waste = comparison.reason(), without_waste(table, other) != other
    if is_waste and (_is_same_province(best, other) or comparison.is_close):
        why = _why("waste", **_remark("instead", table, other).values)
    if other != played:
        return Advice(best, what, why, 0)
    return Advice(best, what, why, max(_LEAST_LEAD * is_waste, comparison.lead), is_waste)


@dataclass(frozen=True)
class _Comparison:
    """Words a reason in two parts: what the move itself changes, and what the search expects."""

    table: Table
    move: Move
    other: Move
    own: Forecast
    others: Forecast

    @property
    def lead(self) -> float:
        return self.own.rating.lead - self.others.rating.lead

    @cached_property
    def cause(self) -> Cause:
        return causes_of(self.own.entries - self.others.entries, self.move.seat)[0]

    @property
    def is_close(self) -> bool:
        worth = self.own.rating.worth - self.others.rating.worth
        is_slight = self.cause.amount < _SLIGHT_AMOUNT and self.lead < _SLIGHT_LEAD
        return is_slight or (worth < _LEAST_WORTH and self.lead < _LEAST_LEAD)

    def reason(self) -> Remark:
        why = partial(_why, instead=_remark("instead", self.table, self.other))
        edge = self._plainest_edge()
        if self.is_close:
            costs = edges(self.table, self.other, self.move) if self._bids_stand else []
            if edge and costs:
                return why("equal_trade", edge=edge, cost=_difference("less", costs[0]))
            if edge:
                return why("equal_edge", edge=edge)
            return why("equal_outbid" if self.own.lot_lost > _MOSTLY else "equal")
        if self.cause.points < _LEAST_CAUSE:
            return why("general")
        if self.own.lot_lost > _MOSTLY:
            return why("outbid", cause=self._cause("later"))
        behind = edge_behind(self.cause, self.table, self.move, self.other)
        if behind and self._bids_stand:
            is_all_said = self.cause.source in _PLAIN_SOURCES
            edge, cause = _difference("more", behind), self._cause("gains")
            return why("plain" if is_all_said else "direct", edge=edge, cause=cause)
        if isinstance(self.move, Cover) and self.cause.source in _FIELD_SOURCES:
            return why("cover", cause=self._cause("later"))
        if isinstance(self.move, Offer):  # nothing is played after it that could be the cause
            return why("offer", edge=edge, cause=self._cause("gains"))
        return why("later" if edge else "only_later", edge=edge, cause=self._cause("later"))

    @property
    def _bids_stand(self) -> bool:
        """Whether the provinces that were bid on are those that the player would get."""
        return max(self.own.lot_lost, self.others.lot_lost) <= _MOSTLY

    def _plainest_edge(self) -> Remark | None:
        if self._bids_stand:
            found = edges(self.table, self.move, self.other)
            return _difference("more", found[0]) if found else None
        return Remark("hint.amunre.more.safety") if self.own.lot_lost <= _MOSTLY else None

    def _cause(self, form: str) -> Remark:
        """Word the cause. The `later` form gives its figure as a forecast, and not as a fact."""
        source, is_denial, amount, _ = self.cause
        form = "denies" if is_denial else form if source in _LATER_SOURCES else "gains"
        amount = round(amount) if amount >= 3 else round(amount, 1)
        count = int(amount) if amount % 1 == 0 else amount
        return Remark(f"hint.amunre.{form}.{source}", {"count": count})


def _is_same_province(move: Move, other: Move) -> bool:
    return isinstance(move, Bid) and isinstance(other, Bid) and move.province == other.province


def _difference(side: str, edge: Edge) -> Remark:
    return Remark(f"hint.amunre.{side}.{edge.name}", {"count": edge.amount})


def _why(key: str, **values: object) -> Remark:
    return Remark(f"hint.amunre.why.{key}", values)


def _remark(form: str, table: Table, move: Move) -> Remark:
    """Name a move, either as what to `do`, or as what might be done `instead`."""
    key = f"hint.amunre.{form}.{move.do}"
    match move:
        case PickHand(gold=cards):
            return Remark(key, {"cards": " + ".join(map(str, cards))})
        case Bid(province=index, gold=gold):
            return Remark(key, {"gold": gold, "province": table.lots[index].card})
        case Cover(stack=stack):
            return Remark(key, {"province": table.estates[move.seat].stacks[stack].top})
        case Offer(gold=cards):
            return Remark(key, {"gold": sum(cards)})
        case Build(pyramids=count):
            return Remark(key if count else f"{key}_none", {"count": count})
    raise TypeError(move)


def _rows(table: Table, build: Build) -> int:
    return min(table.estates[build.seat].with_pyramids(build.pyramids).pyramids)
