import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.errors import IllegalMoveError
from game.enigma.drafts import LayDraft
from game.enigma.laying import Laying
from game.enigma.moves import Lay
from tests.game.enigma.staging import new_game, race
from tests.game.support import table

FACE = "W:0 NE:11 S"  # on (-1, 0), half a turn closes the start tile's west end


def draft_of(face=FACE, previews=True):
    match = race(new_game(faces=[face] * 3, start="N E S W:00"), 0, 0)
    return LayDraft(table(match), 0, previews)


def prompt_of(draft):
    return "".join(span.words for span in draft.prompt("Ann"))


def closing(**options):
    draft = draft_of(**options)
    draft.place((-1, 0))
    draft.rotate(2)
    return draft


@pytest.mark.parametrize("step", [LayDraft.confirm, LayDraft.next_token])
def test_nothing_but_turning_works_before_a_square_is_chosen(step):
    with pytest.raises(IllegalMoveError, match="lit square"):
        step(draft_of())


def test_a_tile_without_cells_says_that_it_takes_no_token():
    draft = draft_of("N E S W")
    draft.place((1, 0))
    with pytest.raises(IllegalMoveError, match="no cell"):
        draft.next_token()


def test_a_token_that_misses_points_is_refused_once():
    draft = closing()
    draft.toggle_token((1, 0))
    with pytest.raises(IllegalMoveError, match="3 points"):
        draft.confirm()
    assert draft.confirm() == Lay(0, -1, 0, 2, (1, 0))


def test_without_previews_nothing_tells_what_a_token_would_score():
    told, untold = (closing(face="NE:11 S W:0", previews=each) for each in (True, False))
    assert "3 points" in prompt_of(told)
    assert "point" not in prompt_of(untold)
    assert (told.token_spots[0], untold.token_spots[0]) == ((2, 0), (0, 0))
    untold.next_token()
    assert untold.confirm().token == (0, 0)
    untold.toggle_token((2, 0))
    assert untold.foreseen_points(0) == 0


SMALL = st.integers(-2, 2)
STEPS = st.one_of(
    st.tuples(st.just("place"), st.tuples(SMALL, SMALL)),
    st.tuples(st.just("rotate"), SMALL),
    st.tuples(st.just("toggle_token"), st.tuples(st.integers(0, 3), st.integers(0, 2))),
    st.tuples(st.just("next_token")),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(STEPS, max_size=12))
def test_any_steps_leave_a_legal_move_and_a_refused_one_changes_nothing(steps):
    draft = draft_of()
    for name, *arguments in steps:
        before = draft.laying, draft.turn, list(draft.token_spots)
        try:
            getattr(draft, name)(*arguments)
        except IllegalMoveError:
            assert (draft.laying, draft.turn, draft.token_spots) == before
        if laying := draft.laying:
            assert laying == Laying.of(draft.table, draft.table.holdings[0].face, laying.move)
            assert laying.move.turn == draft.turn
