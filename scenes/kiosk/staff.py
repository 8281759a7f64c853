"""The staff panel."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.base.errors import DataError, SandglassError
from game.base.text import say
from game.kiosk.modes import Mode
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, caption, text_block, words
from scenes.kiosk.context import KioskContext
from scenes.kiosk.hours import draw_hours
from scenes.kiosk.removal import RemovalScene
from scenes.kiosk.routes import NextVisitor, ShutDown
from scenes.kiosk.scene import KioskScene
from scenes.kit.controls import Button, Control, Style, choice, grid, side_by_side, stacked
from scenes.kit.panels import panel, recess
from scenes.stack.dialogs import Confirm
from scenes.stack.scene import IdleLimit

_VOLUME_STEP = 10
_SECTIONS = {
    "volume": FRect(0, 96, 480, 200),
    "modes": FRect(504, 96, 1320, 200),
    "scores": FRect(0, 316, 480, 480),
    "plays": FRect(504, 316, 1320, 480),
}
_TALL_SECTIONS = {
    "volume": FRect(0, 150, 1032, 200),
    "modes": FRect(0, 370, 1032, 310),
    "scores": FRect(0, 700, 1032, 310),
    "plays": FRect(0, 1030, 1032, 560),
}

Report = Callable[[], str]  # called when it is shown, so that it follows a change of language


class StaffPanel(KioskScene):
    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        aside = self.store.scores.set_aside
        self._report: Report = partial(say, "kiosk.staff.set_aside", file=aside) if aside else str
        self._span = "today"
        self.count()

    @property
    def report(self) -> str:
        """The outcome of the last job, in the current language."""
        return self._report()

    def count(self, span: str = "") -> None:
        self._span = span or self._span
        self.hours = self.store.scores.plays_by_hour(
            self.store.today if self._span == "today" else None
        )
        self._total = self.store.scores.total()

    def _section(self, name: str) -> FRect:
        return (_TALL_SECTIONS if self.is_tall else _SECTIONS)[name].move(self.page.topleft)

    def _inside(self, section: str) -> FRect:
        rect = self._section(section)
        return FRect(rect.x + 24, rect.y + 72, rect.width - 48, rect.height - 96)

    def controls(self) -> Iterator[Control]:
        less, _, more = side_by_side(self._inside("volume"), 3)
        yield Button("quieter", less, partial(self._change_volume, -_VOLUME_STEP), icon="minus")
        yield Button("louder", more, partial(self._change_volume, _VOLUME_STEP), icon="plus")
        yield from self._mode_switches()
        jobs: tuple[tuple[str, Callable[[], object]], ...] = (
            ("remove", lambda: self.push(RemovalScene(self.context, self.count))),
            ("export", partial(self._attempt, self._export)),
            ("merge", partial(self._attempt, self._merge)),
            (
                "new_event",
                partial(self._ask, "new_event", partial(self._attempt, self._start_event)),
            ),
        )
        area = self._inside("scores")
        rects = grid(area, 2, 2) if self.is_tall else stacked(area, len(jobs))
        for (name, action), rect in zip(jobs, rects, strict=True):
            yield Button(name, rect, action, say(f"kiosk.staff.{name}"))
        plays = self._inside("plays")
        spans = side_by_side(FRect(plays.right - 500, plays.y - 56, 500, 72), 2)
        for span, rect in zip(("today", "event"), spans, strict=True):
            label = say(f"kiosk.board.{span}")
            yield choice(span, rect, label, span == self._span, partial(self.count, span))
        leave, *_, close = side_by_side(self.footer, 2 if self.is_tall else 3)
        end = partial(self._ask, "quit_kiosk", partial(self.go, ShutDown()))
        yield Button("quit", leave, end, say("kiosk.staff.quit"), "close", Style.DANGER)
        yield Button("close", close, self.back, say("kiosk.staff.close"), "play", Style.PRIMARY)

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.STAFF

    def back(self) -> None:
        self.go(NextVisitor())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        page, scores = self.page, self.store.scores
        self.draw_heading(canvas, say("kiosk.staff.heading"), 60)
        status = say("kiosk.staff.status", event=scores.event, count=self._total)
        if self.is_tall:
            canvas.draw(words(status, 28, TEXT, Face.BODY, page.w), (page.centerx, page.y + 108))
        else:
            canvas.draw(words(status, 28, TEXT, Face.BODY, 560), (page.right, page.y + 40), "right")
        for section in _SECTIONS:
            rect = self._section(section)
            canvas.draw(panel(self.skin, rect.size), rect.center)
            title = caption(say(f"kiosk.staff.{section}"), fit=min(520, rect.width - 56))
            canvas.draw(title, (rect.x + 28, rect.y + 40), "left")
        volume = words(say("kiosk.staff.percent", percent=self.store.staff.volume), 44, GOLD)
        canvas.draw(volume, self._inside("volume").center)
        draw_hours(canvas, self._inside("plays"), self.hours)
        if report := self.report or (
            scores.write_error and say("unsaved.scores", cause=scores.write_error)
        ):
            top = self._section("plays").bottom + 14
            strip = FRect(page.x, top, page.width, self.footer.y - 14 - top)
            canvas.draw(recess(self.skin, strip.size, GOLD), strip.center)
            text = text_block(report[-260:], 24, strip.inflate(-40, -8).size)
            canvas.draw(text, strip.center)

    def _mode_switches(self) -> Iterator[Button]:
        modes, rows = self.store.config.modes, 2 if self.is_tall else 1
        rects = grid(self._inside("modes"), len(Mode) // rows, rows)
        for mode, rect in zip(Mode, rects, strict=True):
            mark, style = ("confirm", Style.CHOSEN) if mode in modes else ("close", Style.PLAIN)
            label = say(f"kiosk.mode.{mode}.name")
            yield Button(mode, rect, partial(self._switch, mode), label, mark, style)

    def _switch(self, mode: Mode) -> None:
        modes = self.store.config.modes
        if modes == (mode,):
            self.refuse(say("kiosk.staff.last_mode"))
        elif mode in modes:
            self.store.change_setting("modes", [each for each in modes if each is not mode])
        else:
            self._attempt(partial(self._offer, mode))

    def _offer(self, mode: Mode) -> Report:
        try:
            self.context.check_levels(mode)
        except DataError as error:
            self.refuse(say("kiosk.staff.faulty_mode"))
            return partial(str, error)
        self.store.change_setting("modes", [*self.store.config.modes, mode])
        return str

    def _change_volume(self, step: int) -> None:
        self.store.staff.volume += step
        self.context.visitor.apply_volume()
        sound.play(sound.Cue.SNAP)

    def _ask(self, topic: str, agreed: Callable[[], object]) -> None:
        self.push(Confirm(self.context, self.skin, topic, agreed))

    def _attempt(self, job: Callable[[], Report]) -> None:
        self.context.expect_delay()
        try:
            self._report = job()
        except SandglassError as error:
            self._report = partial(str, error)
        self.count()

    def _export(self) -> Report:
        return partial(say, "kiosk.staff.exported", file=self.store.export())

    def _merge(self) -> Report:
        return partial(str, self.store.merge())

    def _start_event(self) -> Report:
        file = self.store.export()
        self.store.start_event()
        return partial(say, "kiosk.staff.began", file=file)
