"""A pane: one player's part of the screen."""

from collections.abc import Collection, Iterable
from functools import partial

from pygame import FRect, Vector2

from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.input.devices import Action, ActionEvent, Device
from scenes.input.focus import Focus
from scenes.input.seat import SeatInput
from scenes.kit.buttons import draw_button, draw_menu_button
from scenes.kit.controls import Button, Control, Spot, Tip, Widget
from scenes.kit.keyboard import OnScreenKeyboard
from scenes.kit.skin import LAPIS, Skin
from scenes.sound import Cue


class Pane:
    """Works in its own design units, wherever its canvas lies and however that is turned.

    Every hook has a default, so a subclass writes only those that it needs.
    """

    skin: Skin = LAPIS
    is_form = False  # whether its buttons are drawn in the style of menus and forms
    keyboard: OnScreenKeyboard | None = None  # if it shows one, a real keyboard types there too

    def __init__(self, seat_input: SeatInput, canvas: Canvas) -> None:
        self.input = seat_input
        self.canvas = canvas
        self.focus = Focus()

    @property
    def screen(self) -> FRect:
        """The pane's whole area in design units."""
        return self.canvas.rect

    @property
    def is_tall(self) -> bool:
        """Whether the pane needs its tall layout. A scene then has at least 1080 × 1920."""
        return self.screen.height > self.screen.width

    def place(self, canvas: Canvas) -> None:
        """Move the pane to a canvas, and lay it out there."""
        self.canvas = canvas
        self.arrange()

    def refuse(self, reason: str) -> None:
        """Tell the player, near their pointer, why something cannot be done."""
        sound.play(Cue.REFUSAL)
        self.input.notice.show(reason, self.input.pointer.point)

    def activate(self, control: Control) -> None:
        """Run a control's action, or give a dimmed button's reason."""
        if isinstance(control, Button) and control.refusal:
            self.refuse(control.refusal)
            return
        if isinstance(control, Button):
            sound.play(Cue.BUTTON)
        control.action()

    def draw_buttons(self, canvas: Canvas) -> None:
        draw, pointer = draw_menu_button if self.is_form else draw_button, self.input.pointer
        for button in self.controls():
            if isinstance(button, Button):
                hovered = self.input.pane is self and button.rect.collidepoint(pointer.point)
                held = hovered and pointer.held == button.name
                looks = button.rect, button.label, button.icon, button.style, button.refusal
                inputs = self.skin, looks, hovered, held
                canvas.reuse(draw, inputs, partial(draw, canvas, self.skin, button, hovered, held))

    def arrange(self) -> None:
        """Work out whatever is kept of the layout, since `screen` has changed."""

    def controls(self) -> Iterable[Widget]:
        """List what can be pressed or edited right now. Later ones lie above earlier ones."""
        return ()

    def spots(self) -> Iterable[Spot]:
        """List where else the focus can go: the cards, squares and pieces that `press` handles."""
        return ()

    def first_focus(self) -> str | None:
        """Name what has the focus until the player moves it, if not the primary button."""
        return None

    def claimed_actions(self) -> Collection[Action]:
        """List the actions that go to `act` just now, instead of having their usual effect."""
        return ()

    def tips(self) -> Iterable[Tip]:
        return ()

    def update(self, seconds: float) -> None:
        """Let time pass. Only the top scene's panes are updated, so covering one pauses it."""

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies beneath the buttons. Drawing must change no state."""

    def draw_above(self, canvas: Canvas) -> None:
        """Draw what is held or flying, above the buttons."""

    def admit_action(self, event: ActionEvent) -> bool:
        """See a key or a pad's button first, and return whether it has its usual effect."""
        return True

    def admit_press(self, device: Device, point: Vector2) -> bool:
        """See a click, a touch or the wheel first, and return whether it has its usual effect."""
        return True

    def press(self, point: Vector2) -> None:
        """Handle the pointer going down on no control."""

    def drag(self, point: Vector2) -> None:
        """Handle the pointer moving away after `press`."""

    def release(self, point: Vector2, dragged: bool) -> None:
        """Handle the pointer coming up after `press`."""

    def cancel(self) -> None:
        """Handle a `press` that will have no `release`, as when the pane is covered or resized."""

    def right_click(self, point: Vector2) -> None:
        """Handle the right button. It may only be a shortcut, since a finger has none."""

    def wheel(self, point: Vector2, notches: int) -> None:
        """Handle the wheel. It may only be a shortcut, since a finger has none."""

    def act(self, action: Action) -> None:
        """Handle a shortcut, a claimed action, or ACCEPT while nothing has the focus."""

    def back(self) -> None:
        """Handle Escape, or a pad's B."""

    def help(self) -> None:
        """Handle F1, or a pad's Back."""

    def after_input(self) -> None:
        """React to whatever an event has changed, by whichever control or hook."""


class SeatPane(Pane):
    """A pane of a split screen, with a pointer, a focus and devices of its own."""

    def __init__(self, devices: Collection[Device], canvas: Canvas) -> None:
        super().__init__(SeatInput(devices), canvas)
        self.input.attach(self)

    def draw_whole(self) -> None:
        self.draw(self.canvas)
        self.draw_buttons(self.canvas)
        self.draw_above(self.canvas)
