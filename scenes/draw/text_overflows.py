"""Reports text that was cut, shrunk too far or overflowed, for the layout tests and the gallery."""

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
    """Collect the faults of the text painted in this block. Cached pictures report nothing."""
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
