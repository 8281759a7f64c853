"""Chooses which of several fingers is the pointer, and makes mouse events of it.

A screen cannot tell a palm from a finger, but a palm only rests. So the first touch has the pointer
until another one does something, a tap or a stroke, and even then it keeps a drag that is going on.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pygame
from pygame import Event, Vector2

from scenes.draw.canvas import Canvas

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
ABANDONED = pygame.event.custom_type()  # the press will have no release
NOWHERE = (-1000, -1000)

_STROKE = 40  # design units; a resting hand wobbles less
_TAP_SECONDS = 0.7
_RESTING_SECONDS = 2.5


@dataclass(eq=False)
class _Finger:
    origin: Vector2
    point: Vector2
    landed: float
    anchor: Vector2  # where it last made a stroke to
    stroked: float | None = None  # when
    passed_over: bool = False  # it lost the pointer while it rested, so lifting it is no tap


class Touch:
    def __init__(self, tap_beside: Callable[[Vector2], None]) -> None:
        self._tap_beside = tap_beside  # a tap by a second finger during a drag
        self._fingers: dict[tuple[int, int], _Finger] = {}
        self._owner: _Finger | None = None
        self._now = 0.0

    def update(self, seconds: float) -> None:
        self._now += seconds

    def disown(self) -> None:
        """The mouse has the pointer now. Whatever is down is only resting."""
        self._owner = None
        for finger in self._fingers.values():
            finger.origin = finger.anchor = finger.point
            finger.passed_over = True

    def translate(self, event: Event, canvas: Canvas) -> Iterator[Event]:
        key = event.touch_id, event.finger_id
        point = Vector2(event.x * canvas.rect.width, event.y * canvas.rect.height)
        steps: Iterator[tuple[int, Vector2]] = iter(())
        if event.type == pygame.FINGERDOWN:
            steps = self._land(key, point)
        elif event.type == pygame.FINGERMOTION and key in self._fingers:
            steps = self._move(self._fingers[key], point)
        elif key in self._fingers:
            steps = self._lift(self._fingers.pop(key), point)
        for kind, at in list(steps):
            pixel = tuple(at * canvas.pictures.scale)
            yield Event(kind, pos=pixel, button=pygame.BUTTON_LEFT, rel=(0, 0), buttons=(0, 0, 0))

    def _land(self, key: tuple[int, int], point: Vector2) -> Iterator[tuple[int, Vector2]]:
        lost = self._fingers.get(key)  # its lifting never arrived
        finger = self._fingers[key] = _Finger(point, point, self._now, point)
        if self._owner in (None, lost):
            yield from self._take_over(finger)

    def _move(self, finger: _Finger, point: Vector2) -> Iterator[tuple[int, Vector2]]:
        finger.point = point
        if finger.anchor.distance_to(point) > _STROKE:
            finger.anchor, finger.stroked = point, self._now
            if finger is not self._owner and not self._dragging:
                yield from self._take_over(finger)
        if finger is self._owner:
            yield pygame.MOUSEMOTION, point

    def _lift(self, finger: _Finger, point: Vector2) -> Iterator[tuple[int, Vector2]]:
        seconds = self._now - finger.landed
        tapped = finger.stroked is None and seconds < _TAP_SECONDS and not finger.passed_over
        if tapped and finger is not self._owner:
            if self._dragging:
                self._tap_beside(point)
            else:
                yield from self._take_over(finger)
        if finger is self._owner:
            self._owner = None
            rested = finger.stroked is None and seconds >= _RESTING_SECONDS
            yield ABANDONED if rested else pygame.MOUSEBUTTONUP, point
            yield pygame.MOUSEMOTION, Vector2(NOWHERE)

    @property
    def _dragging(self) -> bool:
        stroked = self._owner.stroked if self._owner else None
        return stroked is not None and self._now - stroked < _RESTING_SECONDS

    def _take_over(self, finger: _Finger) -> Iterator[tuple[int, Vector2]]:
        if self._owner:
            self._owner.passed_over = True
            yield ABANDONED, self._owner.point
        self._owner = finger
        yield pygame.MOUSEBUTTONDOWN, finger.origin
