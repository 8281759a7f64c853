from statistics import median

import pytest

from game.solo.ratings import NEWCOMER, fixed_rating, ratings_after
from game.storage.history import Rating
from tests.benchmarks.ratings import SLOWNESS, rating_error


@pytest.mark.parametrize("slowness", SLOWNESS)
def test_a_modelled_players_rating_finds_its_level_in_twenty_puzzles(slowness):
    """The levels lie 230 to 400 apart."""
    assert median(abs(rating_error("weights", slowness, seed)) for seed in range(11)) < 110


def test_an_upset_moves_a_rating_more_than_an_expected_win():
    own = Rating(1200, 100)
    upset, expected = (
        ratings_after([own, fixed_rating(rival)], [0, 1])[0].strength for rival in (1600, 800)
    )
    assert upset - own.strength > 5 * (expected - own.strength) > 0


@pytest.mark.parametrize("place", [0, 4])
@pytest.mark.parametrize("before", [NEWCOMER, Rating(900, 400)], ids=["new", "stored earlier"])
def test_no_result_moves_a_newcomer_more_than_sixty_points(before, place):
    rivals = [fixed_rating(strength) for strength in (800, 930, 1060, 1190)]
    after = ratings_after([before, *rivals], [place, 1, 1, 2, 3])[0]
    assert after.strength == pytest.approx(840 if place else 960)
    assert after.uncertainty < before.uncertainty
