import pytest

from game.puzzles.kinds import is_solution
from tests.game.puzzles.samples import puzzle
from tests.game.support import refused


@pytest.mark.parametrize("answer", [["EW", "W"], ["WE", "W"]], ids=str)
def test_openings_may_be_written_in_any_order(answer):
    assert is_solution(puzzle("conduits"), answer)


def test_the_answer_follows_the_order_of_the_cells():
    backwards = puzzle("conduits", cells=[[1, 0], [0, 0]])
    assert is_solution(backwards, ["W", "EW"])
    assert backwards.solve() == ["W", "EW"]


def test_separate_pipelines_are_right():
    ports = [[x, 0, side] for x in (0, 1) for side in "NS"]
    assert is_solution(puzzle("conduits", ports=ports, pieces=["straight"] * 2), ["NS", "NS"])


def test_y_grows_to_the_south():
    upright = puzzle("conduits", cells=[[0, 0], [0, 1]], ports=[[0, 0, "N"]])
    assert is_solution(upright, ["NS", "N"])


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (["EW", "E"], "wrong.leak"),
        (["W", "EW"], "wrong.leak"),
        (["NS", "W"], "wrong.leak"),
        (["NW", "W"], "wrong.pieces"),
        (["EW"], "data.wrong_length"),
        (["EW", ""], "data.not_sides"),
        (["EW", "WW"], "data.not_sides"),
        (["ew", "w"], "data.not_sides"),
    ],
    ids=str,
)
def test_a_wrong_answer_is_refused_with_its_reason(answer, why):
    with refused(why):
        puzzle("conduits").check(answer)


def test_every_port_must_be_met():
    spare_port = puzzle("conduits", ports=[[0, 0, "W"], [1, 0, "N"]])
    with refused("wrong.leak"):
        spare_port.check(["EW", "W"])
    assert spare_port.solve() is None


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"cells": [[0, 0], [3, 0]]}, "too_high"),
        ({"cells": [[0, 0], [0, 0]]}, "repeats"),
        ({"ports": [[0, 0, "E"]]}, "bad_port"),
        ({"ports": [[2, 2, "E"]]}, "bad_port"),
        ({"ports": [[0, 0, "NE"]]}, "not_a_choice"),
        ({"pieces": ["cap"]}, "wrong_length"),
        ({"pieces": ["cap", "cap"]}, "not_in_box"),
    ],
)
def test_a_malformed_puzzle_is_refused(changes, why):
    with refused(f"data.{why}"):
        puzzle("conduits", **changes)
