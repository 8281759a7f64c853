import pytest

from game.base.errors import SandglassError
from game.enigma.moves import GiveUp, Lay, Solve
from tests.game.enigma.staging import choose, new_game, race
from tests.game.puzzles.samples import ANSWERS, puzzle
from tests.game.support import refused, table


def layers(match):
    seats = []
    while table(match).phase == "lay":
        seats += match.waiting
        match.play(Lay(seats[-1], len(seats), 0, 0))
    return seats


@pytest.mark.parametrize(
    ("times", "succeed"),
    [
        ((10_000, 55_000), [0, 1]),
        ((10_000, 55_001), [0]),
        ((55_001, 10_000), [1]),
        ((0, 0), [0, 1]),
        ((0, 45_001), [0]),
        ((180_000, 225_000), [0, 1]),
        ((180_000, 225_001), [0]),
        ((180_001, 180_002), []),
        ((None, 180_000), [1]),
        ((None, 180_001), []),
        ((None, None), []),
    ],
    ids=str,
)
def test_success_needs_the_fastest_within_the_limit_and_the_rest_within_the_sand(times, succeed):
    assert layers(race(new_game(), *times)) == succeed


@pytest.mark.parametrize(
    ("times", "succeed"),
    [
        ((1000, 6000, 61_000), [0, 1, 2]),
        ((1000, 6001, 61_000), [0, 2]),
        ((1001, 1000, 61_001), [1]),
        ((1000, 1000, None), [0, 1]),
        ((2001, None, 2001), []),
    ],
    ids=str,
)
def test_each_seat_has_its_own_sand(times, succeed):
    assert layers(race(new_game(3, sand=[0, 5, 60], limit=2), *times)) == succeed


def test_tiles_are_laid_from_the_start_player_whoever_was_fastest():
    assert layers(race(new_game(3, first=1), 1, 3, 2)) == [1, 2, 0]


def test_seats_answer_in_any_order_but_once_each():
    match = choose(new_game(3))
    match.play(GiveUp(1))
    assert match.waiting == (0, 2)
    with refused("illegal.not_your_turn"):
        match.play(Solve(1, 0, ANSWERS["shards"]))


def test_a_wrong_answer_is_illegal_however_late():
    match = choose(new_game())
    with refused("wrong.unbalanced"):
        match.play(Solve(0, 999_999, {"left": [4, 0], "right": [0, 0]}))
    assert match.waiting == (0, 1)


def test_each_seat_sees_its_own_puzzle_once_the_race_starts():
    match = choose(new_game())
    seen = [match.view(seat).puzzle for seat in (0, 1, None)]
    assert seen == [puzzle("weights"), puzzle("shards"), None]


def test_a_time_that_a_record_cannot_hold_is_refused():
    match = choose(new_game())
    with pytest.raises(SandglassError):
        match.play(Solve(0, -1, ANSWERS["weights"]))
    assert match.waiting == (0, 1)
