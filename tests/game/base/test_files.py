import sys
from types import SimpleNamespace

import pytest

from game.base import files
from game.storage.data_folder import DataFolder


@pytest.mark.parametrize("supported", [True, False])
def test_macos_is_asked_for_a_full_flush_before_the_rename(tmp_path, monkeypatch, supported):
    path, calls = tmp_path / "save.json", []

    def fcntl(_, command):
        calls.append((command, path.exists()))
        if not supported:
            raise OSError("not supported")

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    files.write_atomically(path, "{}")
    assert calls[0] == ("full", False)
    assert path.read_text("utf-8") == "{}"


def test_only_the_leftovers_of_killed_writers_are_removed(tmp_path):
    (tmp_path / "saves").mkdir()
    kept = [tmp_path / "film.partial", tmp_path / "saves/game.json"]
    left = [tmp_path / "settings.0123abcd.partial", tmp_path / "saves/never-saved.ffffffff.partial"]
    for path in (*kept, *left):
        path.touch()
    DataFolder(tmp_path).close()
    assert [path.exists() for path in (*kept, *left)] == [True, True, False, False]


def test_a_write_survives_another_copy_clearing_the_folder(tmp_path, monkeypatch):
    clearings = [lambda: files.remove_leftovers(tmp_path)]
    monkeypatch.setattr(files, "_flush_to_disk", lambda _: clearings and clearings.pop()())
    files.write_atomically(tmp_path / "save.json", "{}")
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == {
        "save.json": "{}"
    }
