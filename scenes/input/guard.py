"""Keeps a press that was aimed at one screen from answering the next."""

from pygame import FRect, Vector2

from scenes.input.devices import Device

GUARD_SECONDS = 0.55
_DOUBLE_CLICK_AREA = 80, 80
_DOUBLE_KEY_SECONDS = 0.2


class PressGuard:
    """Ignores presses for a moment after what a pane asks has changed.

    The device that caused the change expects it, so only its double press is ignored. Every other
    device was taken by surprise, and all that it presses is ignored.
    """

    def __init__(self) -> None:
        self.changes = 0  # how many there have been
        self.seconds_left = 0.0
        self._cause: Device | None = None
        self._last_pressed = FRect()
        self._guarded = FRect()  # where even the device that caused the change is ignored
        self._aware: set[Device] = set()  # those that have moved the focus since the change

    def note_press(self, point: Vector2, control: FRect | None) -> None:
        """Note where a press was. Two people's fingers may be aimed at one `control`."""
        around = FRect(point, (0, 0)).inflate(_DOUBLE_CLICK_AREA)
        self._last_pressed = around.union(control or around)

    def begin(self, cause: Device | None) -> None:
        """Note a change, with the device that made it, if any."""
        self.changes += 1
        if self._cause is not None or self.seconds_left <= GUARD_SECONDS:  # a longer hold stays
            self.seconds_left, self._cause, self._guarded = GUARD_SECONDS, cause, self._last_pressed
        self._aware = set()

    def hold(self, seconds: float = GUARD_SECONDS) -> None:
        """Ignore every device for at least this long from now."""
        self.seconds_left, self._cause = max(seconds, self.seconds_left), None

    def count_down(self, seconds: float) -> None:
        self.seconds_left = max(0, self.seconds_left - seconds)

    def note_aim(self, device: Device) -> None:
        """Stop ignoring a device, which has moved the focus and so has seen the new screen."""
        self._aware.add(device)

    def surprises(self, device: Device) -> bool:
        return self.seconds_left > 0 and device != self._cause and device not in self._aware

    def ignores_press(self, device: Device, point: Vector2) -> bool:
        is_double = self.seconds_left > 0 and self._guarded.collidepoint(point)
        return is_double or self.surprises(device)

    def ignores_accept(self, device: Device) -> bool:
        is_double = self.seconds_left > GUARD_SECONDS - _DOUBLE_KEY_SECONDS
        return (is_double and device not in self._aware) or self.surprises(device)
