from hypothesis import given, settings
from hypothesis import strategies as st

from game.puzzles.session import UNTIL_READY, PuzzlePhase, PuzzleSession
from tests.game.puzzles.samples import ANSWERS, puzzle

CALLS = st.lists(st.sampled_from(["ready", "pause", "count_down_again", "finish", 0.5, 2, 4]))


def test_a_briefing_waits_and_a_countdown_costs_no_time():
    session = PuzzleSession(puzzle("weights"), UNTIL_READY, countdown=3)
    session.update(600)
    assert (session.phase, session.shows_puzzle) == (PuzzlePhase.BRIEFING, False)
    session.ready()
    session.update(2)
    assert (session.countdown_left, session.shows_puzzle) == (1, False)
    session.update(9)
    session.update(1.5)
    assert (session.ms, session.shows_puzzle) == (1500, True)


def test_a_lesson_ends_by_itself():
    session = PuzzleSession(puzzle("weights"), briefing=5)
    session.update(5)
    assert session.solving


def test_the_first_ending_stands():
    session = PuzzleSession(puzzle("weights"))
    session.finish(ANSWERS["weights"])
    session.finish()
    session.pause()
    assert (session.solved, session.shows_puzzle) == (True, True)


@settings(derandomize=True, max_examples=200)
@given(CALLS)
def test_an_unsolved_puzzle_shows_only_for_time_that_counts(calls):
    session, shown_ms = PuzzleSession(puzzle("weights"), UNTIL_READY, countdown=3), 0
    for call in calls:
        if isinstance(call, str):
            getattr(session, call)()
            assert call != "pause" or session.shows_puzzle == session.done
        else:
            session.update(0)
            shown_ms += 1000 * call * (session.shows_puzzle and not session.done)
            session.update(call)
    assert session.ms == shown_ms
