from random import Random

import pytest

from game.core.seats import SeatKind
from scenes.enigma.race.scene import RaceScene
from scenes.learn.coach import Coach
from scenes.learn.note_overlay import NoteOverlay
from tests.scenes.hands import make_move, play_until


def coached_keys(driver, coach, rounds):
    table = driver.scene
    """Play on, tapping each card away, and list what the coach said."""
    match, said, rng = driver.match, [], Random(0)
    while match.round <= rounds and not match.over:
        driver.wait(0.6)
        coach.update(table)
        scene = driver.scene
        if isinstance(scene, NoteOverlay):
            driver.wait()
            frame = scene.callout.card.rect
            assert scene.screen.contains(frame)
            assert frame.collidelist(scene.callout.lit) < 0, scene.note
            said.append(scene.note.key.split(".")[-1])
            driver.tap((40, 40))
        elif isinstance(scene, RaceScene):
            play_until(driver, lambda: not isinstance(driver.scene, RaceScene))
        elif "continue" in driver.targets():
            driver.click("continue")
        elif scene.actor is not None and scene.table.phase != "race":
            make_move(driver, match.game.bot_move(match.view(0), SeatKind.EASY, rng))
    return said


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("amunre", ["aim", "hand", "bid", "offer", "build", "cover"]),
        ("enigma", ["choose", "lay"]),
    ],
)
@pytest.mark.usefixtures("undrawn")
def test_each_kind_of_decision_is_explained_once(driver, game, expected):
    driver.start(game, "human,easy,easy,easy,easy" if game == "amunre" else "human,easy,easy")
    assert coached_keys(driver, Coach(), rounds=3 if game == "amunre" else 2) == expected


@pytest.mark.parametrize("scoring", ["own", "claim"])
def test_tokens_are_explained_when_a_tile_is_first_tried_by_the_scoring_in_play(driver, scoring):
    driver.start("enigma", "human,easy", first=0, scoring=scoring)
    table, coach = driver.scene, Coach()
    driver.click("weights")
    play_until(driver, lambda: table.lay)
    coach.update(driver.scene)
    driver.wait()
    driver.click("next")
    driver.tap(table.map.camera.point_of((1, 0)))
    coach.update(driver.scene)
    assert driver.scene.note.key == f"coach.enigma.{scoring}"


def test_a_tap_on_what_is_lit_both_closes_the_card_and_counts(driver):
    match = driver.start("enigma", "human,easy", first=0)
    shards = driver.targets()["shards"].rect.center
    Coach().update(driver.scene)
    driver.wait()
    driver.tap(shards)
    assert match.record.moves == ({"seat": 0, "do": "choose", "chamber": "shards"},)
