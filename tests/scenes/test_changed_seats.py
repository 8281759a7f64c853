"""A game whose seats change after the deal: by a hand-over, or by a player's new portrait."""

from game.base.text import say
from game.core.looks import Portrait
from game.core.seats import Seat
from game.match.match import MatchConfig
from tests.scenes.arcade.playing import go
from tests.scenes.test_solo import finish_quickly


def hand_over_and_finish(driver):
    """Play a few moves of a rated game, and leave the rest to an opponent. Return one's own."""
    go(driver, "amunre", "start")
    match = driver.match
    while match.length < 6:
        match.play(match.move_request(match.waiting[0]).quick_answer())
    driver.scene.session.catch_up()
    driver.wait(2)
    own = tuple(number for number in range(6) if match.mover(number) == 0)
    go(driver, "menu", "seats")
    assert say("pause.still_counts") in driver.texts()
    go(driver, "seat-0-bot", "level-3", "yes", "close", "resume")
    finish_quickly(driver)
    return own


def test_who_handed_their_seat_over_has_their_moves_reviewed_and_plays_again(driver):
    own = hand_over_and_finish(driver)
    assert driver.match.human_moves == own
    go(driver, "review")
    assert driver.scene.seat == 0
    go(driver, "back", "again")
    seat = driver.match.seats[0]
    assert (seat.is_human, seat.profile) == (True, driver.context.players.current.id)


def test_who_handed_their_seat_over_plays_on_from_the_replay(driver):
    own = hand_over_and_finish(driver)
    go(driver, "replay")
    driver.scene.seek(12)
    driver.wait()
    go(driver, "play-on")
    assert (driver.match.seats[0].is_human, driver.match.human_moves) == (True, own)


def test_a_new_portrait_reaches_a_save_unless_another_seat_keeps_it(driver):
    players = driver.context.players
    player = players.add("Bora", Portrait.CAT)
    seats = player.seat, Seat("Guest", player.seat.player, portrait=Portrait.IBIS)
    for chosen, shown in ((Portrait.FALCON, Portrait.FALCON), (Portrait.IBIS, Portrait.CAT)):
        players.edit(player._replace(portrait=chosen))
        driver.deal(MatchConfig("amunre", seats), 1)
        assert [look.portrait for look in driver.scene.looks[:2]] == [shown, Portrait.IBIS]
