import pytest


@pytest.fixture
def undrawn(driver, monkeypatch):
    """For long tests whose screens another test draws: painting is most of their time."""
    monkeypatch.setattr(driver.app, "draw", lambda: None)
