"""A phone tells its player how the game stands, and how it ended."""

from dataclasses import replace

import pytest

from game.amunre.moves import Bid, PickHand
from game.base.reading import Parsed
from game.base.text import say
from game.core.devices import DeviceKind, DeviceName
from game.match.match import Match
from game.phones.addresses import Endpoint
from scenes.stack import routes
from scenes.table.results import ResultsScene
from tests.scenes.phones import playing
from tests.scenes.phones.pages import PhonePlayer
from tests.scenes.tour.games import NAMES, played


def sit_down(driver, page, record, length, seat):
    driver.lobby.switch_on(Endpoint())
    player = PhonePlayer(driver, page.open().join("Guest 1"), "Guest 1")
    driver.app.table.expect({seat: DeviceName(DeviceKind.PHONE, 1)})
    driver.app.table.sit_down(Match(replace(record, moves=record.moves[:length])))
    player.wait()
    return player


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_a_waiting_phone_shows_every_score_and_its_seats_name(driver, new_page, game):
    record = played(game, "human,human").record
    player = sit_down(driver, new_page(), record, -1, 1 - record.moves[-1]["seat"])
    scores, shown = driver.match.result.scores, player.texts()
    assert sum(scores) > 0
    assert {*NAMES[:2], *map(str, scores)} <= set(shown)
    assert "Guest 1" not in shown


def test_the_loser_sees_the_winner_and_keeps_the_seat_through_the_replay(driver, new_page):
    match = played("amunre", "human,human")
    (winner,) = match.result.winners
    player = sit_down(driver, new_page(), match.record, None, 1 - winner)
    driver.wait_until(lambda: isinstance(driver.scene, ResultsScene))
    driver.wait()
    ending = player.standby
    assert NAMES[winner] in ending.text
    assert "2" in ending.text
    driver.click("replay")
    assert player.standby == ending
    driver.scene.back()
    driver.wait()
    assert (isinstance(driver.scene, ResultsScene), player.standby) == (True, ending)


def test_a_phone_builds_nothing_until_its_player_has_chosen(driver, new_page):
    record = played("amunre", "human,human").record
    made = [move["do"] for move in record.moves].index("build")
    player = sit_down(driver, new_page(), record, made, record.moves[made]["seat"])
    player.click("confirm")
    assert driver.match.length == made
    player.click("build-0")
    player.click("confirm")
    assert driver.match.record.moves[made]["pyramids"] == 0


def test_a_late_tap_on_continue_does_not_reach_the_building(driver, new_page):
    record = played("amunre", "human,human").record
    made = [move["do"] for move in record.moves].index("build")
    builder = sit_down(driver, new_page(), record, made - 1, record.moves[made]["seat"])
    session = driver.stack.scenes[0].session
    session.play(driver.match.game.read_move(Parsed(record.moves[made - 1])))
    builder.wait_until(lambda: session.awaits_continue)
    builder.take_in()
    aimed_at = builder.pixel(builder.targets()["reply"].rect.center)
    driver.tap(driver.targets()["continue"].rect.center)
    builder.wait(0.5)
    for point in (aimed_at, builder.pixel(builder.targets()["build-0"].rect.center)):
        for stroke in ("down", "up"):
            builder.page.touch(stroke, *point)
    assert (builder.scene.decision.draft.count, driver.match.length) == (None, made)


def test_a_sealed_offer_is_still_sealed_after_a_restart(driver, launch, new_page):
    pages = [new_page(), new_page()]
    mina, _ = playing.start_offering(driver, pages)
    playing.press(mina, "gold-0")
    mina.click("confirm")
    driver.close()
    again = launch()
    again.lobby.switch_on(Endpoint())
    again.app.table.expect(phones=True)
    again.go(routes.OpenFile(*again.saved_games()))
    for page in pages:
        page.driver = again
        page.open()
    mina, jo = PhonePlayer(again, pages[0], "Mina"), PhonePlayer(again, pages[1], "Jo")
    jo.wait_until(lambda: not jo.standby, most=20)
    assert mina.standby.text == say("phone.sealed")


def test_a_phone_is_told_who_outbid_it_until_it_bids_again(driver, new_page):
    players = playing.sit_down(driver, "amunre", [new_page() for _ in range(3)], pharaoh=0)
    session = playing.table_of(driver)

    def play(*moves):
        for move in moves:
            driver.match.play(move)
        session.catch_up()
        players[0].wait()

    play(*(PickHand(seat, (0, 2, 4, 8)) for seat in range(3)), Bid(0, 0, 2), Bid(1, 0, 4))
    assert players[0].standby.text.startswith("Jo outbid you with 4")
    assert "outbid" not in players[1].standby.text
    play(Bid(2, 1, 2))
    assert "outbid by Jo" in " ".join(players[0].texts())
    assert players[0].standby is None
    play(Bid(0, 1, 4))
    assert "outbid" not in players[0].standby.text
