import pytest

from game.amunre.moves import Build, PickHand
from tests.game.amunre.staging import blank_game, card, new_game, offer, play_quietly
from tests.game.support import legal_moves, refused, table


def test_the_worked_example_earns_27_and_keeps_12_after_four_pyramids():
    match = offer(new_game([card(fields=6), card(caravans=1)], []), (1, 8), (0,))
    assert table(match).level == 2
    assert table(match).income(0).total == 27
    match.play(Build(0, 4))
    match.play(PickHand(0, (0, 2, 4, 6)))
    assert table(match).estates[0].hand == (0, 2, 4, 6)
    assert match.waiting == (1,)


@pytest.mark.parametrize(
    ("others", "income"),
    [([(0,), (0,)], 36), ([(8,), (0,)], 38), ([(8,), (3,)], 20), ([(8,), (8,)], 22)],
    ids=["level 1", "level 2", "level 3", "level 4"],
)
def test_caravans_pay_only_at_levels_one_and_two(others, income):
    match = new_game([card(fields=2, caravans=1), card(caravans=1)], [], [])
    assert table(offer(match, (0,), *others)).income(0).total == income


@pytest.mark.parametrize(("fields", "lost"), [(2, 0), (3, 1), (9, 7)])
def test_gold_above_36_is_lost(fields, lost):
    match = play_quietly(new_game([card(fields=fields, caravans=2)], []), "build")
    (step,) = match.play(Build(0, 0))
    assert step.event.lost == lost
    assert legal_moves(match, 0) == [PickHand(0, (0, 1, 2, 3, 4, 5, 6, 7, 8))]


def test_the_whole_income_may_be_spent_which_leaves_the_zero():
    match = play_quietly(new_game([card(fields=1)], []), "build")
    match.play(Build(0, 4))
    assert legal_moves(match, 0) == [PickHand(0, (0,))]


@pytest.mark.parametrize(("pyramids", "why"), [(4, "too_dear"), (11, "build_too_many")])
def test_a_build_beyond_the_income_or_the_table_is_refused(pyramids, why):
    match = play_quietly(blank_game(2), "build")
    with refused(f"illegal.{why}"):
        match.play(Build(0, pyramids))


@pytest.mark.parametrize(("built", "heights"), [(1, (2, 1, 0)), (2, (2, 1, 1)), (3, (2, 2, 1))])
def test_each_new_pyramid_goes_on_the_lowest_stack_leftmost_first(built, heights):
    match = play_quietly(new_game([card(pyramids=2)], []), "build")
    match.play(Build(0, built))
    assert table(match).estates[0].pyramids == heights


def test_there_is_no_new_hand_after_the_third_kingdom():
    match = play_quietly(blank_game(2), "build", kingdom=2)
    match.play(Build(0, 0))
    match.play(Build(1, 0))
    assert match.over
