"""Words a hint: Hard's move, and what sets it apart from the move that it is compared with."""

from game.amunre.bots.best_move import Decision
from game.amunre.estate import CARAVAN_GOLD
from game.amunre.gold import MOST_GOLD
from game.amunre.moves import Bid, Build, Cover, Offer, PickHand
from game.amunre.prospect import prospect
from game.amunre.table import Table
from game.core.advice import Remark
from game.core.move import Move

_CLEARLY_LIKELIER = 0.1


def explain(table: Table, decision: Decision) -> tuple[Remark, Remark]:
    """Return the instruction for a move, and the reason for it."""
    return _instruction(table, decision.move), _reason(table, decision) or _why("close")


def _instruction(table: Table, move: Move) -> Remark:
    match move:
        case PickHand(gold=cards):
            return Remark("hint.amunre.hand", {"cards": " + ".join(map(str, cards))})
        case Bid(province=index, gold=gold):
            return Remark("hint.amunre.bid", {"gold": gold, "province": table.lots[index].card})
        case Cover(stack=stack):
            return Remark(f"hint.amunre.cover.{stack}")
        case Offer(gold=cards):
            return Remark("hint.amunre.offer", {"gold": sum(cards)})
        case Build(pyramids=count):
            return Remark("hint.amunre.build" if count else "amunre.build_none", {"count": count})
    raise TypeError(move)


def _reason(table: Table, decision: Decision) -> Remark | None:
    match decision.move, decision.instead:
        case PickHand() as hand, PickHand() as other:
            return _why_hand(hand, other)
        case Bid() as bid, Bid() as other if bid.province == other.province:
            return _why_price(table, bid, other)
        case Bid() as bid, Bid() as other:
            return _why_province(table, bid, other)
        case Cover() as cover, Cover() as other:
            return _why_cover(table, cover, other)
        case Offer() as offer, Offer() as other:
            return _why_offer(table, decision, offer, other)
        case Build() as build, _ if table.in_last_kingdom:
            return _why("last_build", rows=_rows(table, build))
        case Build() as build, Build() as other:
            return _why_build(table, build, other)
    return None


def _why(key: str, **values: object) -> Remark:
    return Remark(f"hint.amunre.why.{key}", values)


def _why_hand(hand: PickHand, other: PickHand) -> Remark | None:
    cards = " + ".join(map(str, other.gold))
    if len(hand.gold) > len(other.gold):
        return _why("more_cards", own=len(hand.gold), other=len(other.gold), cards=cards)
    if max(hand.gold) > max(other.gold):
        return _why("top_card", own=max(hand.gold), cards=cards)
    return None


def _why_price(table: Table, bid: Bid, other: Bid) -> Remark | None:
    if bid.gold < other.gold:
        return _why("cheaper", gold=other.gold - bid.gold, other=other.gold)
    if _higher_cards(table, bid) < _higher_cards(table, other):
        own, others = _higher_cards(table, bid), _higher_cards(table, other)
        return _why("safer", own=own, other=others, gold=other.gold)
    return None


def _higher_cards(table: Table, bid: Bid) -> int:
    rivals = (estate for seat, estate in enumerate(table.estates) if seat != bid.seat)
    return sum(card > bid.gold for estate in rivals for card in estate.hand)


def _why_province(table: Table, bid: Bid, other: Bid) -> Remark | None:
    """Name the weightiest thing that this province has and the other lacks."""
    card, rest = table.lots[bid.province].card, table.lots[other.province].card
    own, others = prospect(table, bid.seat, card), prospect(table, bid.seat, rest)
    differences = (
        ("field_bonus", own.reaches_field_bonus, others.reaches_field_bonus),
        ("pyramids", card.pyramids, rest.pyramids),
        ("pharaoh", own.becomes_pharaoh, others.becomes_pharaoh),
        ("escape", own.escapes_fewest_ankhs, others.escapes_fewest_ankhs),
        ("caravan", card.caravans * CARAVAN_GOLD, rest.caravans * CARAVAN_GOLD),
        ("fields", card.fields, rest.fields),
        ("ankhs", card.ankhs, rest.ankhs),
        ("price", other.gold, bid.gold),
    )
    for key, more, less in differences:
        if more > less:
            return _why(key, count=more - less, province=rest)
    return _why_price(table, bid, other)


def _why_cover(table: Table, cover: Cover, other: Cover) -> Remark | None:
    card, estate = table.lot_of(cover.seat).card, table.estates[cover.seat]
    own, others = estate.covered(cover.stack, card), estate.covered(other.stack, card)
    if sorted(own.pyramids) > sorted(others.pyramids):
        mine, theirs = (" · ".join(map(str, each.pyramids)) for each in (own, others))
        return _why("heights", own=mine, other=theirs)
    if own.ankhs > others.ankhs:
        return _why("showing", own=own.ankhs, other=others.ankhs)
    return None


def _why_offer(table: Table, decision: Decision, offer: Offer, other: Offer) -> Remark | None:
    (own, others), estate = decision.outcomes, table.estates[offer.seat]
    gold, instead = sum(offer.gold), sum(other.gold)
    if own.top_favour >= others.top_favour + _CLEARLY_LIKELIER:
        return _why("favour", own=own.top_favour, other=others.top_favour, gold=instead)
    if gold and not instead:
        return _why("any_favour")
    richer = estate.income(own.level).total - gold - estate.income(others.level).total + instead
    if richer > 0 and own.level != others.level:
        return _why("flood", own=own.level, other=others.level, gold=instead, more=richer)
    return _why("thrift", more=richer, gold=instead) if richer > 0 else None


def _why_build(table: Table, build: Build, other: Build) -> Remark | None:
    if _rows(table, build) > _rows(table, other):
        return _why(
            "rows", own=_rows(table, build), other=_rows(table, other), built=other.pyramids
        )
    if build.pyramids > other.pyramids:
        return _why("later", count=build.pyramids - other.pyramids, built=other.pyramids)
    kept = _purse(table, build) - _purse(table, other)
    return _why("purse", gold=kept, built=other.pyramids) if kept > 0 else None


def _rows(table: Table, build: Build) -> int:
    return min(table.estates[build.seat].with_pyramids(build.pyramids).pyramids)


def _purse(table: Table, build: Build) -> int:
    return min(MOST_GOLD, table.income(build.seat).total - table.cost(build.pyramids))
