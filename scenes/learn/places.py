"""Finds the parts of a screen that a lesson can light, by name."""

from collections.abc import Iterable

from pygame import FRect

from scenes.stack.scene import Scene


def locate(scene: Scene, names: Iterable[str]) -> tuple[FRect, ...]:
    """Return where those of the named anchors and controls lie that a scene shows now."""
    return tuple(filter(None, map(scene.tree.rect_of, names)))
