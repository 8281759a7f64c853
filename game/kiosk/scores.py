"""Stores the scores and play counts of every event that this kiosk has run."""

import secrets
from collections.abc import Iterable
from contextlib import closing
from datetime import date, datetime, timedelta, timezone
from pathlib import Path
from typing import NamedTuple

from game.kiosk.modes import Mode
from game.storage.background_writer import BackgroundWriter
from game.storage.database import Database, Statement

_TOPIC = "scores"
_MIGRATIONS = (
    (
        "CREATE TABLE events (number INTEGER PRIMARY KEY)",
        # `at` is Unix time and `zone` its offset in seconds. `day` is the local date's ordinal.
        """CREATE TABLE scores (id INTEGER PRIMARY KEY, event INTEGER NOT NULL, mode TEXT NOT NULL,
            points INTEGER NOT NULL, name TEXT NOT NULL, at INTEGER NOT NULL, zone INTEGER NOT NULL,
            day INTEGER NOT NULL, removed INTEGER NOT NULL DEFAULT 0)""",
        "CREATE INDEX ranking ON scores (event, mode, removed, points DESC, at, day)",
        """CREATE TABLE plays (event INTEGER, day INTEGER, hour INTEGER, count INTEGER NOT NULL,
            PRIMARY KEY (event, day, hour))""",
    ),
)
# Only a known score's name can change. A removed one keeps its row, so no merge brings it back.
_STORE = """INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)
    ON CONFLICT DO UPDATE SET name = excluded.name WHERE excluded.name != '' AND NOT removed"""
_SELECT = "SELECT id, mode, points, name, at, zone FROM scores"
_ON_LEADERBOARD = "event = ? AND mode = ? AND removed = 0 AND day BETWEEN ? AND ?"


class Score(NamedTuple):
    id: int  # random, so that kiosks need not agree on it
    mode: Mode
    points: int
    name: str  # empty until the visitor gives one
    earned: datetime

    @classmethod
    def new(cls, mode: Mode, points: int, earned: datetime) -> "Score":
        return cls(secrets.randbits(63), mode, points, "", earned.replace(microsecond=0))


class Scores:
    """The score database. Queries cover the current event, and `day` narrows one to a date."""

    def __init__(self, path: Path) -> None:
        self._writer = BackgroundWriter()
        self._database = Database(path, _MIGRATIONS, self._writer, _TOPIC)
        self.event: int = self._database.read("SELECT max(number) FROM events")[0][0] or 1
        self._last_set_aside = self.set_aside

    @property
    def write_error(self) -> str:
        """Why scores cannot be written to the disk, or "" if they can."""
        return self._writer.failures.get(_TOPIC, "")

    @property
    def set_aside(self) -> Path | None:
        """Where a damaged database was moved to, if one was found."""
        return self._database.set_aside

    def store(self, scores: Iterable[Score]) -> bool:
        """Add scores or set their names, and return whether they are safely on the disk."""
        self._write(*((_STORE, self._row(score)) for score in scores))
        return self._flush()

    def remove(self, score: Score) -> None:
        self._write(("UPDATE scores SET removed = 1, name = '' WHERE id = ?", (score.id,)))
        self._flush()

    def start_event(self) -> None:
        self.event += 1
        self._write()
        self._flush()

    def count_play(self, began: datetime) -> None:
        sql = "INSERT INTO plays VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1"
        self._write((sql, (self.event, began.toordinal(), began.hour)))

    def plays_by_hour(self, day: date | None) -> list[int]:
        sql = """SELECT hour, sum(count) FROM plays
            WHERE event = ? AND day BETWEEN ? AND ? GROUP BY hour"""
        counts = dict(self._database.read(sql, self.event, *_day_range(day)))
        return [counts.get(hour, 0) for hour in range(24)]

    def best(self, mode: Mode, day: date | None, count: int, skip: int = 0) -> list[Score]:
        """Return a page of a leaderboard. Of equal scores the earlier comes first."""
        sql = (
            f"{_SELECT} WHERE {_ON_LEADERBOARD} ORDER BY points DESC, at, day, id LIMIT ? OFFSET ?"
        )
        return self._select(sql, self.event, mode, *_day_range(day), count, skip)

    def size(self, mode: Mode, day: date | None) -> int:
        return self._count(_ON_LEADERBOARD, self.event, mode, *_day_range(day))

    def rank(self, score: Score, day: date | None) -> int:
        ahead = f"{_ON_LEADERBOARD} AND points >= ? AND (points > ? OR (at, day, id) < (?, ?, ?))"
        place = score.points, int(score.earned.timestamp()), score.earned.toordinal(), score.id
        return 1 + self._count(
            ahead, self.event, score.mode, *_day_range(day), score.points, *place
        )

    def all_scores(self) -> list[Score]:
        sql = f"{_SELECT} WHERE event = ? AND removed = 0 ORDER BY mode, points DESC, at, day, id"
        return self._select(sql, self.event)

    def by_id(self) -> dict[int, Score]:
        """Return the scores of every event, without the removed ones."""
        return {score.id: score for score in self._select(f"{_SELECT} WHERE removed = 0")}

    def removed_ids(self) -> set[int]:
        return {key for (key,) in self._database.read("SELECT id FROM scores WHERE removed")}

    def total(self) -> int:
        return self._count("event = ? AND removed = 0", self.event)

    def close(self) -> None:
        with closing(self._writer):
            self._database.close()

    def _flush(self) -> bool:
        """Wait for the disk. If a damaged file was replaced, refill the new one from memory."""
        flushed = self._database.flush()
        if self.set_aside == self._last_set_aside:
            return flushed
        self._last_set_aside = self.set_aside
        for table, width in (("scores", 9), ("plays", 4)):
            sql = f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * width)})"
            self._write(*((sql, row) for row in self._database.read(f"SELECT * FROM {table}")))
        return self._database.flush()

    def _write(self, *statements: Statement) -> None:
        # The event is inserted each time, since a file that replaces a damaged one has none.
        event = "INSERT OR IGNORE INTO events VALUES (?)", (self.event,)
        self._database.write_all([event, *statements])

    def _row(self, score: Score) -> tuple[object, ...]:
        earned, zone = score.earned, score.earned.utcoffset() or timedelta()
        when = int(earned.timestamp()), int(zone.total_seconds()), earned.toordinal()
        return score.id, self.event, score.mode, score.points, score.name, *when

    def _select(self, sql: str, *values: object) -> list[Score]:
        return [
            Score(key, Mode(mode), points, name, _local_time(at, zone))
            for key, mode, points, name, at, zone in self._database.read(sql, *values)
        ]

    def _count(self, where: str, *values: object) -> int:
        return int(self._database.read(f"SELECT count(*) FROM scores WHERE {where}", *values)[0][0])


def _day_range(day: date | None) -> tuple[int, int]:
    return (day or date.min).toordinal(), (day or date.max).toordinal()


def _local_time(at: int, zone: int) -> datetime:
    return datetime.fromtimestamp(at, timezone(timedelta(seconds=zone)))
