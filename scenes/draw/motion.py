"""Easing and paths. Animations are functions of progress, so any can be skipped or resized."""

import math

from pygame import Vector2
from pygame.typing import Point


def span(progress: float, start: float, end: float) -> float:
    """The progress, from 0 to 1, of a part of an animation."""
    return min(1, max(0, (progress - start) / (end - start)))


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def there_and_back(progress: float) -> float:
    return math.sin(math.pi * progress)


def arc(start: Point, end: Point, progress: float, height: float = 60) -> Vector2:
    """A point on an eased throw."""
    share = ease(progress)
    return Vector2(start).lerp(end, share) - (0, height * there_and_back(share))


def approach(seconds: float, rate: float = 14) -> float:
    """How much of the way to a moving target to go in this frame, whatever the frame rate."""
    return 1 - math.exp(-rate * seconds)


def stepped(value: float, step: float) -> float:
    """Round a size or an angle, so that an animation needs only a few pictures."""
    return round(value / step) * step
