import gc
import os

import pytest

from game.base.text import DEFAULT_LANGUAGE, use_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def pytest_collection_finish():
    gc.freeze()  # so that the kiosk's collection after each visitor skips the suite itself


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language(DEFAULT_LANGUAGE)
