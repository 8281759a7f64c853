"""Text that did not fit. Lettering copes by itself, and tells whoever is watching."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from typing import NamedTuple

READABLE_SIZE = 18  # design units


class Fault(StrEnum):
    TOO_SMALL = auto()
    CUT = auto()
    OVERFLOWED = auto()


class Misfit(NamedTuple):
    fault: Fault
    text: str


_watchers: list[set[Misfit]] = []


@contextmanager
def watching() -> Iterator[set[Misfit]]:
    """Collects the misfits of what is painted meanwhile. A cached picture is not painted again."""
    _watchers.append(set())
    try:
        yield _watchers[-1]
    finally:
        _watchers.pop()


def note(fault: Fault, text: str) -> None:
    for found in _watchers:
        found.add(Misfit(fault, text))


def note_if_small(text: str, pixels: float, scale: float) -> None:
    if pixels < int(READABLE_SIZE * scale):
        note(Fault.TOO_SMALL, text)
