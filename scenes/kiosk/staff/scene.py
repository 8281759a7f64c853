"""The base of the staff's screens, which report how each job went."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.base.errors import SandglassError
from game.base.text import say
from game.kiosk import health
from scenes import sound, theme
from scenes.draw.canvas import Canvas
from scenes.kiosk.context import KioskContext
from scenes.kiosk.scene import KioskScene, night_page
from scenes.stack.dialogs import abridged, confirm
from scenes.stack.file_picker import FilePicker
from scenes.stack.routes import Route
from scenes.stack.scene import Pop, Scene
from scenes.theme import Gap, Height, TypeSize
from scenes.ui import (
    Caption,
    Child,
    Column,
    FormFactor,
    Heading,
    Icon,
    Layers,
    Node,
    Paging,
    Panel,
    Paragraph,
    Row,
    back_button,
    spacer,
)

_READING_SECONDS = 10

Words = Callable[[], str]  # called when they are shown, so that they follow the language
RunJob = Callable[[Callable[[], None]], None]  # runs a job, and reports how it went


class JobReport(NamedTuple):
    text: str = ""
    failed: bool = False


class StaffScene(KioskScene):
    """A heading, a body, a strip for the report, and buttons along the foot."""

    title_key = ""
    back_to: Route = Pop()

    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        self.paging = Paging()  # of its list, if it has one
        self._words: Words = str
        self._failed, self._told_at = False, 0.0
        self.look_again()

    def body(self, form: FormFactor) -> Node:
        raise NotImplementedError

    def beside_heading(self) -> Child:
        return None

    def foot(self) -> Node:
        return Row(back_button(self.back), spacer())

    def look_again(self) -> None:
        """Read the faults, which is also done after each job."""
        self.faults = tuple(health.faults(self.store))

    @property
    def report(self) -> JobReport:
        """How the last job went. Once that has been read, a fault takes its place."""
        last = JobReport(self._words(), self._failed)
        is_fresh = last.text and self.seconds - self._told_at < _READING_SECONDS
        return JobReport(self.faults[0], failed=True) if self.faults and not is_fresh else last

    def build(self, form: FormFactor) -> Node:
        heading = Heading(say(self.title_key), self.beside_heading())
        strip = Layers(_strip(self.report), height=Height.PROMPT * (2 if form.is_tall else 1))
        return night_page(heading, Layers(self.body(form), grow=1), strip, self.foot())

    def place(self, canvas: Canvas) -> None:
        super().place(canvas)
        self.look_again()  # the language may have changed

    def watched(self) -> object:
        return self.report, self.faults, self.store.scores.revision, self.store.config

    def show(self, make: Callable[[KioskContext], Scene]) -> None:
        """Open another screen, and forget the last job's report."""
        self.tell(str)
        self.push(make(self.context))

    def attempt(self, job: Callable[[], Words | None]) -> None:
        """Run a job that returns what to report, or raises why it failed."""
        self.context.expect_delay()
        try:
            self.tell(job() or str)
        except SandglassError as error:
            self.tell(partial(str, error), failed=True)
            sound.play(sound.Cue.REFUSAL)
        self.look_again()

    def ask(self, topic: str, job: Callable[[], Words | None], **values: object) -> None:
        """Attempt a job once staff have confirmed it."""
        confirm(self, topic, partial(self.attempt, job), **values)

    def pick(self, heading: str, job: Callable[[Path], Words], *suffixes: str) -> None:
        """Attempt a job on a folder that staff pick, or with `suffixes`, on a file.

        It starts at the drives, since the kiosk's own folder is hidden from most people.
        """

        def chosen(path: Path) -> None:
            self.attempt(partial(job, path))

        self.push(FilePicker(self.context, heading, None, chosen, suffixes))

    def export(self, event: int | None = None) -> None:
        """Export an event, by default the current one, to a folder that staff pick."""

        def write(folder: Path) -> Words:
            return partial(say, "kiosk.staff.exported", file=self.store.export(event, folder))

        self.pick("kiosk.staff.export_where", write)

    def tell(self, words: Words, failed: bool = False) -> None:
        self._words, self._failed, self._told_at = words, failed, self.seconds


def section(title: str, *content: Child, grow: float = 0) -> Node:
    return Panel(Column(Caption(title), *content, gap=Gap.NARROW), grow=grow)


def _strip(report: JobReport) -> Child:
    if not report.text:
        return None
    mark, colour = ("close", theme.ALERT) if report.failed else ("confirm", theme.GOOD)
    text = Paragraph(abridged(report.text), TypeSize.SMALL, grow=1)
    line = Row(Icon(mark, colour=colour), text)
    return Panel(line, accent=colour, padding=(Gap.WIDE, Gap.TIGHT))
