"""Finds the move of a bot that searches, by the method that suits the phase."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np

from game.amunre.bots.offering import OfferOutcome, solve_offering
from game.amunre.bots.search import Rating, Search
from game.amunre.bots.styles import Effort, Style
from game.amunre.gold import selections
from game.amunre.legality import legal_moves
from game.amunre.moves import Build, Offer, PickHand
from game.amunre.table import Phase, Table, View
from game.core.move import Move

_BUILDS_WEIGHED = 6
_WINS_A_POINT = 0.1  # to weigh a bias against a chance of winning


@dataclass(frozen=True)
class Decision:
    move: Move
    gain: float = 0  # points of lead, over the move that was played
    instead: Move | None = None  # the move that was played if it differs, or else the next best
    outcomes: tuple[OfferOutcome, ...] = ()  # of these two, if they are offers


def find_best_move(view: View, style: Style, rng: Random, played: Move | None = None) -> Decision:
    table, seat, effort = view.table, view.seat, style.effort
    assert seat is not None
    if table.phase is Phase.BUILD and table.in_last_kingdom:
        return _last_build(table, seat, played)
    search = Search(view, seat, np.random.default_rng(rng.getrandbits(64)), style.varies_rivals)
    if table.phase is Phase.OFFER:
        return _offer(search, effort, rng, played)
    if isinstance(played, PickHand):
        played = replace(played, gold=tuple(sorted(played.gold)))
    moves = legal_moves(table, seat)
    if table.phase is Phase.BUILD:
        moves = [move for move in moves if move in moves[-_BUILDS_WEIGHED:] or move == played]
    seats = len(table.estates)
    playouts = effort.duel_playouts if seats == 2 else effort.playouts // seats
    ratings = search.rate(moves, playouts, played)

    def liking(move: Move) -> tuple[float, float]:
        worth, lead = ratings[move]
        return worth + _WINS_A_POINT * style.bias.bonus(table, move), lead

    best = max(ratings, key=liking)
    next_best = max((m for m in ratings if m != best), key=ratings.__getitem__, default=None)
    instead = next_best if played in (None, best) else played
    return Decision(best, _gain(ratings[best], ratings[played or best]), instead)


def _last_build(table: Table, seat: int, played: Move | None) -> Decision:
    """Build the most in the last kingdom: gold is then worthless, and pyramids also break ties."""
    estate, most = table.estates[seat], max(table.affordable(seat))
    built = played.pyramids if isinstance(played, Build) else most
    rows = min(estate.with_pyramids(most).pyramids) - min(estate.with_pyramids(built).pyramids)
    return Decision(Build(seat, most), rows)


def _offer(search: Search, effort: Effort, rng: Random, played: Move | None) -> Decision:
    outcomes = solve_offering(search, effort.offer_outcomes, effort.offer_rounds)
    (gold,) = rng.choices(list(outcomes), [outcome.share for outcome in outcomes.values()])
    hand = search.view.table.estates[search.seat].hand

    def offer_of(amount: int) -> Offer:
        return Offer(search.seat, next(cards for cards in selections(hand) if sum(cards) == amount))

    instead = sum(played.gold) if isinstance(played, Offer) else gold
    # Any amount in the mixed strategy is a correct offer, whichever was drawn.
    gain = _gain(outcomes[gold].rating, outcomes[instead].rating)
    gain = 0 if outcomes[instead].share else gain
    if instead == gold:
        others = (amount for amount in outcomes if amount != gold)
        instead = max(others, key=lambda amount: outcomes[amount].rating, default=gold)
    return Decision(offer_of(gold), gain, offer_of(instead), (outcomes[gold], outcomes[instead]))


def _gain(best: Rating, played: Rating) -> float:
    return max(0, best.lead - played.lead)
