import json
import subprocess
import sys

import pytest

from game.base.paths import ROOT
from game.base.reading import Parsed
from game.enigma import CHAMBERS
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, fingerprint, is_solution, read_solo_puzzle
from tests.game.commands.shell import complaint, json_lines, sandglass
from tests.game.puzzles.samples import PUZZLES, puzzle


def read(line):
    return KINDS[line["puzzle"]["kind"]].read(Parsed(line["puzzle"]))


def line_for(kind, **changes):
    return json.dumps({"puzzle": {"kind": kind, **PUZZLES[kind], **changes}})


@pytest.mark.parametrize("kind", CHAMBERS)
def test_made_puzzles_are_different_answered_and_can_be_solved_from_a_file(kind, tmp_path):
    made = sandglass("puzzle", "make", kind, "--grade", 3, "--count", 12, "--seed", 0)
    assert (made.returncode, made.stderr) == (0, "")
    lines = json_lines(made)
    assert len({fingerprint(read(line)) for line in lines}) == 12
    for line in lines:
        assert line.keys() == {"puzzle", "answer", "grade", "code"}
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


def test_codes_stand_in_for_puzzles_and_a_typo_gets_an_error(tmp_path):
    made = json_lines(
        sandglass("puzzle", "make", "conduits", "--harder", "--count", 2, "--seed", 2)
    )
    lines = [{"code": line["code"].lower()} for line in made]
    lines += [{**made[0], "code": "someone else's"}, {"code": made[0]["code"][1:]}, {"code": 7}]
    (tmp_path / "codes.jsonl").write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    *solved, typo, number = json_lines(sandglass("puzzle", "solve", tmp_path / "codes.jsonl"))
    for line, reply in zip([*made, made[0]], solved, strict=True):
        assert (line["puzzle"]["size"], line["grade"]) in {(4, 6), (5, 7)}
        read_solo_puzzle(Parsed(line["puzzle"])).check(reply["answer"])
    assert "typo" in typo["error"]
    assert "code" in number["error"]


def test_daily_prints_a_dates_set_as_make_would():
    lines = json_lines(sandglass("puzzle", "daily", "--date", "2026-12-29"))
    codes = ["65BW-3507-P2", "2REC-5AXA-2K17-WA58-ENHH-WY", "13GM-83ZJ-5Q23-RW", "D4N3-CJ1E-3HTD"]
    assert [line["code"] for line in lines] == codes
    for line in lines:
        assert line.keys() == {"puzzle", "answer", "grade", "code"}
        assert is_solution(read(line), line["answer"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("daily --date 2026-02-30", "not a date"), ("make shards --harder", "conduits, blocks")],
)
def test_a_wrong_option_is_named(arguments, cause):
    run = sandglass("puzzle", *arguments.split())
    assert (run.returncode, cause in complaint(run)) == (2, True)
