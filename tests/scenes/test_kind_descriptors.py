"""What every kind of puzzle must do, with the toy registered beside those in `KINDS`."""

import json
import subprocess
import sys
import tomllib
from collections import Counter
from datetime import date
from random import Random
from statistics import median

import pygame
import pytest

from game.arcade.attack import Run
from game.arcade.daily import daily_set, days_in_a_row
from game.base import text
from game.base.errors import DataError, SandglassError
from game.base.paths import LEVELS, ROOT
from game.base.reading import Parsed
from game.commands import puzzle as commands
from game.editor.packs import PackDocument
from game.enigma import CHAMBERS
from game.kiosk.puzzle_sets import load_offered_packs, pack_as_file
from game.levels.folder import LevelFile
from game.match.match import MatchConfig
from game.puzzles.codes import code_forms, code_of, has_code, puzzle_of
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, fingerprint, typical_seconds
from game.puzzles.packs import load_pack
from game.puzzles.protocol import Puzzle
from game.solo.milestones import OVER_TIME
from game.solo.rated_run import RatedPuzzle
from game.storage.history import Attempt, Rating
from scenes.stack import routes
from tests.game.support import as_json, bots
from tests.scenes.arcade.playing import begin, go, win
from tests.scenes.proofreading import text_faults
from tests.scenes.solving import bench_of, solve_by_keys
from tests.toys.stairs import Stairs

TEXTS = (
    "chamber.{}",
    "kiosk.lesson.{}",
    *(f"bench.{{}}.{part}" for part in ("rule", "how")),
    *(f"rules.puzzles.{{}}.{part}" for part in ("tab", "heading", "text")),
)


class BareStairs(Stairs):
    """The toy with only the parts that are required."""

    code_form = pack_form = ""
    reasons = Puzzle.reasons


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    monkeypatch.setitem(KINDS, Stairs.kind, Stairs)
    entries = tomllib.loads((ROOT / "tests/toys/stairs.toml").read_text(encoding="utf-8"))
    for key, template in text._flatten(entries, ""):
        monkeypatch.setitem(text.catalogue("en"), key, template)


@pytest.fixture(params=[*KINDS.values(), Stairs, BareStairs], ids=lambda each: each.__name__)
def kind(request, monkeypatch):
    monkeypatch.setitem(KINDS, request.param.kind, request.param)
    return request.param.kind


@pytest.fixture
def pack_file(tmp_path):
    (tmp_path / "steps.tmx").write_text(
        """<map version="1.10" orientation="orthogonal" width="9" height="9"
        tilewidth="100" tileheight="100">
        <properties><property name="format" type="int" value="1"/></properties>
        <objectgroup name="puzzles"><object id="1" type="stairs" width="300" height="300">
        <properties><property name="heights" value="5 2 9"/></properties>
        </object></objectgroup></map>"""
    )
    return LevelFile(tmp_path, "steps.tmx")


def test_nothing_that_the_toy_imports_needs_the_registry_which_would_import_it():
    script = "import sys, tests.toys.stairs; print('game.puzzles.kinds' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"False"


def test_a_kind_has_its_text_and_codes_if_it_has_packs(kind):
    keys = [each.format(kind) for each in TEXTS]
    if KINDS[kind].pack_form:
        assert KINDS[kind].code_form, "a pack travels between stations as codes"
        keys.append(f"levels.unsolvable.{kind}")
    assert [key for key in keys if key not in text.catalogue("en")] == []


def test_a_kind_makes_solvable_puzzles_of_every_grade(kind):
    has_reasons = KINDS[kind].reasons is not Puzzle.reasons
    for grade in GRADES:
        puzzles = [KINDS[kind].make(Random(seed), grade) for seed in range(3)]
        seconds = median(puzzle.effort.seconds for puzzle in puzzles)
        assert seconds == pytest.approx(typical_seconds(kind, grade), rel=0.4)
        puzzle = puzzles[0]
        read = KINDS[kind].read(Parsed(as_json(puzzle.to_json())))
        read.check(puzzle.solve())
        with pytest.raises(SandglassError):
            read.check(puzzle.answer_of(puzzle.fixed))
        assert {fingerprint(each) for each in read.orientations()} == {fingerprint(puzzle)}
        if has_code(puzzle):
            assert fingerprint(puzzle_of(code_of(puzzle))) == fingerprint(puzzle)
        steps = list((Counter(next(puzzle.solutions())) - Counter(puzzle.fixed)).elements())
        why = puzzle.reasons(puzzle.fixed, steps)
        assert all(why[step].text and (why[step].key != "next") == has_reasons for step in steps)


