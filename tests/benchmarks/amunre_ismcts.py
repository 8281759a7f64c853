"""A yardstick: OpenSpiel's ISMCTS bot. It needs `pip install open_spiel`.

The bot is OpenSpiel's own, with its usual exploration and random rollouts. It searches a lean copy
of the rules, since the real ones would take hours. Every move that it picks is played on the real
rules, and the copy is compared with them as it is.
"""

import copy
from functools import cache
from types import SimpleNamespace

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from game.amunre.gold import MOST_GOLD, hands_worth, selections
from game.amunre.legality import legal_moves
from game.amunre.table import prizes

SIMULATIONS = 1000
EXPLORATION = 2
OFFERS = cache(selections)


class LeanState:
    """An action is an index into the legal moves, in the order that the real rules list them."""

    def __init__(self, view, rng):
        table = view.table
        self.rng, self.table, self.count = rng, table, len(table.estates)
        self.phase, self.seat, self.pharaoh = table.phase.value, view.seat, table.pharaoh
        self.kingdom, self.auction = table.kingdom, table.auction
        self.level, self.purse, self.scores = table.level, table.purse, list(table.scores)
        self.hands = [estate.hand for estate in table.estates]
        self.tops = [[stack.top for stack in estate.stacks] for estate in table.estates]
        self.heights = [list(estate.pyramids) for estate in table.estates]
        self.lots = [(lot.card, lot.bidder, lot.lowest_bid) for lot in table.lots]
        self.decks = [[card for card in view.unseen if card.kingdom == k] for k in range(3)]
        self.offers, self.seen = {}, ()  # a rival's sealed offer is searched as not yet made

    def clone(self):
        twin = copy.copy(self)
        twin.scores, twin.hands, twin.lots = self.scores[:], self.hands[:], self.lots[:]
        twin.tops, twin.heights = [t[:] for t in self.tops], [h[:] for h in self.heights]
        twin.decks, twin.offers = [deck[:] for deck in self.decks], dict(self.offers)
        return twin

    def is_terminal(self):
        return self.phase == "over"

    def is_chance_node(self):
        return False  # each card is drawn at random as it is dealt

    def current_player(self):
        return self.seat

    def information_state_string(self, player=None):
        return self.seen, self.seat

    def legal_actions(self, player=None):
        return list(range(len(self.options())))

    def apply_action(self, action):
        option = self.options()[action]
        if self.phase != "offer":
            self.seen += (action,)
        getattr(self, self.phase)(option)

    def returns(self):
        winner = max(self.order(), key=lambda s: (self.scores[s], sum(self.heights[s])))
        return np.array([1.0 if seat == winner else -1.0 for seat in range(self.count)])

    def order(self):
        return [(self.pharaoh + step) % self.count for step in range(self.count)]

    def income(self, seat):
        caravan = 10 if self.level <= 2 else 0
        earned = sum(c.fields * self.level + c.caravans * caravan for c in self.tops[seat])
        return earned + sum(self.hands[seat])

    def ankhs(self, seat):
        return sum([card.ankhs for card in self.tops[seat]])

    def options(self):
        hand = self.hands[self.seat]
        match self.phase:
            case "bid":
                return [(i, g) for i, lot in enumerate(self.lots) for g in hand if g >= lot[2]]
            case "cover":
                return [
                    i for i, top in enumerate(self.tops[self.seat]) if top.kingdom < self.kingdom
                ]
            case "offer":
                return OFFERS(hand)
            case "hand":
                return hands_worth(self.purse)
        income = self.income(self.seat)
        return [n for n, cost in enumerate((0, *self.table.costs)) if cost <= income]

    def pass_on(self, phase):
        self.phase, self.seat = phase, (self.seat + 1) % self.count
        return self.seat != self.pharaoh

    def deal(self):
        deck = self.decks[self.kingdom]
        self.lots = [(deck.pop(self.rng.randrange(len(deck))), None, 0) for _ in self.hands]
        self.phase, self.seat = "bid", self.pharaoh
        self.seen += tuple(id(lot[0]) for lot in self.lots)

    def hand(self, cards):
        self.hands[self.seat] = cards
        if self.level:
            self.end_building()
        elif not self.pass_on("hand"):
            self.deal()

    def bid(self, option):
        index, gold = option
        self.lots[index] = self.lots[index][0], self.seat, gold + 1
        standing = [lot[1] for lot in self.lots]
        if None in standing:
            while self.seat in standing:
                self.seat = (self.seat + 1) % self.count
            return
        for card, seat, asking in self.lots:
            self.hands[seat] = tuple([g for g in self.hands[seat] if g == 0 or g != asking - 1])
            if self.kingdom == 0:
                self.tops[seat].append(card)
                self.heights[seat].append(card.pyramids)
        self.phase, self.seat = "cover", self.pharaoh
        if self.kingdom == 0:
            self.end_auction()

    def cover(self, stack):
        card = next(lot[0] for lot in self.lots if lot[1] == self.seat)
        self.tops[self.seat][stack] = card
        self.heights[self.seat][stack] += card.pyramids
        if not self.pass_on("cover"):
            self.end_auction()

    def end_auction(self):
        self.pharaoh = max(self.order(), key=self.ankhs)
        self.auction += 1
        if self.auction < 3:
            self.deal()
        else:
            self.phase, self.seat = "offer", 0

    def offer(self, cards):
        self.offers[self.seat] = sum(cards)
        self.seat = (self.seat + 1) % self.count
        if len(self.offers) < self.count:
            return
        ranking = sorted(self.order(), key=lambda seat: -self.offers[seat])
        for seat, prize in zip(ranking, prizes(self.count), strict=True):
            self.add_pyramids(seat, prize if self.offers[seat] else 0)
            self.hands[seat] = (sum(self.hands[seat]) - self.offers[seat],)
        self.level = self.table.flood_level(sum(self.offers.values()))
        self.seen += tuple(sorted(self.offers.items()))
        self.phase, self.seat, self.offers = "build", self.pharaoh, {}

    def add_pyramids(self, seat, count):
        heights = self.heights[seat]
        for _ in range(count):
            heights[heights.index(min(heights))] += 1

    def build(self, count):
        self.purse = min(MOST_GOLD, self.income(self.seat) - self.table.cost(count))
        self.add_pyramids(self.seat, count)
        self.phase = "hand"
        if self.kingdom == 2:
            self.end_building()

    def end_building(self):
        if self.pass_on("build"):
            return
        poorest = min(reversed(self.order()), key=self.ankhs)
        for seat, tops in enumerate(self.tops):
            points = min(self.heights[seat]) + (sum([card.fields for card in tops]) >= 9)
            self.scores[seat] += max(0, points + (seat == self.pharaoh) - (seat == poorest))
        if self.kingdom == 2:
            self.phase = "over"
        else:
            self.kingdom, self.auction, self.level = self.kingdom + 1, 0, 0
            self.deal()

    def get_game(self):
        kinds = pyspiel.GameType
        kind = SimpleNamespace(
            dynamics=kinds.Dynamics.SEQUENTIAL,
            information=kinds.Information.IMPERFECT_INFORMATION,
        )
        return SimpleNamespace(get_type=lambda: kind)


