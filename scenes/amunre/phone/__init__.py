"""Amun-Re on a phone: a pane for each kind of decision."""

from game.amunre.table import Phase
from scenes.amunre.phone.base import StepPane
from scenes.amunre.phone.building import BuildPane
from scenes.amunre.phone.gold import HandPane, OfferingPane
from scenes.amunre.phone.provinces import BidPane, CoverPane

FOR_PHASE: dict[Phase, type[StepPane]] = {
    Phase.HAND: HandPane,
    Phase.BID: BidPane,
    Phase.COVER: CoverPane,
    Phase.OFFER: OfferingPane,
    Phase.BUILD: BuildPane,
}
