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


class TextFault(NamedTuple):
    fault: Fault
    text: str


_collectors: list[set[TextFault]] = []


@contextmanager
def collecting_faults() -> Iterator[set[TextFault]]:
    """Collect the faults of the text painted in this block. Cached pictures report nothing."""
    _collectors.append(set())
    try:
        yield _collectors[-1]
    finally:
        _collectors.pop()


def report(fault: Fault, text: str) -> None:
    for found in _collectors:
        found.add(TextFault(fault, text))


def report_if_small(text: str, pixels: float, scale: float) -> None:
    if pixels < int(READABLE_SIZE * scale):
        report(Fault.TOO_SMALL, text)
