"""The page itself, in Chromium. `tests/benchmarks/phone_games.py` plays whole games in it."""

from contextlib import closing

import pytest
from pygame import Vector2

from game.phones.addresses import Endpoint
from tests.processes import eventually
from tests.scenes import solving
from tests.scenes.phones import mishaps, playing
from tests.scenes.phones.browser import CHROMIUM, SIDEWAYS, BrowserPage, chromium
from tests.scenes.phones.relay import Relay

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs the program chromium")


@pytest.fixture
def browser():
    with chromium() as launched:
        yield launched


def test_a_race_survives_a_reload_and_a_dead_link(driver, browser, monkeypatch):
    monkeypatch.setattr("game.phones.limits.SENT_BYTES_AT_ONCE", 10**9)  # as no time passes
    driver.lobby.switch_on(Endpoint())
    with closing(Relay(driver.lobby.address)) as relay:
        page = BrowserPage(browser, driver, address=relay.address)
        (mina,) = playing.start_race(driver, [page], bots=["easy"], seed=4)
        playing.reach_puzzles(driver, [mina])
        bench = mina.scene.bench
        first, second, *_ = solving.wanted_layout(bench)
        playing.put(mina, first)
        mina.wait(1)
        mishaps.reload(mina)
        mishaps.lose_link(mina, relay)

        page.turn(SIDEWAYS)
        mina.down(bench.home_of(second.piece))
        page.until(lambda: page.tab.is_visible("#held"))
        start = page.tab.locator("#held").bounding_box()["x"]
        mina.move(bench.home_of(second.piece) + Vector2(600, 0))
        # The host has had no frame since, so it is the page that moves the piece.
        eventually(lambda: page.tab.locator("#held").bounding_box()["x"] > start + 200)
        mina.up(bench.home_of(second.piece))

        playing.finish_race(driver, [mina])
        assert page.errors == []
