"""What a sealed offer gives away to the other three phones, in Chromium.

python -m tests.benchmarks.phone_games
"""

import os
import tempfile
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path

from tests.scenes.driver import Driver
from tests.scenes.phones import playing
from tests.scenes.phones.browser import SIDEWAYS, UPRIGHT, BrowserPage, chromium, game_time


@contextmanager
def four_phones(sizes=(UPRIGHT, SIDEWAYS) * 2, locale="en-GB"):
    """Yields the driver, the pages, and the browser that they are in."""
    with (
        tempfile.TemporaryDirectory() as data,
        closing(Driver(Path(data))) as driver,
        chromium() as browser,
        game_time(),
    ):
        pages = [BrowserPage(browser, driver, size, locale=locale) for size in sizes]
        yield driver, pages, browser
        assert [error for page in pages for error in page.errors] == []


def secrecy():
    """The first seat offers nothing, and in the same game again everything."""
    nothing, everything = (_sent_to_the_others(cards) for cards in (slice(0, 1), slice(1, None)))
    assert nothing == everything
    print(f"the other three phones were sent the same {sum(map(len, nothing))} messages")


def _sent_to_the_others(cards):
    with four_phones() as (driver, pages, _):
        first, *others = playing.start_offering(driver, pages)
        for player in others:
            player.page.look()
            player.page.received.clear()
        for card in playing.gold_of(first)[cards]:
            playing.press(first, f"gold-{card}")
        first.click("confirm")
        print(f"sealed: {driver.match.record.moves[-1]}")
        for player in others:  # for pictures that are painted whole after the sealing
            player.page.tab.reload()
            player.page.until(player.page.shows_pane)
            player.page.look()
        return [
            [sha256(repr(data).encode()).digest() for data in each.page.received] for each in others
        ]


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    secrecy()
