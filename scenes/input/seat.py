"""One seat's input: its pointer, fingers and buttons, and the feedback that they get."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

import pygame
from pygame import Event, Vector2
from pygame.typing import Point

from scenes.draw.canvas import Canvas
from scenes.input.devices import DIRECTIONS, MOUSE, TOUCH, Action, ActionEvent, Device, DeviceKind
from scenes.input.guard import PressGuard
from scenes.input.keyboard import action_of
from scenes.input.navigation import Navigation
from scenes.input.pinch import Pinch
from scenes.input.pointer import NOWHERE, Pointer, control_at
from scenes.input.target import InputTarget
from scenes.input.tips import Tips
from scenes.input.touch import FingerId, Fingers, Gesture
from scenes.kit.form import Form
from scenes.kit.notice import Notice
from scenes.kit.ring import draw_ring

_UNSEEN = object()  # stands for the question of a pane that has not been asked for it yet
_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.4, 0.11
_LEAVING_AN_ENTRY = (
    *(Action.NEXT, Action.PREVIOUS, Action.UP, Action.DOWN),
    *(Action.ACCEPT, Action.BACK, Action.HELP),
)


class SeatInput:
    """Drives one pane at a time. Positions come in as window pixels."""

    pane: InputTarget

    def __init__(self, devices: Collection[Device] = ()) -> None:
        self.devices = devices  # those that this seat keeps to itself, its player's own first
        self.device = MOUSE  # the one that was used last
        self.tips = Tips()
        self.notice = Notice()
        self.form = Form(lambda reason: self.pane.refuse(reason))
        self.pointer = Pointer(self.tips.pin)
        self.navigation = Navigation(self.pointer, self.form, self.tips, self.notice)
        self.guard = PressGuard()
        self._touch = Fingers()
        self._pinch = Pinch()
        self._repeating: ActionEvent | None = None
        self._until_repeat = 0.0
        self._question = _UNSEEN
        self._has_pointed = False
        self._is_handling = False  # one of this seat's own events

    @property
    def buttons_in_hand(self) -> Device | None:
        """The keys or the pad that a prompt should name, or None for a mouse or a finger."""
        if self.navigation.in_use and self.device.has_buttons:
            return self.device
        joined_with = next(iter(self.devices), MOUSE)
        return joined_with if joined_with.has_buttons and not self._has_pointed else None

    @property
    def is_typing(self) -> bool:
        return bool(self.pane.keyboard or self.form.typing)

    def attach(self, pane: InputTarget) -> None:
        """Send input to this pane from now on."""
        self.pointer.cancel()
        self.notice.clear()
        self.form.show(pane.canvas, ())
        self.pane, self._question = pane, _UNSEEN

    @contextmanager
    def handling(self) -> Iterator[None]:
        """Enclose the handling of an event, so that what it changes is put down to its device."""
        self.follow_question()
        self._is_handling = True
        try:
            yield
            self.follow_question()
        finally:
            self._is_handling = False

    def follow_question(self) -> None:
        asked, self._question = self._question, self.pane.question()
        if asked is not _UNSEEN and asked != self._question:
            self.pointer.cancel()
            self.expect_change()

    def expect_change(self) -> None:
        """Ignore the presses that were aimed at what was shown until now."""
        self.guard.begin(self.device if self._is_handling else None)
        self._repeating = None
        self.tips.clear()

    def interrupt(self) -> None:
        """Let go of whatever is held, since its release may never arrive."""
        self._point(Gesture.ABANDON, Vector2(NOWHERE))
        self._touch.disown()
        self._pinch.forget()
        self._repeating = None

    def count_down(self, seconds: float) -> None:
        """Run the timers of the guard, of fingers and of a held direction."""
        self.guard.count_down(seconds)
        self._pinch.update(seconds)
        self._touch.update(seconds)
        self._until_repeat -= seconds
        if self._repeating and self._until_repeat <= 0:
            self._until_repeat = _REPEAT_SECONDS
            self.navigation.act(self.pane, self._repeating.action)
            self.pane.after_input()
            self.pane.rebuild()

    def update(self, seconds: float) -> None:
        """Bring the widgets, the focus, the tip and the notice up to date with the pane."""
        self.follow_question()
        pane = self.pane
        self.sync_form()
        self.form.update(seconds)
        self.navigation.follow_focus(pane)
        self.notice.update(seconds)
        point = self.pointer.point
        hovering = pane.canvas.rect.collidepoint(point) and not self.pointer.is_down
        self.tips.update(seconds, pane, point if hovering and not self.notice.text else None)

    def sync_form(self) -> None:
        self.form.show(self.pane.canvas, self.pane.controls())

    def draw(self, canvas: Canvas) -> None:
        self.form.draw(canvas)
        if target := self.navigation.ringed(self.pane):
            draw_ring(canvas, target.rect)
        self.pane.draw_over_ring(canvas)
        self.tips.draw(canvas)
        self.notice.draw(canvas)

    def mouse(self, event: Event) -> None:
        point, down = self._to_design(event.pos), event.type == pygame.MOUSEBUTTONDOWN
        self._point(Gesture.MOVE, point)
        if down:
            self.device = MOUSE
            self._touch.disown()
        if event.type != pygame.MOUSEMOTION and event.button == pygame.BUTTON_LEFT:
            self._point(Gesture.PRESS if down else Gesture.RELEASE, point)
        elif down and event.button == pygame.BUTTON_RIGHT and self._takes_press(point):
            self.pane.right_click(point)

    def mouse_left(self) -> None:
        """Stop hovering, because the mouse has gone to another pane or window."""
        if not self.pointer.is_down:
            self.pointer.move(Vector2(NOWHERE))

    def wheel(self, event: Event) -> None:
        if self.pane.admit_press(MOUSE, self.pointer.point):
            self.form.handle(event)
            self.pane.wheel(self.pointer.point, event.y)

    def finger(self, kind: int, finger: FingerId, pixel: Point) -> None:
        if kind == pygame.FINGERDOWN:
            self.device = TOUCH
        point, was_pinching = self._to_design(pixel), self._pinch.holds(finger)
        if step := self._pinch.follow(kind, finger, point, self.pane.pinch_area()):
            self.pane.pinch(*step)
        elif kind == pygame.FINGERDOWN and self._pinch.holds(finger):
            self._point(Gesture.ABANDON, Vector2(NOWHERE))
            self._touch = Fingers()  # which so forgets the first finger, until that lands again
        elif not was_pinching:
            for pointer_step in self._touch.translate(kind, finger, point):
                self._point(*pointer_step)

    def key(self, event: Event, meaning: ActionEvent) -> None:
        """Give a key to the text that is being typed, or else act on its meaning."""
        if meaning.down and self._edits_text(meaning.action):
            self.text(event)
        else:
            self.act(meaning)

    def text(self, event: Event) -> None:
        """Send typing to the text of the pane's pad, or else to the entry with the caret."""
        typed = self.pane.keyboard
        if typed is None:
            self.form.handle(event)
            return
        if event.type != pygame.KEYDOWN:
            typed.take_typing(event.text, is_finished=event.type == pygame.TEXTINPUT)
        elif action_of(event).action is Action.PASTE:
            typed.paste()
        elif event.key == pygame.K_BACKSPACE and not typed.composing:
            typed.erase()
        self.pane.focus.move_to(None)  # to the primary button, so that Enter finishes

    def act(self, event: ActionEvent) -> None:
        is_repeating = event._replace(down=True) == self._repeating
        if not event.down:
            self._repeating = None if is_repeating else self._repeating
        elif not is_repeating and not self._is_late(event) and self.pane.admit_action(event):
            self.device = event.device
            if event.action in DIRECTIONS:
                self._repeating, self._until_repeat = event, _FIRST_REPEAT_SECONDS
            elif event.action is Action.BACK and event.device.kind is DeviceKind.PAD:
                self.navigation.in_use = True  # the menu that opens shows its focus at once
            self.navigation.act(self.pane, event.action, event.device.kind is DeviceKind.PAD)

    def _is_late(self, event: ActionEvent) -> bool:
        """Whether an action could answer a question, and was aimed at an earlier one."""
        device, action, _ = event
        if action in (Action.ACCEPT, Action.PLAY):
            return self.guard.ignores_accept(device)
        if action in self.pane.claimed_actions():
            return self.guard.surprises(device)
        if action in (*DIRECTIONS, Action.NEXT, Action.PREVIOUS):
            self.guard.note_aim(device)
        return False

    def _to_design(self, pixel: Point) -> Vector2:
        return self.pane.canvas.viewport.to_design(pixel)

    def _edits_text(self, action: Action) -> bool:
        if keyboard := self.pane.keyboard:
            return bool(keyboard.composing) or action not in (*_LEAVING_AN_ENTRY, *DIRECTIONS)
        if not self.form.typing:
            return False
        if self.form.composing:
            return True
        if action in (Action.LEFT, Action.RIGHT):
            return self.form.caret_can_move(DIRECTIONS[action][0])
        return action not in _LEAVING_AN_ENTRY

    def _takes_press(self, point: Vector2) -> bool:
        """Return whether a press counts, and if so make the pointer the device in use."""
        if self.guard.ignores_press(self.device, point):
            return False
        self.notice.clear()
        if not self.pane.admit_press(self.device, point):
            return False
        self.navigation.in_use, self._has_pointed = False, True
        return True

    def _point(self, gesture: Gesture, point: Vector2) -> None:
        pane, pointer = self.pane, self.pointer
        if gesture is Gesture.SECOND_TAP:  # one hand holds a piece, and the other may turn it
            if (control := control_at(pane, point)) and not self.guard.surprises(self.device):
                pane.activate(control)
            return
        if gesture is Gesture.ABANDON:
            pointer.cancel()
            self.form.release(Vector2(NOWHERE))
        pointer.move(point)
        self.form.move(point)
        if gesture is Gesture.PRESS and self._takes_press(point):
            control = control_at(pane, point) if self.device == TOUCH else None
            self.guard.note_press(point, control.rect if control else None)
            self.form.press(point)
            if self.form.typing:
                pane.focus.move_to(self.form.typing)
            pointer.down(pane)
        elif gesture is Gesture.RELEASE:
            if pointer.dragging:
                self.guard.note_press(point, None)
            self.form.release(point)
            pointer.up(pane)
