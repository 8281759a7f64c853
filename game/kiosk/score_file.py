"""The kiosk's database file: its schema, and writing to it whatever happens to the disk."""

from contextlib import closing
from pathlib import Path

from game.storage.background_writer import BackgroundWriter
from game.storage.database import Database, Statement

_TOPIC = "scores"
_TABLES = ("events", "station", "scores", "plays", "facts")
_STATION_ID = "SELECT value FROM station WHERE key = 'id'"
_MOST_UNWRITTEN = 4  # transactions, since a visitor's score waits for those before it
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
    (
        # Numbered events get ids. Stations that shared one must arrive at the same id, so it is
        # the time of its start in the folder, or else comes from its lowest score id.
        "ALTER TABLE events RENAME TO numbered",
        "INSERT OR IGNORE INTO numbered SELECT DISTINCT event FROM scores",
        "ALTER TABLE numbered ADD id INTEGER",
        """UPDATE numbered SET id = coalesce((SELECT at FROM starts WHERE event = number),
            (1 << 40) + coalesce((SELECT min(id) FROM scores WHERE event = number), number)
            % (1 << 40))""",
        # `within` is the id that stands for combined events. `folder` is where it is shared.
        """CREATE TABLE events (id INTEGER PRIMARY KEY, within INTEGER NOT NULL,
            position INTEGER NOT NULL, folder TEXT NOT NULL DEFAULT '')""",
        """REPLACE INTO events SELECT id, id, number,
            coalesce((SELECT folder FROM starts WHERE event = number), '')
            FROM numbered ORDER BY number""",
        "CREATE TABLE station (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """INSERT INTO station SELECT 'opening',
            json_array(number IN (SELECT event FROM starts), id, json_array(), json_array())
            FROM numbered ORDER BY number DESC LIMIT 1""",
        """CREATE TABLE facts (event INTEGER, key TEXT, version INTEGER NOT NULL,
            value TEXT NOT NULL, PRIMARY KEY (event, key))""",
        """REPLACE INTO facts SELECT id, 'draw', at, at FROM draws JOIN numbered ON number = event
            UNION ALL SELECT id, 'shown', at, 'true' FROM draws JOIN numbered ON number = event
            UNION ALL SELECT numbered.id, 'prize:' || value, at, json_array(at, key + 1, 'won')
            FROM draws JOIN numbered ON number = event, json_each(winners)""",
        "DROP INDEX IF EXISTS ranking",
        "DROP INDEX IF EXISTS players",
        "UPDATE scores SET event = (SELECT id FROM numbered WHERE number = event)",
        """UPDATE OR REPLACE plays
            SET event = coalesce((SELECT id FROM numbered WHERE number = event), event)""",
        "ALTER TABLE scores ADD seconds INTEGER NOT NULL DEFAULT 0",  # the length of the run
        """CREATE INDEX ranking
            ON scores (event, mode, removed, points DESC, at, day, id, zone, seconds, player)""",
        """CREATE INDEX players
            ON scores (event, removed, player, mode, points DESC, at, day, id, zone, seconds)""",
        "CREATE INDEX made_here ON scores (event) WHERE own AND NOT removed",
        "DROP TABLE numbered",
        "DROP TABLE starts",
        "DROP TABLE draws",
    ),
)


class ScoreFile:
    def __init__(self, path: Path) -> None:
        self._writer = BackgroundWriter()
        self._database = Database(path, _MIGRATIONS, self._writer, _TOPIC)
        self.read = self._database.read
        self.revision = 0  # rises with each change, so that a screen knows when to read again
        self.read("SELECT 1")  # opens the file, which may find it damaged
        self._last_set_aside = self.set_aside

    @property
    def write_error(self) -> str:
        """Why scores cannot be written to the disk, or "" if they can."""
        return self._writer.failures.get(_TOPIC, "")

    @property
    def set_aside(self) -> Path | None:
        """Where a damaged database was moved to, if one was found."""
        return self._database.set_aside

    @property
    def is_busy(self) -> bool:
        """Whether the disk has fallen behind, so that other stations' scores should wait."""
        return self._database.unwritten_count >= _MOST_UNWRITTEN and not self.write_error

    def write(self, *statements: Statement) -> None:
        """Make a change at once, and put it on the disk in the background."""
        self._database.write_all(statements)
        self.revision += 1

    def flush(self) -> bool:
        """Wait for the disk. If a damaged file was replaced, refill the new one from memory."""
        flushed = self._database.flush()
        if self.set_aside == self._last_set_aside:
            return flushed
        self._last_set_aside = self.set_aside
        self.write(*self._all_rows())
        return self._database.flush()

    def refresh(self) -> None:
        """Take in what another process has written. If the file cannot be used, nothing changes."""
        if self.flush():
            self._database.refresh()

    def refresh_keeping_rows(self) -> None:
        """Refresh. If the file is a new one, since a command found ours damaged, refill it."""
        station, rows = self.read(_STATION_ID), self._all_rows()
        self.refresh()
        if self.read(_STATION_ID) != station:
            self.write(*rows)
            self.flush()

    def close(self) -> None:
        with closing(self._writer):
            self.flush()
            self._database.close()

    def _all_rows(self) -> list[Statement]:
        """Return statements that put every row of this copy into a file."""
        statements: list[Statement] = []
        for table in _TABLES:
            if rows := self.read(f"SELECT * FROM {table}"):
                sql = f"REPLACE INTO {table} VALUES ({', '.join('?' * len(rows[0]))})"
                statements += ((sql, row) for row in rows)
        return statements
