import pytest

from tests.scenes.phones.pages import UPRIGHT, SocketPage, patient_server


@pytest.fixture
def patient():
    with patient_server():
        yield


@pytest.fixture
def new_page(driver, patient):
    """Makes pages for `driver`, which are closed after the test."""
    made = []

    def make(size=UPRIGHT, host=driver, language="en"):
        made.append(SocketPage(host, size, language))
        return made[-1]

    yield make
    for page in made:
        page.close()
