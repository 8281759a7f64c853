"""One explanation that the tutorial's guide shows."""

from typing import NamedTuple


class Note(NamedTuple):
    key: str  # the part of the catalogue that has its `heading` and `text`
    show: tuple[str, ...] = ()  # the names of the parts of the screen to highlight
