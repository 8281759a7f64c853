import gc
import os
from contextlib import ExitStack
from datetime import datetime

import pytest
import time_machine

from game.base.text import speaking

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

A_DAY = datetime(2026, 10, 14, 12)


def pytest_collection_finish():
    gc.freeze()  # so that each collection skips the suite itself


@pytest.fixture(autouse=True)
def clock():
    """Every test begins at the same noon, since the daily set and stars depend on the date."""
    with time_machine.travel(A_DAY.timestamp()) as traveller:
        yield traveller


@pytest.fixture
def speak():
    """Words all text in a language for the rest of a test. A window needs `driver.speak`."""
    with ExitStack() as scopes:
        yield lambda language: scopes.enter_context(speaking(language))
