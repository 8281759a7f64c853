"""Which stage shows which step of the game, and for how long each event is shown."""

from game.amunre import events
from game.amunre.table import Phase
from scenes.amunre.stages.auction import AuctionStage
from scenes.amunre.stages.build import BuildStage
from scenes.amunre.stages.cover import CoverStage
from scenes.amunre.stages.flood import FloodStage
from scenes.amunre.stages.hand import HandStage
from scenes.amunre.stages.offer import OfferStage
from scenes.amunre.stages.score import ScoreStage
from scenes.amunre.stages.stage import Stage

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
