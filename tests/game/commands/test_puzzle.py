import json
import subprocess
import sys

import pytest

from game.base.paths import ROOT
from game.base.reading import Node
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, fingerprint, is_solution
from tests.game.commands.shell import complaint, json_lines, sandglass
from tests.game.puzzles.samples import PUZZLES, puzzle


def read(line):
    return KINDS[line["puzzle"]["kind"]].read(Node(line["puzzle"]))


def line_for(kind, **changes):
    return json.dumps({"puzzle": {"kind": kind, **PUZZLES[kind], **changes}})


@pytest.mark.parametrize("kind", KINDS)
def test_made_puzzles_are_different_answered_and_can_be_solved_from_a_file(kind, tmp_path):
    made = sandglass("puzzle", "make", kind, "--grade", 3, "--count", 12, "--seed", 0)
    assert (made.returncode, made.stderr) == (0, "")
    lines = json_lines(made)
    assert len({fingerprint(read(line)) for line in lines}) == 12
    for line in lines:
        assert line.keys() == {"puzzle", "answer", "grade"}
        assert line["grade"] == read(line).grade == 3
        assert is_solution(read(line), line["answer"])

    (tmp_path / "made.jsonl").write_text(made.stdout, encoding="utf-8")
    solved = sandglass("puzzle", "solve", tmp_path / "made.jsonl")
    assert (solved.returncode, solved.stderr) == (0, "")
    for line, reply in zip(lines, json_lines(solved), strict=True):
        assert is_solution(read(line), reply["answer"])


def test_without_a_grade_all_grades_come_and_a_seed_repeats_them():
    first, second = (
        sandglass("puzzle", "make", "weights", "--count", 40, "--seed", 0) for _ in "ab"
    )
    assert first.stdout == second.stdout
    assert {line["grade"] for line in json_lines(first)} == set(GRADES)


def test_a_bad_line_gets_an_error_in_its_place_and_the_rest_go_on():
    lines = ["{", "[]", "{}", '{"puzzle": {"kind": []}}', line_for("weights", count=True)]
    lines += [line_for("weights", count=1), line_for("blocks")]
    command = [sys.executable, ROOT / "main.py", "puzzle", "solve", "-"]
    run = subprocess.run(
        command, input="\n".join(lines), capture_output=True, text=True, check=False
    )
    *errors, unsolvable, solved = json_lines(run)
    assert (run.returncode, run.stderr) == (1, "")
    assert [list(error) for error in errors] == [["error"]] * 5
    assert "puzzle.count" in errors[-1]["error"]
    assert unsolvable == {"answer": None}
    assert is_solution(puzzle("blocks"), solved["answer"])


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    assert "absent.jsonl" in complaint(sandglass("puzzle", "solve", tmp_path / "absent.jsonl"))
