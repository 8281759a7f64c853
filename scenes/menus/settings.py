"""The settings, as an overlay on any screen. Each takes effect as it is changed."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Vector2

from game import __version__
from game.base.text import languages, say
from game.storage.settings import SPEEDS
from scenes import sound, theme
from scenes.draw.canvas import Canvas
from scenes.kit.language import own_name, preferred_language
from scenes.kit.panels import box
from scenes.kit.skin import Skin
from scenes.menus.credits import Credits
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.theme import Gap, Height, TypeSize, Width
from scenes.ui import (
    Align,
    Button,
    Child,
    Choices,
    FormFactor,
    Grid,
    Icon,
    Leaf,
    Node,
    Recess,
    Row,
    Stepper,
    Text,
    labelled,
    main_button,
)

_ICONS = {
    "language": "globe",
    "sound_volume": "speaker",
    "music_volume": "note",
    "large_text": "letters",
    "reduced_motion": "motion",
    "speed": "fast",
    "fullscreen": "fit",
    "flat_table": "touch",
}
_VOLUMES = ("sound_volume", "music_volume")
_EXPLAINED = ("language", "reduced_motion", "speed", "flat_table")
_NOTCHES = 10


class SettingsDialog(Dialog):
    least_width = most_width = Width.PAGE

    def __init__(self, context: Context, skin: Skin) -> None:
        super().__init__(context, skin)
        self._languages = languages()
        # `--lang` may have overruled the stored choice, and the screen shows what is in force.
        stored = self.settings.language
        self._language = stored if preferred_language(stored) == self.language else self.language

    def heading(self) -> str:
        return say("settings.heading")

    def first_focus(self) -> str:
        return f"language-{self._language}"

    def beside_heading(self) -> Child:
        return Text(say("settings.version", version=__version__), TypeSize.SMALL, self.skin.soft)

    def buttons(self) -> Sequence[Child]:
        def way(name: str, icon: str, action: Callable[[], object]) -> Button:
            return Button(name, say(f"settings.way.{name}"), action, icon)

        ways = (
            way("files", "folder", partial(self.go, routes.ShowFiles())),
            way("editor", "pencil", partial(self.go, routes.Edit())),
            way("host", "friends", partial(self.go, routes.HostEvent())),
            way("credits", "tip", lambda: self.push(Credits(self.context))),
            main_button("close", say("button.close"), self.back),
        )
        return (Grid(*ways, columns=2 if self.form.is_tall else len(ways), grow=1),)

    def watched(self) -> object:
        return tuple(getattr(self.settings, name) for name in _ICONS)

    def content(self, form: FormFactor) -> Node:
        rows = [
            (_label(name), self._volume(name) if name in _VOLUMES else self._choices(name))
            for name in _ICONS
        ]
        return labelled(form, rows)

    def _choices(self, name: str) -> Node:
        current = self._language if name == "language" else getattr(self.settings, name)
        return Choices(name, self._options(name), current, partial(self._choose, name))

    def _options(self, name: str) -> dict[object, str]:
        if name == "speed":
            return {speed: say("settings.times", speed=speed) for speed in SPEEDS}
        if name == "language":
            named: dict[object, str] = {code: own_name(code) for code in self._languages}
            return {"": say("settings.automatic"), **named}
        return {False: say(f"settings.off.{name}"), True: say(f"settings.on.{name}")}

    def _choose(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        if name == "language":
            self._language = self.settings.language
            self.go(routes.Speak(preferred_language(self._language)))

    def _volume(self, name: str) -> Node:
        notch = self._notch(name)
        reading = say("settings.percent", share=100 * notch // _NOTCHES)
        meter = Row(
            _VolumeBars(notch, partial(self._set_volume, name), self.skin),
            Text(reading if notch else say("settings.muted"), align=Align.END, width=Width.TOOL),
        )
        well = Recess(meter, padding=(Gap.WIDE, Gap.TIGHT), height=Height.BUTTON)
        return Stepper(name, well, lambda step: self._set_volume(name, notch + step))

    def _notch(self, name: str) -> int:
        volume: float = getattr(self.settings, name)
        return round(volume * _NOTCHES)

    def _set_volume(self, name: str, notch: int) -> None:
        if 0 <= notch <= _NOTCHES and notch != self._notch(name):
            setattr(self.settings, name, notch / _NOTCHES)
            sound.set_volumes(self.settings.sound_volume, self.settings.music_volume)
            sound.play(sound.Cue.SNAP)


class _VolumeBars(Leaf):
    """Rising bars, which are lit up to where they are pressed or dragged."""

    def __init__(self, lit: int, choose: Callable[[int], None], skin: Skin) -> None:
        super().__init__(grow=1)
        self._lit, self._choose, self._skin = lit, choose, skin

    def press(self, point: Vector2) -> None:
        self.drag(point)

    def drag(self, point: Vector2) -> None:
        self._choose(sum(self._left_of(bar) <= point.x for bar in range(_NOTCHES)))

    def paint(self, canvas: Canvas) -> None:
        width = round(self.rect.width / _NOTCHES - Gap.TIGHT)
        for bar in range(_NOTCHES):
            size = width, round(self.rect.height * (bar + 4) / (_NOTCHES + 5))
            unlit = box(size, Gap.HAIR, rim=self._skin.button[0])
            picture = box(size, Gap.HAIR, theme.GILT) if bar < self._lit else unlit
            canvas.draw(picture, (self._left_of(bar), self.rect.bottom - Gap.TIGHT), "bottomleft")

    def _left_of(self, bar: int) -> float:
        return self.rect.x + self.rect.width * bar / _NOTCHES


def _label(name: str) -> Node:
    tip = say(f"settings.tip.{name}") if name in _EXPLAINED else ""
    return Row(Icon(_ICONS[name]), Text(say(f"settings.{name}"), TypeSize.LARGE), tip=tip)
