"""Turns a pointer's presses into clicks on controls, and into presses and drags for a pane."""

from collections.abc import Callable

from pygame import Vector2

from scenes.input.target import InputTarget
from scenes.kit.controls import Control

DRAG_DISTANCE = 12
NOWHERE = (-1000, -1000)


class Pointer:
    """The left mouse button or a finger. This is the only place where controls are hit-tested."""

    def __init__(self, tapped: Callable[[InputTarget, Vector2], None]) -> None:
        self.point = Vector2(NOWHERE)
        self.held: str | None = None  # the name of the control that was pressed
        self.dragging = False
        self._tapped = tapped  # told of a tap on no control
        self._pressed: tuple[InputTarget, Vector2] | None = None

    @property
    def is_down(self) -> bool:
        return bool(self.held or self._pressed)

    def down(self, pane: InputTarget) -> None:
        self.cancel()  # a release outside the window may never have arrived
        if control := control_at(pane, self.point):
            self.held = control.name
        else:
            self._pressed = pane, self.point
            pane.press(self.point)

    def move(self, point: Vector2) -> None:
        self.point = point
        if self._pressed:
            pane, origin = self._pressed
            self.dragging |= origin.distance_to(point) > DRAG_DISTANCE
            if self.dragging:
                pane.drag(point)

    def up(self, pane: InputTarget) -> None:
        held, pressed, dragged = self.held, self._pressed, self.dragging
        self.held, self._pressed, self.dragging = None, None, False
        if pressed:
            if not dragged:
                self._tapped(pane, self.point)
            pressed[0].release(self.point, dragged)
        elif (control := control_at(pane, self.point)) and control.name == held:
            pane.activate(control)

    def tap(self, pane: InputTarget) -> None:
        """Press and release on the pane itself, whatever control lies there."""
        self._pressed = pane, self.point
        pane.press(self.point)
        self.up(pane)

    def cancel(self) -> None:
        pressed = self._pressed
        self.held, self._pressed, self.dragging = None, None, False
        if pressed:
            pressed[0].cancel()


def control_at(pane: InputTarget, point: Vector2) -> Control | None:
    """Return the topmost control at a point."""
    under = [c for c in pane.controls() if isinstance(c, Control) and c.rect.collidepoint(point)]
    return under[-1] if under else None
