"""Tunes the weights of Amun-Re's bots by self-play, into `assets/bots/amunre.json`.

python -m assets.bots.make.amunre [--seats 2 3] [--generations 100]

In each generation every seat of every game plays with its own jittered policy weights, and the
weights step toward the jitter that won. The evaluation is then fitted, by least squares, to the
points that followed. Every other generation uses an edited deck and tables.
"""

import argparse
import json
import re
from collections.abc import Iterable
from dataclasses import replace
from random import Random

import numpy as np

from game.amunre.bots.arrays import Array, best_rival
from game.amunre.bots.batch import GameBatch
from game.amunre.bots.deck_stats import DeckStats
from game.amunre.bots.duel import DuelPolicy
from game.amunre.bots.policy import WEIGHTS_FILE, Policy
from game.amunre.game import AmunRe
from game.amunre.table import KINGDOMS, View
from game.base.paths import LEVELS
from game.base.reading import Parsed

# The weights that tuning starts from.
POLICY = {
    "field": 1.0, "caravan": 1.0, "caravans": 0.0, "pyramid": 1.0, "ankh": 0.1,
    "field_bonus": 1.0, "most_ankhs": 1.0, "not_fewest": 1.0, "rival_worth": 0.2,
    "spend": -0.5, "spend_early": 0.0, "spend_wealth": 0.0, "spend_lead": 0.0,
    "spend_ahead": 0.0, "spend_close": 0.0, "keep_ankhs": 0.5,
    "top_offer": 0.0, "top_offer_if_rich": 1.0, "top_offer_for_flood": 0.2,
    "top_offer_cost": 0.4, "caravan_loss": 3.0,
    "share": 0.3, "share_spread": 0.5, "flood_gold": 0.3,
}  # fmt: skip
EVALUATION = {
    "pyramids_kept": (0.67, 0.33, 0), "small_purse": (0.9, 0.5, 0), "middle_purse": (0.7, 0.4, 0),
    "large_purse": (0.4, 0.2, 0), "unevenness": 0, "ankhs_kept": 0, "pharaoh": 0,
    "uncertainty": (1, 0.7, 0.3), "richer": 0, "far_richer": 0, "richer_of_few": 0,
}  # fmt: skip
JITTER = 0.25
PULL = 0.1
GUMBEL_SPREAD = 1.283  # the standard deviation of the noise that a softmax stands for

Weights = dict[str, Array]


def starting_weights() -> Weights:
    return {
        name: np.full(KINGDOMS, value, np.float32) for name, value in (POLICY | EVALUATION).items()
    }


def edited(view: View, rng: Random) -> View:
    """Return the opening view with other cards, floods and costs."""
    fields, ankhs, pyramids = (rng.uniform(0.7, 1.4) for _ in range(3))
    cards = tuple(
        replace(
            card,
            caravans=int(rng.random() < (0.7 if card.caravans else 0.08)),
            fields=int(card.fields * fields + rng.random()),
            ankhs=int(card.ankhs * ankhs + rng.random()),
            pyramids=int(card.pyramids * pyramids + rng.random()),
        )
        for card in view.unseen
    )
    flood, cost = rng.uniform(0.7, 1.5), rng.uniform(0.7, 1.4)
    table = replace(
        view.table,
        flood=tuple(round(gold * flood) for gold in view.table.flood),
        costs=tuple(round(gold * cost) for gold in view.table.costs),
    )
    return replace(view, table=table, unseen=cards)


class ExploringPolicy(Policy):
    """A policy that often builds at random, so that kingdoms begin with every size of purse."""

    def builds(self) -> tuple[Array, Array]:
        games, stats = self.games, self.stats
        option = (
            np.searchsorted(stats.costs, games.incomes, "right") * games.random_numbers()
        ).astype(int)
        at_random = stats.builds[option], stats.costs[option]
        pyramids, cost = np.where(games.random_numbers() < 0.4, at_random, super().builds())
        return pyramids, cost


def policy_at(
    kingdom: int,
    weights: Weights,
    view: View,
    rng: np.random.Generator,
    deals: int,
    copies: int = 1,
) -> Policy:
    """Play games up to the start of a kingdom, and return the search's policy for them."""
    games, stats = GameBatch(view, rng, deals, copies), DeckStats(view)
    ExploringPolicy(games, stats, weights).play_through(kingdom - 1)
    return (DuelPolicy if len(games.seats) == 2 else Policy)(games, stats, weights)


