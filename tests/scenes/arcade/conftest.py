from datetime import datetime
from itertools import count

import pytest


@pytest.fixture(autouse=True)
def same_puzzles(monkeypatch):
    monkeypatch.setattr("scenes.app.arcade_routes.fresh_seed", count(5).__next__)


@pytest.fixture
def set_clock(clock):
    """Return a function that sets the wall clock at a local time."""
    return lambda *when: clock.move_to(datetime(*when).timestamp())
