"""The page itself, in Chromium. `tests/benchmarks/phone_soak.py` plays whole games in it."""

from contextlib import closing

import pytest
from pygame import Vector2

from game.base.text import catalogue, say
from game.phones.addresses import Endpoint
from scenes.enigma.race.dropouts import LOST_SECONDS
from tests.processes import eventually
from tests.scenes import solving
from tests.scenes.phones import playing
from tests.scenes.phones.browser import CHROMIUM, SIDEWAYS, BrowserPage, chromium, game_time
from tests.scenes.phones.pages import difference
from tests.scenes.phones.relay import Relay
from tests.scenes.phones.soak import MISHAPS, soak

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs the program chromium")


@pytest.fixture
def browser():
    with chromium() as launched, game_time():
        yield launched


def test_four_phones_keep_their_seats_and_sand_through_every_mishap(tmp_path):
    with soak(tmp_path, "enigma", seed=1) as evening:
        evening.play(0.3, 1, most=len(MISHAPS))
        assert {mishap for mishap, _ in evening.happened} == set(MISHAPS)
        assert "in a race" in {where for _, where in evening.happened}
        evening.referee()


def test_the_page_moves_a_held_piece_and_shows_the_same_after_a_reload(driver, browser):
    page = BrowserPage(browser, driver)
    (mina,) = playing.start_race(driver, [page], bots=["easy"], seed=4)
    race = playing.reach_puzzles(driver, [mina])
    first, second, *_ = solving.wanted_layout(bench := solving.bench_of(mina.scene))
    playing.put(mina, first)
    mina.wait(1)
    before, phase = page.look(), race.phase
    page.tab.reload()
    page.until(page.shows_pane)
    mina.wait_until(lambda: driver.scene is driver.stack.ground and race.phase is phase)
    mina.wait(2)
    assert difference(page.look(), before) < 0.01

    page.turn(SIDEWAYS)
    mina.down(bench.home_of(second.piece))
    page.until(lambda: page.tab.is_visible("#held"))
    start = page.tab.locator("#held").bounding_box()["x"]
    mina.move(bench.home_of(second.piece) + Vector2(600, 0))
    # The host has had no frame since, so it is the page that moves the piece.
    eventually(lambda: page.tab.locator("#held").bounding_box()["x"] > start + 200)
    assert page.errors == []


def test_the_page_speaks_its_language_stays_awake_and_says_why_it_is_out(driver, browser):
    driver.lobby.switch_on(Endpoint())
    page = BrowserPage(browser, driver, locale="ko-KR").open()
    page.until(lambda: page.tab.is_visible("#name"))
    assert page.tab.text_content("#join") == catalogue("ko")["phone.join"]
    page.tab.tap("nav button[value=en]")
    page.join("Mina")
    page.until(lambda: page.evaluate("!awake.paused && awake.currentTime > 0"))
    assert driver.lobby.pages[1].language == "en"

    page.set_locked(True)
    page.until(lambda: not driver.lobby.pages)
    driver.lobby.remove(1)
    driver.lobby.close()
    page.set_locked(False)
    page.evaluate("lostAt -= UNREACHABLE_MS")
    page.until(lambda: page.status == say("phone.unreachable"))
    driver.lobby.switch_on(Endpoint())
    page.until(lambda: page.status == say("phone.old_address"))
    assert (page.evaluate("awake.paused"), page.errors) == (True, [])


def test_a_page_hides_its_pane_as_soon_as_the_host_would_stop_a_race(driver, browser):
    driver.lobby.switch_on(Endpoint())
    with closing(Relay(driver.lobby.address)) as relay:
        page = BrowserPage(browser, driver, address=relay.address).open().join("Mina")
        assert page.evaluate("STALLED_MS") == 1000 * LOST_SECONDS
        page.evaluate("void (drop = () => {})")  # so that only the stall can cover the pane
        relay.is_dead = True
        page.until(lambda: not page.shows_pane())
        relay.is_dead = False
        page.until(page.shows_pane)