def slopes(
    kingdom: int, weights: Weights, view: View, rng: np.random.Generator, deals: int
) -> Array:
    """Estimate how each weight moves the chance to win, by playing deals with opposite jitters."""
    policy = policy_at(kingdom, weights, view, rng, deals, copies=2)
    jitter = rng.standard_normal((len(POLICY), len(policy.games.seats), deals), np.float32)
    both = JITTER * np.concatenate([jitter, -jitter], axis=-1)
    policy.weights = weights | {
        name: weights[name][:, None, None] + both[i] for i, name in enumerate(POLICY)
    }
    chance, points = policy.evaluate(kingdom)
    # The lead counts for more than in play, since it tells of a better move with less noise.
    first, second = np.split(chance + 0.1 * (points - best_rival(points)), 2, axis=-1)
    gradient: Array = (jitter * (first - second)).mean((1, 2))
    return gradient


def fit_evaluation(
    kingdom: int, weights: Weights, views: Iterable[View], rng: np.random.Generator, deals: int
) -> None:
    """Fit what the end of a kingdom is worth to how the next one turns out."""
    samples = []
    for view in views:
        policy = policy_at(kingdom + 1, weights, view, rng, deals)
        assets, scores = policy.assets(), policy.games.scores
        columns = np.array([*assets.values(), policy.evaluate(kingdom + 1)[1] - scores])
        samples.append((columns - columns.mean(1, keepdims=True)).reshape(len(columns), -1))
    *inputs, gained = np.concatenate(samples, axis=1)
    fitted, seats = np.linalg.lstsq(np.transpose(inputs), gained)[0], len(scores)
    missed = (gained - fitted @ inputs).std() * (seats / (seats - 1)) ** 0.5 / GUMBEL_SPREAD
    uncertainty = np.hypot(missed, weights["uncertainty"][kingdom + 1])
    for name, value in zip([*assets, "uncertainty"], [*fitted, uncertainty], strict=True):
        weights[name][kingdom] += (value - weights[name][kingdom]) * 0.6


def tune(seats: int, generations: int, deals: int) -> dict[str, list[float]]:
    """Tune the last kingdom first, since each earlier one is evaluated by those after it."""
    rng, editor = np.random.default_rng(seats), Random(seats)
    game = AmunRe()
    opening = game.view(game.start(Parsed(game.deal(LEVELS, seats, {}, Random(0))), seats), 0)
    start, weights = starting_weights(), starting_weights()

    def some_view(number: int) -> View:
        return edited(opening, editor) if number % 2 else opening

    for kingdom in reversed(range(KINGDOMS)):
        for _ in range(4 * (kingdom < KINGDOMS - 1)):
            fit_evaluation(kingdom, weights, map(some_view, range(6)), rng, deals)
        momentum = size = np.zeros(len(POLICY), np.float32)
        for generation in range(generations):
            slope = slopes(kingdom, weights, some_view(generation), rng, deals)
            momentum = 0.7 * momentum + 0.3 * slope
            size = 0.95 * size + 0.05 * slope**2 if generation else slope**2
            steps = momentum / np.sqrt(size + size.mean())
            rate = 0.15 * (1.05 - generation / generations)
            # A weight that hardly matters would wander off, so all are drawn toward the start.
            for name, step in zip(POLICY, steps, strict=True):
                pull = PULL * (start[name] - weights[name])[kingdom]
                weights[name][kingdom] += rate * (step + pull)
    return {name: [round(float(value), 3) for value in each] for name, each in weights.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--seats", type=int, nargs="+", default=AmunRe.seat_counts)
    args = parser.parse_args()
    tuned = json.loads(WEIGHTS_FILE.read_bytes()) if WEIGHTS_FILE.exists() else {}
    for seats in args.seats:
        tuned[str(seats)] = tune(seats, args.generations, 600 if seats == 2 else 8000 // seats)
        print(f"tuned for {seats} seats", flush=True)
    text = re.sub(r"\[[^]]*]", lambda m: json.dumps(json.loads(m[0])), json.dumps(tuned, indent=2))
    WEIGHTS_FILE.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
