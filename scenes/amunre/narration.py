"""Amun-Re's events in words, for the prompt and the log."""

from collections.abc import Collection, Iterator, Sequence

from game.amunre import events
from game.amunre.table import Table
from game.base.text import Phrase, phrase, say
from scenes.amunre.showing import Showing
from scenes.table.log import Names, subject


def describe(event: events.Event, table: Table, name_of: Names) -> Phrase:
    def seat_phrase(key: str, seat: int, **values: object) -> Phrase:
        return phrase(f"amunre.event.{key}", name=name_of(seat), **values)

    match event:
        case events.HandPicked(seat=seat):
            return seat_phrase("hand", seat, cards=_listed(table.estates[seat].hand))
        case events.Dealt():
            kingdom = say(f"kingdom.{table.kingdom}")
            return phrase("amunre.event.dealt", kingdom=kingdom, number=table.auction + 1)
        case events.BidPlaced(seat=seat, gold=gold, before=lot):
            place = lot.card
            if lot.bidder is None:
                return seat_phrase("bid", seat, gold=gold, province=place)
            return seat_phrase("outbid", seat, gold=gold, province=place, rival=name_of(lot.bidder))
        case events.AuctionEnded():
            return phrase("amunre.event.sold")
        case events.ProvinceTaken(seat=seat, card=card):
            return seat_phrase("taken", seat, province=card, gold=table.lot_of(seat).gold)
        case events.PharaohChanged(seat=seat):
            return seat_phrase("pharaoh", seat)
        case events.OfferSealed(seat=seat):
            return seat_phrase("sealed", seat)
        case events.Flooded(offers=offers):
            return phrase("amunre.event.flood", total=sum(map(sum, offers)), level=table.level)
        case events.Built(seat=seat, income=income, pyramids=count):
            return seat_phrase(
                "built" if count else "saved", seat, income=income.total, count=count
            )
        case events.KingdomScored():
            return phrase("amunre.event.scored", kingdom=say(f"kingdom.{table.kingdom}"))


def details(event: events.Event, table: Table, name_of: Names) -> Iterator[str]:
    match event:
        case events.Flooded(offers=offers, favours=favours):
            for seat in table.order:
                offer = _listed(offers[seat])
                yield say("amunre.log.offer", name=name_of(seat), cards=offer, count=favours[seat])
        case events.KingdomScored():
            for seat in table.order:
                yield say(
                    "amunre.log.points", name=name_of(seat), count=table.points[-1][seat].total
                )
        case events.Built(lost=lost) if lost and not table.in_last_kingdom:
            yield say("amunre.log.lost", gold=lost)


def _listed(gold: Sequence[int]) -> str:
    return ", ".join(map(str, gold))


def commentary(showing: Showing, humans: Collection[int]) -> tuple[Phrase, int | None]:
    """Say what is happening while no human is asked, and return the seat that it is about."""
    event, name_of = showing.event, showing.name_of
    if isinstance(event, events.Flooded) and showing.progress() < 1:
        return phrase("amunre.prompt.revealing"), None
    if event:
        return describe(event, showing.after, name_of), subject(event)
    for seat in showing.table.waiting:
        if seat not in humans:
            return phrase("amunre.prompt.waiting", name=name_of(seat)), seat
    return phrase("amunre.prompt.over"), None
