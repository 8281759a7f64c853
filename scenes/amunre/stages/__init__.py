"""Which stage shows which step of the game, and for how long each event is shown."""

from game.amunre import events
from game.amunre.table import Phase
from scenes.amunre.stages.auction import BID_SECONDS, AuctionStage
from scenes.amunre.stages.build import BuildStage
from scenes.amunre.stages.cover import CoverStage
from scenes.amunre.stages.flood import FloodStage
from scenes.amunre.stages.hand import HandStage
from scenes.amunre.stages.offer import OfferStage
from scenes.amunre.stages.score import ScoreStage
from scenes.amunre.stages.stage import Stage
from scenes.sound import Cue
from scenes.timeline import Cues

FOR_PHASE: dict[Phase, type[Stage]] = {
    Phase.HAND: HandStage,
    Phase.BID: AuctionStage,
    Phase.COVER: CoverStage,
    Phase.OFFER: OfferStage,
    Phase.BUILD: BuildStage,
    Phase.OVER: ScoreStage,
}
FOR_EVENT: dict[type, tuple[type[Stage], float]] = {
    events.HandPicked: (HandStage, 0.8),
    events.Dealt: (AuctionStage, 1.0),
    events.BidPlaced: (AuctionStage, 0.5),
    events.AuctionEnded: (AuctionStage, 0.6),
    events.ProvinceTaken: (AuctionStage, 0.45),
    events.PharaohChanged: (AuctionStage, 1.0),
    events.OfferSealed: (OfferStage, 0.3),
    events.Flooded: (FloodStage, 4.0),
    events.Built: (BuildStage, 1.5),
    events.KingdomScored: (ScoreStage, 1.6),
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
