"""One view for each of Amun-Re's decisions, shared by the window, the split screen and a phone."""

from game.amunre.table import Phase
from scenes.amunre.decisions.bid import BidDecision
from scenes.amunre.decisions.build import BuildDecision
from scenes.amunre.decisions.cover import CoverDecision
from scenes.amunre.decisions.decision import Decision
from scenes.amunre.decisions.hand import HandDecision
from scenes.amunre.decisions.offer import OfferDecision

FOR_PHASE: dict[Phase, type[Decision]] = {
    Phase.HAND: HandDecision,
    Phase.BID: BidDecision,
    Phase.COVER: CoverDecision,
    Phase.OFFER: OfferDecision,
    Phase.BUILD: BuildDecision,
}
