"""Playing in a tall window, and the tall layouts that the tour does not pass."""

from contextlib import closing
from dataclasses import replace

import pytest

from game.base.paths import ASSETS
from game.kiosk.modes import PuzzleMode, all_modes
from scenes.kiosk.board import BoardScene
from scenes.kiosk.routes import NextVisitor
from tests.scenes.arcade.playing import go
from tests.scenes.driver import SMALL_TALL
from tests.scenes.kiosk.visitor import EVERYTHING, Visitor, score
from tests.scenes.proofreading import controls_out_of_reach, inscriptions, text_faults

pytestmark = pytest.mark.paints


def faults(driver):
    return [*text_faults(driver), *controls_out_of_reach(driver)]


def test_a_visitor_plays_and_signs_the_board_on_an_upright_screen(tmp_path):
    with closing(Visitor(tmp_path, size=SMALL_TALL)) as kiosk:
        kiosk.choose(PuzzleMode.TIME_ATTACK)
        kiosk.run_time_attack()
        kiosk.sign("ADA")
        kiosk.click("scores")
        assert isinstance(kiosk.scene, BoardScene)
        assert [each.name for _, each in kiosk.scene.rankings["event"].rows] == ["ADA"]


@pytest.mark.parametrize("modes", [2, 3])
def test_a_kiosk_fits_with_any_modes_a_logo_and_a_long_event_name(tmp_path, modes):
    event = "The Twelfth Northern Counties Board Game and Puzzle Festival"
    logo = ASSETS / "art" / "icon.svg"
    config = replace(EVERYTHING, modes=tuple(all_modes())[:modes], event=event, logo=logo)
    with closing(Visitor(tmp_path, config, SMALL_TALL)) as kiosk:
        assert faults(kiosk) == []
        kiosk.arrive()
        assert faults(kiosk) == []


def test_the_leader_takes_turns_with_the_event_beside_the_invitation(tmp_path):
    with closing(Visitor(tmp_path, size=SMALL_TALL)) as kiosk:
        kiosk.store.scores.store([score(17810, "Wilhelmina")])
        kiosk.go(NextVisitor())
        for expected in ("Sandglass", "Wilhelmina"):
            assert any(expected in line.text for line in inscriptions(kiosk))
            assert faults(kiosk) == []
            kiosk.wait(4.1)


def test_the_arrows_reach_a_second_page_of_packs(launch, tmp_path):
    levels = tmp_path / "levels"
    levels.mkdir()
    for number in range(10):
        (levels / f"torn-{number}.tmx").write_text("<map")
    driver = launch(levels=levels, size=SMALL_TALL)
    page = go(driver, "puzzles", "packs")
    while "pack-8" not in driver.targets():
        driver.press("packs-next")
    driver.press("pack-8")
    assert "torn-8.tmx" in str(page.rows[page.chosen])
    assert faults(driver) == []
