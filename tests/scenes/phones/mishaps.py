"""What befalls a page in Chromium in mid-race. Each returns the seconds that coming back took."""

import time

from scenes.enigma.race.lost_phone import LostPhone
from tests.scenes.phones.pages import difference


def reload(player):
    return _comes_back(player, player.page.tab.reload)


def lose_link(player, relay):
    """The link goes dead without a word, so that only the heartbeat can tell."""
    driver, page, live_race = player.driver, player.page, player.driver.scene.live_race

    def mend():
        relay.is_dead = False

    def cut():
        relay.is_dead = True
        page.until(lambda: isinstance(driver.scene, LostPhone) and not page.shows_pane())
        ms = live_race.clock.ms
        player.wait(60)
        assert live_race.clock.ms == ms

    return _comes_back(player, mend, cut)


def _comes_back(player, come_back, leave=lambda: None):
    page, pane = player.page, player.scene
    before = page.look()
    leave()
    start = time.monotonic()
    come_back()
    page.until(lambda: page.shows_pane() and player.scene is pane)
    seconds = time.monotonic() - start
    assert difference(page.look(), before) < 0.002
    player.wait()
    return seconds
