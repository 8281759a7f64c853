"""The map's quick questions agree with its whole list of systems."""

from hypothesis import given
from hypothesis import strategies as st

from tests.game.enigma.bots.positions import random_game
from tests.game.support import quick


@quick(10)
@given(seed=st.integers(0, 10**6))
def test_the_open_links_are_those_of_the_systems_with_a_gap(seed):
    for state, _ in random_game(seed, 4):
        board = state.table.board
        with_gaps = (system for system in board.systems if system.gaps)
        assert board.open_links() == {link for system in with_gaps for link in system.links}
