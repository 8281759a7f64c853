"""The `puzzle make` and `puzzle solve` commands."""

import json
import sys
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from random import Random

from game.base.errors import naming_file
from game.base.reading import Json, Node
from game.commands.lines import answer_lines
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, fresh_puzzles


def make(kind: str, grade: int | None, count: int, seed: int | None) -> int:
    """Print new puzzles with their answers. Without `grade`, each gets a random one."""
    for puzzle in islice(fresh_puzzles(kind, Random(seed), [grade] if grade else GRADES), count):
        line = {"puzzle": puzzle.to_json(), "answer": puzzle.solve(), "grade": puzzle.known_grade}
        print(json.dumps(line), flush=True)
    return 0


def solve(file: Path) -> int:
    if file == Path("-"):
        return answer_lines(sys.stdin.buffer, _answer)
    with ExitStack() as files:
        with naming_file(file):
            stream = files.enter_context(file.open("rb"))
        return answer_lines(stream, _answer)


def _answer(line: Node) -> Json:
    node = line["puzzle"]
    return {"answer": KINDS[node["kind"].choice(KINDS)].read(node).solve()}