def test_a_kind_is_made_and_solved_by_the_commands(kind, tmp_path, capsys):
    commands.make(kind, grade=1, harder=False, count=1, seed=0)
    (tmp_path / "made.jsonl").write_text(made := capsys.readouterr().out, encoding="utf-8")
    line = json.loads(made)
    assert ("code" in line) == bool(KINDS[kind].code_form)
    assert commands.solve(tmp_path / "made.jsonl") == 0
    KINDS[kind].read(Parsed(line["puzzle"])).check(json.loads(capsys.readouterr().out)["answer"])


def test_a_kind_is_practised_by_mouse_by_keys_and_by_hints(driver, kind):
    scene = go(driver, "puzzles", "practice", kind)
    win(driver)
    assert list(driver.data.players.history().bests()) == [(kind, 1)]
    assert ("code" in driver.targets()) == bool(KINDS[kind].code_form)
    go(driver, "next")
    solve_by_keys(driver, bench_of(scene))
    assert scene.session.solved
    driver.wait()
    go(driver, "next")
    begin(driver)
    for _ in range(2 * len(bench_of(scene).steps_left())):
        driver.key(pygame.K_h)
        driver.wait()
    assert (scene.session.solved, scene.hinted) == (True, True)


@pytest.mark.parametrize("size", [(1280, 720), (600, 1024)])
def test_the_results_of_a_rated_run_have_room_for_another_kind(driver, size):
    history = driver.data.players.history()
    kinds, puzzles = (*CHAMBERS, Stairs.kind), []
    for seed, kind in enumerate(kinds * 2):
        puzzles.append(RatedPuzzle(history, KINDS[kind].make(Random(seed), 3)))
        puzzles[-1].solve()
    driver.go(routes.RatedRunOver(tuple(puzzles)))
    driver.wait()
    assert not text_faults(driver, size)


def test_no_two_kinds_share_a_number_in_their_codes():
    numbers = {kind: form.number for kind, form in code_forms().items()}
    assert [numbers[kind] for kind in CHAMBERS] == [0, 1, 2, 3]
    assert len(set(numbers.values())) == len(numbers)


def test_a_pack_holds_the_toy_and_the_editor_leaves_it_to_tiled(pack_file, tmp_path):
    pack = load_pack(pack_file)
    assert [entry.puzzle for entry in pack.entries] == [Stairs((5, 2, 9))]
    (sent := tmp_path / "steps.pack").write_bytes(pack_as_file(pack))
    assert load_offered_packs((sent,), LEVELS)[0].entries == pack.entries
    with pytest.raises(DataError, match="Stairs"):
        PackDocument.opened(pack_file)


@pytest.mark.parametrize("form", ["code_form", "pack_form"])
def test_a_pack_refuses_a_kind_that_lacks_either_form(pack_file, monkeypatch, form):
    monkeypatch.setattr(Stairs, form, "")
    with pytest.raises(DataError, match="weights, shards, conduits, blocks"):
        load_pack(pack_file)


def test_a_new_kind_changes_nothing_that_is_frozen():
    day = date(2026, 3, 1)
    solved = {level.key: [Attempt(3, 1, False)] for level in daily_set(day)}
    assert days_in_a_row(solved, day) == 1
    setup = MatchConfig("enigma", bots(2)).deal(LEVELS, 1).record.setup
    assert tuple(setup["chambers"]) == CHAMBERS
    run, kinds = Run(), []
    for _ in range(len(CHAMBERS) + 1):
        kinds.append(run.kind)
        run = run.solve()
    assert kinds == [*CHAMBERS, CHAMBERS[0]]


def test_a_new_kind_is_neither_needed_for_an_achievement_nor_stands_in_for_another(driver):
    history = driver.data.players.history()
    goals = [OVER_TIME[name] for name in ("every_kind", "fiendish", "all_rounder")]
    for kind in (Stairs.kind, *CHAMBERS):
        assert not any(goal(history) for goal in goals)
        history.record_solve(kind, 5, 60_000, "practice")
        history.record_rating(kind, Rating(1450 if kind in CHAMBERS else 900, 90))
    assert all(goal(history) for goal in goals)
