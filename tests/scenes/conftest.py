from itertools import count

import pytest

from game.text import DEFAULT_LANGUAGE, use_language
from tests.scenes.driver import Driver


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    monkeypatch.setattr("scenes.flow.fresh_seed", count(11).__next__)


@pytest.fixture
def launch(tmp_path):
    """Starts the app, as often as a test likes, on one data folder."""
    drivers = []

    def start(**options):
        drivers.append(Driver(options.pop("data", tmp_path / "data"), **options))
        return drivers[-1]

    yield start
    for each in drivers:
        each.close()
    use_language(DEFAULT_LANGUAGE)


@pytest.fixture
def driver(launch):
    return launch()
