from itertools import count

import pytest

from tests.scenes.kiosk.visitor import Visitor


@pytest.fixture
def open_kiosk(tmp_path, monkeypatch):
    """Starts the kiosk, as often as a test likes, on one data folder."""
    for module in (
        "scenes.kiosk.runs",
        "scenes.kiosk.duel.demo",
        "scenes.kiosk.attract",
        "game.kiosk.demo_game",
    ):
        monkeypatch.setattr(f"{module}.fresh_seed", count(11).__next__)
    visitors = []

    def start(*config, **options):
        visitors.append(Visitor(tmp_path / "data", *config, size=(640, 360), **options))
        return visitors[-1]

    yield start
    for each in visitors:
        each.close()


@pytest.fixture
def kiosk(open_kiosk):
    return open_kiosk()
