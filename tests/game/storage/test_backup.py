"""Backing the data up to one file, and restoring it elsewhere."""

import shutil
import zipfile
from itertools import count

import pytest

from game.base.errors import DataError
from game.base.paths import ROOT
from game.storage import backup

FORMATS = ROOT / "tests/fixtures/formats"


def fill(data, who):
    files = ("settings.json", "players.sqlite", f"players/{who}.sqlite", f"saves/{who} 기록.json")
    for name in (*files, "levels/packs/mine.tmx", "kiosk/scores.sqlite", "notes.txt"):
        (data / name).parent.mkdir(parents=True, exist_ok=True)
        (data / name).write_text(f"{who} {name}", encoding="utf-8")
    return data


def contents(data):
    files = (p for p in data.rglob("*") if p.is_file() and p.parent.name != backup.KEPT)
    return {p.relative_to(data).as_posix(): p.read_bytes() for p in files}


def restore(data, path):
    backup.prepare_restore(data, path)
    return backup.finish_restore(data)


@pytest.fixture
def mine(tmp_path):
    return backup.back_up(fill(tmp_path / "home", "mine"), tmp_path / "stick")


@pytest.fixture
def other(tmp_path):
    return fill(tmp_path / "other", "theirs")


def test_a_restore_brings_everything_and_keeps_what_was_there(tmp_path, mine, other):
    before, home = contents(other), contents(tmp_path / "home")
    kept = restore(other, mine)
    untouched = {name: before[name] for name in ("kiosk/scores.sqlite", "notes.txt")}
    assert contents(other) == home | untouched
    restore(other, kept)
    assert contents(other) == before


def test_a_second_backup_of_a_day_replaces_nothing(tmp_path, mine):
    assert backup.back_up(tmp_path / "home", mine.parent) != mine
    assert len(list(mine.parent.iterdir())) == 2


def test_a_restore_that_is_killed_at_any_step_ends_whole(tmp_path, mine, monkeypatch):
    expected = fill(tmp_path / "expected", "theirs")
    before = contents(expected)
    restore(expected, mine)
    for steps in count():
        data, left = fill(tmp_path / str(steps), "theirs"), iter(range(steps))
        backup.prepare_restore(data, mine)

        def dying(step, left=left):
            def run(*paths):
                if next(left, None) is None:
                    raise KeyboardInterrupt
                step(*paths)

            return run

        with monkeypatch.context() as patch:
            for name in ("move", "remove"):
                patch.setattr(backup, name, dying(getattr(backup, name)))
            try:
                backup.finish_restore(data)
                break
            except KeyboardInterrupt:
                pass
        backup.finish_restore(data)
        assert contents(data) == contents(expected)
        restore(data, min((data / backup.KEPT).iterdir(), key=lambda path: len(path.name)))
        assert contents(data) == before
    assert steps > 5


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"photo.jpg": ""}, "not a backup"),
        ({"sandglass-backup.json": '{"format": 2}'}, "newer Sandglass"),
        ({"sandglass-backup.json": "{"}, "damaged"),
    ],
)
def test_another_zip_is_refused_and_changes_nothing(tmp_path, other, members, cause):
    with zipfile.ZipFile(path := tmp_path / "given.zip", "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    before = contents(other)
    with pytest.raises(DataError, match=cause):
        restore(other, path)
    assert (backup.finish_restore(other), contents(other)) == (None, before)


def test_a_backup_that_was_cut_short_changes_nothing(mine, other):
    mine.write_bytes(mine.read_bytes()[:-200])
    before = contents(other)
    with pytest.raises(DataError, match="damaged"):
        restore(other, mine)
    assert contents(other) == before


def test_nothing_is_written_outside_the_players_own_files(tmp_path, mine, other):
    with zipfile.ZipFile(mine, "a") as archive:
        for name in ("../outside", "saves/../../outside", "kiosk/scores.sqlite"):
            archive.writestr(name, "planted")
    restore(other, mine)
    assert not (tmp_path / "outside").exists()
    assert contents(other)["kiosk/scores.sqlite"].startswith(b"theirs")


def test_a_backup_of_format_1_is_restored(tmp_path):
    restore(tmp_path, shutil.copy(FORMATS / "backup-1.zip", tmp_path / "given.zip"))
    assert (tmp_path / "settings.json").read_bytes() == (FORMATS / "settings-1.json").read_bytes()
    assert len(list(tmp_path.glob("saves/*.json"))) == len(list(tmp_path.glob("players/*"))) == 1
