"""The puzzles beyond the box: larger conduits, and blocks with a view from above."""

from dataclasses import replace
from random import Random

import pytest

from game.base.errors import DataError, IllegalMoveError
from game.base.reading import Parsed
from game.puzzles.blocks import Blocks
from game.puzzles.conduits import Conduits
from game.puzzles.grading import HARDER_GRADES, LONGEST_MADE
from game.puzzles.kinds import HARDER_KINDS, fingerprint, is_solution, read_solo_puzzle
from game.puzzles.polycubes import SHAPES

FRONT = [".S.", "SSV", "LVV", "LLL"]


def made(kind, grade=6):
    return HARDER_KINDS[kind].make(Random(1), grade)


def two_views(picture, above):
    return read_solo_puzzle(Parsed({"kind": "blocks", "picture": picture, "above": above}))


@pytest.mark.parametrize("grade", HARDER_GRADES)
@pytest.mark.parametrize("kind", HARDER_KINDS)
def test_a_harder_puzzle_outlasts_the_box_and_is_solved_in_any_orientation(kind, grade):
    puzzle = made(kind, grade)
    assert (puzzle.grade, puzzle.effort.seconds >= LONGEST_MADE) == (grade, True)
    assert all(is_solution(puzzle, puzzle.answer_of(each)) for each in puzzle.solutions())
    for each in puzzle.orientations():
        assert read_solo_puzzle(Parsed(each.to_json())) == each
        assert fingerprint(each) == fingerprint(puzzle)
        each.check(each.solve())


def test_the_solver_of_two_views_finds_all_that_the_checker_allows():
    """The blank square is tried as each block in turn, with the solver of the box."""
    puzzle = two_views([".S.", "SSV", "L?V", "LLL"], ["?S?", "?L?"])
    fronts = [Blocks((*FRONT[:2], f"L{letter}V", FRONT[3])) for letter in SHAPES]
    built = {each for front in fronts for each in front.solutions()}
    allowed = {each for each in built if is_solution(puzzle, puzzle.answer_of(each))}
    assert set(puzzle.solutions()) == allowed
    assert set() < allowed < built


def test_the_right_front_is_not_enough():
    with pytest.raises(IllegalMoveError, match="above"):
        two_views(FRONT, ["...", "???"]).check(Blocks(tuple(FRONT)).solve())


def test_the_fixed_pipes_of_a_large_board_are_part_of_its_rule():
    puzzle = made("conduits")
    others = replace(puzzle, placed=puzzle.placed[1:]).solutions()
    moved = next(each for each in others if puzzle.placed[0] not in each)
    with pytest.raises(IllegalMoveError, match="moved"):
        puzzle.check(puzzle.answer_of(moved))


def test_a_board_too_open_to_search_and_a_misshapen_view_are_refused():
    with pytest.raises(DataError, match="at most 16"):
        read_solo_puzzle(Parsed({**made("conduits", 7).to_json(), "placed": []}))
    with pytest.raises(DataError, match="two rows"):
        two_views(FRONT, ["????", "????"])


def test_a_record_cannot_hold_a_harder_puzzle():
    for kind in (Conduits, Blocks):
        with pytest.raises(DataError):
            kind.read(Parsed(made(kind.kind).to_json()))
