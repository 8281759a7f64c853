"""Stores the scores, draws and play counts of every event that this kiosk has run."""

import json
from collections.abc import Collection, Iterable, Sequence
from contextlib import closing
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from game.kiosk.score import CODE_COUNT, ROW_COLUMNS, Score, ScoreRow, code_number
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
    (
        "ALTER TABLE scores ADD player TEXT",  # SQL cannot fold case, so `Scores` fills it in
        "ALTER TABLE scores ADD renamed INTEGER NOT NULL DEFAULT 0",
        # Whether the score was made or changed here, so that this station must share it.
        "ALTER TABLE scores ADD own INTEGER NOT NULL DEFAULT 1",
        "DROP INDEX IF EXISTS ranking",
        """CREATE INDEX ranking
            ON scores (event, mode, removed, points DESC, at, day, id, zone, player)""",
        """CREATE INDEX players
            ON scores (event, removed, player, mode, points DESC, at, day, id, zone)""",
        "CREATE TABLE starts (event INTEGER PRIMARY KEY, folder TEXT NOT NULL, at INTEGER)",
        "CREATE TABLE draws (event INTEGER PRIMARY KEY, at INTEGER, winners TEXT NOT NULL)",
    ),
)
_INSERT = f"""INSERT INTO scores ({ROW_COLUMNS}, event, day, player, own)
    VALUES ({", ".join("?" * (len(ScoreRow._fields) + 4))})"""
# A removed score keeps its row, so no merge brings it back.
_STORE = f"""{_INSERT} ON CONFLICT DO UPDATE
    SET name = excluded.name, player = excluded.player, own = 1
    WHERE excluded.name > name AND NOT removed AND NOT renamed"""
_RECEIVED_COLUMNS = ", ".join((*ScoreRow._fields[1:], "event", "day", "player"))
# The condition guards the file, in which another process may have put something newer.
_RECEIVE = f"""{_INSERT} ON CONFLICT DO UPDATE
    SET ({_RECEIVED_COLUMNS}) = (excluded.{_RECEIVED_COLUMNS.replace(", ", ", excluded.")})
    WHERE event != excluded.event
    OR (excluded.removed, excluded.renamed, excluded.name) >= (removed, renamed, name)"""
_RENAME = """UPDATE scores SET name = ?, player = ?, renamed = max(renamed + 1, ?), own = 1
    WHERE id = ? AND NOT removed"""
_AMONG = "id IN (SELECT value FROM json_each(?))"
_MOST_UNWRITTEN = 4  # transactions, since a visitor's score waits for those before it


class Draw(NamedTuple):
    """An event's latest prize draw. One without winners takes the last off the screens."""

    at: int = 0  # Unix time
    winners: tuple[int, ...] = ()  # the ids of their scores


