"""The `puzzle make`, `puzzle daily` and `puzzle solve` commands."""

import json
import sys
from contextlib import ExitStack
from datetime import date
from itertools import islice
from pathlib import Path
from random import Random

from game.arcade.daily import daily_set
from game.base.errors import UsageError, naming_file
from game.base.reading import Json, Parsed
from game.commands.lines import answer_lines
from game.puzzles.codes import code_of, has_code, puzzle_of
from game.puzzles.grading import GRADES, HARDER_GRADES
from game.puzzles.kinds import HARDER_KINDS, fresh_puzzles, read_solo_puzzle
from game.puzzles.protocol import Puzzle


def make(kind: str, grade: int | None, harder: bool, count: int, seed: int | None) -> int:
    """Print new puzzles with their answers. Without `grade`, each gets a random one."""
    if harder and kind not in HARDER_KINDS:
        raise UsageError("cli.no_harder", kinds=", ".join(HARDER_KINDS))
    grades = [grade] if grade else HARDER_GRADES if harder else GRADES
    for puzzle in islice(fresh_puzzles(kind, Random(seed), grades), count):
        _print(puzzle)
    return 0


def daily(day: date) -> int:
    for level in daily_set(day):
        _print(level.puzzle)
    return 0


def solve(file: Path) -> int:
    if file == Path("-"):
        return answer_lines(sys.stdin.buffer, _answer)
    with ExitStack() as files:
        with naming_file(file):
            stream = files.enter_context(file.open("rb"))
        return answer_lines(stream, _answer)


def _print(puzzle: Puzzle) -> None:
    line = {"puzzle": puzzle.to_json(), "answer": puzzle.solve(), "grade": puzzle.known_grade}
    if has_code(puzzle):
        line["code"] = code_of(puzzle)
    print(json.dumps(line), flush=True)


def _answer(line: Parsed) -> Json:
    """Solve a line's `puzzle`, or else its `code`, a key that other programs may use too."""
    if "code" in line and "puzzle" not in line:
        return {"answer": puzzle_of(line["code"].text()).solve()}
    return {"answer": read_solo_puzzle(line["puzzle"]).solve()}
