"""Turns two fingers on a map into steps of zooming and moving."""

from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from scenes.input.touch import FingerId

_LANDING_SECONDS = 1.0  # a finger that has lain still for longer may be a resting hand
_LEAST_SPREAD = 20  # design units; closer fingers give no steady ratio


class PinchStep(NamedTuple):
    centre: Vector2
    moved: Vector2  # how far the centre has gone since the last step
    factor: float  # by which the fingers have spread since then


class Pinch:
    """Watches every finger of a pane, and takes over a pair that lands in the pane's pinch area."""

    def __init__(self) -> None:
        self._points: dict[FingerId, Vector2] = {}  # of the fingers that landed in the area
        self._active_at: dict[FingerId, float] = {}
        self._pair: tuple[FingerId, FingerId] | None = None
        self._now = 0.0

    def update(self, seconds: float) -> None:
        self._now += seconds

    def forget(self) -> None:
        self._points, self._active_at, self._pair = {}, {}, None

    def holds(self, finger: FingerId) -> bool:
        return self._pair is not None and finger in self._pair

    def follow(
        self, kind: int, finger: FingerId, point: Vector2, area: FRect | None
    ) -> PinchStep | None:
        """Note a finger's event, and return the step that it makes, if it is one of a pinch."""
        if kind == pygame.FINGERDOWN and area and area.collidepoint(point):
            self._land(finger, point)
        elif kind == pygame.FINGERMOTION and finger in self._points:
            before = self._centre_and_spread()
            self._points[finger], self._active_at[finger] = point, self._now
            if before and (after := self._centre_and_spread()) and self.holds(finger):
                return PinchStep(after[0], after[0] - before[0], after[1] / before[1])
        elif finger in self._points:
            del self._points[finger], self._active_at[finger]
            self._pair = None if self.holds(finger) else self._pair
        return None

    def _land(self, finger: FingerId, point: Vector2) -> None:
        lately = self._now - _LANDING_SECONDS
        others = [each for each, at in self._active_at.items() if at > lately and each != finger]
        self._points[finger], self._active_at[finger] = point, self._now
        if others and self._pair is None:
            self._pair = others[-1], finger

    def _centre_and_spread(self) -> tuple[Vector2, float] | None:
        if self._pair is None:
            return None
        one, other = (self._points[finger] for finger in self._pair)
        return (one + other) / 2, max(_LEAST_SPREAD, one.distance_to(other))
