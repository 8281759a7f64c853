"""The big screen while phones play. `tests/scenes/phones/` covers what the phones show."""

from contextlib import ExitStack, closing
from dataclasses import replace

from scenes.phones.dialog import TROUBLE_SECONDS
from scenes.stack import routes
from tests.scenes.phones import playing
from tests.scenes.phones.pages import SIDEWAYS, UPRIGHT, SocketPage, patient_server
from tests.scenes.tour.games import NAMES


def walk(driver):
    with patient_server(), ExitStack() as stack:
        sizes = (UPRIGHT, SIDEWAYS) * 2
        pages = [stack.enter_context(closing(SocketPage(driver, size))) for size in sizes]
        driver.go(routes.Setup("enigma"))
        driver.wait()
        driver.click("phones")
        driver.wait(TROUBLE_SECONDS)
        yield "nobody"
        players = playing.start_race(driver, pages, seed=4, names=NAMES)
        yield "briefing"
        playing.reach_puzzles(driver, players)
        yield "race"
        pages[0].leave()
        driver.wait()
        yield "lost"
        stack.enter_context(closing(SocketPage(driver))).open().deliver("claim", seat=0)
        driver.wait()
        yield "claim"
        driver.click("no")
        driver.click("seats")
        driver.click("device-0")
        yield "devices"
        driver.click("close")
        driver.click("phones")
        yield "joined"
        driver.click("remove-1")
        yield "remove"
        driver.click("yes")
        driver.click("off")
        yield "switch-off"
        driver.click("yes")
        driver.go(routes.Title())
        playing.start_offering(driver, pages[:2], names=NAMES)
        yield "offering"
        driver.click("menu")
        driver.click("seats")
        driver.click("phones")
        driver.lobby.close()
        driver.wait()
        yield "off"
        older = driver.data.folder / "older.json"
        replace(driver.match.record, moves=()).save(older)
        driver.go(routes.OpenFile(older))
        driver.wait()
        yield "later-save"
