"""Advice: the search's best move, and the largest part of what it gains over another."""

from dataclasses import replace
from random import Random

from game.amunre.bots.best_move import SearchResult, find_best_move
from game.amunre.bots.ledger import Cause, causes_of
from game.amunre.bots.styles import BotStyle
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.amunre.table import Table, View
from game.core.advice import Advice, Remark
from game.core.move import Move

# Moves are about equal if they differ by less than both of these.
_LEAST_WORTH = 0.015  # as a share of a win
_LEAST_LEAD = 0.1  # points
# So they are if the lead is slight, and its largest cause would be shown as 0.1.
_SLIGHT_LEAD, _SLIGHT_AMOUNT = 0.3, 0.15
_MOSTLY = 0.5
_LEAST_CAUSE = 0.05  # points; less would be shown as 0


def advice_for(view: View, style: BotStyle, rng: Random, played: Move | None) -> Advice:
    """Compare the best move with the one that was `played`, or else with its alternative."""
    table, decision = view.table, find_best_move(view, style, rng)
    best, what = decision.move, _remark("do", table, decision.move)
    if _has_no_other_province(decision):
        what = replace(what, key="hint.amunre.do.bid_only")
    if isinstance(played, PickHand | Offer):
        played = replace(played, gold=tuple(sorted(played.gold)))
    if isinstance(best, Build) and table.in_last_kingdom:
        rows = _rows(table, best)
        missed = rows - _rows(table, played) if isinstance(played, Build) else 0
        return Advice(best, what, _why("last_build", count=rows), missed)
    other = decision.alternative if played is None or played == best else played
    instead = _remark("instead", table, other)
    if other in decision.equals:
        return Advice(best, what, _why("mixed", instead=instead))
    own, others = decision.forecast(other)
    if others.lot_lost > _MOSTLY:
        instead = replace(instead, key="hint.amunre.instead.bid_lost")
    lead = own.rating.lead - others.rating.lead
    cause = causes_of(own.entries - others.entries, best.seat)[0]
    is_level = own.rating.worth - others.rating.worth < _LEAST_WORTH and lead < _LEAST_LEAD
    is_slight = cause.amount < _SLIGHT_AMOUNT and lead < _SLIGHT_LEAD
    why = _why("equal", instead=instead) if is_level or is_slight else _reason(cause, instead)
    return Advice(best, what, why, max(0, lead) if other == played else 0)


def _has_no_other_province(decision: SearchResult) -> bool:
    """Whether a bid can be compared only with another card on the same province."""
    best, other = decision.move, decision.alternative
    return isinstance(best, Bid) and isinstance(other, Bid) and best.province == other.province


def _reason(cause: Cause, instead: Remark) -> Remark:
    if cause.points < _LEAST_CAUSE:
        return _why("general", instead=instead)
    side = "denies" if cause.is_denial else "gains"
    amount = round(cause.amount) if cause.amount >= 3 else round(cause.amount, 1)
    return _why(
        f"{side}.{cause.source}", count=int(amount) if amount % 1 == 0 else amount, instead=instead
    )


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
