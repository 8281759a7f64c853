"""Reads the organiser's TOML file. `assets/kiosk/kiosk.toml` is a commented example."""

import os.path
import platform
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from game.base.errors import naming_file
from game.base.parsing import read_toml
from game.base.reading import Parsed
from game.base.text import languages
from game.base.unknown_keys import unknown_keys
from game.core.seats import BOTS, SeatKind
from game.kiosk.cutoff import Cutoff
from game.kiosk.modes import PuzzleMode, all_modes, game_modes
from game.levels import one_line

PIN = re.compile("[0-9]{4,12}")
LONGEST_EVENT_NAME = 60
LONGEST_STATION_NAME = 32
# What every system takes as a folder's name. Windows keeps a few names for its devices.
_STATION = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w([\w .-]*\w)?", re.IGNORECASE)
LOGO_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_LONGEST_IDLE = 3600
MOST_PACKS = 8
LIMIT_RANGES = {"minutes": (1, 600), "replays": (0, 100)}

_Text = TypeVar("_Text", bound=str)


class ScreenLayout(StrEnum):
    UPRIGHT = "upright"
    TABLE = "table"  # a flat screen, with people around it


@dataclass(frozen=True)
class IdleTimes:
    """Seconds without input before "Still there?", and from that question to the reset."""

    menu: int = 30
    game: int = 45
    puzzle: int = 45
    countdown: int = 12
    staff: int = 120  # until the staff's panel closes, which asks nothing


@dataclass(frozen=True)
class TurnLimit:
    """How long a visitor may go on starting runs, and how often after the first."""

    minutes: int | None = None
    replays: int | None = None


def _usual_bots() -> dict[str, SeatKind]:
    return {name: mode.bots for name, mode in game_modes().items()}


@dataclass(frozen=True)
class Config:
    event: str = ""
    logo: Path | None = None
    language: str | None = None
    modes: tuple[str, ...] = (
        PuzzleMode.TIME_ATTACK,
        PuzzleMode.DUEL,
        PuzzleMode.FAMILY,
        "quick_enigma",
    )
    packs: tuple[str | Path, ...] = ()  # files, or names in the levels folders
    layout: ScreenLayout = ScreenLayout.UPRIGHT
    share: Path | None = None
    station: str = ""
    cutoff: Cutoff | None = None
    prizes: bool = True  # whether visitors are told of a prize draw
    pin: str = ""
    idle: IdleTimes = IdleTimes()
    limit: TurnLimit = TurnLimit()
    bots: Mapping[str, SeatKind] = field(default_factory=_usual_bots)
    display: int = 1  # which of the computer's screens it fills, from the command line
    file: Path | None = field(default=None, compare=False)  # the configuration file, if any
    file_keys: frozenset[str] = field(default=frozenset(), compare=False)

    @property
    def keys_set(self) -> set[str]:
        """The keys that were given a value, even if that is the default."""
        changed = {key for key, value in vars(Config()).items() if value != getattr(self, key)}
        return changed | self.file_keys

    @property
    def station_name(self) -> str:
        """The `station`, or else the computer's name."""
        computer = re.sub(r"[^\w-]", "-", platform.node().partition(".")[0])[:LONGEST_STATION_NAME]
        return self.station or (computer if _STATION.fullmatch(computer) else "kiosk")


def read_config(path: Path) -> Config:
    readers = setting_readers(path.parent)
    with naming_file(path):
        entries = _entries(read_toml(path), readers)
        config = Config(**{key: readers[key](node) for key, node in entries.items()})
        if PuzzleMode.PACKS in config.modes and not config.packs:
            raise entries["modes"].fault("kiosk.config.no_packs")
    return replace(config, file=path.resolve(), file_keys=frozenset(entries))


def setting_readers(folder: Path) -> dict[str, Callable[[Parsed], Any]]:
    """Return the function that checks and converts each setting. Paths start from `folder`."""
    return {
        "event": _event,
        "logo": lambda node: _logo(node, folder),
        "language": lambda node: _keyword(node, languages()),
        "modes": _modes,
        "packs": lambda node: _packs(node, folder),
        "layout": lambda node: _keyword(node, list(ScreenLayout)),
        "share": lambda node: _share(node, folder),
        "station": _station,
        "cutoff": _cutoff,
        "prizes": _yes_or_no,
        "pin": _pin,
        "idle": _idle,
        "limit": _limit,
        "bots": _bots,
    }


