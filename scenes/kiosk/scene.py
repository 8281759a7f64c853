"""The base classes of the kiosk's own screens, and a visitor's options."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from game.base.text import current_language, say
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import METAL, words
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import AskForPin
from scenes.kit.controls import Button, around, choice, side_by_side
from scenes.kit.language import own_name
from scenes.menus.title_art import night_sky
from scenes.stack.routes import Speak
from scenes.stack.scene import Scene

HOLD_SECONDS = 3
STAFF_CORNER = FRect(0, 0, 160, 160)
_SPEAKERS = ("speaker-off", "speaker-low", "speaker")
_PAGE, _TALL_PAGE = (1824, 1016), (1032, 1856)


class KioskScene(Scene):
    context: KioskContext

    def __init__(self, context: KioskContext) -> None:
        super().__init__(context)
        self.store = context.store
        self.seconds = 0.0

    @property
    def page(self) -> FRect:
        return around(self.screen.center, _TALL_PAGE if self.is_tall else _PAGE)

    @property
    def footer(self) -> FRect:
        return FRect(self.page.x, self.page.bottom - 100, self.page.width, 100)

    def update(self, seconds: float) -> None:
        self.seconds += seconds

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(night_sky(canvas.rect.size), canvas.rect.center)

    def desert(self) -> None:
        """Handle the visitor seeming to have gone, before they are asked if they are there."""

    def draw_heading(self, canvas: Canvas, text: str, size: float = 72) -> None:
        """Draw a heading. In a wide window it leaves the corners free."""
        room = self.page.width - (0 if self.is_tall else 640)
        heading = shadowed(words(text, size, METAL, fit=room))
        canvas.draw(heading, (self.page.centerx, self.page.y + size * 0.6))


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


def visitor_options(context: KioskContext, area: FRect) -> Iterator[Button]:
    """List the buttons for language and loudness, which last for one visitor."""
    visitor = context.visitor
    languages = context.languages if len(context.languages) > 1 else []
    *rects, last = side_by_side(area, len(languages) + 1)
    for code, rect in zip(languages, rects, strict=True):
        label, chosen = own_name(code), code == current_language()
        yield choice(f"language-{code}", rect, label, chosen, partial(context.go, Speak(code)))
    label = say(f"kiosk.sound.{visitor.loudness}")
    yield Button("sound", last, visitor.change_loudness, label, _SPEAKERS[visitor.loudness])
