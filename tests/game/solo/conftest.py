from contextlib import closing

import pytest

from game.storage.data_folder import DataFolder


@pytest.fixture
def players(tmp_path):
    with closing(DataFolder(tmp_path)) as home:
        yield home.players
