"""Keeps a press that was aimed at one screen from answering the next."""

from pygame import Vector2

from scenes.input.devices import Device

GUARD_SECONDS = 0.55
_DOUBLE_CLICK_RADIUS = 40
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
        self._spot = Vector2()
        self._aware: set[Device] = set()  # those that have moved the focus since the change

    def begin(self, cause: Device | None, spot: Vector2) -> None:
        """Note a change, with the device that made it, if any, and where the pointer was."""
        self.changes += 1
        if self._cause is not None or self.seconds_left <= GUARD_SECONDS:  # a longer hold stays
            self.seconds_left, self._cause, self._spot = GUARD_SECONDS, cause, spot.copy()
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
        is_double = self.seconds_left > 0 and point.distance_to(self._spot) < _DOUBLE_CLICK_RADIUS
        return is_double or self.surprises(device)

    def ignores_accept(self, device: Device) -> bool:
        is_double = self.seconds_left > GUARD_SECONDS - _DOUBLE_KEY_SECONDS
        return (is_double and device not in self._aware) or self.surprises(device)
