"""What the table shows at one moment, and how each event is timed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from game.amunre import events
from game.amunre.table import Table
from game.core.protocol import Step
from scenes.draw.motion import progress_between, stepped
from scenes.sound import Cue
from scenes.table.reactions import Mood, Moods
from scenes.table.timeline import Cues, EventAnimation

AmunReAnimation = EventAnimation[events.Event, Table]

BID_SECONDS = 0.4
KNOCK_SECONDS = 0.7  # for the card that a bid has beaten to fly home
_REMARKABLE_BUILD = 4  # pyramids
_SECONDS: dict[type, float] = {
    events.HandPicked: 0.8,
    events.Dealt: 1.0,
    events.BidPlaced: 0.5,
    events.AuctionEnded: 0.6,
    events.ProvinceTaken: 0.45,
    events.PharaohChanged: 1.0,
    events.OfferSealed: 0.3,
    events.Flooded: 4.0,
    events.Built: 1.5,
    events.KingdomScored: 1.6,
}
# When new pyramids rise, as shares of the event.
_RISING: dict[type, tuple[float, float]] = {events.Built: (0.2, 0.8), events.Flooded: (0.8, 1)}


@dataclass(frozen=True)
class Showing:
    table: Table  # as it was before the animation, if there is one
    seat: int  # whose large panel or phone this is
    name_of: Callable[[int], str]
    animation: AmunReAnimation | None = None
    history: Sequence[Step[events.Event, Table]] = field(default=(), compare=False)

    @property
    def beating_bid(self) -> events.BidPlaced | None:
        """The bid that has just sent this seat's card home, until the seat bids again."""
        for event in (step.event for step in reversed(self.history)):
            if not isinstance(event, events.BidPlaced) or event.seat == self.seat:
                break
            if event.before.bidder == self.seat:
                return event
        return None

    def words_for(self, bid: events.BidPlaced) -> dict[str, object]:
        """Return the values with which a text tells of a rival's bid."""
        return {"rival": self.name_of(bid.seat), "gold": bid.gold, "province": bid.before.card}

    @property
    def event(self) -> events.Event | None:
        return self.animation.event if self.animation else None

    @property
    def after(self) -> Table:
        return self.animation.after if self.animation else self.table

    def progress(self, start: float = 0, end: float = 1) -> float:
        """Return how far a part of the animation has come. With no animation it is complete."""
        return progress_between(self.animation.progress, start, end) if self.animation else 1

    @property
    def is_raising(self) -> bool:
        return type(self.event) in _RISING

    def risen(self, seat: int, stack: int) -> float:
        """Return how many of a stack's new pyramids have risen so far."""
        if not self.is_raising:
            return 0
        old, new = (table.estates[seat].pyramids[stack] for table in (self.table, self.after))
        return stepped((new - old) * self.progress(*_RISING[type(self.event)]), 0.25)


def seconds_for(event: events.Event) -> float:
    if isinstance(event, events.BidPlaced) and event.before.bidder is not None:
        return BID_SECONDS + KNOCK_SECONDS
    return _SECONDS[type(event)]


def cues_for(event: events.Event, seat_count: int) -> Cues:
    match event:
        case events.Dealt():
            return [(0.4 * index / seat_count, Cue.DEAL) for index in range(seat_count)]
        case events.BidPlaced(before=before):
            return [(BID_SECONDS - 0.05, Cue.BID if before.bidder is None else Cue.OUTBID)]
        case events.HandPicked() | events.ProvinceTaken():
            return [(0, Cue.DEAL)]
        case events.PharaohChanged():
            return [(0, Cue.PHARAOH)]
        case events.OfferSealed():
            return [(0, Cue.SEAL)]
        case events.Flooded():
            return [(0, Cue.DEAL), (1.2, Cue.FLOOD)]
        case events.Built(pyramids=count) if count:
            return [(0.8, Cue.BUILD)]
        case events.KingdomScored():
            return [(1.3, Cue.POINT)]
    return []


def moods_at(event: events.Event) -> Moods:
    match event:
        case events.BidPlaced(before=lot) if lot.bidder is not None:
            return [(lot.bidder, Mood.STUNG)]
        case events.PharaohChanged(seat):
            return [(seat, Mood.PLEASED)]
        case events.Built(seat, pyramids=count) if count >= _REMARKABLE_BUILD:
            return [(seat, Mood.PLEASED)]
    return []
