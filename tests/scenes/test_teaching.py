"""Hints at the table, and the review after a game."""

from concurrent.futures import Future
from dataclasses import replace
from unittest.mock import patch

import pygame
import pytest

from game.core.seats import Seat, SeatKind
from game.match.match import Match
from game.match.requests import AdviceRequest
from scenes.stack import routes
from scenes.table.replay import ReplayScene
from scenes.table.review import ReviewScene
from tests.game.support import deal, legal_moves
from tests.scenes import hands


def careless_game(game, careless_seats, **options):
    """Some seats take the first legal move when they bid, or lay one of their first tiles."""
    match = deal(game, **options)
    while not match.over:
        seat = match.waiting[0]
        table = match.view(seat).table
        may_err = table.phase == "bid" or (table.phase == "lay" and table.round < 4)
        errs = may_err and seat in careless_seats
        match.play(legal_moves(match, seat)[0] if errs else match.move_request(seat).answer())
    return match


def hards_move(match, seat):
    return replace(match.move_request(seat), level=SeatKind.HARD).answer()


@pytest.mark.parametrize("phase", ["hand", "bid", "offer", "build", "cover"])
def test_a_hint_readies_hards_move_in_amun_re(driver, phase):
    match = driver.start("amunre", "human,easy")
    hands.play_until_turn(driver, phase)
    expected, made = hards_move(match, 0), match.length
    driver.click("hint")
    assert match.length == made
    assert driver.scene.session.assisted
    if phase in ("hand", "offer"):  # a click on a hinted card leaves it selected
        driver.click(f"gold-{max(expected.gold)}")
        assert driver.scene.decision.draft.picked == expected.gold
        driver.reach("confirm")
    elif phase == "bid":
        driver.tap(driver.scene.tree.rect_of(f"gold-{expected.gold}").center)
        driver.reach(f"lot-{expected.province}")
    driver.scene.input.navigation.in_use = True
    driver.key(pygame.K_RETURN)
    assert match.record.moves[made] == expected.to_json()
    assert driver.scene.session.hint.advice is None


@pytest.mark.parametrize(("phase", "button"), [("choose", None), ("lay", "confirm")])
def test_a_hint_readies_its_move_in_enigma(driver, phase, button):
    match = driver.start("enigma", "human,easy", first=0)
    hands.play_until_turn(driver, phase)
    made = match.length
    driver.click("hint")
    advice = driver.scene.session.hint.advice
    assert advice == match.advice_request(0).answer()
    driver.click(button or advice.move.chamber)
    assert match.record.moves[made] == advice.move.to_json()


def test_a_hint_that_runs_out_of_time_says_so_until_the_next_try(driver):
    driver.start("amunre", "human,easy")
    hands.play_until_turn(driver, "hand")
    with patch.object(AdviceRequest, "answer", AdviceRequest.quick_answer):
        driver.click("hint")
    driver.wait(30)
    assert driver.scene.tree.rect_of("banner")
    assert (driver.scene.session.hint.has_failed, driver.scene.session.assisted) == (True, False)
    driver.click("hint")
    assert driver.scene.session.hint.advice
    assert not driver.scene.session.hint.has_failed


def test_there_is_no_hint_while_others_watch_an_offering(driver):
    driver.start("amunre", "human,human")
    hands.play_until(driver, lambda: "discreet" in driver.targets())
    driver.click("discreet")
    driver.click("hint")
    driver.key(pygame.K_h)
    driver.wait()
    assert driver.scene.session.hint.advice is None
    assert not driver.scene.session.assisted


@pytest.mark.parametrize("way", ["undo", "menu"])
def test_undo_or_leaving_the_table_cancels_a_bots_thought(driver, way):
    driver.start("amunre", "human,hard", pharaoh=0)
    thought = Future()
    driver.context.bot_worker.ask = lambda move_request: thought
    driver.click("suggestion-0")
    driver.click("confirm")
    assert not thought.done()
    driver.click(way)
    assert thought.cancelled()


@pytest.mark.parametrize(("game", "options"), [("amunre", {}), ("enigma", {"goal": 3})])
def test_the_review_finds_a_careless_players_mistakes_and_opens_each(driver, game, options):
    match = careless_game(game, [0], **options)
    seats = (Seat("<b>{Mina}", SeatKind.HUMAN), match.seats[1])
    driver.go(routes.Results(Match(replace(match.record, seats=seats))))
    driver.wait()
    driver.click("review")
    review = driver.scene
    assert isinstance(review, ReviewScene)
    driver.wait_until(lambda: review.entries)
    assert {entry.moment.seat for entry in review.entries} == {0}
    for index, (moment, advice, _, played) in enumerate(review.entries):
        driver.click(f"lesson-{index}")
        driver.click("watch")
        assert isinstance(driver.scene, ReplayScene)
        assert driver.scene.match.length == moment.number
        assert driver.scene.session.hint.advice == advice
        assert advice.move.to_json() != played.to_json() == match.record.moves[moment.number]
        driver.click("next")
        assert driver.scene.session.hint.advice is None
        driver.click("back")
        assert driver.scene is review


def test_each_human_has_a_page_of_the_review_with_two_pictures_to_an_entry(driver):
    match = careless_game("enigma", [0, 1], goal=3)
    seats = tuple(replace(seat, player=SeatKind.HUMAN) for seat in match.seats)
    driver.go(routes.Results(Match(replace(match.record, seats=seats))))
    driver.wait()
    driver.click("review")
    review = driver.scene
    driver.wait_until(lambda: review.entries)
    for seat in (1, 0):
        driver.click(f"seat-{seat}")
        assert {entry.moment.seat for entry in review.entries} == {seat}
        for index, entry in enumerate(review.entries):
            driver.click(f"lesson-{index}")
            with patch("scenes.enigma.table.scene.EnigmaScene.draw_move") as draw:
                review.rebuild()
                driver.wait(0)
            (_, area, _, played), (*_, better) = (call.args for call in draw.call_args_list)
            assert (played, better) == (entry.played, entry.advice.move)
            assert min(area.size) > 400
