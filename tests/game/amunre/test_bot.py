from random import Random

from tests.game.support import deal, legal_moves


def test_hard_beats_random_play():
    wins = 0
    for seed in range(20):
        match, rng = deal("amunre", seed=seed), Random(seed)
        while not match.over:
            seat = match.waiting[0]
            match.play(rng.choice(legal_moves(match, 1)) if seat else match.question(0).answer())
        wins += match.result.winners == (0,)
    assert wins >= 18
