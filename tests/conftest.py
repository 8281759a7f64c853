import os

import pytest

from game.base.text import DEFAULT_LANGUAGE, use_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language(DEFAULT_LANGUAGE)
