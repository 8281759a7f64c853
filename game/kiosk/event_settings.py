"""The settings that belong to the event, and how a station's own configuration overrules them."""

import contextlib
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from game.base.errors import DataError, naming_file
from game.base.reading import Parsed, read_bytes
from game.kiosk.attachments import MOST_MEGABYTES, NAME, Attachments
from game.kiosk.config import Config, setting_readers
from game.kiosk.events import EventFacts, Events, Fact
from game.kiosk.modes import PuzzleMode
from game.kiosk.names import BLOCKED, BlockList, own_list, shipped_list
from game.kiosk.puzzle_sets import PACK_SUFFIX, load_offered_packs, pack_as_file
from game.kiosk.staff import StaffFile
from game.kiosk.succession import Role

CONFIG_KEYS = ("event", "logo", "cutoff", "modes", "packs", "prizes", "limit")
# `blocked` holds the lines of an organiser's `blocked.txt`, and `words` those that staff added.
KEYS = (*CONFIG_KEYS, "blocked", "words")


class EventSettings:
    """Each setting is a fact of the event, in a form that means the same on every station."""

    def __init__(self, events: Events, staff: StaffFile, levels: Path, role: Role) -> None:
        self.attachments = Attachments(staff.path.with_name("files"))
        self._events, self._staff, self._levels, self._role = events, staff, levels, role
        self._readers = setting_readers(staff.path.parent)
        self._configured: dict[str, object] = {}
        for key in staff.configured.keys_set & set(CONFIG_KEYS):
            if key != "packs" or role is Role.KIOSK:  # only a kiosk needs to load them
                self._configured[key] = self._as_json(key, getattr(staff.configured, key))
        self.read_block_list()
        if earlier := staff.first_format_settings():
            self._events.set_facts(earlier)
            staff.set_overruled({key: self._configured.get(key) for key in earlier})
            if self._events.flush():  # or a kill or a full disk would lose them from both files
                staff.forget(earlier)

    @property
    def config(self) -> Config:
        self._refresh_if_changed()
        return self._config

    @property
    def block_list(self) -> BlockList:
        self._refresh_if_changed()
        return self._block_list

    @property
    def own(self) -> dict[str, object]:
        """The settings from this station's configuration file that staff have not overruled."""
        overruled = self._staff.overruled
        return {
            key: value
            for key, value in self._configured.items()
            if key not in overruled or overruled[key] != value
        }

    @property
    def of_event(self) -> dict[str, object]:
        self._refresh_if_changed()
        return self._of_event

    @property
    def words(self) -> list[str]:
        return _lines(self.of_event.get("words"))

    @property
    def attachment_names(self) -> list[str]:
        names = [str(self.of_event.get("logo")), *_lines(self.of_event.get("packs"))]
        return list(filter(NAME.fullmatch, names))

    def config_of(self, event: int) -> Config:
        """Return the configuration that applies to any event, for its name and its cut-off."""
        return self.config if event == self._events.current else self._read(self._facts(event))

    def change(self, key: str, value: Any) -> None:
        """Set one of `KEYS` for every station. A wrong value raises `DataError`."""
        checked = self._readers[key](Parsed(value, key)) if key in CONFIG_KEYS else value
        if key == "packs":
            load_offered_packs.cache_clear()  # a file may have been edited since it was last added
        self._events.set_facts({key: self._as_json(key, checked)})
        if key in self._configured:
            self._staff.set_overruled({key: self._configured[key]})
        self.refresh()

    def follow_event(self, key: str) -> None:
        """Use the event's value for a key, until the configuration file changes that key."""
        self._staff.set_overruled({key: self._configured.get(key)})
        self.refresh()

    def carry_over(self, old: int, now: datetime) -> None:
        """Give the current event another's settings, without a cut-off whose date has passed."""
        values, cutoff = self._facts(old), self.config_of(old).cutoff
        if cutoff and cutoff.day and not cutoff.time_left(now):
            values.pop("cutoff", None)
        self._events.set_facts(values)

    def read_block_list(self) -> None:
        self._configured.pop("blocked", None)
        if (lines := own_list(self._staff.path.with_name(BLOCKED))) is not None:
            self._configured["blocked"] = lines
        self._follow_edited_config()
        self.refresh()

    def refresh(self) -> None:
        self._fill_gaps()
        self._of_event = self._facts(self._events.current)
        own = self.own
        values = self._of_event | own
        as_configured = {key: getattr(self._staff.configured, key) for key in CONFIG_KEYS}
        changes = {key: value for key, value in as_configured.items() if key in own}
        config = replace(self._read(values), **changes)
        # Packs are on offer whenever there are some, so that they and the modes never conflict.
        modes = [mode for mode in config.modes if mode != PuzzleMode.PACKS or config.packs]
        modes += [PuzzleMode.PACKS] * (bool(config.packs) and PuzzleMode.PACKS not in modes)
        self._config = replace(config, modes=tuple(modes) or Config().modes)
        blocked = _lines(values["blocked"]) if "blocked" in values else shipped_list()
        self._block_list = BlockList([*blocked, *_lines(values.get("words"))])
        self._revision = self._events.revision

    def _refresh_if_changed(self) -> None:
        if self._revision != self._events.revision:
            self.refresh()

    def _facts(self, event: int) -> dict[str, object]:
        values = {key: fact.value for key, fact in self._events.facts(event).items() if key in KEYS}
        return {key: value for key, value in values.items() if value is not None}

    def _fill_gaps(self) -> None:
        """Give the event the configured settings that it lacks, at a version that staff outrank."""
        facts = self._events.facts()
        gaps = {
            key: Fact.of(facts[key].version + 1 if key in facts else 0, value)
            for key, value in self.own.items()
            if key not in facts or facts[key].value is None
        }
        self._events.receive(EventFacts((self._events.current,), gaps))

    def _follow_edited_config(self) -> None:
        """If the configuration was edited, update the event's settings that came from it."""
        before, facts = self._staff.last_configured, self._facts(self._events.current)
        file = str(self._staff.configured.file or "")
        now = self._configured | {"file": file}
        # A TV or a command with another file, or none, says nothing of the kiosk's configuration.
        if self._role is not Role.KIOSK and (not file or before.get("file", file) != file):
            return
        if self._role is not Role.KIOSK and "packs" in before:
            now["packs"] = before["packs"]
        edited = [key for key in KEYS if key in before and before[key] != now.get(key)]
        self._events.set_facts(
            {key: now.get(key) for key in edited if facts.get(key) == before[key]}
        )
        self._staff.last_configured = now

    def _as_json(self, key: str, value: Any) -> object:
        match key:
            case "logo" if value:
                with naming_file(value):
                    return self.attachments.add(read_bytes(value, MOST_MEGABYTES), value.suffix)
            case "packs":
                packs = load_offered_packs(value, self._levels)
                # A pack that was added twice counts once, in its latest form.
                latest = {(pack.id, pack.title): pack for pack in packs}
                return [
                    pack.id
                    if pack.shipped
                    else self.attachments.add(pack_as_file(pack), PACK_SUFFIX)
                    for pack in latest.values()
                ]
            case "prizes":
                return value
            case "limit":
                return {name: each for name, each in vars(value).items() if each is not None}
            case "modes" | "words" | "blocked":
                return list(map(str, value))
        return str(value or "")

    def _read(self, values: dict[str, object]) -> Config:
        """Return the station's configuration with an event's settings. A wrong one is left out."""
        settings = {key: getattr(Config(), key) for key in CONFIG_KEYS}
        for key in values.keys() & {"event", "cutoff", "modes", "prizes", "limit"}:
            with contextlib.suppress(DataError):
                settings[key] = self._readers[key](Parsed(values[key]))
        find = self.attachments.find
        packs = (find(n) if NAME.fullmatch(n) else n for n in _lines(values.get("packs")))
        settings |= {"logo": find(values.get("logo")), "packs": tuple(filter(None, packs))}
        return replace(self._staff.config, **settings)


def _lines(value: object) -> list[str]:
    return [each for each in value if isinstance(each, str)] if isinstance(value, list) else []
