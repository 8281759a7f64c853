"""Tunes the weights of Enigma's bots from zero, by self-play, into `assets/bots/enigma.json`.

python -m assets.bots.make.enigma [--share 0.1] [--only "own 2"] [--out FILE]

Each batch of games is played with the weights so far, without any search. Least squares
then fits every position's features to how the lead went on to change, as TD(lambda) does.
"""

import argparse
import json
import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assets.bots.make.enigma_deals import deal, edited_deck, equal_chances, shipped
from game.core.seats import clockwise
from game.enigma import GOAL
from game.enigma.bots import features
from game.enigma.bots.evaluator import WEIGHTS_FILE, Evaluators, Weights, weights_name
from game.enigma.bots.features import FEATURES, HORIZONS, TEMPOS, DeckStats
from game.enigma.bots.position import Position
from game.enigma.bots.schedule import Pile, SearchNode
from game.enigma.bots.search import Search
from game.enigma.bots.sites import TileOnSite
from game.enigma.bots.tiles import StudiedTile, Variant
from game.enigma.levels import Deck
from game.enigma.table import Scoring

# Each set of weights, its number of games, and the set that it starts from and is held near.
WEIGHT_SETS = {
    "own 2": (5000, None),
    "own 3": (500, "own 2"),
    "own 4": (350, "own 3"),
    "claim 2": (800, "own 2"),
    "claim 3": (250, "claim 2"),
    "claim 4": (200, "claim 3"),
}
BATCHES = 12
RETAINED_SHARE = 0.75  # how much of the earlier batches each fit keeps
LAMBDA = 0.5
RIDGE_STRENGTH = 2  # the more, the more games it takes to move a weight
EXPLORATION = 0.12  # the chance of trying one of the best few layings instead of the best
EDITED_DECKS = 3  # in a batch, each with a twelfth of its games
SHAPE = (TEMPOS, len(HORIZONS), FEATURES)

Array = NDArray[Any]
# After each laying: the position that the best laying gives, the one played, and who lays next.
History = list[tuple[Position, Position, SearchNode]]


class SelfPlay:
    """Plays games with one deck, and keeps the evaluators' caches from game to game."""

    def __init__(self, variant: Variant, deck: Deck, weights: Weights, solving: float) -> None:
        self.variant, self.deck, self.solving = variant, deck, solving
        faces = [face for faces in deck.values() for face in faces]
        self.tiles = {face: StudiedTile(face, variant) for face in faces}
        self.evaluators = Evaluators(variant, DeckStats.of(faces), weights)
        self.goal = round(GOAL * self.evaluators.deck.density)
        self.search = Search(self.evaluators, variant, self.goal, solving)

    def play(self, rng: Random) -> History:
        state = deal(rng, self.variant.seat_count, self.variant.scoring, self.deck, self.goal)
        piles = {name: [self.tiles[t.face] for t in pile] for name, pile in state.piles.items()}
        position, chances = Position.of(state.table), equal_chances(state.table)
        history: History = []
        order = state.table.order
        while True:
            tops = {name: Pile(pile[0], len(pile)) for name, pile in piles.items() if pile}
            node = SearchNode(
                order, order[0], {}, tops, (), chances, (*self.tiles.values(),)[:4], True
            )
            if self.search.is_over(position, node):
                break
            for seat in order:
                node = node.taking(seat, chamber := self._choose(position, node, seat))
                piles[chamber].pop(0)
            for _ in order:
                best, position = self._lay(position, node, rng)
                node = node.branches[0].then
                history.append((best, position, node))
            order = clockwise(order[1], len(order))
        for ranker in self.search.rankers.values():
            ranker.forget_sites()
        return history

    def _choose(self, position: Position, node: SearchNode, seat: int) -> str:
        later = replace(
            node,
            seats_to_lay=node.seats_to_lay[node.seats_to_lay.index(seat) :],
            starts_round=False,
        )
        ranker = self.search.ranker(
            self.search.evaluator(position, later.branches[0].then), position, seat
        )
        tops = {
            name: pile.top
            for name, pile in node.piles.items()
            if pile.top and name not in node.taken
        }
        return max(tops, key=lambda name: ranker.best_sites(position, tops[name], 1)[0][0])

    def _lay(self, position: Position, node: SearchNode, rng: Random) -> tuple[Position, Position]:
        if rng.random() > self.solving:
            return position, position
        tile, _, then = node.branches[0]
        results = [position.after(each) for _, each in self.search.promising(position, node, 1)]
        best = max(results, key=lambda each: self.search.estimate(each, then).utilities[node.seat])
        if rng.random() > EXPLORATION:
            return best, best
        ranker = self.search.ranker(self.search.evaluator(position, then), position, node.seat)
        _, site, rotation, _ = rng.choice(ranker.options(position, tile)[:12])
        tokens = [e for e in position.placements(node.seat, tile) if e[:2] == (site, rotation)]
        return best, position.after(TileOnSite(*rng.choice(tokens)))

    def samples(self, history: History) -> Iterator[tuple[Array, Array]]:
        """Yield each position's features, and the points that were gained from it, by seat."""
        target: Array | None = None
        for best, position, node in reversed(history):
            horizon = self.search.horizon(position, node)
            if target is not None and horizon:
                yield self.features(position, node, horizon), target - position.scores
            evaluated = np.array(self.search.evaluator(best, node).expected_scores(best))
            if target is None or best is not position:
                target = evaluated
            elif horizon:
                target = evaluated + LAMBDA * (target - evaluated)

    def features(self, position: Position, node: SearchNode, horizon: int) -> Array:
        rows = np.zeros((self.variant.seat_count, *SHAPE), np.float32)
        blend = np.array(features.horizon_blend(horizon))[:, None]
        for seat, tempo in enumerate(node.tempos):
            amounts = [0.0] * FEATURES
            in_hand = features.supply_terms(position.supply[seat], self.evaluators.deck)
            for terms in (
                in_hand,
                *(self.evaluators.terms[each][seat] for each in position.systems),
            ):
                for feature, amount in terms:
                    amounts[feature] += amount
            rows[seat, tempo] = blend * amounts
        return rows.reshape(len(rows), -1)


