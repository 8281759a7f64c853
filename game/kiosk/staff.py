"""The staff panel's stored settings, and its PIN lock."""

import contextlib
import logging
import secrets
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from game.base.errors import DataError, cause_of
from game.base.reading import Json, Parsed
from game.kiosk.config import PIN, Config, setting_readers
from game.kiosk.modes import PuzzleMode
from game.storage.settings_file import SettingsFile

log = logging.getLogger(__name__)

FORMAT = 2
STATION_KEYS = ("layout", "share", "station")  # the settings that staff change for one station
_FIRST_EVENT_KEYS = ("event", "modes", "cutoff")
FREE_TRIES = 3
_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 5, 300
_PIN_DIGITS = 6
_DEFAULT_VOLUME = 80
_EARLIER_DEFAULT_MODES = (  # as files of format 1 have them
    [PuzzleMode.TIME_ATTACK, "quick_enigma"],
    [PuzzleMode.TIME_ATTACK, PuzzleMode.DUEL, "quick_enigma"],
)


class StaffFile:
    """The staff's settings, saved at each change. A missing or wrong value reads as its default."""

    def __init__(self, path: Path, config: Config) -> None:
        self.path = path
        self.configured = config
        self._readers = setting_readers(path.parent)
        self.write_error = ""  # why the last change is not on the disk
        self._values: Json = {}
        self._file = SettingsFile(path, FORMAT)
        try:
            self._values = self._file.read()
        except DataError as error:
            log.warning("Could not read %s, so the defaults apply: %s", path, error)
        except OSError:
            pass
        self.config = self._overridden()

    def generated_pin(self) -> str:
        """Return the random PIN that is used when none is configured, creating it if needed."""
        if not PIN.fullmatch(Parsed(self._values).optional_text("pin")):
            self._set(pin=f"{secrets.randbelow(10**_PIN_DIGITS):0{_PIN_DIGITS}}")
        return str(self._values["pin"])

    def set_pin(self, pin: str) -> None:
        """Replace the generated PIN. One that is not 4 to 12 digits raises `DataError`."""
        self._set(pin=self._readers["pin"](Parsed(pin, "PIN")), failures=0)

    @property
    def failures(self) -> int:
        return self._integer("failures", 0, 10**9)

    @failures.setter
    def failures(self, count: int) -> None:
        self._set(failures=count)

    @property
    def volume(self) -> int:
        return self._integer("volume", _DEFAULT_VOLUME, 100)

    @volume.setter
    def volume(self, percent: int) -> None:
        self._set(volume=max(0, min(100, percent)))

    def change(self, key: str, value: object) -> None:
        """Override one of `STATION_KEYS`, as it would be written in the configuration.

        A wrong value raises `DataError`.
        """
        checked = self._readers[key](Parsed(value, key))
        configured = _as_json(getattr(self.configured, key))
        self._set(**{key: _as_json(checked), f"configured_{key}": configured})
        self.config = self._overridden()

    @property
    def overruled(self) -> Json:
        """The configured values of the event's settings that staff have since set on the panel."""
        return self._table("overruled")

    def set_overruled(self, values: Json) -> None:
        self._set(overruled=self.overruled | values)

    @property
    def last_configured(self) -> Json:
        """The event's settings as the configuration had them when last read, and its `file`."""
        return self._table("last_configured")

    @last_configured.setter
    def last_configured(self, values: Json) -> None:
        if values != self.last_configured:
            self._set(last_configured=values)

    def first_format_settings(self) -> Json:
        """Return the settings that format 1 kept here, and that now belong to the event."""
        found = {key: self._values[key] for key in _FIRST_EVENT_KEYS if self._is_in_force(key)}
        if isinstance(modes := found.get("modes"), list) and self.configured.packs:
            found |= {} if PuzzleMode.PACKS in modes else {"packs": []}
        return found

    def forget(self, keys: Iterable[str]) -> None:
        self._set(**dict.fromkeys(keys))

    def _overridden(self) -> Config:
        changes = {}
        for key in filter(self._is_in_force, STATION_KEYS):
            with contextlib.suppress(DataError):
                changes[key] = self._readers[key](Parsed(self._values[key]))
        return replace(self.configured, **changes)

    def _is_in_force(self, key: str) -> bool:
        """Whether staff have set a key, and the organiser has not changed it since."""
        configured, then = getattr(self.configured, key), self._values.get(f"configured_{key}")
        if key == "modes" and isinstance(then, list):
            # Format 1 counted the mode that `packs` adds, and had other defaults.
            then = [mode for mode in then if mode != PuzzleMode.PACKS or mode in configured]
            if then in _EARLIER_DEFAULT_MODES and "modes" not in self.configured.keys_set:
                then = list(configured)
        return self._values.get(key) is not None and then == _as_json(configured)

    def _table(self, key: str) -> Json:
        return value if isinstance(value := self._values.get(key), dict) else {}

    def _integer(self, key: str, default: int, most: int) -> int:
        return Parsed(self._values).optional(key, lambda node: node.integer(0, most), default)

    def _set(self, **changes: object) -> None:
        self._values |= changes
        self._file.unwritten |= changes
        try:
            self._file.write()
        except OSError as error:
            log.warning("Could not write %s: %s", self.path, error)
            self.write_error = cause_of(error)
        else:
            self.write_error = ""


class PinLock:
    """Checks the PIN, and makes each try wait longer after several wrong ones.

    The wait counts frame time and starts again with the program, so neither setting the clock nor
    restarting shortens it.
    """

    def __init__(self, pin: str, file: StaffFile) -> None:
        self._pin = pin
        self._file = file
        self.wait = _wait_after(file.failures)

    def update(self, seconds: float) -> None:
        self.wait = max(0, self.wait - seconds)

    def try_pin(self, guess: str) -> bool:
        """Try a PIN and count a failure. During the wait every PIN is refused."""
        if self.wait:
            return False
        right = secrets.compare_digest(guess.encode(), self._pin.encode())
        self._file.failures = 0 if right else self._file.failures + 1
        self.wait = _wait_after(self._file.failures)
        return right


def _as_json(setting: object) -> object:
    """Return a setting as JSON holds it."""
    return list(setting) if isinstance(setting, tuple) else str(setting or "")


def _wait_after(failures: int) -> float:
    if failures < FREE_TRIES:
        return 0
    return min(_LONGEST_WAIT_SECONDS, _FIRST_WAIT_SECONDS << min(failures - FREE_TRIES, 16))
