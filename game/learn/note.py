"""One idea that the guide explains."""

from typing import NamedTuple


class Note(NamedTuple):
    key: str  # the part of the catalogue that has its `heading` and `text`
    show: tuple[str, ...] = ()  # the names of the places to light
