"""Short codes that describe a puzzle whole. `docs/create/puzzles.md` gives the format.

A code must mean the same puzzle in every later release, so a new layout needs a new number.
"""

from pkgutil import resolve_name

from game.base.errors import DataError
from game.base.reading import Json, Parsed
from game.puzzles.codes.spelling import number_of, spelled
from game.puzzles.digits import CodeForm, DigitReader, DigitWriter
from game.puzzles.kinds import KINDS, read_solo_puzzle
from game.puzzles.protocol import Puzzle

_FORM_ROOM = 16
_GRADES = range(1, 8)


def code_forms() -> dict[str, CodeForm]:
    """Return the form of each kind that has codes."""
    return {name: resolve_name(kind.code_form) for name, kind in KINDS.items() if kind.code_form}


def has_code(puzzle: Puzzle) -> bool:
    return bool(puzzle.code_form)


def code_of(puzzle: Puzzle) -> str:
    """Return the code of a puzzle, with its grade and the pieces that start in place."""
    digits, form = DigitWriter(), code_forms()[puzzle.kind]
    digits.put(form.number, _FORM_ROOM)
    digits.choose(puzzle.known_grade, _GRADES)
    form.write(digits, puzzle)
    return spelled(digits.number())


def puzzle_of(code: str) -> Puzzle:
    """Return a code's puzzle, which need not be solvable, or raise `DataError` with the cause."""
    digits = DigitReader(number_of(code))
    number, forms = digits.take(_FORM_ROOM), code_forms()
    kind = next((kind for kind, form in forms.items() if form.number == number), None)
    if kind is None:
        raise DataError("code.newer")
    try:
        written: Json = {"kind": kind, "grade": digits.choose(_GRADES), **forms[kind].read(digits)}
        digits.finish()
        return read_solo_puzzle(Parsed(written))
    except DataError as error:
        raise DataError("code.typo") from error
