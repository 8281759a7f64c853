import pytest

from game.core.protocol import Result
from game.enigma.moves import Choose, Lay
from tests.game.enigma.staging import laid, new_game, race
from tests.game.support import refused, table


@pytest.mark.parametrize(("chamber", "why"), [("weights", "taken"), ("blocks", "empty")])
def test_a_taken_or_empty_chamber_cannot_be_chosen(chamber, why):
    match = new_game(heights=(2, 2, 2, 0))
    match.play(Choose(0, "weights"))
    with refused(f"illegal.chamber_{why}"):
        match.play(Choose(1, chamber))


def test_when_all_give_up_their_tiles_leave_the_game_and_the_marker_passes():
    match = race(new_game(3, first=2), None, None, None)
    assert match.waiting == (0,)
    assert [chamber.count for chamber in table(match).chambers.values()] == [2, 2, 2, 3]
    assert len(table(match).board.faces) == 1


@pytest.mark.parametrize(
    ("heights", "over"), [((1, 1, 3, 0), True), ((1, 1, 1, 1), False), ((2, 1, 0, 1), False)]
)
def test_the_game_ends_when_fewer_chambers_have_tiles_than_there_are_players(heights, over):
    assert race(new_game(heights=heights), None, None).over == over


def test_a_setup_whose_first_round_cannot_be_played_is_refused():
    with refused("data.few_chambers"):
        new_game(3, heights=(3, 3, 0, 0))


@pytest.mark.parametrize(("goal", "over"), [(1, True), (2, True), (3, False)])
def test_reaching_the_goal_ends_the_game(goal, over):
    match = laid((0, "S:0 NEW", (0, -1), (0, 0)), goal=goal)
    assert (match.result.scores, match.over) == ((2, 0), over)


def test_the_round_is_played_out_after_the_goal_is_reached():
    match = race(new_game(faces=["S:0 W:11 NE"] * 2, goal=2), 0, 0)
    match.play(Lay(0, 0, -1, 0, (0, 0)))
    assert match.result == Result((2, 0), ())
    match.play(Lay(1, 1, 0, 0, (1, 0)))
    assert match.result == Result((2, 3), (1,))


def test_most_points_beats_most_tokens():
    match = laid(
        (0, "S:0 NEW", (0, -1), (0, 0)),
        (1, "E:1 NSW", (1, 0), (0, 0)),
        spare=0,
        heights=(2, 2, 0, 0),
    )
    assert match.result == Result((2, 0), (0,))


def test_a_tie_on_points_goes_to_most_tokens_on_the_board():
    match = laid((1, "E:1 NSW", (1, 0), (0, 0)), heights=(1, 1, 0, 0))
    assert match.result == Result((0, 0), (1,))


def test_a_tie_on_tokens_too_is_shared_by_those_tied():
    match = race(new_game(3, faces=["N:0 ESW"]), 0, None, 0)
    match.play(Lay(0, 1, 0, 0, (0, 0)))
    match.play(Lay(2, 2, 0, 0, (0, 0)))
    assert match.result == Result((0, 0, 0), (0, 2))
