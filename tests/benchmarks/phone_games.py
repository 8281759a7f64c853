"""Whole games of both kinds on four phones in Chromium, and what a sealed offer gives away.

python -m tests.benchmarks.phone_games [enigma] [amunre] [secrecy]
"""

import os
import sys
import tempfile
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from unittest.mock import patch

from game.phones import limits
from game.phones.addresses import Endpoint
from tests.game.commands.shell import sandglass
from tests.scenes import solving
from tests.scenes.driver import Driver
from tests.scenes.phones import mishaps, playing
from tests.scenes.phones.browser import SIDEWAYS, UPRIGHT, BrowserPage, chromium
from tests.scenes.phones.relay import Relay


@contextmanager
def four_phones(sizes=(UPRIGHT, SIDEWAYS) * 2):
    """The first one's link goes through the relay."""
    with (
        tempfile.TemporaryDirectory() as data,
        closing(Driver(Path(data))) as driver,
        chromium() as browser,
        patch.object(limits, "SENT_BYTES_AT_ONCE", 10**10),  # the game's time is not real here
    ):
        driver.lobby.switch_on(Endpoint())
        with closing(Relay(driver.lobby.address)) as relay:
            pages = [BrowserPage(browser, driver, sizes[0], relay.address)]
            pages += [BrowserPage(browser, driver, size) for size in sizes[1:]]
            yield driver, pages, relay
            assert [error for page in pages for error in page.errors] == []


def finish_and_referee(driver, players):
    playing.play_to_the_end(driver, players)
    assert driver.data.is_saved()
    verdict = sandglass("referee", *driver.data.saves.glob("*.json"))
    assert verdict.returncode == 0, verdict.stdout + verdict.stderr
    print(f"{driver.match.length} moves; referee: {verdict.stdout.strip()}")


def enigma():
    with four_phones() as (driver, pages, relay):
        players = playing.start_race(driver, pages, seed=4)
        playing.reach_puzzles(driver, players)
        for player in players[:2]:
            playing.put(player, solving.wanted_layout(player.scene.bench)[0])
        players[0].wait(1)
        print(f"back from a reload in {mishaps.reload(players[1]):.2f} s")
        print(f"back from a dead link in {mishaps.lose_link(players[0], relay):.2f} s")
        playing.finish_race(driver, players)
        finish_and_referee(driver, players)


def amunre():
    with four_phones() as (driver, pages, _):
        finish_and_referee(driver, playing.sit_down(driver, "amunre", pages))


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
        for card in first.scene.gold[cards]:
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
    parts = {part.__name__: part for part in (enigma, amunre, secrecy)}
    for name in sys.argv[1:] or parts:
        print(f"{name}:", flush=True)
        parts[name]()
