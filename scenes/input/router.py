"""Sends each event of a mouse, a finger, a key or a pad to the seat that it belongs to."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event
from pygame.typing import Point

from scenes.input import keyboard
from scenes.input.devices import DIRECTIONS, KEYBOARD, MOUSE, TOUCH, Action, Device, DeviceKind
from scenes.input.gamepads import PAD_EVENTS, PadActions, added_pad, pad_of
from scenes.input.seat import SeatInput
from scenes.input.seating import Seating
from scenes.input.touch import FINGER_EVENTS, FingerId

MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_MOTIONS = (pygame.MOUSEMOTION, pygame.FINGERMOTION)
_MOVING = (*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.BACK)


class Router:
    """A device goes to the seat that lists it, and any other device to the shared input.

    The mouse and fingers go to such a seat only inside its pane. A drag stays with the seat
    where it began, wherever it strays.
    """

    def __init__(
        self,
        shared: SeatInput,
        seats: Callable[[], Sequence[SeatInput]],
        seating: Seating,
        changed: Callable[[], None],
    ) -> None:
        self.device: Device | None = None  # that whose event is being handled
        self._changed = changed  # told of every event that may have changed what is shown
        self._seating = seating
        self._shared = shared
        self._seats = seats  # those of the top scene's own panes
        self._pads = PadActions()
        self._mouse_seat = shared
        self._typist: SeatInput | None = None  # whose pane has the pad that is being typed on
        self._has_typed = False  # there, since the keyboard last moved another pane's focus
        self._finger_seats: dict[FingerId, SeatInput] = {}

    def handle(self, event: Event) -> bool:
        """Pass an event on, and return whether it was a player's doing."""
        if getattr(event, "touch", False):
            return False  # SDL repeats a finger's events as those of the mouse
        match event.type:
            case kind if kind in MOUSE_EVENTS:
                seat = self._follow_mouse(event.pos)
                self._send(seat, MOUSE, lambda: seat.mouse(event), kind in _MOTIONS)
            case pygame.MOUSEWHEEL if event.y:
                seat = self._active(self._mouse_seat)
                self._send(seat, MOUSE, lambda: seat.wheel(event))
            case kind if kind in FINGER_EVENTS:
                self._finger(event)
            case pygame.KEYDOWN | pygame.KEYUP:
                self._key(event)
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                seat, self._has_typed = self._typist or self._seat_of(KEYBOARD), True
                self._send(seat, KEYBOARD, lambda: seat.text(event))
            case kind if kind in PAD_EVENTS:
                return self._pad(event)
            case pygame.CONTROLLERDEVICEADDED if pad := added_pad(event):
                self._seating.plug_in(pad)
                self._changed()
                return False
            case pygame.WINDOWLEAVE:
                self._mouse_seat.mouse_left()
                return False
            case _:
                return False
        return True

    def follow_typing(self, used: SeatInput | None = None) -> None:
        """Choose the open pad that the real keyboard types on: its holder's, or the last used."""
        open_pads = [seat for seat in (*self._seats(), self._shared) if seat.pane.keyboard]
        held = [s for s in open_pads if any(d.kind is DeviceKind.KEYS for d in s.devices)]
        pads = held or open_pads
        typist = next((each for each in (used, self._typist, *pads) if each in pads), None)
        if typist and not self._typist:
            pygame.key.start_text_input()
        elif self._typist and not typist and not self._shared.form.typing:
            pygame.key.stop_text_input()  # or an input method would swallow the keys of a game
        for seat in open_pads:
            if (typed := seat.pane.keyboard) and typed.has_caret != (seat is typist):
                typed.has_caret = seat is typist
                self._changed()
        self._typist, self._has_typed = typist, self._has_typed and typist is self._typist

    def unplug(self, pad: Device) -> bool:
        """Forget a pad, and return whether somebody was playing with it."""
        self._pads.forget(pad)
        self._seating.unplug(pad)
        self._changed()
        seat = self._seat_of(pad)
        return pad in seat.devices or pad == seat.device

    def _send(
        self, seat: SeatInput, device: Device, deliver: Callable[[], None], is_idle: bool = False
    ) -> None:
        """Deliver an event. One that `is_idle`, as a motion or a key's release, changes no tree."""
        seat.sync_form()
        was_held, self.device = seat.pointer.held, device
        with seat.handling():
            deliver()
            seat = self._active(seat)
            seat.pane.after_input()
        self.device = None
        if not is_idle:
            if was_held or not seat.pointer.held:  # a control acts only on its release
                self._changed()
            self.follow_typing(used=seat)
        seat.pane.focus.update(seat.pane)

    def _key(self, event: Event) -> None:
        """While a pad is open, the keyboard is whole and types there, whoever holds it.

        Another pane that holds it keeps the keys that move its focus, and Enter unless that
        ends some typing.
        """
        played = keyboard.action_of(event, self._seating.splits_keyboard)
        whole, holder, typist = (
            keyboard.action_of(event),
            self._seat_of(played.device),
            self._typist,
        )
        is_kept = whole.action in _MOVING or (whole.action is Action.ACCEPT and not self._has_typed)
        if typist and is_kept and holder not in (typist, self._shared):
            seat, meaning, self._has_typed = holder, played, False
        else:
            seat, meaning = typist or holder, whole if typist or self._shared.is_typing else played
        self._send(seat, meaning.device, lambda: seat.key(event, meaning), not meaning.down)

    def _pad(self, event: Event) -> bool:
        self._seating.plug_in(pad_of(event))
        seat, actions = self._seat_of(pad_of(event)), list(self._pads.translate(event))
        for action in actions:
            self._send(seat, action.device, partial(seat.act, action), not action.down)
        return bool(actions)

    def _finger(self, event: Event) -> None:
        finger = event.touch_id, event.finger_id
        width, height = self._shared.pane.canvas.display.size
        pixel = event.x * width, event.y * height
        if event.type == pygame.FINGERDOWN:
            self._finger_seats[finger] = self._seat_at(TOUCH, pixel)
        seat = self._active(self._finger_seats.get(finger, self._shared))
        if event.type == pygame.FINGERUP:
            self._finger_seats.pop(finger, None)
        deliver = partial(seat.finger, event.type, finger, pixel)
        self._send(seat, TOUCH, deliver, event.type in _MOTIONS)

    def _follow_mouse(self, pixel: Point) -> SeatInput:
        before = self._active(self._mouse_seat)
        is_dragging = before.pointer.is_down and before.device == MOUSE
        self._mouse_seat = before if is_dragging else self._seat_at(MOUSE, pixel)
        if self._mouse_seat is not before:
            before.mouse_left()
        return self._mouse_seat

    def _active(self, seat: SeatInput) -> SeatInput:
        """Return the seat, or the shared input if its scene is no longer on top."""
        return seat if seat in self._seats() else self._shared

    def _seat_of(self, device: Device) -> SeatInput:
        return next((seat for seat in self._seats() if device in seat.devices), self._shared)

    def _seat_at(self, device: Device, pixel: Point) -> SeatInput:
        owners = (s for s in self._seats() if any(d.kind is device.kind for d in s.devices))
        return next((s for s in owners if s.pane.canvas.viewport.contains(pixel)), self._shared)
