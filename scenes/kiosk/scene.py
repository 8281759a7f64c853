"""The base classes of the kiosk's own screens, and the parts that they share."""

from functools import partial
from typing import Unpack

from pygame import FRect, Vector2

from game.base.text import say
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import AskForPin
from scenes.kit.language import own_name
from scenes.menus.title_art import paint_night
from scenes.stack.routes import Speak
from scenes.stack.scene import Scene
from scenes.theme import Gap, KioskSize, Width
from scenes.ui import Align, Button, Child, FormFactor, Grid, Node, Options, Page, Text

HOLD_SECONDS = 3
STAFF_CORNER = FRect(0, 0, KioskSize.BAR, KioskSize.BAR)
_SPEAKERS = ("speaker-off", "speaker-low", "speaker")


class KioskScene(Scene):
    context: KioskContext

    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        self.store = context.store

    def update(self, seconds: float) -> None:
        is_due = int(self.seconds + seconds) > int(self.seconds)
        super().update(seconds)
        if is_due:
            self.look_again()

    def watched(self) -> object:
        return self.store.config, self.context.visit.is_used_up

    def look_again(self) -> None:
        """Read what changes by itself, such as other stations' scores. Called once a second."""


class StaffCornerScene(KioskScene):
    """A screen between games, where holding the top left corner calls for the staff's PIN."""

    _held_since: float | None = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._held_since is not None and self.seconds - self._held_since >= HOLD_SECONDS:
            self.go(AskForPin())

    def press(self, point: Vector2) -> None:
        self._held_since = self.seconds if STAFF_CORNER.collidepoint(point) else None

    def drag(self, point: Vector2) -> None:
        if not STAFF_CORNER.collidepoint(point):
            self.cancel()

    def release(self, point: Vector2, dragged: bool) -> None:
        self.cancel()

    def cancel(self) -> None:
        self._held_since = None


def night_page(*children: Child) -> Node:
    return Page(*children, backdrop=paint_night, most_width=Width.WIDE_PAGE)


def bold_heading(text: str, size: float, **options: Unpack[Options]) -> Node:
    """Return a heading that can be read from across a room."""
    return Text(text, size, theme.METAL, Typeface.DISPLAY, Align.CENTRE, **options)


def visitor_options(context: KioskContext, form: FormFactor) -> Node:
    """Return the buttons for language and loudness, which last for one visitor."""
    visitor = context.visitor
    buttons = [
        Button(
            f"language-{code}",
            own_name(code),
            partial(context.go, Speak(code)),
            chosen=code == form.language,
        )
        for code in context.languages
        if len(context.languages) > 1
    ]
    label, speaker = say(f"kiosk.sound.{visitor.loudness}"), _SPEAKERS[visitor.loudness]
    sound = Button("sound", label, visitor.change_loudness, speaker)
    return Grid(*buttons, sound, columns=len(buttons) + 1, gap=Gap.TIGHT)
