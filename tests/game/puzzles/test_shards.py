from itertools import product

import pytest

from game.puzzles.kinds import is_solution
from tests.game.puzzles.samples import ANSWERS, SHARDS, puzzle
from tests.game.support import refused

TRIANGLE = [[0, 0], [4, 0], [0, 4]]


def answer_with(**changes):
    return list({**SHARDS, **changes}.values())


def moved(polygons, dx, dy):
    return [[[x + dx, y + dy] for x, y in polygon] for polygon in polygons]


def convex_outlines():
    """Rectangles with corners cut at 45 degrees and an area of 8, one of each shape."""
    outlines = {}
    for w, h in product(range(1, 10), repeat=2):
        for a, b, c, d in product(range(min(w, h) + 1), repeat=4):
            fits = max(a + b, c + d) <= w and max(b + c, d + a) <= h
            if fits and 2 * w * h - (a * a + b * b + c * c + d * d) == 16:
                ring = [(0, a), (a, 0), (w - b, 0), (w, b)]
                ring += [(w, h - c), (w - c, h), (d, h), (0, h - d)]
                mirrors = [
                    {(abs(x - across), abs(y - down)) for x, y in ring}
                    for across, down in product((0, w), (0, h))
                ]
                mirrors += [{(y, x) for x, y in points} for points in mirrors]
                outlines[min(tuple(sorted(m)) for m in mirrors)] = list(dict.fromkeys(ring))
    return list(outlines.values())


@pytest.mark.parametrize(
    "answer",
    [
        ANSWERS["shards"],
        ANSWERS["shards"][::-1],
        [shard[::-1] for shard in ANSWERS["shards"]],
        [shard[1:] + shard[:1] for shard in ANSWERS["shards"]],
        [[[y, x] for x, y in shard] for shard in ANSWERS["shards"]],
    ],
    ids=["plain", "shards reordered", "corners reversed", "corners rotated", "flipped"],
)
def test_any_way_of_filling_the_outline_is_right(answer):
    assert is_solution(puzzle("shards"), answer)


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (ANSWERS["shards"][1:], "data.wrong_length"),
        (moved(ANSWERS["shards"], 1, 0), "wrong.outline"),
        (answer_with(square=[[5, 5], [6, 5], [6, 6], [5, 6]]), "wrong.outline"),
        (answer_with(small=SHARDS["other_small"]), "wrong.overlap"),
        (answer_with(square=[[0, 0], [1, 1], [1, 0], [0, 1]]), "wrong.pieces"),
        (answer_with(large=[[2, 0], [3, 0], [4, 0], [2, 2]]), "wrong.pieces"),
        (answer_with(small=[[0, 1], [1, 1], [0, 2], [0, 1]]), "wrong.pieces"),
        (
            answer_with(
                parallelogram=[[1, 0], [2, 0], [2, 1], [1, 1]], other_small=[[1, 1], [2, 1], [2, 2]]
            ),
            "wrong.pieces",
        ),
        (answer_with(small=[[0, 1.0], [1, 1], [0, 2]]), "data.not_integer"),
    ],
    ids=[
        "six shards",
        "shifted",
        "one outside",
        "overlap",
        "bow tie",
        "extra corner",
        "repeated corner",
        "two squares",
        "not integers",
    ],
)
def test_a_wrong_answer_is_refused_with_its_reason(answer, why):
    with refused(why):
        puzzle("shards").check(answer)


def test_a_second_ring_is_a_hole_that_must_stay_empty():
    rim = [[0, 0], [1, -1], [2, 0], [4, 0], [0, 4]]
    holed = puzzle("shards", outline=[rim, SHARDS["medium"]])
    assert is_solution(holed, answer_with(medium=[[0, 0], [1, -1], [2, 0]]))
    assert not is_solution(holed, ANSWERS["shards"])
    assert is_solution(holed, holed.solve())


@pytest.mark.parametrize(
    "outline",
    [
        [TRIANGLE[::-1]],
        [[*TRIANGLE, [0, 0]]],
        [[[0, 0], [1, 0], [4, 0], [0, 4]]],
        [[[0, 0], [4, 0], [1, 2]], [[0, 0], [1, 2], [4, 0], [0, 4]]],
    ],
    ids=["reversed", "closed", "point on an edge", "rings that share slanting edges"],
)
def test_an_outline_is_the_same_however_it_is_drawn(outline):
    assert is_solution(puzzle("shards", outline=outline), ANSWERS["shards"])


def test_an_outline_far_from_the_origin_is_checked_and_solved():
    far = puzzle("shards", outline=moved([TRIANGLE], -(10**6), 10**6))
    assert is_solution(far, moved(ANSWERS["shards"], -(10**6), 10**6))
    assert is_solution(far, far.solve())


@pytest.mark.parametrize(
    "outline",
    [[TRIANGLE] * 2, [[[0, 0], [8, 0], [0, 2]]], [[[0, 0], [10**6, 0], [0, 10**6]]]],
    ids=["cancelled", "off the diagonals", "huge"],
)
def test_an_outline_that_cannot_be_filled_has_no_answer(outline):
    assert puzzle("shards", outline=outline).solve() is None
    assert not is_solution(puzzle("shards", outline=outline), ANSWERS["shards"])


def test_exactly_13_of_the_20_convex_outlines_can_be_filled():
    puzzles = [puzzle("shards", outline=[ring]) for ring in convex_outlines()]
    assert len(puzzles) == 20
    assert sum(is_solution(each, each.solve()) for each in puzzles) == 13
