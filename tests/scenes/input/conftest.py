import pytest

from tests.scenes.input.desk import SoundQueue


@pytest.fixture
def desk(driver):
    driver.app.switch_to(SoundQueue(driver.app))
    driver.wait()
    return driver.scene
