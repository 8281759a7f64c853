"""Whole games, from the title screen to the winner, by input events alone."""

from collections import Counter

import pytest

from game.base.text import say
from game.commands.referee import judge
from scenes.table.results import ResultsScene
from tests.scenes.hands import play_to_the_end
from tests.scenes.keys import Keys
from tests.scenes.setting_up import set_seats
from tests.scenes.sound.listening import listening

SOUNDS = {
    "enigma": {"PICK_UP", "SNAP", "SOLVE", "HOURGLASS", "LAY_TILE", "CLOSING", "POINT", "WIN"},
    "amunre": {"DEAL", "BID", "OUTBID", "SEAL", "FLOOD", "BUILD", "PHARAOH", "YOUR_TURN", "WIN"},
}


def set_up(driver, game, seats, *choices):
    driver.click(game)
    set_seats(driver, seats)
    for choice in choices:
        driver.click(choice)
    driver.click("start")


@pytest.mark.parametrize(
    ("game", "seats", "choices"),
    [
        ("enigma", "human,easy", ["scoring-claim"]),
        ("enigma", "medium,human,easy,easy", ["more", "first-2", "close"]),
        ("enigma", "human,medium,human", ["scoring-claim", "more", "glass-none", "close"]),
        ("amunre", "human,hard", []),
        ("amunre", "easy,medium,human,medium,easy", ["more", "first-4", "close"]),
        ("amunre", "human,medium,human", []),
    ],
)
def test_a_game_is_played_to_its_winner_and_the_referee_agrees(driver, game, seats, choices):
    set_up(driver, game, seats, *choices)
    play_to_the_end(driver)

    result = driver.scene.result
    (save,) = driver.saved_games()
    verdict = {"over": True, "scores": result.scores, "winners": result.winners, "waiting": ()}
    assert judge(save) == verdict
    assert result.winners


@pytest.mark.trusts_trees
@pytest.mark.parametrize(
    ("game", "seats", "options", "pad"),
    [
        ("enigma", "human,easy", {"goal": 8}, False),
        ("enigma", "human,human,easy", {"goal": 3, "scoring": "claim"}, True),
        ("amunre", "human,easy,easy,easy,easy", {}, False),
        ("amunre", "human,human", {}, True),
    ],
)
def test_a_game_is_played_by_keyboard_or_gamepad_alone(driver, game, seats, options, pad):
    match = driver.start(game, seats, **options)
    with listening() as heard:
        play_to_the_end(driver, hand=Keys(driver, pad))
        driver.wait()
    assert match.over
    assert SOUNDS[game] <= {cue.name for cue in heard.cues}


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_bots_alone_reach_the_results_without_a_click(driver, game):
    match = driver.start(game, "easy,easy", **({"goal": 4} if game == "enigma" else {}))
    driver.wait_until(lambda: isinstance(driver.scene, ResultsScene), step=3)
    assert match.over


def test_a_late_click_does_not_throw_the_results_away(driver):
    driver.start("enigma", "easy,easy", goal=2, scoring="claim")
    driver.wait_until(lambda: isinstance(driver.scene, ResultsScene), step=3)
    results = driver.scene
    driver.wait(0.7)
    driver.tap(driver.targets()["again"].rect.center)
    assert driver.scene is results


def test_a_rematch_is_one_click_and_the_wins_add_up(driver):
    first = driver.start("enigma", "medium,easy", goal=2, scoring="claim", sand=[20, 90])
    driver.wait_until(lambda: isinstance(driver.scene, ResultsScene), step=3)
    driver.wait()
    driver.click("again")
    second = driver.match
    assert second.seats == first.seats
    assert (second.record.setup["scoring"], second.record.setup["sand"]) == ("claim", [20, 90])

    driver.wait_until(lambda: isinstance(driver.scene, ResultsScene), step=3)
    winners = [*first.result.winners, *second.result.winners]
    assert say("results.tally") in driver.texts()
    assert driver.scene._tally == Counter(winners)
