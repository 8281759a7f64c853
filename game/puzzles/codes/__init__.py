"""Short codes that describe a puzzle whole. `docs/create/puzzles.md` gives the format.

A code must mean the same puzzle in every later release, so a new layout needs a new `_FORMS` entry.
"""

from collections.abc import Callable
from typing import Any

from game.base.errors import DataError
from game.base.reading import Json, Parsed
from game.puzzles.codes import forms
from game.puzzles.codes.digits import DigitReader, DigitWriter
from game.puzzles.codes.spelling import number_of, spelled
from game.puzzles.kinds import read_solo_puzzle
from game.puzzles.protocol import Puzzle

_FORMS: tuple[
    tuple[str, Callable[[DigitWriter, Any], None], Callable[[DigitReader], Json]], ...
] = (
    ("weights", forms.write_weights, forms.read_weights),
    ("shards", forms.write_shards, forms.read_shards),
    ("conduits", forms.write_conduits, forms.read_conduits),
    ("blocks", forms.write_blocks, forms.read_blocks),
)
_FORM_ROOM = 16
_GRADES = range(1, 8)


def has_code(puzzle: Puzzle) -> bool:
    return any(kind == puzzle.kind for kind, *_ in _FORMS)


def code_of(puzzle: Puzzle) -> str:
    """Return the code of a puzzle, with its grade and the pieces that start in place."""
    digits = DigitWriter()
    form = [kind for kind, *_ in _FORMS].index(puzzle.kind)
    digits.put(form, _FORM_ROOM)
    digits.choose(puzzle.known_grade, _GRADES)
    _FORMS[form][1](digits, puzzle)
    return spelled(digits.number())


def puzzle_of(code: str) -> Puzzle:
    """Return a code's puzzle, which need not be solvable, or raise `DataError` with the cause."""
    digits = DigitReader(number_of(code))
    form = digits.take(_FORM_ROOM)
    if form >= len(_FORMS):
        raise DataError("code.newer")
    kind, _, read = _FORMS[form]
    try:
        written: Json = {"kind": kind, "grade": digits.choose(_GRADES), **read(digits)}
        digits.finish()
        return read_solo_puzzle(Parsed(written))
    except DataError as error:
        raise DataError("code.typo") from error
