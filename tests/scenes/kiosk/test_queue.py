"""What keeps a queue moving: absence, limits, lessons and leaving early."""

from dataclasses import replace
from datetime import time

import pytest

from game.kiosk.config import TurnLimit
from game.kiosk.cutoff import Cutoff
from game.kiosk.modes import LAST_ROUND_SECONDS, Mode
from game.puzzles.session import PuzzlePhase
from scenes.enigma.table.scene import EnigmaScene
from scenes.kiosk.attract import Welcome
from scenes.kiosk.interruptions import StillThere
from scenes.kiosk.results.alone import ResultScene
from scenes.kit.controls import Style
from tests.scenes.kiosk.visitor import PUZZLES


@pytest.fixture
def open_kiosk(open_kiosk):
    def start(**settings):
        kiosk = open_kiosk(replace(PUZZLES, **settings))
        kiosk.app.draw = lambda: None
        return kiosk

    return start


def solve_one_and_leave(kiosk):
    kiosk.solve_next()
    kiosk.wait()
    for name in ("menu", "leave", "yes"):
        kiosk.click(name)
    return kiosk.scene.result


@pytest.mark.parametrize("sand_left", [5, 40, 100])
def test_walking_away_frees_the_kiosk_within_a_minute_and_keeps_the_score(kiosk, sand_left):
    kiosk.choose(Mode.TIME_ATTACK)
    kiosk.solve_next()
    while kiosk.scene.run.sand_ms > 1000 * sand_left:
        kiosk.wait(3)
        kiosk.tap((4, 4))
    left = kiosk.time
    kiosk.wait_until(lambda: isinstance(kiosk.scene, Welcome), 1)
    assert (kiosk.time - left).seconds <= 60
    assert [(each.name, each.points > 0) for each in kiosk.store.scores.all_scores()] == [
        ("", True)
    ]


@pytest.mark.parametrize("signed", [False, True])
def test_the_next_visitor_gets_neither_the_score_nor_the_name(kiosk, signed):
    kiosk.choose(Mode.TIME_ATTACK)
    solve_one_and_leave(kiosk)
    kiosk.sign("ANN") if signed else kiosk.click("name")
    kiosk.wait_until(lambda: isinstance(kiosk.scene, StillThere), 1)
    kiosk.wait()
    kiosk.click("here")
    assert not {"name", "save"} & set(kiosk.targets())
    kiosk.click("again")
    assert solve_one_and_leave(kiosk).score.name == ""


def test_playing_again_keeps_the_name_and_counts_down_until_the_limit(open_kiosk):
    kiosk = open_kiosk(limit=TurnLimit(replays=1))
    kiosk.choose(Mode.TIME_ATTACK)
    first = solve_one_and_leave(kiosk)
    kiosk.sign("ANN")
    gold = [b.label for b in kiosk.targets().values() if b.style is Style.PRIMARY]
    assert gold == ["Next player"]
    kiosk.click("again")
    assert kiosk.scene.session.phase is PuzzlePhase.COUNTDOWN
    second = solve_one_and_leave(kiosk)
    assert (second.score.name, second.score.code != first.score.code) == ("ANN", True)
    assert not {"again", "games"} & set(kiosk.targets())
    kiosk.click("done")
    assert isinstance(kiosk.scene, Welcome)


def test_a_limit_in_minutes_lets_the_run_finish(open_kiosk):
    kiosk = open_kiosk(limit=TurnLimit(minutes=1))
    kiosk.choose(Mode.TIME_ATTACK)
    kiosk.run_time_attack()
    assert kiosk.scene.result.rank == 1
    assert "again" not in kiosk.targets()


def test_a_run_after_the_cutoff_is_kept_but_not_ranked(open_kiosk):
    kiosk = open_kiosk(cutoff=Cutoff(time(8)))
    kiosk.choose(Mode.TIME_ATTACK)
    result = solve_one_and_leave(kiosk)
    assert (result.saved, result.is_in_time, result.rank) == (True, False, None)
    assert kiosk.store.boards.player_count() == 0


def test_quick_enigma_scores_as_the_tutorial_does_and_has_a_last_round(open_kiosk, monkeypatch):
    kiosk = open_kiosk(modes=(Mode.QUICK_ENIGMA,))
    monkeypatch.setitem(LAST_ROUND_SECONDS, Mode.QUICK_ENIGMA, 1)
    kiosk.choose(Mode.QUICK_ENIGMA)
    kiosk.play_until(lambda: isinstance(kiosk.scene, EnigmaScene) and kiosk.app.run.last_round)
    match = kiosk.match
    assert kiosk.scene.table.scoring == "own"
    kiosk.play_until(lambda: isinstance(kiosk.scene, ResultScene))
    assert (match.over, match.round) == (False, 2)
    assert kiosk.scene.result.score.points > 0
