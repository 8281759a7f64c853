import pytest

from game.kiosk import share_worker
from game.kiosk.config import Config
from game.kiosk.store import KioskStore
from tests.game.kiosk.stations import NOON


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(share_worker, "POLL_SECONDS", 0.02)
    (tmp_path / "shared").mkdir()
    return tmp_path / "shared"


@pytest.fixture
def open_store(tmp_path):
    opened = []

    def start(station="a", clock=lambda: NOON, **settings):
        opened.append(KioskStore(tmp_path / station, Config(station=station, **settings), clock))
        return opened[-1]

    yield start
    for each in opened:
        each.close()
