"""Chooses which of several fingers is the pointer, and turns its moves into pointer steps.

A screen cannot tell a palm from a finger, but a palm only rests. So the first touch has the pointer
until another one does something, a tap or a stroke, and even then it keeps a drag that is going on.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

import pygame
from pygame import Vector2

from scenes.input.pointer import NOWHERE

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
FingerId = tuple[int, int]  # SDL's ids of the screen and of the finger

_STROKE = 40  # design units; a resting hand wobbles less
_TAP_SECONDS = 0.7
_RESTING_SECONDS = 2.5


class Gesture(Enum):
    PRESS = auto()
    MOVE = auto()
    RELEASE = auto()
    ABANDON = auto()  # the press will have no release
    SECOND_TAP = auto()  # by another finger, during a drag


PointerStep = tuple[Gesture, Vector2]


@dataclass(eq=False)
class _Finger:
    origin: Vector2
    point: Vector2
    landed: float
    anchor: Vector2  # where its last stroke ended
    stroked: float | None = None  # when its last stroke ended
    passed_over: bool = False  # it lost the pointer while it rested, so lifting it is no tap


class Fingers:
    """The fingers that landed on one pane."""

    def __init__(self) -> None:
        self._fingers: dict[FingerId, _Finger] = {}
        self._owner: _Finger | None = None
        self._now = 0.0

    def update(self, seconds: float) -> None:
        self._now += seconds

    def disown(self) -> None:
        """Give the pointer up to the mouse, and count every finger that is down as resting."""
        self._owner = None
        for finger in self._fingers.values():
            finger.origin = finger.anchor = finger.point
            finger.passed_over = True

    def translate(self, kind: int, key: FingerId, point: Vector2) -> list[PointerStep]:
        """Return what a `FINGERDOWN`, `FINGERMOTION` or `FINGERUP` does to the pointer."""
        if kind == pygame.FINGERDOWN:
            return list(self._land(key, point))
        if key not in self._fingers:
            return []
        if kind == pygame.FINGERMOTION:
            return list(self._move(self._fingers[key], point))
        return list(self._lift(self._fingers.pop(key), point))

    def _land(self, key: FingerId, point: Vector2) -> Iterator[PointerStep]:
        lost = self._fingers.get(key)  # the same finger, if its FINGERUP never arrived
        finger = self._fingers[key] = _Finger(point, point, self._now, point)
        if self._owner in (None, lost):
            yield from self._take_over(finger)

    def _move(self, finger: _Finger, point: Vector2) -> Iterator[PointerStep]:
        finger.point = point
        if finger.anchor.distance_to(point) > _STROKE:
            finger.anchor, finger.stroked = point, self._now
            if finger is not self._owner and not self._dragging:
                yield from self._take_over(finger)
        if finger is self._owner:
            yield Gesture.MOVE, point

    def _lift(self, finger: _Finger, point: Vector2) -> Iterator[PointerStep]:
        seconds = self._now - finger.landed
        tapped = finger.stroked is None and seconds < _TAP_SECONDS and not finger.passed_over
        if tapped and finger is not self._owner:
            if self._dragging:
                yield Gesture.SECOND_TAP, point
            else:
                yield from self._take_over(finger)
        if finger is self._owner:
            self._owner = None
            rested = finger.stroked is None and seconds >= _RESTING_SECONDS
            yield Gesture.ABANDON if rested else Gesture.RELEASE, point
            yield Gesture.MOVE, Vector2(NOWHERE)

    @property
    def _dragging(self) -> bool:
        stroked = self._owner.stroked if self._owner else None
        return stroked is not None and self._now - stroked < _RESTING_SECONDS

    def _take_over(self, finger: _Finger) -> Iterator[PointerStep]:
        if self._owner:
            self._owner.passed_over = True
            yield Gesture.ABANDON, self._owner.point
        self._owner = finger
        yield Gesture.PRESS, finger.origin
