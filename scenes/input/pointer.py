"""Turns the left button's events into clicks on controls, and presses and drags for a scene."""

from collections.abc import Callable

from pygame import Vector2

from scenes.kit.controls import Control
from scenes.stack.scene import Scene

DRAG_DISTANCE = 12


class Pointer:
    def __init__(self, activate: Callable[[Control], None], tapped: Callable[[], None]) -> None:
        self.point = Vector2(-1, -1)
        self.held: str | None = None  # the name of the control under a pressed button
        self._activate = activate
        self._tapped = tapped
        self._pressed: tuple[Scene, Vector2] | None = None
        self.dragging = False

    @property
    def is_down(self) -> bool:
        return bool(self.held or self._pressed)

    def down(self, scene: Scene) -> None:
        self.cancel()  # a release outside the window may never have arrived
        if control := self._control_under(scene):
            self.held = control.name
        else:
            self._pressed = scene, self.point
            scene.press(self.point)

    def move(self, point: Vector2) -> None:
        self.point = point
        if self._pressed:
            scene, origin = self._pressed
            self.dragging |= origin.distance_to(point) > DRAG_DISTANCE
            if self.dragging:
                scene.drag(point)

    def up(self, scene: Scene) -> None:
        held, pressed, dragged = self.held, self._pressed, self.dragging
        self.held, self._pressed, self.dragging = None, None, False
        if pressed:
            if not dragged:
                self._tapped()
            pressed[0].release(self.point, dragged)
        elif (control := self._control_under(scene)) and control.name == held:
            self._activate(control)

    def tap(self, scene: Scene) -> None:
        """Press and release on the scene itself, whatever control lies there."""
        self._pressed = scene, self.point
        scene.press(self.point)
        self.up(scene)

    def cancel(self) -> None:
        pressed = self._pressed
        self.held, self._pressed, self.dragging = None, None, False
        if pressed:
            pressed[0].cancel()

    def _control_under(self, scene: Scene) -> Control | None:
        under = [control for control in scene.controls() if control.rect.collidepoint(self.point)]
        return under[-1] if under else None
