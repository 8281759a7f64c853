import sqlite3
from contextlib import closing

import pytest

from game.storage import database
from game.storage.background_writer import BackgroundWriter
from game.storage.database import Database

FIRST = [["CREATE TABLE notes (words TEXT NOT NULL)"]]
SECOND = [*FIRST, ["ALTER TABLE notes ADD COLUMN mood TEXT DEFAULT 'calm'"]]
ADD = "INSERT INTO notes (words) VALUES (?)"


@pytest.fixture
def writer():
    with closing(BackgroundWriter()) as writer:
        yield writer


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "notes.sqlite"


@pytest.fixture
def start(path, writer):
    """Opens the database as a new run of the program would, and saves some notes."""

    def start(*notes, migrations=FIRST):
        opened = Database(path, migrations, writer, "notes")
        for note in notes:
            opened.write(ADD, note)
        opened.flush()
        return opened

    return start


def notes(opened):
    return [words for (words,) in opened.read("SELECT words FROM notes")]


def run(path, sql):
    with closing(sqlite3.connect(path)) as file, file:
        file.execute(sql)


def test_reading_creates_nothing_and_writing_lasts(start, path):
    assert notes(start()) == []
    assert not path.parent.exists()
    start("one", "'); DROP TABLE notes; --")
    assert notes(start()) == ["one", "'); DROP TABLE notes; --"]


def test_two_copies_keep_each_others_rows(start):
    first, _ = start("a"), start("b")
    first.write(ADD, "c")
    assert first.flush()
    assert notes(start()) == ["a", "b", "c"]


def test_a_change_is_all_or_nothing(start):
    opened = start("kept")
    with pytest.raises(sqlite3.IntegrityError):
        opened.write_all([(ADD, ["half"]), (ADD, [None])])
    assert opened.flush()
    assert notes(opened) == notes(start()) == ["kept"]


def test_an_older_schema_is_migrated(start):
    start("old")
    start("new", migrations=SECOND)
    rows = start(migrations=SECOND).read("SELECT * FROM notes")
    assert rows == [("old", "calm"), ("new", "calm")]


def test_a_newer_schema_is_never_written(start, path, writer):
    start("future", migrations=SECOND)
    before = path.read_bytes()
    opened = start("now")
    assert (notes(opened), opened.flush(), opened.set_aside) == (["now"], False, None)
    assert "newer" in writer.failures["notes"]
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database at all" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 4096),
        lambda path: run(path, "DROP TABLE notes"),
        lambda path: run(path, "PRAGMA user_version = 0"),
    ],
)
def test_each_damaged_file_is_set_aside_whole(start, path, damage):
    kept = {}
    for _ in range(2):
        start("lost")
        damage(path)
        content = path.read_bytes()
        kept[start("fresh").set_aside] = content
        assert notes(start()) == ["fresh"]
    assert [aside.read_bytes() for aside in kept] == list(kept.values())
    assert len(kept) == 2


def test_play_goes_on_without_a_folder_and_is_saved_once_there_is_one(start, path, writer):
    path.parent.write_text("a file is in the way")
    opened = start("waiting")
    assert (notes(opened), list(writer.failures)) == (["waiting"], ["notes"])
    path.parent.unlink()
    assert opened.flush()
    assert (notes(start()), writer.failures) == (["waiting"], {})


@pytest.mark.parametrize(
    ("limit", "cause"), [("max_page_count = 2", "full"), ("query_only = ON", "readonly")]
)
def test_a_full_or_read_only_disk_loses_nothing(start, path, writer, monkeypatch, limit, cause):
    def limited(where, connect=database._connect):
        connection = connect(where)
        if where == path:
            connection.execute(f"PRAGMA {limit}")
        return connection

    start("old")
    with monkeypatch.context() as patch:
        patch.setattr(database, "_connect", limited)
        opened = start("x" * 9000)
        assert (len(notes(opened)), opened.set_aside) == (2, None)
        assert cause in writer.failures["notes"]
    opened.close()
    assert notes(start()) == ["old", "x" * 9000]


@pytest.mark.parametrize("damaged", [False, True])
def test_every_write_to_the_file_is_made_with_the_pragmas(start, path, monkeypatch, damaged):
    opened, commit, seen = start("a"), database._commit, []

    def spy(connection, statements):
        if connection.execute("PRAGMA database_list").fetchone()[2]:
            pragmas = ("synchronous", "fullfsync", "secure_delete")
            seen.append([connection.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas])
        commit(connection, statements)

    monkeypatch.setattr(database, "_commit", spy)
    if damaged:
        path.write_bytes(b"not a database" * 100)
    opened.write(ADD, "b")
    assert opened.flush()
    assert (seen, bool(opened.set_aside)) == ([[3, 1, 1]], damaged)
