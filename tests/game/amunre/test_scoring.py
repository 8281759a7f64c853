import pytest

from game.amunre.moves import Build
from game.core.protocol import Result
from tests.game.amunre.staging import card, finish, new_game, play_quietly

ROW = [card(pyramids=1)] * 3


def first_kingdom_scores(match):
    return play_quietly(match, "bid", kingdom=1).result.scores


def test_the_lowest_stack_scores_with_its_printed_pyramids():
    uneven = [card(pyramids=2), card(pyramids=2), card(pyramids=1)]
    assert first_kingdom_scores(new_game([], uneven, [])) == (1, 1, 0)


@pytest.mark.parametrize(("fields", "points"), [(8, 0), (9, 1)])
def test_nine_fields_score_a_point(fields, points):
    match = new_game([], [card(fields=5), card(fields=fields - 5)], [])
    assert first_kingdom_scores(match) == (1, points, 0)


@pytest.mark.parametrize(("pharaoh", "scores"), [(0, (2, 1, 0)), (1, (0, 2, 1)), (2, (1, 0, 2))])
def test_of_those_tied_for_fewest_ankhs_the_last_in_turn_order_loses_a_point(pharaoh, scores):
    assert first_kingdom_scores(new_game(ROW, ROW, ROW, pharaoh=pharaoh)) == scores


def test_fewest_ankhs_loses_a_point_wherever_they_sit():
    devout = [card(ankhs=1, pyramids=1)] * 3
    assert first_kingdom_scores(new_game(devout, ROW, devout)) == (2, 0, 1)


def test_a_kingdom_never_scores_below_zero_even_with_points_in_hand():
    # Seat 2 scores its fields in the first kingdom, then has fewest ankhs and nothing else.
    match = new_game([card(ankhs=2)], [], [card(fields=9, ankhs=1)])
    assert finish(match).scores == (3, 0, 1)


def test_scores_count_finished_kingdoms_only():
    match = play_quietly(new_game(ROW, ROW), "build", kingdom=1)
    match.play(Build(0, 3))
    assert match.result == Result((2, 0), ())


def test_most_points_beats_most_pyramids():
    assert finish(new_game([], [card(pyramids=2)])) == Result((3, 0), (0,))


def test_a_tie_on_points_goes_to_most_pyramids():
    assert finish(new_game([card(pyramids=2)], ROW, [])) == Result((3, 3, 0), (1,))


def test_a_tie_on_pyramids_too_goes_by_turn_order():
    match = new_game(ROW, [], [card(pyramids=3)], pharaoh=2)
    assert finish(match) == Result((3, 0, 3), (2,))


def test_turn_order_for_the_win_starts_at_the_last_pharaoh():
    crowned_last = [*[card()] * 8, card(ankhs=1, fields=9)]
    assert finish(new_game([], crowned_last)) == Result((2, 2), (1,))
