"""The screen on which staff set an event up, so that a small one needs no configuration file."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.base.text import say
from game.kiosk.config import LONGEST_EVENT_NAME, LONGEST_STATION_NAME, ScreenLayout
from game.kiosk.modes import Mode
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import TEXT, caption, text_block
from scenes.kiosk.staff.scene import StaffScene
from scenes.kiosk.staff.text_dialog import TextDialog
from scenes.kit.controls import Button, Control, Style, around, choice, grid
from scenes.kit.panels import panel

_LONGEST = {
    "event": LONGEST_EVENT_NAME,
    "cutoff": 25,
    "share": 260,
    "station": LONGEST_STATION_NAME,
}
_SECTIONS = {
    "event": FRect(0, 96, 1320, 200),
    "cutoff": FRect(1344, 96, 480, 200),
    "modes": FRect(0, 312, 1320, 280),
    "layout": FRect(1344, 312, 480, 280),
    "share": FRect(0, 608, 1320, 200),
    "station": FRect(1344, 608, 480, 200),
}
_TALL_SECTIONS = {
    "event": FRect(0, 110, 1032, 240),
    "modes": FRect(0, 366, 1032, 480),
    "layout": FRect(0, 862, 508, 280),
    "cutoff": FRect(524, 862, 508, 280),
    "share": FRect(0, 1158, 1032, 240),
    "station": FRect(0, 1414, 1032, 190),
}


class SetupScene(StaffScene):
    def _section(self, name: str) -> FRect:
        return (_TALL_SECTIONS if self.is_tall else _SECTIONS)[name].move(self.page.topleft)

    def _inside(self, name: str) -> FRect:
        rect = self._section(name)
        return FRect(rect.x + 24, rect.y + 68, rect.width - 48, rect.height - 88)

    def controls(self) -> Iterator[Control]:
        config = self.store.config
        for key in _LONGEST:
            yield Button(key, self._inside(key), partial(self._edit, key))
        modes = [mode for mode in Mode if mode is not Mode.PACKS or config.packs]
        cells = grid(self._inside("modes"), *((2, 4) if self.is_tall else (4, 2)), 12)
        for mode, rect in zip(modes, cells, strict=False):
            mark, style = (
                ("confirm", Style.CHOSEN) if mode in config.modes else ("close", Style.PLAIN)
            )
            label = say(f"kiosk.mode.{mode}.name")
            yield Button(mode, rect, partial(self._switch, mode), label, mark, style)
        for layout, rect in zip(ScreenLayout, grid(self._inside("layout"), 1, 2, 12), strict=True):
            label, chosen = say(f"kiosk.layout.{layout}"), layout is config.layout
            yield choice(layout, rect, label, chosen, partial(self.change, "layout", layout.value))
        close = around(self.footer.center, (560, self.footer.height))
        yield Button("close", close, self.back, say("button.back"), "back", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_heading(canvas, say("kiosk.staff.setup"), 60)
        for name in _SECTIONS:
            rect = self._section(name)
            canvas.draw(panel(self.skin, rect.size), rect.center)
            title = caption(say(f"kiosk.setting.{name}.name"), fit=rect.width - 56)
            canvas.draw(title, (rect.x + 28, rect.y + 38), "left")
        top = self._section("station").bottom + 12
        self.draw_report(canvas, FRect(self.page.x, top, self.page.width, self.footer.y - 12 - top))

    def draw_above(self, canvas: Canvas) -> None:
        for key in _LONGEST:
            room, text = self._inside(key).inflate(-32, -10), self._value(key)
            colour = TEXT if text else self.skin.soft
            shown = text_block(text or say("kiosk.staff.not_set"), 30, room.size, colour)
            canvas.draw(shown, room.center)

    def _value(self, key: str) -> str:
        config = self.store.config
        return config.station_name if key == "station" else str(getattr(config, key) or "")

    def _edit(self, key: str) -> None:
        def accept(text: str) -> None:
            self.store.change_setting(key, text)
            self.tell(str)

        self.push(TextDialog(self.context, key, self._value(key), _LONGEST[key], accept))

    def _switch(self, mode: Mode) -> None:
        modes = self.store.config.modes
        if modes == (mode,):
            self.refuse(say("kiosk.staff.last_mode"))
        elif mode in modes:
            self.change("modes", [each for each in modes if each is not mode])
        else:
            self.attempt(partial(self._offer, mode))

    def _offer(self, mode: Mode) -> None:
        self.context.check_levels(mode)
        self.store.change_setting("modes", [*self.store.config.modes, mode])
