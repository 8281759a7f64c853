"""Finds the move of a bot that searches, by the method that suits the phase."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from game.amunre.bots.offering import solve_offering
from game.amunre.bots.search import Forecast, Search
from game.amunre.bots.styles import BotStyle, Effort
from game.amunre.gold import selections
from game.amunre.moves import Bid, Offer
from game.amunre.table import Phase, Table, View
from game.core.move import Move

_BUILDS_WEIGHED = 6
_WINS_A_POINT = 0.1  # to weigh a bias against a chance of winning


@dataclass(frozen=True)
class SearchResult:
    """A search's result. It never depends on what was played, so a hint and a review agree."""

    move: Move
    alternative: Move  # the best move that differs in kind, or failing that the next best
    forecast: Callable[[Move], list[Forecast]]  # of `move` and another, in the same playouts
    equals: tuple[Move, ...] = ()  # the offers of a mixed strategy, all of them correct


def find_best_move(view: View, style: BotStyle, rng: Random) -> SearchResult:
    """Rank the moves by playouts. No bid ranks above a 0 that is sure to win the same province."""
    table, seat, effort = view.table, view.seat, style.effort
    assert seat is not None
    search = Search(view, seat, np.random.default_rng(rng.getrandbits(64)), style.varies_rivals)
    if table.phase is Phase.OFFER:
        return _offer(search, effort, rng)
    seats = len(table.estates)
    playouts = effort.duel_playouts if seats == 2 else effort.playouts // seats
    moves = style.moves(table, seat)
    if table.phase is Phase.BUILD:
        moves = moves[-_BUILDS_WEIGHED:]
    if table.phase is Phase.BUILD and table.in_last_kingdom:
        ranked = moves[::-1]  # gold is now worthless, and pyramids also break ties
    else:
        finalists, dropped = search.rate(moves, playouts)

        def liking(move: Move) -> tuple[float, float]:
            worth, lead = finalists[move]
            return worth + _WINS_A_POINT * style.bias.bonus(table, move), lead

        ranked = [*sorted(finalists, key=liking, reverse=True), *dropped]
    ranked = list(dict.fromkeys([*(without_waste(table, move) for move in ranked), *ranked]))
    best = ranked[0]
    alternative = _first_of_another_kind(ranked, _kind)
    return SearchResult(
        best, alternative, lambda other: search.forecast([best, other], playouts // 2)
    )


def without_waste(table: Table, move: Move) -> Move:
    """Lower a bid to 0 if its province has no bid, and nobody who is yet to bid has any gold.

    The auction then goes the same way, and a card that is kept need never be played.
    """
    if not isinstance(move, Bid) or table.lots[move.province].bidder is not None:
        return move
    yet_to_bid = set(table.order) - {move.seat} - {lot.bidder for lot in table.lots}
    is_open = any(any(table.estates[seat].hand) for seat in yet_to_bid)
    return move if is_open else replace(move, gold=0)


def _kind(move: Move) -> object:
    """Bids differ in kind by their province, and not by their gold."""
    return move.province if isinstance(move, Bid) else move


def _first_of_another_kind(ranked: list[Move], kind: Callable[[Move], object]) -> Move:
    best, *others = ranked
    return next((move for move in others if kind(move) != kind(best)), (*others, best)[0])


def _offer(search: Search, effort: Effort, rng: Random) -> SearchResult:
    outcomes = solve_offering(search, effort.offer_outcomes, effort.offer_rounds)
    (drawn,) = rng.choices(list(outcomes), [outcome.share for outcome in outcomes.values()])
    ways = selections(search.view.table.estates[search.seat].hand)

    def offer_of(gold: int) -> Move:
        return Offer(search.seat, next(cards for cards in ways if sum(cards) == gold))

    by_offer = {Offer(search.seat, cards): outcomes[sum(cards)] for cards in ways}

    def kind(move: Move) -> object:
        assert isinstance(move, Offer)
        return by_offer[move].level, by_offer[move].favour

    def forecast(other: Move) -> list[Forecast]:
        assert isinstance(other, Offer)
        return [outcomes[drawn].forecast, by_offer[other].forecast]

    amounts = sorted(outcomes, key=lambda gold: (gold == drawn, outcomes[gold].forecast.rating))
    ranked = [offer_of(gold) for gold in reversed(amounts)]
    equals = tuple(offer for offer, outcome in by_offer.items() if outcome.share)
    return SearchResult(ranked[0], _first_of_another_kind(ranked, kind), forecast, equals)