def penalty() -> Array:
    """Return the ridge penalty, which keeps weights small and alike across tempos and horizons."""
    same_tempo = np.kron(np.eye(TEMPOS), np.ones((len(HORIZONS),) * 2))
    same_horizon = np.kron(np.ones((TEMPOS,) * 2), np.eye(len(HORIZONS)))
    prior = 0.1 + 0.01 * same_tempo + 0.01 * same_horizon + 0.004 * np.eye(len(same_tempo))
    return np.kron(np.linalg.inv(prior), np.eye(FEATURES)) * RIDGE_STRENGTH


def batch(variant: Variant, weights: Weights, games: int, rng: Random) -> tuple[Array, Array]:
    """Play games, and return features and gains less the seats' mean: only the lead matters."""
    usual, _ = shipped(variant.seat_count, variant.scoring)
    decks = [(usual, 1.0, games // 2), (usual, 0.8, games // 4)]
    decks += [
        (edited_deck(rng, 0, rng.randint(2, 4)), 1.0, games // 12) for _ in range(EDITED_DECKS)
    ]
    rows, gains = [], []
    for deck, solving, count in decks:
        player = SelfPlay(variant, deck, weights, solving)
        for _ in range(count):
            for row, gain in player.samples(player.play(rng)):
                scale = np.float32(player.evaluators.deck.density)
                rows.append((row - row.mean(0)) / scale)
                gains.append((gain - gain.mean()) / scale)
    return np.concatenate(rows), np.concatenate(gains)


def tune(variant: Variant, games: float, start: Weights) -> Weights:
    rng, ridge = Random(f"tune {weights_name(variant)}"), penalty()
    weights: Array = np.array(start)
    squares: Array = np.zeros(ridge.shape, np.float32)
    products: Array = np.zeros(len(ridge), np.float32)
    for number in range(BATCHES):
        # Early batches are small and soon forgotten, since their play is poor.
        share = 2 * (number + 1) / (BATCHES * (BATCHES + 1))
        rows, gains = batch(variant, weights.tolist(), max(round(games * share), 12), rng)
        squares = RETAINED_SHARE * squares + rows.T @ rows
        products = RETAINED_SHARE * products + rows.T @ gains.astype(np.float32)
        pull = ridge @ np.ravel(start)
        weights = np.linalg.solve(squares + ridge, products + pull).reshape(SHAPE)
    error = np.std(rows @ weights.ravel() - gains)
    print(f"{weights_name(variant):8} error {error:.2f} points, {time.process_time():.0f} s so far")
    tuned: Weights = weights.round(3).tolist()
    return tuned


def as_text(tuned: Mapping[str, Weights]) -> str:
    """Return JSON with a line for each tempo and horizon."""
    innermost = re.compile(r"\[[^][]*\]")
    return innermost.sub(lambda row: "".join(row[0].split()), json.dumps(tuned, indent=1)) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--share", type=float, default=1, help="of the usual number of games")
    parser.add_argument(
        "--only", nargs="+", choices=WEIGHT_SETS, help="keep the other sets as they are"
    )
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    tuned = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")) if arguments.only else {}
    for name, (games, parent) in WEIGHT_SETS.items():
        if name in (arguments.only or WEIGHT_SETS):
            scoring, seats = name.split()
            start = tuned[parent] if parent else np.zeros(SHAPE).tolist()
            variant = Variant(Scoring(scoring), int(seats))
            tuned[name] = tune(variant, games * arguments.share, start)
    arguments.out.write_text(as_text(tuned), encoding="utf-8")


if __name__ == "__main__":
    main()
