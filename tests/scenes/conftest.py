import io
from contextlib import nullcontext
from functools import lru_cache
from itertools import count
from unittest.mock import patch

import pygame
import pytest

from tests.scenes.driver import Driver
from tests.scenes.repeats import KeptPictures, remembering_results
from tests.scenes.stale_trees import describing_trees
from tests.scenes.virtual_pads import VirtualPads

_PICTURES = KeptPictures()


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    monkeypatch.setattr("scenes.app.game_routes.fresh_seed", count(11).__next__)


@pytest.fixture(autouse=True)
def nothing_is_made_twice(request):
    paints = request.node.get_closest_marker("paints")
    with remembering_results(), nullcontext() if paints else _PICTURES.in_use():
        yield


@pytest.fixture(autouse=True, scope="session")
def art_is_rasterised_once():
    """The tests that watch the painting would each rasterise all the art again."""
    rasterise = pygame.image.load_sized_svg

    @lru_cache(maxsize=800)
    def remembered(content, size):
        return rasterise(io.BytesIO(content), size)

    def load(source, size):
        content = source.read() if isinstance(source, io.BytesIO) else source.read_bytes()
        return remembered(content, size).copy()

    with patch("pygame.image.load_sized_svg", load):
        yield


@pytest.fixture(autouse=True)
def trees_are_described(request):
    """So that the driver can tell when one has gone stale."""
    with nullcontext() if request.node.get_closest_marker("trusts_trees") else describing_trees():
        yield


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


@pytest.fixture
def driver(launch):
    return launch()


@pytest.fixture
def pads(monkeypatch):
    """Virtual gamepads. SDL would drop their presses, since no window of a test has the focus."""
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pads = VirtualPads()
    yield pads
    pads.close()