class Scores:
    """The score database. Unless it says otherwise, a method is about the current event."""

    def __init__(self, path: Path) -> None:
        self._writer = BackgroundWriter()
        self.database = Database(path, _MIGRATIONS, self._writer, _TOPIC)
        self.event: int = self.database.read("SELECT max(number) FROM events")[0][0] or 1
        self.revision = 0  # rises with each change, so that a screen knows when to read again
        self._changed_ids: set[int] = set()
        self._last_set_aside = self.set_aside
        if migrated := self._select("player IS NULL"):
            sql = "UPDATE scores SET player = ? WHERE id = ? AND player IS NULL"
            self._write(*((sql, (score.player, score.id)) for score in migrated))

    @property
    def write_error(self) -> str:
        """Why scores cannot be written to the disk, or "" if they can."""
        return self._writer.failures.get(_TOPIC, "")

    @property
    def set_aside(self) -> Path | None:
        """Where a damaged database was moved to, if one was found."""
        return self.database.set_aside

    @property
    def is_busy(self) -> bool:
        """Whether the disk has fallen behind, so that other stations' scores should wait."""
        return self.database.unwritten_count >= _MOST_UNWRITTEN and not self.write_error

    def store(self, scores: Iterable[Score]) -> bool:
        """Add scores or fill in their names, and return whether they are safely on the disk."""
        return self._change(
            {each.id: (_STORE, self._values(ScoreRow.of(each), own=True)) for each in scores}
        )

    def rename(self, scores: Iterable[Score], name: str, now: datetime) -> bool:
        renamed = (score._replace(name=name) for score in scores)
        at = int(now.timestamp())
        return self._change({s.id: (_RENAME, (name, s.player, at, s.id)) for s in renamed})

    def remove(self, scores: Iterable[Score]) -> bool:
        sql = "UPDATE scores SET removed = 1, name = '', player = '', own = 1 WHERE id = ?"
        return self._change({score.id: (sql, (score.id,)) for score in scores})

    def receive(self, rows: Sequence[ScoreRow]) -> None:
        """Take what is new among other stations' rows, without waiting for the disk."""
        here = {row.id: row for row in self._rows(_AMONG, _json(row.id for row in rows))}
        new = []
        for row in rows:
            if row.replaces(here.get(row.id)):
                here[row.id] = row
                new.append((_RECEIVE, self._values(row, own=False)))
        if new:
            self._write(*new)

    def own_rows(self) -> list[ScoreRow]:
        self._changed_ids.clear()
        return self._rows("own")

    def take_changed_rows(self) -> list[ScoreRow]:
        """Return the rows that were changed here since this, or `own_rows`, was last called."""
        ids, self._changed_ids = self._changed_ids, set()
        return self._rows(_AMONG, _json(ids)) if ids else []

    def began(self, folder: Path) -> int:
        """Return when the event began for the stations that share a folder, or 0 for its first."""
        sql = "SELECT max(at) FROM starts WHERE event = ? AND folder = ?"
        return self.database.read(sql, self.event, folder.as_uri())[0][0] or 0

    def start_event(self, now: datetime, folder: Path | None = None) -> None:
        """Start empty boards. With a shared folder, its other stations will follow."""
        if folder:
            # It must be later than all that it ends, even if another station's clock is ahead.
            sql = "SELECT max(at) FROM scores WHERE event = ?"
            latest = max(self.database.read(sql, self.event)[0][0] or 0, self.began(folder))
            self.follow_event(folder, max(int(now.timestamp()), latest + 1))
        else:
            self.event += 1
            self._write()
        self._flush()

    def follow_event(self, folder: Path, began: int) -> None:
        """Go on to a folder's next event, with the scores that were made here since it began."""
        self.event += 1
        carry = "UPDATE scores SET event = ? WHERE event = ? AND own AND at >= ?"
        self._write(
            ("REPLACE INTO starts VALUES (?, ?, ?)", (self.event, folder.as_uri(), began)),
            (carry, (self.event, self.event - 1, began)),
        )

    @property
    def draw(self) -> Draw:
        rows = self.database.read("SELECT at, winners FROM draws WHERE event = ?", self.event)
        return Draw(rows[0][0], tuple(json.loads(rows[0][1]))) if rows else Draw()

    def announce(self, draw: Draw) -> bool:
        """Store a draw that was made here, and return whether it is safely on the disk."""
        self.store_draw(draw)
        return self._flush()

    def store_draw(self, draw: Draw) -> None:
        values = self.event, draw.at, _json(draw.winners)
        self._write(("REPLACE INTO draws VALUES (?, ?, ?)", values))

    def count_play(self, began: datetime) -> None:
        sql = "INSERT INTO plays VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1"
        self._write((sql, (self.event, began.toordinal(), began.hour)))

    def plays_by_hour(self, day: date | None) -> list[int]:
        sql = """SELECT hour, sum(count) FROM plays
            WHERE event = ? AND day BETWEEN ? AND ? GROUP BY hour"""
        counts = dict(self.database.read(sql, self.event, *_day_range(day)))
        return [counts.get(hour, 0) for hour in range(24)]

    def all_scores(self) -> list[Score]:
        return self._current("1 ORDER BY mode, points DESC, at, day, id")

    def with_ids(self, ids: Collection[int]) -> list[Score]:
        """Return scores in the order of their ids, without the removed ones."""
        found = {row.id: row.score for row in self._rows(_AMONG, _json(ids)) if not row.removed}
        return [found[key] for key in ids if key in found]

    def with_code(self, typed: str) -> list[Score]:
        """Return the scores with a claim code. Two may have the same, though hardly ever."""
        return self._current(f"id % {CODE_COUNT} = ? ORDER BY at", code_number(typed))

    def of_player(self, score: Score) -> list[Score]:
        return self._current("player = ?", score.player)

    def by_id(self) -> dict[int, Score]:
        """Return the scores of every event, without the removed ones."""
        return {score.id: score for score in self._select("removed = 0")}

    def removed_ids(self) -> set[int]:
        return {key for (key,) in self.database.read("SELECT id FROM scores WHERE removed")}

    def renamed_ids(self) -> set[int]:
        return {key for (key,) in self.database.read("SELECT id FROM scores WHERE renamed")}

    def total(self) -> int:
        sql = "SELECT count(*) FROM scores WHERE event = ? AND removed = 0"
        return int(self.database.read(sql, self.event)[0][0])

    def close(self) -> None:
        with closing(self._writer):
            self._flush()
            self.database.close()

    def _change(self, statements: dict[int, Statement]) -> bool:
        """Run a statement for each score's id, and wait for the disk."""
        self._write(*statements.values())
        self._changed_ids.update(statements)
        return self._flush()

    def _flush(self) -> bool:
        """Wait for the disk. If a damaged file was replaced, refill the new one from memory."""
        flushed = self.database.flush()
        if self.set_aside == self._last_set_aside:
            return flushed
        self._last_set_aside = self.set_aside
        for table in ("scores", "plays", "starts", "draws"):
            if rows := self.database.read(f"SELECT * FROM {table}"):
                sql = f"REPLACE INTO {table} VALUES ({', '.join('?' * len(rows[0]))})"
                self._write(*((sql, row) for row in rows))
        return self.database.flush()

    def _write(self, *statements: Statement) -> None:
        # The event is inserted each time, since a file that replaces a damaged one has none.
        event = "INSERT OR IGNORE INTO events VALUES (?)", (self.event,)
        self.database.write_all([event, *statements])
        self.revision += 1

    def _values(self, row: ScoreRow, own: bool) -> tuple[object, ...]:
        score = row.score
        return *row, self.event, score.earned.toordinal(), score.player, own

    def _rows(self, where: str, *values: object) -> list[ScoreRow]:
        # The plus keeps SQLite from walking the event's index when it has ids to look up.
        sql = f"SELECT {ROW_COLUMNS} FROM scores WHERE +event = ? AND {where}"
        return [ScoreRow(*row) for row in self.database.read(sql, self.event, *values)]

    def _current(self, where: str, *values: object) -> list[Score]:
        return self._select(f"event = ? AND removed = 0 AND {where}", self.event, *values)

    def _select(self, where: str, *values: object) -> list[Score]:
        sql = f"SELECT {ROW_COLUMNS} FROM scores WHERE {where}"
        return [ScoreRow(*row).score for row in self.database.read(sql, *values)]


def _day_range(day: date | None) -> tuple[int, int]:
    """Return the first and the last ordinal of one date, or of all."""
    return (day or date.min).toordinal(), (day or date.max).toordinal()


def _json(ids: Iterable[int]) -> str:
    return json.dumps(list(ids))
