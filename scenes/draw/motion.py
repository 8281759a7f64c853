"""Easing and paths. Animations are functions of progress, so any can be skipped or resized."""

import math

from pygame import Vector2
from pygame.typing import Point


def progress_between(progress: float, start: float, end: float) -> float:
    """Return the progress, from 0 to 1, through the part of an animation from `start` to `end`."""
    return min(1, max(0, (progress - start) / (end - start)))


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def there_and_back(progress: float) -> float:
    return math.sin(math.pi * progress)


def arc(start: Point, end: Point, progress: float, height: float = 60) -> Vector2:
    """Return the point at `progress` along an eased arc from `start` to `end`."""
    share = ease(progress)
    return Vector2(start).lerp(end, share) - (0, height * there_and_back(share))


def approach(seconds: float, rate: float = 14) -> float:
    """Return the share of the way to a target to move in one frame, whatever the frame rate."""
    return 1 - math.exp(-rate * seconds)


def stepped(value: float, step: float) -> float:
    """Round a size or an angle to a step, so that an animation needs only a few cached pictures."""
    return round(value / step) * step
