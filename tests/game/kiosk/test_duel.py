from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.kiosk.duel import Duel
from game.kiosk.outcome import duel_outcome
from game.puzzles.kinds import fingerprint


def test_neighbours_get_the_same_puzzle_turned_differently():
    duel = Duel(4, Random(1))
    for _ in range(4):
        puzzles = duel.deal()
        assert len(set(map(fingerprint, puzzles))) == 1
        assert puzzles[0] != puzzles[1] != puzzles[2] != puzzles[3]
        duel.end_round(None, [0] * 4, 0, 45)


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.integers(2, 4), st.randoms(use_true_random=False))
def test_a_duel_ends_at_three_wins_or_in_its_time_and_its_leaders_win(count, rng):
    duel, seconds = Duel(count, Random(1)), 0
    while not duel.is_over:
        assert seconds < 210
        seconds += rng.randint(10, 55)
        duel.end_round(rng.choice([None, *range(count)]), [1] * count, seconds, 35)
    rounds = [len(won) for won in duel.wins]
    assert max(rounds) == 3 or (max(rounds) < 3 and seconds >= 165)
    assert duel.winners == [seat for seat in range(count) if rounds[seat] == max(rounds) > 0]
    sharing = [seat for seat in range(count) if duel_outcome(duel, seat).shares_win]
    assert sharing == (duel.winners if len(duel.winners) > 1 else [])
    for seat in range(count):
        bonus = 300 * (seat in duel.winners)
        assert duel_outcome(duel, seat).points == (
            200 * rounds[seat] + bonus or min(99, 5 * duel.round)
        )


def test_the_quicker_solver_leads_however_many_rounds_one_person_plays_in_both_seats():
    def points(rounds):
        duel = Duel(2, Random(1))
        for winner, seconds in rounds:
            duel.end_round(winner, [7, 7], 0, seconds)
        return duel_outcome(duel, 0).points

    staged = points([(1, 5), (1, 5), *[(0, 20)] * 3])
    assert points([(0, 19.8)] * 3) > staged == points([(0, 20)] * 3)
