"""The default sand, and pieces that start in place for one seat."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.paths import LEVELS
from game.commands.arguments import parse
from game.core.seats import Seat, SeatKind
from game.enigma import CHAMBERS
from game.enigma.moves import Choose, Solve
from game.match.match import Match, MatchConfig
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, is_solution, make_puzzles

HUMANS = (Seat("Ann", SeatKind.HUMAN), Seat("Bo", SeatKind.HUMAN))


@pytest.mark.parametrize("grade", GRADES)
def test_three_medium_bots_lose_a_fair_share_of_tiles_to_the_default_sand(grade):
    words = f"simulate enigma --seats medium,medium,medium --grade {grade}".split()
    table, rng, in_time = parse(words).plan.deal(LEVELS, 1).view(None).table, Random(0), []
    for _ in range(500):
        kinds = rng.sample(list(CHAMBERS), 3)
        times = [table.pace.draw_ms(SeatKind.MEDIUM, kind, grade, rng) for kind in kinds]
        flip_ms = table.timing.flip_ms(times)
        in_time += [table.timing.in_time(seat, ms, flip_ms) for seat, ms in enumerate(times)]
    assert table.grade == grade
    assert 0.16 < in_time.count(False) / len(in_time) < 0.32


def test_a_saved_game_keeps_its_own_sand():
    record = MatchConfig("enigma", HUMANS, {"sand": [45, 45], "grade": 1}).deal(LEVELS, 1).record
    assert Match(record).view(None).table.timing.sand == (45, 45)


@given(st.sampled_from(list(KINDS)), st.sampled_from(GRADES), st.integers(0, 3), st.integers(0, 99))
def test_more_pieces_in_place_leave_a_solution_and_a_move(kind, grade, count, seed):
    (puzzle,) = make_puzzles(kind, 1, Random(seed), grade)
    eased = puzzle.with_more_placed(count)
    solution = next(eased.solutions())
    assert Counter(puzzle.fixed) <= Counter(eased.fixed) < Counter(solution)
    assert len(eased.fixed) == min(len(puzzle.fixed) + count, len(solution) - 1)
    assert is_solution(puzzle, eased.answer_of(solution))


def test_only_the_handicapped_seat_gets_pieces_and_it_survives_a_save():
    options = {"first": 0, "grade": 5, "placed": [0, 2]}
    match = MatchConfig("enigma", HUMANS, options).deal(LEVELS, 1)
    match.play(Choose(0, "shards"))
    match.play(Choose(1, "weights"))
    match = Match(match.record)
    assert [len(match.view(seat).puzzle.fixed) for seat in (0, 1)] == [0, 2]
    match.play(Solve(1, 900, match.view(1).puzzle.solve()))
    assert match.rematch().options["placed"] == [0, 2]
