import shutil

import pytest

from game.base.paths import LEVELS

pytest.register_assert_rewrite("tests.game.support")


@pytest.fixture
def levels(tmp_path):
    """A copy of the shipped levels, free to edit."""
    return shutil.copytree(LEVELS, tmp_path / "levels")
