import pytest

from game.puzzles.kinds import is_solution
from game.puzzles.polycubes import placements
from tests.game.puzzles.samples import ANSWERS, puzzle
from tests.game.support import refused

BUILT = ANSWERS["blocks"]


def mapped(change, letters="VLTS"):
    return {**BUILT, **{letter: [change(*cube) for cube in BUILT[letter]] for letter in letters}}


def test_a_block_may_be_wholly_hidden():
    blocks = puzzle("blocks")
    assert "T" not in "".join(blocks.picture)
    assert is_solution(blocks, BUILT)
    assert is_solution(blocks, blocks.solve())


def test_cubes_may_be_listed_in_any_order():
    assert is_solution(puzzle("blocks"), {letter: BUILT[letter][::-1] for letter in BUILT})


def test_a_picture_may_have_an_empty_column_on_either_side():
    picture = puzzle("blocks").picture
    assert is_solution(puzzle("blocks", picture=[f"{row}." for row in picture]), BUILT)
    shifted = mapped(lambda x, y, z: [x + 1, y, z])
    assert is_solution(puzzle("blocks", picture=[f".{row}" for row in picture]), shifted)


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        pytest.param(mapped(lambda x, y, z: [x + 1, y, z]), "wrong.picture", id="shifted"),
        pytest.param(mapped(lambda x, y, z: [2 - x, y, z]), "wrong.picture", id="mirrored"),
        pytest.param(mapped(lambda x, y, z: [x, 1 - y, z]), "wrong.picture", id="back to front"),
        pytest.param(mapped(lambda x, y, z: [x, y + 1, z]), "wrong.block", id="too deep"),
        pytest.param(mapped(lambda x, y, z: [x, y, z + 1], "V"), "wrong.gap", id="floating"),
        pytest.param(mapped(lambda x, y, z: [x + 1, y, z], "V"), "wrong.gap", id="overhanging"),
        pytest.param(mapped(lambda x, y, z: [x, 0, z], "T"), "wrong.overlap", id="overlapping"),
        pytest.param({**BUILT, "T": BUILT["S"], "S": BUILT["T"]}, "wrong.block", id="misnamed"),
        pytest.param({letter: BUILT[letter] for letter in "VLS"}, "data.missing", id="left out"),
    ],
)
def test_a_wrong_answer_is_refused_with_its_reason(answer, why):
    with refused(why):
        puzzle("blocks").check(answer)


def test_two_bodies_are_wrong_even_if_they_show_the_picture():
    apart = {
        "V": [[0, 0, 0], [0, 1, 0], [1, 0, 0]],
        "L": [[3, 0, 0], [3, 0, 1], [3, 0, 2], [3, 1, 0]],
        "T": [[1, 1, 0], [1, 1, 1], [1, 1, 2], [0, 1, 1]],
        "S": [[0, 0, 1], [0, 0, 2], [0, 1, 2], [0, 1, 3]],
    }
    split = puzzle("blocks", picture=["S...", "ST.L", "ST.L", "VV.L"])
    with refused("wrong.apart"):
        split.check(apart)
    assert split.solve() is None


def test_every_orientation_and_position_in_the_space_is_allowed():
    counts = {letter: len(set(placements(letter))) for letter in "VLTS"}
    assert counts == {"V": 168, "L": 160, "T": 80, "S": 80}


@pytest.mark.parametrize("picture", [["V"], ["...."], ["VVVV"] * 4], ids=str)
def test_an_impossible_picture_has_no_answer(picture):
    assert puzzle("blocks", picture=picture).solve() is None


@pytest.mark.parametrize(
    ("picture", "why"),
    [(["VLTSV"], "bad_picture"), (["VX"], "bad_picture"), (["V"] * 5, "too_long")],
)
def test_a_malformed_picture_is_refused(picture, why):
    with refused(f"data.{why}"):
        puzzle("blocks", picture=picture)
