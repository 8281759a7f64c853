"""Refuses the keys that nothing reads in a file that a person typed, so that a typo is noticed."""

from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from typing import Any

from game.base.errors import DataError
from game.base.reading import Json, Parsed
from game.base.text import shortened


def unknown_keys(node: Parsed, known: Collection[str]) -> Iterator[DataError]:
    """Yield a fault for each key of an object that is not known, naming the nearest that is."""
    for key in node.value if isinstance(node.value, dict) else ():
        if key not in known:
            typed = shortened(key)
            place = f"{node.place}.{typed}" if node.place else typed
            if nearest := get_close_matches(typed.lower(), known, n=1, cutoff=0):
                options = ", ".join(known)
                yield DataError("data.unknown_key", place=place, key=nearest[0], options=options)
            else:
                yield DataError("data.needless_key", place=place)


def unread_keys(node: Parsed, read: Callable[[Parsed], object]) -> Iterator[DataError]:
    """Read a document, and return a fault for each key, at any depth, that `read` never sought."""
    watched = Parsed(_watched(node.value), node.place)
    read(watched)
    return _never_sought(watched)


class _WatchedObject(Json):
    """A JSON object that notes the keys that are sought in it, whether or not it has them."""

    def __init__(self, entries: Json) -> None:
        super().__init__(entries)
        self.sought: dict[str, None] = {}

    def __contains__(self, key: object) -> bool:
        self.sought[str(key)] = None
        return super().__contains__(key)

    def get(self, key: str, default: Any = None) -> Any:
        self.sought[key] = None
        return super().get(key, default)


def _watched(value: object) -> object:
    if isinstance(value, dict):
        return _WatchedObject({key: _watched(child) for key, child in value.items()})
    return list(map(_watched, value)) if isinstance(value, list) else value


def _never_sought(node: Parsed) -> Iterator[DataError]:
    if isinstance(node.value, _WatchedObject):
        known = list(node.value.sought)
        yield from unknown_keys(node, known)
        for key in filter(node.__contains__, known):
            yield from _never_sought(node[key])
    elif isinstance(node.value, list):
        for item in node.items():
            yield from _never_sought(item)