class RandomRollouts:
    """One uniformly random playout a leaf, as OpenSpiel's `RandomRolloutEvaluator` makes."""

    def prior(self, state):
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, state):
        state = state.clone()
        while state.phase != "over":
            getattr(state, state.phase)(state.rng.choice(state.options()))
        return state.returns()


def ismcts_move(view, rng):
    moves, state = legal_moves(view.table, view.seat), LeanState(view, rng)
    assert len(state.options()) == len(moves)
    random_state = np.random.RandomState(rng.getrandbits(32))
    bot = ISMCTSBot(
        state.get_game(), RandomRollouts(), EXPLORATION, SIMULATIONS, random_state=random_state
    )
    bot.set_resampler(lambda state, _: state.clone())
    return moves[bot.step(state)]


def check_against(match, move, rng):
    """Play a move on the real rules, and hold the lean ones to the same result."""
    view = match.view(move.seat)
    state = LeanState(view, rng)
    state.apply_action(legal_moves(view.table, move.seat).index(move))
    match.play(move)
    table = match.view(None).table
    if view.table.phase != "offer":
        assert (state.phase, state.pharaoh) == (table.phase, table.pharaoh)
        assert state.heights == [list(estate.pyramids) for estate in table.estates]
        assert state.scores == list(table.scores)
