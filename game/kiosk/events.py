"""The events that a station knows, which of them is current, and the facts of each."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.base.errors import DataError
from game.base.parsing import parse_json
from game.kiosk.score_file import ScoreFile
from game.kiosk.succession import Opening, new_id
from game.storage.database import Statement

_WRITTEN_ID = re.compile("e[0-9a-f]{1,12}")  # the letter keeps a spreadsheet from rounding it
_ADD = """INSERT OR IGNORE INTO events (id, within, position)
    SELECT ?1, ?1, coalesce(max(position), 0) + 1 FROM events"""
_LATER_FACT_WINS = """ON CONFLICT DO UPDATE SET version = excluded.version, value = excluded.value
    WHERE (excluded.version, excluded.value) > (version, value)"""
_COMBINE = (
    "UPDATE events SET within = ?1 WHERE within = ?2",
    "UPDATE scores SET event = ?1 WHERE event = ?2",
    """INSERT INTO plays SELECT ?1, day, hour, count FROM plays WHERE event = ?2
        ON CONFLICT DO UPDATE SET count = count + excluded.count""",
    f"""INSERT INTO facts SELECT ?1, key, version, value FROM facts WHERE event = ?2
        {_LATER_FACT_WINS}""",
    "DELETE FROM plays WHERE event = ?2",
    "DELETE FROM facts WHERE event = ?2",
)


class Fact(NamedTuple):
    """A setting or a prize. Of two versions every station keeps the greater."""

    version: int  # counts changes, so that no clock decides
    text: str  # JSON

    @classmethod
    def of(cls, version: int, value: object) -> "Fact":
        return cls(version, json.dumps(value, separators=(",", ":"), sort_keys=True))

    @property
    def value(self) -> object:
        try:
            return parse_json(self.text)
        except DataError:
            return None


class EventFacts(NamedTuple):
    """An event's ids and facts, as stations pass them to each other."""

    ids: tuple[int, ...]  # several, if events were combined
    facts: Mapping[str, Fact]


def written_id(event: int) -> str:
    return f"e{event:x}"


def read_id(text: str) -> int | None:
    text = text.strip().lower()
    return int(text[1:], 16) if _WRITTEN_ID.fullmatch(text) else None


class Events:
    def __init__(self, file: ScoreFile) -> None:
        self._file = file
        self.revision = 0  # rises when the current event or a fact changes
        if len(file.read("SELECT * FROM station")) < 2:
            # A kiosk and its TV may start together on one file, so the first to write decides.
            first = {"id": new_id(), "opening": Opening(0, new_id())}
            sql = "INSERT OR IGNORE INTO station VALUES (?, ?)"
            file.write(*((sql, (key, json.dumps(value))) for key, value in first.items()))
            file.refresh()
        self._load()

    def read_again(self) -> None:
        """Take in what another process has added to the file."""
        self._file.refresh_keeping_rows()
        self._load()

    def _load(self) -> None:
        file = self._file
        self.revision += 1
        stored = {key: json.loads(value) for key, value in file.read("SELECT * FROM station")}
        self.station_id: int = stored["id"]
        round_number, event, follows, stations = stored["opening"]
        self.opening = Opening(round_number, event, tuple(follows), tuple(map(tuple, stations)))
        self._within: dict[int, int] = dict(file.read("SELECT id, within FROM events"))
        self.add(event)

    @property
    def current(self) -> int:
        return self.resolve(self.opening.event)

    def __contains__(self, event: int) -> bool:
        return event in self._within

    def resolve(self, event: int) -> int:
        """Return the one id under which an event is kept, whichever of its ids is given."""
        return self._within.get(event, event)

    def ids_of(self, event: int) -> tuple[int, ...]:
        kept = self.resolve(event)
        return tuple(sorted({kept, *(key for key in self._within if self._within[key] == kept)}))

    def in_order(self) -> list[int]:
        """Return every event, in the order in which this station came to know them."""
        sql = "SELECT within FROM events GROUP BY within ORDER BY min(position)"
        return [event for (event,) in self._file.read(sql)]

    def add(self, event: int) -> int:
        """Make an event known, and return the id under which it is kept."""
        if event not in self._within:
            self._within[event] = event
            self._file.write((_ADD, (event,)))
        return self._within[event]

    def enter(self, opening: Opening) -> None:
        if opening != self.opening:
            self.add(opening.event)
            self.opening = opening
            self._write(("REPLACE INTO station VALUES ('opening', ?)", (json.dumps(opening),)))

    def combine(self, events: Iterable[int]) -> None:
        """Merge several events into the one with the lowest id. This cannot be undone."""
        kept, *others = sorted({self.add(event) for event in events}) or [0]
        if others:
            self._within |= {key: kept for other in others for key in self.ids_of(other)}
            self._write(*((sql, (kept, other)) for other in others for sql in _COMBINE))

    def shared_in(self, folder: str) -> list[int]:
        """Return the events that were current while this station used a folder, in order."""
        sql = "SELECT within FROM events WHERE folder = ? GROUP BY within ORDER BY min(position)"
        return [event for (event,) in self._file.read(sql, folder)]

    def mark_shared_in(self, folder: str) -> None:
        if self.current not in self.shared_in(folder):
            self._write(("UPDATE events SET folder = ? WHERE within = ?", (folder, self.current)))

    def facts(self, event: int | None = None) -> dict[str, Fact]:
        sql = "SELECT key, version, value FROM facts WHERE event = ?"
        rows = self._file.read(sql, self.current if event is None else self.resolve(event))
        return {key: Fact(version, text) for key, version, text in rows}

    def set_facts(self, values: Mapping[str, object], event: int | None = None) -> None:
        """Change facts of an event, by default the current one, on every station."""
        facts = self.facts(event)
        versions = {key: facts[key].version + 1 if key in facts else 1 for key in values}
        changed = {key: Fact.of(versions[key], value) for key, value in values.items()}
        self.receive(EventFacts((self.current if event is None else event,), changed))

    def notes(self, event: int) -> EventFacts:
        return EventFacts(self.ids_of(event), self.facts(event))

    def receive(self, notes: EventFacts) -> None:
        """Combine the events with these ids, and store each fact that is newer than ours."""
        self.combine(notes.ids)
        event = self.resolve(notes.ids[0])
        known = self.facts(event)
        sql = f"INSERT INTO facts VALUES (?, ?, ?, ?) {_LATER_FACT_WINS}"
        new = [
            (sql, (event, key, *fact))
            for key, fact in notes.facts.items()
            if key not in known or fact > known[key]
        ]
        if new:
            self._write(*new)

    def flush(self) -> bool:
        """Wait for the disk, and return whether every change is on it."""
        return self._file.flush()

    def _write(self, *statements: Statement) -> None:
        self._file.write(*statements)
        self.revision += 1
