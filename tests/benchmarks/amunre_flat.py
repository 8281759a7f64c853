"""A yardstick: flat Monte Carlo, with rule-of-thumb playouts to the end of the game."""

import numpy as np

from assets.bots.make.amunre import starting_weights
from game.amunre.bots.arrays import best_rival
from game.amunre.bots.batch import GameBatch
from game.amunre.bots.deck_stats import DeckStats
from game.amunre.bots.policy import Policy
from game.amunre.bots.search import make_moves
from game.amunre.legality import legal_moves
from game.amunre.table import KINGDOMS, Phase

PLAYOUTS = 600


def flat_move(view, rng):
    """The playouts are split evenly among the moves, over the same redeals."""
    moves = legal_moves(view.table, view.seat)
    offering = view.table.phase is Phase.OFFER
    if offering:
        moves = list({sum(move.gold): move for move in moves}.values())
    if len(moves) == 1:
        return moves[0]
    games = GameBatch(
        view, np.random.default_rng(rng.getrandbits(64)), -(-PLAYOUTS // len(moves)), len(moves)
    )
    policy = Policy(games, DeckStats(view), starting_weights())
    if offering:
        offers = policy.offers()
        offers[view.seat] = games.by_copy([sum(move.gold) for move in moves])
        games.flood(offers)
    else:
        make_moves(games, view.table, moves)
    won, points = policy.evaluate(KINGDOMS - 1)
    lead = points - best_rival(points)
    return moves[(won + 0.02 * lead)[view.seat].reshape(len(moves), -1).mean(1).argmax()]
