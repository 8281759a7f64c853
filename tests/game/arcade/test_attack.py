import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.arcade.attack import SKIP_MS, START_MS, Run
from game.enigma import CHAMBERS
from game.puzzles.kinds import typical_seconds

LONGEST_RUN_MS = 250_000  # the glass, and all the pours together


def play(pace):
    """A whole run, at a multiple of each puzzle's typical time, and the seconds that it lasts."""
    run = Run()
    while not run.over:
        run = run.after(1000 * pace * typical_seconds(run.kind, run.grade)).solve()
    return run, (sum(turn.ms for turn in run.turns) + run.puzzle_ms) / 1000


@pytest.mark.parametrize(
    ("pace", "shortest", "longest"), [(2, 135, 180), (1, 165, 195), (0.5, 180, 225)]
)
def test_a_run_lasts_about_three_minutes(pace, shortest, longest):
    assert shortest <= play(pace)[1] <= longest


def test_a_quicker_player_scores_more():
    scores = [play(pace)[0].score for pace in (4, 2, 1, 0.9, 0.5)]
    assert scores == sorted(set(scores))


@given(st.lists(st.tuples(st.integers(0, 30_000), st.booleans()), max_size=200))
def test_no_way_of_playing_outlasts_the_longest_run(steps):
    run = Run()
    for ms, solves in steps:
        run = run.after(ms).solve() if solves else run.after(ms).skip()
    assert run.sand_ms >= 0
    assert sum(turn.ms for turn in run.turns) + run.puzzle_ms + run.sand_ms <= LONGEST_RUN_MS


def test_even_instant_solves_cannot_fill_the_glass_for_ever():
    run = Run()
    for _ in range(200):
        run = run.solve()
    assert START_MS < run.sand_ms <= LONGEST_RUN_MS


def test_kinds_rotate_grades_rise_and_each_solve_pours_sand_back():
    turns = play(0.3)[0].turns
    assert [turn.kind for turn in turns[:8]] == [*CHAMBERS, *CHAMBERS]
    grades = [turn.grade for turn in turns]
    assert (grades, set(grades)) == (sorted(grades), {1, 2, 3, 4, 5})
    assert all(turn.bonus_ms > 0 for turn in turns)


def test_a_streak_multiplies_up_to_five_and_a_skip_ends_it():
    run = Run()
    for _ in range(6):
        run = run.solve()
    assert [turn.points for turn in run.turns] == [200, 400, 600, 1600, 2000, 3000]
    skipped = run.skip()
    assert (skipped.multiplier, skipped.best_streak, skipped.score) == (1, 6, run.score)
    assert (skipped.sand_ms, skipped.grade) == (run.sand_ms - SKIP_MS, run.grade)
    assert skipped.kind != run.kind


def test_a_solve_after_the_last_grain_counts_for_nothing():
    run = Run().after(START_MS).solve()
    assert (run.over, run.score) == (True, 0)
