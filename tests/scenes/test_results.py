"""The results screen, and the session behind a table."""

from dataclasses import replace

import pytest

from game.core.opponents import Opponent
from game.core.protocol import Result
from game.match.match import Match
from game.match.strengths import bot_strength
from game.storage.history import Rating
from scenes.kit.controls import Style
from scenes.stack import routes
from scenes.table.reactions import Mood, last_word
from tests.scenes.driver import SMALL_TALL, plan
from tests.scenes.proofreading import text_faults
from tests.scenes.setting_up import click
from tests.scenes.test_solo import finish_quickly


def gold_button(driver):
    (name,) = (name for name, each in driver.targets().items() if each.style is Style.PRIMARY)
    return name


@pytest.mark.parametrize(
    ("seats", "scores", "winners", "said"),
    [
        ("human,1", (6, 1), (0,), (1, "Wow. Teach me that?")),
        ("human,1", (6, 5), (0,), (1, "Again! I nearly had it.")),
        ("human,1", (6, 6), (1,), (1, "By a whisker! Phew.")),
        ("human,1,8", (2, 14, 15), (2,), (2, "Come back stronger.")),
        ("human,1,8", (16, 14, 3), (0,), (1, "Again! I nearly had it.")),
        ("human,human", (2, 3), (1,), None),
    ],
)
def test_the_last_word_fits_the_score(seats, scores, winners, said):
    assert last_word(plan("enigma", seats).seats, Result(scores, winners)) == said


@pytest.mark.parametrize(
    ("scores", "mood", "said"),
    [
        ((9, 2), Mood.PLEASED, "The hunt is not over."),
        ((9, 8), Mood.PLEASED, "The Nile is mine."),
        ((2, 9), Mood.STUNG, "Keep it. I have plenty."),
        ((9, 2), Mood.STUNG, "Bold. I like that."),
    ],
)
def test_a_remark_during_the_game_fits_the_score(driver, monkeypatch, scores, mood, said):
    match = driver.start("amunre", "human,8", pharaoh=0)
    session = driver.scene.session
    driver.wait(30)
    monkeypatch.setattr(type(session.match), "scores", scores)
    monkeypatch.setattr(driver.scene, "moods_at", lambda event: [(1, mood)])
    session.play(match.move_request(0).quick_answer())
    session.update(0.01)
    assert session.reactions.text == said


def test_a_plain_level_of_bot_is_an_opponent_at_the_table_and_in_the_results(driver):
    rival = driver.start("amunre", "human,easy").seats[1].face
    assert driver.scene.session.name_of(1) == rival.shown_name
    assert driver.scene.looks[1].portrait is rival.portrait
    finish_quickly(driver)
    assert rival.shown_name in driver.texts()


def test_the_results_say_how_the_rating_moved_and_how_far_behind_the_player_is(driver):
    click(driver, "amunre", "start")
    results = finish_quickly(driver)
    change, scores = results.earned[0].change, results.result.scores
    moved = f"Rating {round(change.after.strength)} ({change.points:+})"
    assert any(text.startswith(moved) for text in driver.texts())
    behind = [text for text in driver.texts() if "behind" in text]
    gap = max(scores) - scores[0]
    assert [int(text.split()[2]) for text in behind] == [gap] * bool(gap)


def test_only_the_kingdoms_stand_before_the_points_that_they_add_up_to(driver):
    click(driver, "amunre", "start")
    finish_quickly(driver)
    texts = driver.texts()
    first = texts.index("Old Kingdom")
    assert texts[first + 3 : first + 6] == ["Points", "Pyramids", "Wins, all games"]


@pytest.mark.parametrize(("step", "gold", "rivals"), [(1, "again", "12"), (7, "next", "78")])
def test_the_gold_button_leads_to_the_opponents_who_now_fit(
    driver, monkeypatch, step, gold, rivals
):
    click(driver, "amunre", "start")
    finish_quickly(driver)
    rating = Rating(bot_strength("amunre", Opponent(str(step))) + 10, 50)
    monkeypatch.setattr(driver.context.history, "ratings", lambda *_: [rating])
    driver.scene.rebuild()
    driver.wait()
    assert gold_button(driver) == gold
    driver.click(gold)
    assert "".join(seat.opponent for seat in driver.match.seats[1:]) == rivals


@pytest.mark.parametrize("wins", [True, False])
def test_a_journeys_match_leads_on_only_if_it_was_won(driver, wins):
    match = plan("amunre", "easy,easy").deal(driver.context.levels, 1)
    while not match.over:
        match.play(match.move_request(match.waiting[0]).quick_answer())
    is_first = (match.result.winners == (0,)) == wins
    seats = plan("amunre", "human,1" if is_first else "1,human").seats
    driver.go(routes.Results(Match(replace(match.record, seats=seats, stop="delta/first"))))
    driver.wait()
    assert gold_button(driver) == ("next" if wins else "again")


def test_the_replay_returns_to_the_same_results(driver):
    click(driver, "amunre", "start")
    results = finish_quickly(driver)
    click(driver, "replay", "next", "back")
    assert driver.scene is results


def test_a_full_tables_results_and_review_fit_a_tall_window_with_larger_text(driver):
    driver.context.settings.large_text = True
    driver.start("amunre", "human,1,2,3,4")
    finish_quickly(driver)
    assert not text_faults(driver, SMALL_TALL)
    driver.click("review")
    assert not text_faults(driver)
