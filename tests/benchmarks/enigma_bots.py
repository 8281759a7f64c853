"""How often Enigma's bots beat each other and a greedy layer, and how long Hard thinks.

python -m tests.benchmarks.enigma_bots [--only WORD] [--share 0.1] [--seed N] [--out FILE]

Everybody always solves. Each deal is played once from every seat, on the real rules.
"""

import argparse
import json
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from statistics import fmean, median

from assets.bots.make.enigma_deals import deal, edited_deck, equal_chances
from game.core.seats import SeatKind
from game.enigma.bots.decisions import choose_move
from game.enigma.game import Enigma
from game.enigma.moves import Solve
from game.enigma.rules import apply
from game.enigma.table import Phase
from tests.benchmarks.enigma_rivals import RIVALS, best_move
from tests.benchmarks.rates import rate_line


@dataclass(frozen=True)
class Pairing:
    player: str
    rivals: str
    games: int
    seats: int = 2
    scoring: str = "own"
    edited: bool = False  # a new random deck for each deal, to a goal of 25

    def __str__(self):
        deck = "edited" if self.edited else "shipped"
        return f"{self.player} v {self.rivals}, {self.seats} seats, {self.scoring}, {deck}"


@dataclass(frozen=True)
class Outcome:
    pairing: str
    deal: int
    seat: int
    scores: tuple[int, ...]
    won: bool  # alone: a shared win counts as a loss
    seconds: list[float]  # of CPU time, for each move that was not forced


PAIRINGS = (
    Pairing("hard", "greedy", 200),
    Pairing("hard", "medium", 200),
    Pairing("medium", "easy", 200),
    Pairing("medium", "greedy", 200),
    Pairing("newcomer", "easy", 200),
    Pairing("hard", "greedy", 201, seats=3),
    Pairing("hard", "greedy", 200, seats=4),
    Pairing("hard", "medium", 100, seats=4),
    Pairing("hard", "greedy", 200, scoring="claim"),
    Pairing("hard", "medium", 200, scoring="claim"),
    Pairing("medium", "easy", 200, scoring="claim"),
    Pairing("hard", "greedy", 40, edited=True),
)


def decide(name, view, rng):
    if name in RIVALS:
        return best_move(RIVALS[name], view)
    return choose_move(view, SeatKind(name), rng, equal_chances(view.table))


def play(state, decide):
    """The last state of a game in which everybody solves, and `decide(view)` makes each move."""
    while state.table.phase is not Phase.OVER:
        seat = state.table.waiting[0]
        racing = state.table.phase is Phase.RACE
        move = Solve(seat, 0, None) if racing else decide(Enigma().view(state, seat))
        state, _ = apply(state, move)
    return state


def play_one(pairing, number, seat):
    rng, seconds = Random(f"benchmark {number}"), []
    edits = {"deck": edited_deck(rng), "goal": 25} if pairing.edited else {}

    def timed(view):
        started = time.process_time()
        move = decide(pairing.player if view.seat == seat else pairing.rivals, view, rng)
        forced = view.table.phase is Phase.CHOOSE and len(view.table.open_chambers) == 1
        if view.seat == seat and not forced:
            seconds.append(round(time.process_time() - started, 4))
        return move

    table = play(deal(rng, pairing.seats, pairing.scoring, **edits), timed).table
    return Outcome(str(pairing), number, seat, table.scores, table.leaders() == (seat,), seconds)


def report(outcomes):
    seconds = [each for outcome in outcomes for each in outcome.seconds]
    margin = fmean(
        o.scores[o.seat] - max(o.scores[: o.seat] + o.scores[o.seat + 1 :]) for o in outcomes
    )
    rate = rate_line(outcomes[0].pairing, sum(o.won for o in outcomes), len(outcomes))
    times = f"median {median(seconds):.3f} s  slowest {max(seconds):.2f} s"
    return f"{rate}  margin {margin:+.1f}  {times}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", default="", help="play the pairings whose name holds this")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of games")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the number of the first deal")
    parser.add_argument("--out", type=Path, help="write every game here, as a line of JSON")
    arguments = parser.parse_args()
    results = []
    for pairing in (each for each in PAIRINGS if arguments.only in str(each)):
        deals = max(round(pairing.games * arguments.share / pairing.seats), 1)
        outcomes = [
            play_one(pairing, arguments.seed + number, seat)
            for number in range(deals)
            for seat in range(pairing.seats)
        ]
        print(report(outcomes), flush=True)
        results += outcomes
    if arguments.out:
        lines = (json.dumps(asdict(outcome)) + "\n" for outcome in results)
        arguments.out.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
