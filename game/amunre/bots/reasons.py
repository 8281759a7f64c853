"""Words a hint: Hard's move, and the figure that best explains it."""

from game.amunre.bots.best_move import Decision
from game.amunre.estate import CARAVAN_GOLD
from game.amunre.gold import MOST_GOLD
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.amunre.table import FIELDS_FOR_BONUS, Table
from game.core.advice import Remark

_FAIR_CHANCE = 0.25


def explain(table: Table, decision: Decision) -> tuple[Remark, Remark]:
    """Return the instruction for a move, and the reason for it."""
    match move := decision.move:
        case PickHand(gold=cards):
            what = Remark("hint.amunre.hand", {"cards": " + ".join(map(str, cards))})
            return what, Remark("hint.amunre.why.hand", {"count": len(cards), "top": max(cards)})
        case Bid():
            card = table.lots[move.province].card
            values = {"gold": move.gold, "province": card}
            return Remark("hint.amunre.bid", values), _why_bid(table, move)
        case Cover(stack=stack):
            return Remark(f"hint.amunre.cover.{stack}"), _why_cover(table, move)
        case Offer(gold=cards):
            return Remark("hint.amunre.offer", {"gold": sum(cards)}), _why_offer(
                table, decision, move
            )
        case Build(pyramids=count):
            what = Remark("hint.amunre.build" if count else "amunre.build_none", {"count": count})
            return what, _why_build(table, move)
    raise TypeError(move)


def _why_bid(table: Table, bid: Bid) -> Remark:
    card = table.lots[bid.province].card
    kept = [
        [stack.top for stack in estate.stacks if stack.top.kingdom == table.kingdom]
        for estate in table.estates
    ]
    own = kept.pop(bid.seat)
    fields, ankhs = sum(c.fields for c in own), sum(c.ankhs for c in own)
    rival_ankhs = max(sum(c.ankhs for c in cards) for cards in kept)
    others = [lot.card for index, lot in enumerate(table.lots) if index != bid.province]

    if fields < FIELDS_FOR_BONUS <= fields + card.fields:
        return Remark("hint.amunre.why.field_bonus", {"count": fields + card.fields})
    if card.pyramids > max(other.pyramids for other in others):
        return Remark("hint.amunre.why.pyramids", {"count": card.pyramids})
    if card.ankhs > min(other.ankhs for other in others) and ankhs + card.ankhs > rival_ankhs:
        return Remark("hint.amunre.why.ankhs", {"count": ankhs + card.ankhs, "most": rival_ankhs})
    if bid.gold == 0:
        return Remark("hint.amunre.why.free", {"gold": sum(table.estates[bid.seat].hand)})
    symbols = {"fields": card.fields, "ankhs": card.ankhs, "pyramids": card.pyramids}
    key = "caravan" if card.caravans else "worth"
    return Remark(f"hint.amunre.why.{key}", {"gold": card.caravans * CARAVAN_GOLD, **symbols})


def _why_cover(table: Table, cover: Cover) -> Remark:
    card = table.lot_of(cover.seat).card
    estate = table.estates[cover.seat].covered(cover.stack, card)
    if card.pyramids:
        heights = " · ".join(map(str, estate.pyramids))
        return Remark("hint.amunre.why.heights", {"heights": heights})
    return Remark("hint.amunre.why.showing", {"count": estate.ankhs})


def _why_offer(table: Table, decision: Decision, offer: Offer) -> Remark:
    assert decision.outcome
    chance, level = decision.outcome.top_favour, decision.outcome.level
    income = table.estates[offer.seat].income(level).total - sum(offer.gold)
    key = "offer" if chance >= _FAIR_CHANCE else "flood"
    return Remark(f"hint.amunre.why.{key}", {"chance": chance, "level": level, "income": income})


def _why_build(table: Table, build: Build) -> Remark:
    rows = min(table.estates[build.seat].with_pyramids(build.pyramids).pyramids)
    left = min(MOST_GOLD, table.income(build.seat).total - table.cost(build.pyramids))
    key = "last_build" if table.in_last_kingdom else "build"
    return Remark(f"hint.amunre.why.{key}", {"rows": rows, "gold": left})
