"""The staff's list of events, and the question which of two stands."""

from collections.abc import Callable, Sequence
from functools import partial

from game.base.text import say
from game.kiosk.events import written_id
from game.kiosk.store import EventSummary
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kiosk.context import KioskContext
from scenes.kiosk.staff.scene import RunJob, StaffScene, Words
from scenes.kit.skin import LAPIS
from scenes.stack.dialog import Dialog, message
from scenes.theme import Gap, Height, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Column,
    FormFactor,
    Node,
    Pager,
    Panel,
    PanelButton,
    Paragraph,
    Recess,
    Row,
    Text,
)


class EventsScene(StaffScene):
    title_key = "kiosk.staff.events"

    def body(self, form: FormFactor) -> Node:
        current = self.store.scores.event
        newest_first = reversed(self.store.events())
        events = sorted(newest_first, key=lambda each: each.id != current)
        cell = 0, (Height.LIST_ROW + Gap.WIDE) * (2 if form.is_tall else 1)
        return Panel(Pager(self.paging, list(enumerate(events)), self._row, cell))

    def _row(self, numbered: tuple[int, EventSummary]) -> Node:
        index, event = numbered
        jobs: dict[str, Callable[[], object]] = {"export": partial(self.export, event.id)}
        if index:
            combine = partial(self._combine, event.id)
            jobs["combine"] = partial(self.ask, "combine_events", combine, count=event.scores)
            jobs["reopen"] = partial(self._ask_to_reopen, event.id)
        buttons = [Button(f"{k}-{index}", say(f"kiosk.events.{k}"), job) for k, job in jobs.items()]
        now = None if index else Text(say("kiosk.events.current"), colour=theme.ENERGY)
        line = Along(_described(event), Row(now, *buttons, pack=Align.END))
        return Recess(line, rim="" if index else theme.GOLD, padding=(Gap.WIDE, Gap.TIGHT))

    def _ask_to_reopen(self, event: int) -> None:
        """Offer to bring scores along, since New event may have been a mistake."""
        alone = partial(self._reopen, self.store.reopen, event)
        along = partial(self._reopen, self.store.reopen_with_current, event)
        if count := self.store.scores.total():
            self.ask("reopen_with_scores", alone, more=partial(self.attempt, along), count=count)
        else:
            self.ask("reopen_event", alone)

    def _reopen(self, reopen: Callable[[int], None], event: int) -> Words:
        reopen(event)
        return partial(say, "kiosk.events.reopened")

    def _combine(self, event: int) -> Words:
        self.store.combine(event)
        return partial(say, "kiosk.events.combined")


class WhichEventDialog(Dialog):
    """Asks whether this station's event stands, or another station's, or both as one."""

    least_width = most_width = Width.WIDE_DIALOG

    def __init__(self, context: KioskContext, attempt: RunJob) -> None:
        super().__init__(context, LAPIS)
        self._store, self._attempt = context.store, attempt
        rivals = self._store.sharing.rivals if self._store.sharing else []
        self._mine = self._store.summary(self._store.scores.event)
        self._theirs = self._store.summary(rivals[0].opening.event if rivals else self._mine.id)
        self._station = rivals[0].name if rivals else ""

    def heading(self) -> str:
        return say("kiosk.which.heading")

    def content(self, form: FormFactor) -> Node:
        theirs = say("kiosk.which.theirs", station=self._station)
        return Column(
            message(say("kiosk.which.message")),
            self._option("mine", say("kiosk.which.mine"), self._mine),
            self._option("theirs", theirs, self._theirs),
        )

    def buttons(self) -> Sequence[Child]:
        both = self._answer(partial(self._store.combine, self._theirs.id))
        return (
            Button("later", say("kiosk.which.later"), self.back, grow=1),
            Button("both", say("kiosk.which.both"), both, "plus", grow=1),
        )

    def _option(self, name: str, label: str, event: EventSummary) -> Node:
        choose = self._answer(partial(self._store.reopen, event.id))
        title = Text(label, TypeSize.PROMPT, theme.GOLD)
        return PanelButton(name, choose, Column(title, _described(event), gap=Gap.HAIR))

    def _answer(self, job: Callable[[], None]) -> Callable[[], None]:
        return partial(self.close_then, self._attempt, job)


def _described(event: EventSummary) -> Node:
    facts = [say("kiosk.staff.status", count=event.scores), written_id(event.id)]
    if event.first and event.last:
        facts.insert(1, f"{event.first:%Y-%m-%d %H:%M} – {event.last:%m-%d %H:%M}")
    return Column(
        Paragraph(event.name or say("kiosk.events.unnamed"), face=Typeface.BOLD),
        Text(" · ".join(facts), TypeSize.SMALL, theme.MUTED, Typeface.BODY),
        gap=Gap.HAIR,
        pack=Align.CENTRE,
        grow=1,
    )
