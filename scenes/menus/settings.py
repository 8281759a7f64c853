"""The settings, as an overlay on any screen. Each takes effect as it is changed."""

from collections.abc import Iterable, Iterator
from functools import partial

from pygame import FRect, Vector2

from game.base.text import current_language, languages, say
from game.storage.settings import SPEEDS
from scenes import sound
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, words
from scenes.kit.controls import Button, Tip, Widget, choice, side_by_side
from scenes.kit.language import choose_language, own_name
from scenes.kit.panels import box, recess
from scenes.kit.skin import GILT, Skin
from scenes.stack.context import Context
from scenes.stack.dialogs import TALL_WIDTH, Dialog

# Each row's setting, and its icon.
_ROWS = {
    "language": "globe",
    "sound_volume": "speaker",
    "music_volume": "note",
    "large_text": "letters",
    "reduced_motion": "motion",
    "speed": "fast",
    "fullscreen": "fit",
    "flat_table": "touch",
}
_SWITCHES = ("large_text", "reduced_motion", "fullscreen", "flat_table")
_VOLUMES = ("sound_volume", "music_volume")
_EXPLAINED = ("language", "reduced_motion", "speed", "flat_table")
_PITCH, _ROW_HEIGHT, _LABEL_WIDTH = 96, 76, 420
_TALL_PITCH = 180  # in a tall window, each label stands above its buttons
_NOTCHES = 10


class SettingsDialog(Dialog):
    size = (1280, 270 + _PITCH * len(_ROWS))
    tall_size = (TALL_WIDTH, 270 + _TALL_PITCH * len(_ROWS))

    def __init__(self, context: Context, skin: Skin) -> None:
        super().__init__(context, skin, partial(say, "settings.heading"))
        self._languages = languages()
        self._sliding: str | None = None
        # `--lang` may have overruled the stored choice, and the screen shows what is in force.
        spoken = current_language()
        choose_language(self.settings.language)
        self._language = self.settings.language if current_language() == spoken else spoken
        choose_language(spoken)

    def controls(self) -> Iterable[Widget]:
        for name in _ROWS:
            if name in _VOLUMES:
                yield from self._volume_buttons(name)
            else:
                yield from self._choices(name)
        yield from super().controls()

    def tips(self) -> Iterable[Tip]:
        for name in _EXPLAINED:
            label = FRect(self._line(name).topleft, (_LABEL_WIDTH, _ROW_HEIGHT))
            yield Tip(label, say(f"settings.tip.{name}"))

    def press(self, point: Vector2) -> None:
        self._sliding = next((n for n in _VOLUMES if self._meter(n).collidepoint(point)), None)
        self.drag(point)

    def drag(self, point: Vector2) -> None:
        if self._sliding:
            bars = self._bars(self._sliding)
            self._set_volume(self._sliding, sum(bar.left <= point.x for bar in bars))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for name, symbol in _ROWS.items():
            x, y = self._line(name).midleft
            canvas.draw(icon(symbol, 42, GOLD), (x + 24, y - 2))
            label = words(say(f"settings.{name}"), 32, TEXT, self.skin.label, _LABEL_WIDTH - 90)
            canvas.draw(label, (x + 68, y - 2), "left")
        for name in _VOLUMES:
            self._draw_meter(canvas, name)

    def _choices(self, name: str) -> Iterator[Button]:
        options = self._options(name)
        current = self._language if name == "language" else getattr(self.settings, name)
        rects = side_by_side(self._room(name), len(options), 10)
        for (value, label), rect in zip(options.items(), rects, strict=True):
            action = partial(self._choose, name, value)
            yield choice(f"{name}-{value}", rect, label, value == current, action)

    def _options(self, name: str) -> dict[object, str]:
        if name in _SWITCHES:
            return {False: say(f"settings.off.{name}"), True: say(f"settings.on.{name}")}
        if name == "speed":
            return {speed: say("settings.times", speed=speed) for speed in SPEEDS}
        return {"": say("settings.automatic"), **{code: own_name(code) for code in self._languages}}

    def _choose(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        if name == "language":
            self._language = self.settings.language
            choose_language(self._language)

    def _volume_buttons(self, name: str) -> Iterator[Button]:
        room = self._room(name)
        for symbol, x, step in (("minus", room.x, -1), ("plus", room.right - 96, 1)):
            action = partial(self._set_volume, name, self._notch(name) + step)
            yield Button(f"{name}-{symbol}", FRect(x, room.y, 96, room.height), action, icon=symbol)

    def _notch(self, name: str) -> int:
        volume: float = getattr(self.settings, name)
        return round(volume * _NOTCHES)

    def _set_volume(self, name: str, notch: int) -> None:
        if 0 <= notch <= _NOTCHES and notch != self._notch(name):
            setattr(self.settings, name, notch / _NOTCHES)
            sound.set_volumes(self.settings.sound_volume, self.settings.music_volume)
            sound.play(sound.Cue.SNAP)

    def _draw_meter(self, canvas: Canvas, name: str) -> None:
        meter, notch = self._meter(name), self._notch(name)
        canvas.draw(recess(self.skin, meter.size), meter.center)
        for index, bar in enumerate(self._bars(name)):
            size = bar.width, 16 + 3.4 * index
            lit = box(size, 5, GILT) if index < notch else box(size, 5, rim=self.skin.button[0])
            canvas.draw(lit, bar.midbottom, "bottom")
        share = 100 * notch // _NOTCHES
        reading = say("settings.percent", share=share) if notch else say("settings.muted")
        canvas.draw(words(reading, 28, TEXT, Face.BOLD, 96), (meter.right - 62, meter.centery - 2))

    def _line(self, name: str) -> FRect:
        top = self.body.y + 8 + (_TALL_PITCH if self.is_tall else _PITCH) * list(_ROWS).index(name)
        return FRect(self.body.x + 8, top, self.body.width - 16, _ROW_HEIGHT)

    def _room(self, name: str) -> FRect:
        line = self._line(name)
        if self.is_tall:
            return line.move(0, _ROW_HEIGHT)
        return FRect(line.x + _LABEL_WIDTH, line.y, line.width - _LABEL_WIDTH, line.height)

    def _meter(self, name: str) -> FRect:
        return self._room(name).inflate(-212, 0)

    def _bars(self, name: str) -> list[FRect]:
        meter = self._meter(name)
        area = FRect(meter.x + 28, meter.y, meter.width - 152, meter.height - 16)
        return side_by_side(area, _NOTCHES, 10)
