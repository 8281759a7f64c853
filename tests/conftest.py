import gc
import os
import time
from contextlib import ExitStack

import pytest

from game.base.text import speaking

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

# Much depends on today's date, so the tests and their child processes live where it is now noon.
if hasattr(time, "tzset"):
    os.environ["TZ"] = f"NOON{time.gmtime().tm_hour - 12:+}"
    time.tzset()


def pytest_collection_finish():
    gc.freeze()  # so that each collection skips the suite itself


@pytest.fixture
def speak():
    """Words all text in a language for the rest of a test. A window needs `driver.speak`."""
    with ExitStack() as scopes:
        yield lambda language: scopes.enter_context(speaking(language))
