"""Lists all that a scene holds, so that tests can look for secrets and for changes."""

from collections import deque
from enum import Enum
from functools import cached_property

from pygame import FRect, Rect, Vector2

from game.kiosk.store import KioskStore
from game.storage.history import History
from game.storage.settings import Settings
from scenes.draw.canvas import Canvas
from scenes.stack.context import Context


def held_by(scene, skip=()):
    """Yield the path and value of all that a scene leads to, but for `__` names and caches."""
    queue, seen = deque([("scene", scene)]), set()
    while queue:
        path, value = queue.popleft()
        yield path, value
        if id(value) in seen or isinstance(value, (Enum, type, *skip)):
            continue
        seen.add(id(value))
        if isinstance(value, dict):
            queue += ((f"{path}[{key!r}]", each) for key, each in value.items())
        elif isinstance(value, list | tuple | deque):
            queue += ((f"{path}[{index}]", each) for index, each in enumerate(value))
        elif type(value).__module__.startswith(("scenes.", "game.")):
            attributes = getattr(value, "__dict__", {}).items()
            queue += (
                (f"{path}.{name}", each)
                for name, each in attributes
                if "__" not in name
                and not name.endswith("_cache")
                and not isinstance(getattr(type(value), name, None), cached_property)
            )


def state_of(scene):
    plain = bool | int | float | str | Enum | set | Vector2 | Rect | FRect | None
    held = held_by(scene, skip=(Canvas, Context, History, KioskStore, Settings))
    return {path: repr(value) for path, value in held if isinstance(value, plain)}
