"""What keeps a queue moving: absence, limits, lessons and leaving early."""

from dataclasses import replace
from datetime import time

import pytest

from game.kiosk.config import TurnLimit
from game.kiosk.cutoff import Cutoff
from game.kiosk.modes import PuzzleMode, game_modes
from game.match.registry import GAMES
from game.puzzles.session import PuzzlePhase
from scenes.enigma.table.scene import EnigmaScene
from scenes.kiosk.attract import Welcome
from scenes.kiosk.interruptions import StillThere
from scenes.kiosk.ranking import spaced_code
from scenes.kiosk.results.alone import ResultScene
from scenes.kiosk.results.together import GroupResults
from scenes.kit.controls import Style
from tests.game.kiosk.stations import all_scores
from tests.scenes.kiosk.visitor import PUZZLES, score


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
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    kiosk.solve_next()
    while kiosk.scene.run.sand_ms > 1000 * sand_left:
        kiosk.wait(3)
        kiosk.tap((4, 4))
    left = kiosk.time
    kiosk.wait_until(lambda: isinstance(kiosk.scene, Welcome), 1)
    assert (kiosk.time - left).seconds <= 60
    assert [(each.name, each.points > 0) for each in all_scores(kiosk.store.scores)] == [("", True)]


@pytest.mark.parametrize("signed", [False, True])
def test_the_next_visitor_gets_neither_the_score_nor_the_name(kiosk, signed):
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    solve_one_and_leave(kiosk)
    kiosk.sign("ANN") if signed else kiosk.click("name")
    kiosk.wait_until(lambda: isinstance(kiosk.scene, StillThere), 1)
    kiosk.wait()
    kiosk.click("here")
    code = kiosk.scene.result.score.code
    assert f"{code[:3]} •••" in kiosk.texts()
    kiosk.click("name")
    kiosk.spell(code[:3] + "ZZY"[:: -1 if code.endswith("ZZY") else 1])
    kiosk.click("save")
    assert kiosk.notice == "That is not this score’s code"
    kiosk.click("cancel")
    kiosk.click("again")
    assert solve_one_and_leave(kiosk).score.name == ""


@pytest.mark.parametrize("has_left", [False, True])
def test_the_code_lets_a_visitor_add_their_name_later(kiosk, has_left):
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    code = solve_one_and_leave(kiosk).score.code
    kiosk.wait_until(lambda: isinstance(kiosk.scene, Welcome if has_left else StillThere), 1)
    kiosk.arrive()
    kiosk.click("claim" if has_left else "name")
    kiosk.type(code.lower())
    kiosk.click("save")
    if has_left:
        kiosk.click("name")
    kiosk.spell("ANN")
    kiosk.click("save")
    assert [each.name for each in all_scores(kiosk.store.scores)] == ["ANN"]


def test_a_visitor_without_a_photo_reads_the_code_from_the_first_question_only(kiosk):
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    code = solve_one_and_leave(kiosk).score.code
    for is_whole in (True, False):
        kiosk.wait_until(lambda: isinstance(kiosk.scene, StillThere), 1)
        kiosk.wait()
        assert (f"{code[:3]} {code[3:]}" in kiosk.texts()) == is_whole
        kiosk.click("here")


def test_the_question_after_a_duel_shows_each_code_with_its_player(kiosk):
    friends = kiosk.gather((0, 1))
    for winner in (1, 0, 0, 0):
        kiosk.win_round(friends[winner])
    kiosk.wait_until(lambda: isinstance(kiosk.scene, GroupResults))
    results = [pane.result for pane in kiosk.scene.panes]
    kiosk.wait_until(lambda: isinstance(kiosk.scene, StillThere), 1)
    kiosk.wait()
    for result in results:
        assert {result.player.seat.shown_name, spaced_code(result.score.code)} <= {*kiosk.texts()}


@pytest.mark.parametrize(("answer", "name"), [("yes", "ANN"), ("no", "ANN 3")])
def test_a_name_that_is_taken_is_asked_about(kiosk, answer, name):
    kiosk.store.scores.store([score(1, "Ann"), score(1, "ann2")])
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    result = solve_one_and_leave(kiosk)
    assert "Add your name to enter the prize draw" in kiosk.texts()
    kiosk.sign("ANN")
    assert ("Is that you?" in kiosk.texts(), result.score.name) == (True, "")
    kiosk.click(answer)
    if answer == "no":
        kiosk.click("save")
    assert (result.score.name, len(kiosk.store.entrants())) == (name, 2 if answer == "yes" else 3)


def test_the_menu_shows_the_name_in_use_and_lets_the_next_visitor_drop_it(kiosk):
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    solve_one_and_leave(kiosk)
    kiosk.sign("ANN")
    kiosk.click("games")
    assert "Playing as ANN" in kiosk.texts()
    kiosk.click("not-me")
    kiosk.click(PuzzleMode.TIME_ATTACK)
    assert solve_one_and_leave(kiosk).score.name == ""


def test_a_run_that_starts_before_the_cutoff_counts(open_kiosk):
    kiosk = open_kiosk(cutoff=Cutoff(time(9, 0, 30)))
    kiosk.arrive()
    assert "The ranking ends at 09:00:30" in kiosk.texts()
    kiosk.click(PuzzleMode.TIME_ATTACK)
    kiosk.run_time_attack()
    assert not kiosk.store.boards.is_open(kiosk.scene.result.score.earned)
    assert kiosk.scene.result.rank == 1


def test_playing_again_keeps_the_name_and_counts_down_until_the_limit(open_kiosk):
    kiosk = open_kiosk(limit=TurnLimit(replays=1))
    kiosk.choose(PuzzleMode.TIME_ATTACK)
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
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    kiosk.run_time_attack()
    assert kiosk.scene.result.rank == 1
    assert "again" not in kiosk.targets()


def test_a_run_after_the_cutoff_is_kept_but_not_ranked(open_kiosk):
    kiosk = open_kiosk(cutoff=Cutoff(time(8)))
    kiosk.choose(PuzzleMode.TIME_ATTACK)
    assert "The ranking has ended" in kiosk.texts()
    kiosk.click("yes")
    result = solve_one_and_leave(kiosk)
    assert (result.saved, result.is_in_time, result.rank) == (True, False, None)
    assert kiosk.store.boards.player_count() == 0


def test_quick_enigma_scores_as_the_tutorial_does_and_has_a_last_round(open_kiosk, monkeypatch):
    kiosk = open_kiosk(modes=("quick_enigma",))
    hasty = replace(game_modes()["quick_enigma"], last_round_seconds=1)
    monkeypatch.setitem(GAMES["enigma"].kiosk.modes, "quick_enigma", hasty)
    kiosk.choose("quick_enigma")
    kiosk.play_until(lambda: isinstance(kiosk.scene, EnigmaScene) and kiosk.app.run.last_round)
    match = kiosk.match
    assert kiosk.scene.table.scoring == "own"
    kiosk.play_until(lambda: isinstance(kiosk.scene, ResultScene))
    assert (match.over, match.round) == (False, 2)
    assert kiosk.scene.result.score.points > 0
