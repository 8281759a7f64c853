"""Which view shows which step of the game, and for how long each event is shown."""

from game.amunre import events
from game.amunre.table import Phase
from scenes.amunre.steps.auction import BID_SECONDS, AuctionView
from scenes.amunre.steps.build import BuildView
from scenes.amunre.steps.cover import CoverView
from scenes.amunre.steps.flood import FloodView
from scenes.amunre.steps.hand import HandView
from scenes.amunre.steps.offer import OfferView
from scenes.amunre.steps.score import ScoreView
from scenes.amunre.steps.step_view import StepView
from scenes.sound import Cue
from scenes.table.timeline import Cues

FOR_PHASE: dict[Phase, type[StepView]] = {
    Phase.HAND: HandView,
    Phase.BID: AuctionView,
    Phase.COVER: CoverView,
    Phase.OFFER: OfferView,
    Phase.BUILD: BuildView,
    Phase.OVER: ScoreView,
}
FOR_EVENT: dict[type, tuple[type[StepView], float]] = {
    events.HandPicked: (HandView, 0.8),
    events.Dealt: (AuctionView, 1.0),
    events.BidPlaced: (AuctionView, 0.5),
    events.AuctionEnded: (AuctionView, 0.6),
    events.ProvinceTaken: (AuctionView, 0.45),
    events.PharaohChanged: (AuctionView, 1.0),
    events.OfferSealed: (OfferView, 0.3),
    events.Flooded: (FloodView, 4.0),
    events.Built: (BuildView, 1.5),
    events.KingdomScored: (ScoreView, 1.6),
}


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
