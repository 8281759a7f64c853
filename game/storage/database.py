"""A SQLite database whose writes happen in the background, and whose failures never stop play."""

import logging
import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from game.base.errors import cause_of
from game.base.files import move, move_aside
from game.base.text import say
from game.storage.background_writer import BackgroundWriter

log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[object]]
Migrations = Sequence[Sequence[str]]  # entry N holds the SQL that leads from schema N to N + 1

_BUSY_SECONDS = 2
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_COLUMNS = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table'"""


class _DamagedError(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class Database:
    """A database that is read from a copy in memory, made at first use.

    A change is made there at once and repeated on the file in the background, so two running copies
    keep each other's rows. Changes that cannot be written wait for the next try, under the warning
    `unsaved.TOPIC`.
    """

    def __init__(
        self, path: Path, migrations: Migrations, writer: BackgroundWriter, topic: str
    ) -> None:
        self.path = path
        self.set_aside: Path | None = None  # where a damaged file was moved to
        self._migrations = migrations
        self._writer = writer
        self._topic = topic
        self._unwritten: deque[Sequence[Statement]] = deque()
        self._held: list[Statement] | None = None  # the changes within `one_transaction`

    @property
    def unwritten_count(self) -> int:
        """How many transactions have yet to reach the disk."""
        return len(self._unwritten)

    def read(self, sql: str, *values: object) -> list[Any]:
        return self._memory.execute(sql, values).fetchall()

    def write(self, sql: str, *values: object) -> None:
        self.write_all([(sql, values)])

    def write_all(self, statements: Sequence[Statement]) -> None:
        """Run statements in one transaction.

        Row ids may differ between memory and the file, so identify rows by keys of your own.
        """
        _commit(self._memory, statements)
        if self._held is None:
            self._unwritten.append(statements)
            self._writer.submit(self._topic, self, self._write_pending)
        else:
            self._held.extend(statements)

    def refresh(self) -> None:
        """Take in what other running copies have written, if the file can be used."""
        if self.flush() and "_memory" in vars(self):
            with suppress(sqlite3.Error, OSError):
                self._reload()

    def flush(self) -> bool:
        """Wait for the disk, and return whether every change is on it."""
        if self._unwritten:
            self._writer.submit(self._topic, self, self._write_pending)
            self._writer.wait()
        return not self._unwritten

    def close(self) -> None:
        self.flush()
        self._unwritten.clear()
        self._forget()

    @cached_property
    def _memory(self) -> sqlite3.Connection:
        try:
            return self._copy_of_file()
        except (sqlite3.Error, OSError) as error:
            log.warning("Could not read %s: %s", self.path, error)
            self._writer.failures[self._topic] = cause_of(error)
        memory = _connect(":memory:")
        _migrate(memory, self._migrations)
        return memory

    def _copy_of_file(self) -> sqlite3.Connection:
        memory = _connect(":memory:")
        if self.path.exists():
            with closing(self._open(thorough=True)) as file:
                file.backup(memory)
        _migrate(memory, self._migrations)
        return memory

    def _reload(self) -> None:
        memory = self._copy_of_file()
        self._forget()
        self._memory = memory

    def _forget(self) -> None:
        if "_memory" in vars(self):
            vars(self).pop("_memory").close()

    def _write_pending(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(self._open(thorough=False)) as file:
            _migrate(file, self._migrations)
            while self._unwritten:
                _commit(file, self._unwritten[0])
                self._unwritten.popleft()

    def _open(self, thorough: bool) -> sqlite3.Connection:
        """Open the file. If it is damaged, move it aside and open a new one in its place."""
        try:
            return _open_checked(self.path, self._migrations, thorough)
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
                raise
            self.set_aside = _set_aside_with_journal(self.path)
            log.warning("%s is damaged (%s), and is now %s", self.path, error, self.set_aside)
        return _open_checked(self.path, self._migrations, thorough)


@contextmanager
def one_transaction(databases: Iterable[Database]) -> Iterator[None]:
    """Lock the files and read them afresh, and store the block's inserts in all of them or none.

    Unlike other changes, this waits for the disk, and raises `OSError` if it fails.
    """
    try:
        # Sorted, so that two running copies take the locks in the same order.
        with _attached_transaction(sorted(databases, key=lambda each: each.path)):
            yield
    except sqlite3.Error as error:
        raise OSError(str(error)) from error


@contextmanager
def _attached_transaction(ordered: Sequence[Database]) -> Iterator[None]:
    for database in ordered:
        database._writer.wait()
        database._write_pending()  # which also creates or migrates the file
    # SQLite commits attached files together only if the first database is a file too.
    names = ["main", *(f"attached{number}" for number in range(1, len(ordered)))]
    with closing(ordered[0]._open(thorough=False)) as files:
        for name, database in zip(names[1:], ordered[1:], strict=True):
            files.execute(f"ATTACH ? AS {name}", [str(database.path)])
        files.execute("BEGIN IMMEDIATE")
        try:
            for database in ordered:
                database._reload()
                database._held = []
            yield
            for name, database in zip(names, ordered, strict=True):
                for sql, values in database._held or ():
                    files.execute(sql.replace(" INTO ", f" INTO {name}.", 1), values)
            files.execute("COMMIT")
        except BaseException:
            for database in ordered:
                database._forget()
            raise
        finally:
            for database in ordered:
                database._held = None


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)


def _open_checked(path: Path, migrations: Migrations, thorough: bool) -> sqlite3.Connection:
    file = _connect(path)
    try:
        file.execute("PRAGMA synchronous = EXTRA")
        file.execute("PRAGMA fullfsync = ON")  # macOS needs this too, to reach the disk
        file.execute("PRAGMA secure_delete = ON")  # overwrite deleted rows, such as players' names
        file.execute("BEGIN")  # another copy may be migrating, so check within one transaction
        _check(file, migrations, thorough)
        file.execute("COMMIT")
    except BaseException:
        file.close()
        raise
    return file


def _check(file: sqlite3.Connection, migrations: Migrations, thorough: bool) -> None:
    version = _version(file)
    if version > len(migrations):
        raise OSError(say("database.newer", found=version, known=len(migrations)))
    with closing(_connect(":memory:")) as model:
        _migrate(model, migrations[: max(0, version)])
        wanted, found = set(model.execute(_COLUMNS)), set(file.execute(_COLUMNS))
    if version < 0 or not wanted <= found or (found and not version):
        raise _DamagedError(f"its tables are not those of schema {version}")
    if thorough and (report := file.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise _DamagedError(report)


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate(connection: sqlite3.Connection, migrations: Migrations) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for version in range(_version(connection), len(migrations)):
            for sql in migrations[version]:
                connection.execute(sql)
            connection.execute(f"PRAGMA user_version = {version + 1}")


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for sql, values in statements:
            connection.execute(sql, values)


def _set_aside_with_journal(path: Path) -> Path:
    aside = move_aside(path, "damaged")
    if (journal := Path(f"{path}-journal")).exists():
        move(journal, Path(f"{aside}-journal"))
    return aside
