"""How Amun-Re is taught."""

from collections.abc import Iterator, Sequence

from game.amunre import events
from game.amunre.table import Phase, Table
from game.learn.note import Note
from game.learn.rule_numbers import RuleNumbers
from scenes.amunre.scene import AmunReScene
from scenes.kit.skin import LAPIS
from scenes.learn.rules import amunre
from scenes.learn.rules.contents import RulesPage
from scenes.learn.teaching import Teaching
from scenes.learn.tutorial.amunre import AmunReTeacher

_PAGES = (
    RulesPage("amunre.aim", LAPIS, amunre.aim),
    RulesPage("amunre.hand", LAPIS, amunre.gold),
    RulesPage("amunre.provinces", LAPIS, amunre.provinces),
    RulesPage("amunre.bid", LAPIS, amunre.auction),
    RulesPage("amunre.pharaoh", LAPIS, amunre.pharaoh),
    RulesPage("amunre.offer", LAPIS, amunre.offering),
    RulesPage("amunre.build", LAPIS, amunre.building),
    RulesPage("amunre.score", LAPIS, amunre.points),
    RulesPage("amunre.cover", LAPIS, amunre.covering),
)
# While one of these events is animated, the screen shows its step and not the table's phase.
_STEP_OF_EVENT: dict[type, str] = {
    events.AuctionEnded: "bid",
    events.ProvinceTaken: "provinces",
    events.PharaohChanged: "pharaoh",
    events.Flooded: "offer",
    events.KingdomScored: "score",
}
_COACHED_PLACES = {Phase.BID: ("lots", "gold"), Phase.OFFER: ("gold", "favours", "incomes")}


class AmunReTeaching(Teaching):
    teacher = AmunReTeacher

    def pages(self, numbers: RuleNumbers) -> Sequence[RulesPage]:
        return _PAGES

    def step_on_show(self, table: Table, event: object) -> str:
        return _STEP_OF_EVENT.get(type(event)) or table.phase

    def coach_notes(self, table: AmunReScene) -> Iterator[Note]:
        phase = table.table.phase
        if phase is Phase.HAND:
            yield Note("coach.amunre.aim", ("steps",))
        # On the couch an offering begins with a hand-over, which explains it.
        if phase is not Phase.OFFER or not table.session.on_couch:
            yield Note(f"coach.amunre.{phase}", _COACHED_PLACES.get(phase, ("stage",)))


TEACHING = AmunReTeaching()
