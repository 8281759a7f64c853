import pytest

from game.enigma.moves import Lay
from tests.game.enigma.staging import BLANK, laid, new_game, race
from tests.game.support import refused, table

FIRST_CELL = (0, 0)


def supplies(match):
    return [table(match).supply(seat) for seat in (0, 1)]


@pytest.mark.parametrize(
    ("square", "token", "why"),
    [
        ((0, 0), None, "square_taken"),
        ((1, 1), None, "square_apart"),
        ((1, 0), (0, 1), "no_such_cell"),
        ((1, 0), (1, 0), "no_such_cell"),
        ((1, 0), (2, 0), "no_such_cell"),
    ],
)
def test_a_wrong_square_or_cell_is_refused(square, token, why):
    with refused(f"illegal.{why}"):
        laid((0, "N:0 ESW", square, token))


@pytest.mark.parametrize(
    ("turn", "square", "points"), [(0, (0, 1), 1), (1, (-1, 0), 1), (2, (0, -1), 2), (3, (1, 0), 1)]
)
def test_tiles_turn_clockwise_and_may_score_the_system_that_they_close(turn, square, points):
    match = race(new_game(faces=["N:0 ESW"] * 2), 0, None)
    match.play(Lay(0, *square, turn, FIRST_CELL))
    assert match.result.scores == (points, 0)
    assert supplies(match) == [3, 3]


def test_an_open_system_scores_only_when_somebody_closes_it():
    opening = (0, "NS:00 E W", (0, -1), FIRST_CELL)
    assert (laid(opening).result.scores, supplies(laid(opening))) == ((0, 0), [2, 3])
    closed = laid(opening, (1, BLANK, (0, -2), None))
    assert (closed.result.scores, supplies(closed)) == ((3, 0), [3, 3])


@pytest.mark.parametrize(
    ("scoring", "cell", "points"), [("own", 0, 1), ("own", 1, 1), ("claim", 0, 2), ("claim", 1, 1)]
)
def test_a_token_scores_its_owners_colour_or_the_one_that_it_claims(scoring, cell, points):
    match = laid((0, "W:10 NES", (1, 0), (0, cell)), scoring=scoring)
    assert match.result.scores == (points, 0)


def test_a_token_that_scores_nothing_still_goes_home():
    match = laid((0, "W:1 NES", (1, 0), FIRST_CELL))
    assert (match.result.scores, supplies(match)) == ((0, 0), [3, 3])


def two_tokens_in_a_row(scoring, second_seat, cell):
    first = (0, "EW:2 N S", (1, 0), FIRST_CELL)
    return laid(first, (second_seat, "W:20 NES", (2, 0), (0, cell)), scoring=scoring)


@pytest.mark.parametrize(
    ("scoring", "seat", "cell"), [("own", 0, 1), ("claim", 0, 0), ("claim", 1, 0)]
)
def test_a_token_cannot_join_one_that_scores_the_same_colour(scoring, seat, cell):
    with refused(f"illegal.colour_taken.{scoring}"):
        two_tokens_in_a_row(scoring, seat, cell)


@pytest.mark.parametrize(
    ("scoring", "seat", "cell", "scores"),
    [("own", 1, 0, (1, 1)), ("claim", 1, 1, (2, 1)), ("claim", 0, 1, (3, 0))],
)
def test_tokens_of_different_colours_share_a_system(scoring, seat, cell, scores):
    assert two_tokens_in_a_row(scoring, seat, cell).result.scores == scores


@pytest.mark.parametrize(
    ("scoring", "second_seat", "scores"),
    [("own", 0, (2, 0)), ("claim", 0, (2, 0)), ("claim", 1, (2, 2))],
)
def test_joined_twin_tokens_count_once_for_one_player_and_in_full_for_rivals(
    scoring, second_seat, scores
):
    match = laid(
        (0, "E:0 NSW", (0, -1), FIRST_CELL),
        (second_seat, "N:0 ESW", (1, 0), FIRST_CELL),
        (1, "SW N E", (1, -1), None),
        scoring=scoring,
    )
    assert (match.result.scores, supplies(match)) == (scores, [3, 3])


def test_a_ring_is_closed_and_each_of_its_cells_counts_once():
    match = laid(
        (0, "SW:0 N E", (1, 0), FIRST_CELL),
        (1, "NW:0 E S", (1, 1), None),
        (1, "NE:0 S W", (0, 1), None),
        start="ES:0 N W",
    )
    assert match.result.scores == (4, 0)


def test_crossing_channels_stay_apart():
    match = laid((0, "NS:0 EW:00", (0, -1), FIRST_CELL), (1, BLANK, (0, -2), None))
    assert match.result.scores == (2, 0)


def test_one_tile_can_close_two_systems():
    match = laid(
        (0, "E:0 NSW", (0, -1), FIRST_CELL),
        (1, "N:1 ESW", (1, 0), FIRST_CELL),
        (1, "W:0 S:11 NE", (1, -1), None),
    )
    assert match.result.scores == (2, 3)


def test_a_fourth_token_is_refused_even_if_the_tile_would_free_one():
    three = [(0, "N:0 E:0 S W", (x, 0), FIRST_CELL) for x in (1, 2, 3)]
    with refused("illegal.no_tokens"):
        laid(*three, (0, "N:0 ESW", (1, -1), FIRST_CELL))
