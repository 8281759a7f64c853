"""What the stack asks of a screen. Every method has a default, so a scene writes only its own."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from scenes.draw.canvas import DESIGN_SIZE, Canvas
from scenes.kit.controls import Control, Spot, Tip
from scenes.kit.form import Field
from scenes.kit.skin import LAPIS, Skin
from scenes.sound import Ambience, Music

if TYPE_CHECKING:
    from scenes.app.app import App


class Scene:
    skin: Skin = LAPIS
    design_size: tuple[int, int] = DESIGN_SIZE
    is_overlay = False  # the scene beneath an overlay is drawn, but deaf and still
    music: Music | None = None  # None keeps that of the scene beneath
    help_topic = ""  # the page that F1 opens

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def screen(self) -> FRect:
        """The window in design units."""
        return self.app.canvas.rect

    def controls(self) -> Iterable[Control]:
        """What can be clicked on a table. Later ones lie above earlier ones."""
        return ()

    def fields(self) -> Iterable[Field]:
        """The pygame-gui widgets of a menu or a form."""
        return ()

    def spots(self) -> Iterable[Spot]:
        """Where else the focus can go: the cards, squares and pieces that `press` deals with."""
        return ()

    def first_focus(self) -> str | None:
        """What has the focus until the player moves it, if not the primary button."""
        return None

    def claimed_keys(self) -> Collection[int]:
        """The arrows, Enter, Space or Tab that go to `key` just now, and not to the focus."""
        return ()

    def tips(self) -> Iterable[Tip]:
        """The symbols that explain themselves on a tap, a hover or the focus."""
        return ()

    def ambience(self) -> Ambience | None:
        """The loop to be heard right now. Only the top scene is asked."""
        return None

    def update(self, seconds: float) -> None:
        """Time has passed. Only the top scene hears of it, so covering a scene stops its clock."""

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies beneath the buttons. Drawing changes nothing."""

    def draw_above(self, canvas: Canvas) -> None:
        """Draw what is held or flying, above the buttons."""

    def press(self, point: Vector2) -> None:
        """The left button went down on no control."""

    def drag(self, point: Vector2) -> None:
        """The pointer has moved away since `press`, with the button still down."""

    def release(self, point: Vector2, dragged: bool) -> None:
        """The button came up after `press`."""

    def cancel(self) -> None:
        """There will be no `release`: the scene was covered, resized or lost the focus."""

    def right_click(self, point: Vector2) -> None:
        """A shortcut only."""

    def wheel(self, point: Vector2, notches: int) -> None:
        """A shortcut only."""

    def key(self, key: int) -> None:
        """A shortcut, a claimed key, or Enter while nothing has the focus."""

    def after_input(self) -> None:
        """An event has been handled, by whichever control or method."""

    def back(self) -> None:
        """Escape was pressed."""

    def help(self) -> None:
        """F1 was pressed."""
        self.app.flow.show_help()

    def lose_focus(self) -> None:
        """The player has turned to another window."""

    def stop(self) -> None:
        """The scene has been covered or left, or the program is ending."""
