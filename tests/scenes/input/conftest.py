import pytest

from tests.scenes.input.desk import Desk


@pytest.fixture
def desk(driver):
    driver.app.switch_to(Desk(driver.app))
    driver.wait()
    return driver.scene
