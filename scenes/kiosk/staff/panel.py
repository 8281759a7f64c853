"""The staff panel."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.base.errors import DataError
from game.base.text import say
from game.kiosk.events import written_id
from game.kiosk.score import CODE_LENGTH
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, caption, words
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import NextVisitor, ShutDown
from scenes.kiosk.staff.draw import DrawScene
from scenes.kiosk.staff.hours import draw_hours
from scenes.kiosk.staff.scene import StaffScene, Words
from scenes.kiosk.staff.scores import ScoreDialog, StaffBoard
from scenes.kiosk.staff.setup import SetupScene
from scenes.kiosk.staff.text_dialog import TextDialog
from scenes.kit.controls import Button, Control, Style, choice, grid, side_by_side, stacked
from scenes.kit.panels import panel
from scenes.stack.dialogs import Confirm
from scenes.stack.scene import IdleLimit

_VOLUME_STEP = 10
_SECTIONS = {
    "volume": FRect(0, 96, 480, 200),
    "players": FRect(504, 96, 1320, 200),
    "event": FRect(0, 316, 480, 480),
    "plays": FRect(504, 316, 1320, 480),
}
_TALL_SECTIONS = {
    "volume": FRect(0, 150, 1032, 200),
    "players": FRect(0, 370, 1032, 200),
    "event": FRect(0, 590, 1032, 310),
    "plays": FRect(0, 920, 1032, 640),
}


class StaffPanel(StaffScene):
    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        if aside := self.store.scores.file.set_aside:
            self.tell(partial(say, "kiosk.staff.set_aside", file=aside), failed=True)
        self._count("today")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._revision != self.store.scores.revision:
            self._count(self._span)

    def _count(self, span: str) -> None:
        scores, self._span = self.store.scores, span
        self.hours = scores.plays_by_hour(self.store.today if span == "today" else None)
        self._total, self._revision = scores.total(), scores.revision

    def _section(self, name: str) -> FRect:
        return (_TALL_SECTIONS if self.is_tall else _SECTIONS)[name].move(self.page.topleft)

    def _inside(self, section: str) -> FRect:
        rect = self._section(section)
        return FRect(rect.x + 24, rect.y + 72, rect.width - 48, rect.height - 96)

    def controls(self) -> Iterator[Control]:
        less, _, more = side_by_side(self._inside("volume"), 3)
        yield Button("quieter", less, partial(self._change_volume, -_VOLUME_STEP), icon="minus")
        yield Button("louder", more, partial(self._change_volume, _VOLUME_STEP), icon="plus")
        jobs: dict[str, Callable[[], object]] = {
            "look_up": self._ask_for_code,
            "boards": lambda: self.push(StaffBoard(self.context)),
            "draw": lambda: self.push(DrawScene(self.context)),
            "setup": lambda: self.push(SetupScene(self.context)),
            "export": partial(self.attempt, self._export),
            "merge": partial(self.attempt, self._merge),
            "new_event": partial(self._ask, "new_event", partial(self.attempt, self._start_event)),
        }
        area = self._inside("event")
        rects = side_by_side(self._inside("players"), 3)
        rects += grid(area, 2, 2) if self.is_tall else stacked(area, 4)
        for (name, action), rect in zip(jobs.items(), rects, strict=True):
            yield Button(name, rect, action, say(f"kiosk.staff.{name}"))
        plays = self._inside("plays")
        spans = side_by_side(FRect(plays.right - 500, plays.y - 56, 500, 72), 2)
        for span, rect in zip(("today", "event"), spans, strict=True):
            label = say(f"kiosk.board.{span}")
            yield choice(span, rect, label, span == self._span, partial(self._count, span))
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
        page = self.page
        self.draw_heading(canvas, say("kiosk.staff.heading"), 60)
        status = say(
            "kiosk.staff.status", event=written_id(self.store.scores.event), count=self._total
        )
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
        top = self._section("plays").bottom + 14
        self.draw_report(canvas, FRect(page.x, top, page.width, self.footer.y - 14 - top))

    def _change_volume(self, step: int) -> None:
        self.store.staff.volume += step
        self.context.visitor.apply_volume()
        sound.play(sound.Cue.SNAP)

    def _ask(self, topic: str, agreed: Callable[[], object]) -> None:
        self.push(Confirm(self.context, self.skin, topic, agreed))

    def _ask_for_code(self) -> None:
        self.push(TextDialog(self.context, "code", "", CODE_LENGTH + 1, self._look_up))

    def _look_up(self, typed: str) -> None:
        if not (found := self.store.scores.with_code(typed)):
            raise DataError("kiosk.staff.no_code", code=typed)
        self.close()  # the keyboard, which is on top
        for score in found:
            self.push(ScoreDialog(self.context, score))

    def _export(self) -> Words:
        return partial(say, "kiosk.staff.exported", file=self.store.export())

    def _merge(self) -> Words:
        merged = self.store.merge(self.store.waiting_exports())
        if merged.conflicts:
            raise DataError("kiosk.cli.refused", cause=merged)
        return partial(str, merged)

    def _start_event(self) -> Words:
        file = self.store.export()
        self.store.start_event()
        return partial(say, "kiosk.staff.began", file=file)
