"""Whole games, from the title screen to the winner, by mouse events alone."""

import pytest

from game.commands.referee import judge
from scenes.menus.results import ResultsScene
from tests.scenes.hands import play_to_the_end


def set_up(driver, game, seats, *choices):
    players = seats.split(",")
    driver.click(game)
    driver.click(f"count-{len(players)}")
    for seat, player in enumerate(players):
        driver.click(f"seat-{seat}-{player}")
    for choice in choices:
        driver.click(choice)
    driver.click("start")


@pytest.mark.parametrize(
    ("game", "seats", "choices"),
    [
        ("enigma", "human,easy", ["scoring-claim"]),
        ("enigma", "medium,human,hard,easy", ["first-2"]),
        ("enigma", "human,medium,human", ["scoring-claim", "relaxed"]),
        ("amunre", "human,hard", []),
        ("amunre", "easy,medium,human,hard,easy", ["first-4"]),
        ("amunre", "human,human,medium,human", []),
    ],
)
def test_a_game_is_played_to_its_winner_and_the_referee_agrees(driver, game, seats, choices):
    set_up(driver, game, seats, *choices)
    play_to_the_end(driver)

    result = driver.scene.result
    (save,) = driver.home.saves.glob("*.json")
    verdict = {"over": True, "scores": result.scores, "winners": result.winners, "waiting": ()}
    assert judge(save) == verdict
    assert result.winners


@pytest.mark.parametrize("game", ["enigma", "amunre"])
def test_bots_alone_reach_the_results_without_a_click(driver, game):
    match = driver.start(game, "hard,hard", **({"goal": 4} if game == "enigma" else {}))
    driver.wait_until(lambda: isinstance(driver.scene, ResultsScene), step=3)
    assert match.over


def test_a_rematch_is_one_click_and_the_wins_add_up(driver):
    first = driver.start("enigma", "hard,easy", goal=2, scoring="claim", sand=[20, 90])
    driver.wait_until(lambda: isinstance(driver.scene, ResultsScene), step=3)
    driver.wait()
    driver.click("again")
    second = driver.scene.match
    assert second.seats == first.seats
    assert (second.record.setup["scoring"], second.record.setup["sand"]) == ("claim", [20, 90])

    driver.wait_until(lambda: isinstance(driver.scene, ResultsScene), step=3)
    winners = [*first.result.winners, *second.result.winners]
    assert driver.scene.columns[-1].values == [winners.count(0), winners.count(1)]
