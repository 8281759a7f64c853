import pytest

from tests.scenes.input.recorder import Recorder


@pytest.fixture
def recorder(driver):
    driver.stack.switch_to(Recorder(driver.context))
    driver.wait()
    return driver.scene