def _entries(table: Parsed, known: Collection[str]) -> dict[str, Parsed]:
    """Return a table's values by key, refusing unknown keys so that no typo goes unnoticed."""
    if not isinstance(table.value, dict):
        raise table.fault("kiosk.config.not_section", options=", ".join(known))
    for fault in unknown_keys(table, known):
        raise fault
    return table.members()


def _keyword(node: Parsed, options: Collection[_Text]) -> _Text:
    """Return the option that was typed, in any case and with any spaces around it."""
    typed = str(node.value).strip().lower()
    return next((each for each in options if each.lower() == typed), None) or node.choice(options)


def _event(node: Parsed) -> str:
    if not isinstance(node.value, str) or len(node.value) > LONGEST_EVENT_NAME:
        raise node.fault("kiosk.config.event", most=LONGEST_EVENT_NAME)
    return one_line(node.value)


def _path_text(node: Parsed) -> str:
    # Between double quotes, TOML reads the start of `\new.png` as a line break.
    if re.search(r"[\0\b\t\n\f\r]", node.text()):
        raise node.fault("kiosk.config.backslash")
    return node.text()


def _logo(node: Parsed, folder: Path) -> Path | None:
    if not _path_text(node):
        return None
    path = folder / node.text()
    # Unlike `Path`, `os.path` does not raise for a name that is too long.
    if path.suffix.lower() not in LOGO_SUFFIXES or not os.path.isfile(path):  # noqa: PTH113
        raise node.fault("kiosk.config.logo", path=path)
    return path.resolve()


def _share(node: Parsed, folder: Path) -> Path | None:
    # The drive is not asked about the path, since it may be away or never answer.
    typed = os.path.expanduser(_path_text(node).strip())  # noqa: PTH111
    return Path(os.path.abspath(folder / typed)) if typed else None  # noqa: PTH100


def _station(node: Parsed) -> str:
    name = one_line(str(node.value)) if type(node.value) in (str, int) else "?"
    if name and not (len(name) <= LONGEST_STATION_NAME and _STATION.fullmatch(name)):
        raise node.fault("kiosk.config.station", most=LONGEST_STATION_NAME)
    return name


def _cutoff(node: Parsed) -> Cutoff | None:
    """Read a time of day, with or without a date, as text or as TOML's own kind of value."""
    if not (typed := str(node.value).strip()):
        return None
    try:
        return Cutoff.parse(typed)
    except (ValueError, OverflowError, OSError):
        raise node.fault("kiosk.config.cutoff") from None


def _modes(node: Parsed) -> tuple[str, ...]:
    if not isinstance(node.value, list) or not node.value:
        raise node.fault("kiosk.config.modes", options=", ".join(all_modes()))
    return tuple(dict.fromkeys(_keyword(item, all_modes()) for item in node.items()))


def _packs(node: Parsed, folder: Path) -> tuple[str | Path, ...]:
    """Read each item as a file beside the configuration if there is one, and else as a name."""
    if not isinstance(node.value, list) or len(node.value) > MOST_PACKS:
        raise node.fault("kiosk.config.packs", most=MOST_PACKS)
    names = dict.fromkeys(_path_text(item).strip() for item in node.items())
    return tuple(
        (folder / name).resolve() if os.path.isfile(folder / name) else name  # noqa: PTH113
        for name in names
    )


def _yes_or_no(node: Parsed) -> bool:
    if not isinstance(node.value, bool):
        raise node.fault("data.not_a_choice", options="true, false")
    return node.value


def _limit(table: Parsed) -> TurnLimit:
    entries = _entries(table, LIMIT_RANGES)
    return TurnLimit(**{key: node.integer(*LIMIT_RANGES[key]) for key, node in entries.items()})


def _pin(node: Parsed) -> str:
    # TOML has no integers with a leading zero, so a number without quotes loses nothing.
    pin = str(node.value) if isinstance(node.value, str | int) else ""
    if not PIN.fullmatch(pin):
        raise node.fault("kiosk.config.pin")
    return pin


def _idle(table: Parsed) -> IdleTimes:
    def seconds(node: Parsed) -> int:
        if type(node.value) is not int or not 1 <= node.value <= _LONGEST_IDLE:
            raise node.fault("kiosk.config.seconds", most=_LONGEST_IDLE)
        return node.value

    entries = _entries(table, vars(IdleTimes()))
    return IdleTimes(**{key: seconds(node) for key, node in entries.items()})


def _bots(table: Parsed) -> dict[str, SeatKind]:
    entries = _entries(table, _usual_bots())
    return _usual_bots() | {key: _keyword(node, BOTS) for key, node in entries.items()}
