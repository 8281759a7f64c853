"""The bots' arrays must follow the same rules as the game."""

from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.amunre.bots.arrays import GOLD_IN, mask_of
from game.amunre.bots.batch import NOBODY, GameBatch
from game.amunre.bots.search import make_moves
from game.amunre.events import Flooded
from game.amunre.table import Phase
from tests.game.amunre.staging import odd_game
from tests.game.support import legal_moves, quick, table


def step(games, before, move, steps):
    """Make a move, and whatever follows from it with no further choice."""
    floods = [each.event for each in steps if isinstance(each.event, Flooded)]
    if floods:
        games.flood(np.array([[sum(cards)] for cards in floods[0].offers], np.int32))
    elif before.phase is not Phase.OFFER:
        make_moves(games, before, [move])
    if games.phase is Phase.BID and games.turn[0] == NOBODY:
        games.close_auction()
    if games.phase is Phase.COVER and not games.owing.any():
        games.choose_pharaoh()


@pytest.mark.parametrize("seat_count", range(2, 6))
@quick(6)
@given(seed=st.integers(0, 2**32))
def test_every_move_has_the_same_effect_as_under_the_rules(seat_count, seed):
    rng = Random(seed)
    match = odd_game(seat_count, rng)
    while not match.over:
        seat, before = match.waiting[0], table(match)
        games = GameBatch(match.view(seat), np.random.default_rng(0), 1)
        move = rng.choice(legal_moves(match, seat))
        step(games, before, move, match.play(move))
        after = table(match)

        if len(after.points) > len(before.points):
            assert not games.owing.any()
            games.score()
        assert games.scores[:, 0].tolist() == list(after.scores)
        assert games.pharaoh[0] == after.pharaoh
        for each, estate in enumerate(after.estates):
            assert games.heights[: len(estate.stacks), each, 0].tolist() == list(estate.pyramids)
            assert games.ankhs[:, each].sum() == estate.ankhs
            if (before.phase, after.phase) == (Phase.OFFER, Phase.BUILD):
                assert games.incomes[each, 0] == after.income(each).total
            elif estate.hand and after.phase is not Phase.BUILD:
                assert games.hands[each, 0] == mask_of(estate.hand)
        if after.phase is Phase.BID and games.phase is Phase.BID:
            assert games.turn[0] == after.waiting[0]
        if before.phase is Phase.BUILD and not before.in_last_kingdom:
            assert GOLD_IN[games.hands[seat, 0]] == after.purse
    assert (games.winners()[0],) == match.result.winners
