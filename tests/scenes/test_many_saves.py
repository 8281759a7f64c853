"""The title and the list of saves, behind many finished games."""

import json
import os
from contextlib import closing

import pytest

from game.storage import library
from scenes.input.neighbours import is_primary
from scenes.menus import reading_progress
from scenes.ui import Meter
from tests.game.support import example
from tests.scenes.driver import Driver


def fill(data, unfinished):
    (folder := data / "saves").mkdir()
    for number in range(30):
        record = example("amunre-4", 9 if number < unfinished else None)
        (path := folder / f"{number}.json").write_text(json.dumps(record), encoding="utf-8")
        os.utime(path, (10**9 + number,) * 2)


def first_button(driver):
    """The gold button, which is New game only once it is certain that nothing can be continued."""
    gold = (name for name, each in driver.targets().items() if is_primary(each))
    return {*gold} - {"amunre"}


@pytest.fixture
def bars(monkeypatch):
    """The progress shown by each bar that is drawn. Reading is slow, on any machine."""
    shown = []
    monkeypatch.setattr(library, "_WORK_SECONDS", 0.002)
    monkeypatch.setattr(reading_progress, "Meter", lambda n: shown.append(n) or Meter(n))
    return shown


@pytest.mark.parametrize(("unfinished", "button"), [(1, "continue"), (0, "enigma")])
def test_the_first_button_is_never_wrong_and_is_there_at_once_in_the_next_run(
    tmp_path, bars, unfinished, button
):
    fill(tmp_path, unfinished)
    with closing(Driver(tmp_path)) as driver:
        driver.wait_until(lambda: first_button(driver))
        assert first_button(driver) == {button}
    assert bars == sorted(bars) and bars[0] < bars[-1]
    bars.clear()
    with closing(Driver(tmp_path)) as driver:
        assert first_button(driver) == {button}
        driver.click("saves")
        assert len(driver.listed_saves()) == unfinished
    assert bars == []


def test_the_list_shows_progress_until_it_has_found_the_unfinished_game(tmp_path, bars):
    fill(tmp_path, unfinished=1)
    with closing(Driver(tmp_path)) as driver:
        driver.click("saves")
        bars.clear()
        driver.wait()
        assert bars and not driver.listed_saves()
        driver.wait_until(lambda: "open-0" in driver.targets())
