from itertools import count

import pytest


@pytest.fixture(autouse=True)
def same_puzzles(monkeypatch):
    monkeypatch.setattr("scenes.app.arcade_routes.fresh_seed", count(5).__next__)
