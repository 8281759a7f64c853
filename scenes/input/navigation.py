"""What an action does: it moves the focus, presses what has it, or is the pane's own shortcut."""

from pygame import FRect, Vector2

from scenes.input.devices import DIRECTIONS, Action
from scenes.input.neighbours import FocusTarget, is_primary
from scenes.input.pointer import Pointer
from scenes.input.target import InputTarget
from scenes.input.tips import Tips
from scenes.kit.controls import Control, EditableLine, FocusSpot
from scenes.kit.form import Form
from scenes.kit.notice import Notice

_CYCLING = {Action.NEXT: 1, Action.PREVIOUS: -1}


class Navigation:
    def __init__(self, pointer: Pointer, form: Form, tips: Tips, notice: Notice) -> None:
        self.in_use = False  # a key or a pad was used more lately than the mouse or a finger
        self._pointer = pointer
        self._form = form
        self._tips = tips
        self._notice = notice
        self._followed: FRect | None = None

    def ringed(self, pane: InputTarget) -> FocusTarget | None:
        """Return the target with the focus ring. There is none while the pane claims ACCEPT."""
        hidden = not self.in_use or Action.ACCEPT in pane.claimed_actions()
        return None if hidden else pane.focus.target(pane)

    def follow_focus(self, pane: InputTarget) -> None:
        """Keep the pointer on the focus, which also moves when the pane's controls change."""
        pane.focus.update(pane)
        rect = target.rect if (target := self.ringed(pane)) else None
        if rect and rect != self._followed and not self._pointer.is_down:
            if self._pointer.point != Vector2(rect.center):
                self._tips.rest_at(Vector2(rect.center))
            self._pointer.move(Vector2(rect.center))
        self._followed = rect

    def act(self, pane: InputTarget, action: Action, by_pad: bool = False) -> None:
        claimed = pane.claimed_actions()
        if action is Action.PLAY and action not in claimed:
            action = Action.ACCEPT
        if action in claimed:
            self.in_use = True
            pane.act(action)
        elif action is Action.BACK:
            pane.back()
        elif action is Action.HELP:
            pane.help()
        elif action is Action.EXPLAIN:
            self._tips.pin_next(pane)
        elif action is Action.ACCEPT:
            self._accept(pane, by_pad)
        elif action in DIRECTIONS or action in _CYCLING:
            self._move(pane, action)
        else:
            pane.act(action)

    def _move(self, pane: InputTarget, action: Action) -> None:
        """Move the focus. The first press only shows where it is."""
        target = pane.focus.target(pane)
        if self.in_use or self._form.typing or target is None:
            if action in _CYCLING:
                pane.focus.cycle(pane, _CYCLING[action])
            else:
                pane.focus.step(pane, action)
        self.in_use = True
        self._point_at_focus(pane)

    def _accept(self, pane: InputTarget, by_pad: bool) -> None:
        target, was_shown, self.in_use = pane.focus.target(pane), self.in_use, True
        if isinstance(target, EditableLine) and by_pad and target.open_keyboard:
            target.open_keyboard(target)
        elif isinstance(target, EditableLine) and self._form.typing:
            pane.focus.step(pane, Action.DOWN)
            self._point_at_focus(pane)
        elif target is None:
            pane.act(Action.ACCEPT)
        elif was_shown or is_primary(target):
            pane.focus.move_to(target.name)
            self._point_at_focus(pane)
            if isinstance(target, Control):
                pane.activate(target)
            elif isinstance(target, FocusSpot) and target.action:
                target.action()
            elif isinstance(target, FocusSpot):
                self._pointer.tap(pane)

    def _point_at_focus(self, pane: InputTarget) -> None:
        """Bring the caret and the pointer along, so that previews and refusals appear there."""
        pane.focus.update(pane)
        target = pane.focus.target(pane)
        self._notice.clear()
        self._form.type_in(target if isinstance(target, EditableLine) else None)
        if target:
            self._pointer.cancel()
            self._pointer.move(Vector2(target.rect.center))
