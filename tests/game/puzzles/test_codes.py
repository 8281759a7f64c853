"""Puzzle codes: what they hold, how they may be typed, and that typos are noticed."""

import json
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.base32 import ALPHABET, LONGEST_CODE
from game.base.errors import DataError
from game.base.paths import ROOT
from game.base.reading import Parsed
from game.enigma import CHAMBERS
from game.puzzles.codes import code_of, puzzle_of
from game.puzzles.codes.spelling import spelled
from game.puzzles.kinds import make_puzzles, read_solo_puzzle, solo_grades
from tests.game.puzzles.samples import puzzle
from tests.game.puzzles.strangers import stranger

CODE = "2REC-5AXA-2K17-WA58-ENHH-WY"
FIXTURE = ROOT / "tests/fixtures/formats/codes-1.jsonl"


def whole(each):
    """All that a player sees of a puzzle. The order of sockets and of fixed pieces is not."""
    ordered = each.mirrored().mirrored() if each.kind == "conduits" else each
    return replace(ordered, placed=()), set(each.fixed), each.known_grade


@pytest.mark.parametrize("kind", CHAMBERS)
def test_a_code_is_short_and_gives_its_puzzle_back_whole(kind):
    for grade in solo_grades(kind):
        for made in make_puzzles(kind, 6 if grade <= 5 else 1, Random(grade), grade):
            code = code_of(made)
            assert whole(puzzle_of(code)) == whole(made)
            assert len(code.replace("-", "")) <= 32
            made.check(puzzle_of(code).solve())


@pytest.mark.parametrize("kind", CHAMBERS)
def test_puzzles_from_other_programs_have_codes_too(kind):
    rng = Random(0)
    for each in (stranger(kind, rng) for _ in range(15)):
        assert whole(puzzle_of(code_of(each))) == whole(each)


def test_a_code_holds_the_largest_numbers_that_a_puzzle_may_have():
    far = [[[-(10**9), 10**9], [10**9, 0], [0, -(10**9)]]]
    for each in (puzzle("weights", left=[2**63, 0, 8]), puzzle("shards", outline=far)):
        assert puzzle_of(code_of(each)) == each


def test_the_codes_of_the_first_format_keep_their_meaning():
    for line in map(json.loads, FIXTURE.read_text(encoding="utf-8").splitlines()):
        assert whole(puzzle_of(line["code"])) == whole(read_solo_puzzle(Parsed(line["puzzle"])))


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        f" {CODE.replace('-', ' - ')}\r\n",
        CODE.replace("-", "\N{EN DASH}"),
        CODE.replace("-", "\N{NO-BREAK SPACE}\N{ZERO WIDTH SPACE}"),
        CODE.replace("1", "l"),
        "".join(chr(ord(letter) + 0xFEE0) for letter in CODE),  # full width
    ],
)
def test_case_spaces_dashes_and_lookalikes_do_not_matter(typed):
    assert puzzle_of(typed) == puzzle_of(CODE)


def test_every_wrong_missing_doubled_or_swapped_character_is_noticed():
    code = CODE.replace("-", "")
    typos = {code[:at] + new + code[at + 1 :] for at, new in product(range(len(code)), ALPHABET)}
    for at, letter in enumerate(code):
        before, after = code[:at], code[at + 1 :]
        typos |= {before, before + after, before + 2 * letter + after}
        typos.add(before + after[:1] + letter + after[1:])
    for typo in typos - {code}:
        with pytest.raises(DataError, match="typo"):
            puzzle_of(typo)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2REU", "“U”"),
        ("2RE\0", "x00"),
        ("7" * (LONGEST_CODE + 1), "at most"),
        (spelled(0x1F), "newer version"),
    ],
    ids=["letter", "control", "long", "newer"],
)
def test_what_is_no_code_gets_its_cause(typed, cause):
    with pytest.raises(DataError, match=cause):
        puzzle_of(typed)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.integers(1, 2**200), st.integers(0, 3))
def test_any_well_spelled_code_is_refused_or_is_a_puzzle(number, form):
    try:
        found = puzzle_of(spelled(16 * number + form))
    except DataError as error:
        assert "typo" in str(error)
    else:
        assert found.kind == list(CHAMBERS)[form]
