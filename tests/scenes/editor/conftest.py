import pytest

from tests.scenes.setting_up import click


@pytest.fixture
def levels(tmp_path):
    return tmp_path / "data" / "levels"


@pytest.fixture
def editor(launch, levels):
    driver = launch(levels=levels)
    click(driver, "settings", "editor")
    return driver
