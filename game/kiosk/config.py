"""Reads the organiser's TOML file. `assets/kiosk/kiosk.toml` is a commented example."""

import os.path
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from game.base.errors import naming_file
from game.base.parsing import read_toml
from game.base.reading import Node
from game.base.text import languages
from game.core.seats import SeatKind
from game.kiosk.modes import Mode
from game.levels import one_line

PIN = re.compile("[0-9]{4,12}")
LONGEST_EVENT_NAME = 60
_LOGO_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_BOT_LEVELS = (SeatKind.EASY, SeatKind.MEDIUM, SeatKind.HARD)
_LONGEST_IDLE = 3600
_DEFAULT_BOTS = {
    Mode.QUICK_ENIGMA: SeatKind.EASY,
    Mode.ENIGMA: SeatKind.MEDIUM,
    Mode.AMUNRE: SeatKind.MEDIUM,
}

_Text = TypeVar("_Text", bound=str)


@dataclass(frozen=True)
class IdleTimes:
    """Seconds without input before "Still there?", and from that question to the reset."""

    menu: int = 30
    game: int = 60
    puzzle: int = 180
    countdown: int = 15


@dataclass(frozen=True)
class Config:
    event: str = ""
    logo: Path | None = None
    language: str | None = None
    modes: tuple[Mode, ...] = (Mode.TIME_ATTACK, Mode.QUICK_ENIGMA)
    pin: str = ""
    idle: IdleTimes = IdleTimes()
    bots: Mapping[Mode, SeatKind] = field(default_factory=_DEFAULT_BOTS.copy)


def read_config(path: Path) -> Config:
    readers: dict[str, Callable[[Node], Any]] = {
        "event": _event,
        "logo": lambda node: _logo(node, path.parent),
        "language": lambda node: _keyword(node, languages()),
        "modes": _modes,
        "pin": _pin,
        "idle": _idle,
        "bots": _bots,
    }
    with naming_file(path):
        entries = _entries(read_toml(path), readers)
        return Config(**{key: readers[key](node) for key, node in entries.items()})


def _entries(table: Node, known: Collection[str]) -> dict[str, Node]:
    """Return a table's values by key, refusing unknown keys so that no typo goes unnoticed."""
    if not isinstance(table.value, dict):
        raise table.fault("kiosk.config.not_section", options=", ".join(known))
    for key in table.value:
        if key not in known:
            raise table[key].fault("kiosk.config.unknown", options=", ".join(known))
    return {key: table[key] for key in table.value}


def _keyword(node: Node, options: Collection[_Text]) -> _Text:
    """Return the option that was typed, in any case and with any spaces around it."""
    typed = str(node.value).strip().lower()
    return next((each for each in options if each.lower() == typed), None) or node.choice(options)


def _event(node: Node) -> str:
    if not isinstance(node.value, str) or len(node.value) > LONGEST_EVENT_NAME:
        raise node.fault("kiosk.config.event", most=LONGEST_EVENT_NAME)
    return one_line(node.value)


def _logo(node: Node, folder: Path) -> Path | None:
    if not node.text():
        return None
    # Between double quotes, TOML reads the start of `\new.png` as a line break.
    if re.search(r"[\b\t\n\f\r]", node.text()):
        raise node.fault("kiosk.config.backslash")
    path = folder / node.text()
    # Unlike `Path`, `os.path` does not raise for a name that is too long.
    if path.suffix.lower() not in _LOGO_SUFFIXES or not os.path.isfile(path):  # noqa: PTH113
        raise node.fault("kiosk.config.logo", path=path)
    return path.resolve()


def _modes(node: Node) -> tuple[Mode, ...]:
    if not isinstance(node.value, list) or not node.value:
        raise node.fault("kiosk.config.modes", options=", ".join(Mode))
    return tuple(dict.fromkeys(_keyword(item, list(Mode)) for item in node.items()))


def _pin(node: Node) -> str:
    # TOML has no integers with a leading zero, so a number without quotes loses nothing.
    pin = str(node.value) if isinstance(node.value, str | int) else ""
    if not PIN.fullmatch(pin):
        raise node.fault("kiosk.config.pin")
    return pin


def _idle(table: Node) -> IdleTimes:
    def seconds(node: Node) -> int:
        if type(node.value) is not int or not 1 <= node.value <= _LONGEST_IDLE:
            raise node.fault("kiosk.config.seconds", most=_LONGEST_IDLE)
        return node.value

    entries = _entries(table, vars(IdleTimes()))
    return IdleTimes(**{key: seconds(node) for key, node in entries.items()})


def _bots(table: Node) -> dict[Mode, SeatKind]:
    entries = _entries(table, _DEFAULT_BOTS)
    return _DEFAULT_BOTS | {Mode(key): _keyword(node, _BOT_LEVELS) for key, node in entries.items()}
