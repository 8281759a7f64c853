import sys
from types import SimpleNamespace

import pytest

from game.base import files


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
