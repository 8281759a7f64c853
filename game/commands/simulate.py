"""The `simulate` command: bots play each other, and their win rates are printed."""

import argparse
import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from statistics import mean

from game.errors import blaming
from game.match import AnyMatch, Plan, fresh_seed
from game.protocol import Result
from game.record import Record
from game.text import say


def run(args: argparse.Namespace) -> int:
    first_seed = fresh_seed() if args.seed is None else args.seed
    results = []
    for seed in range(first_seed, first_seed + args.games):
        match = args.plan.deal(args.levels, seed)
        play_out(match)
        results.append(match.result)
        if args.out:
            _keep(match.record, args.out)
        if sys.stderr.isatty():
            progress = say("cli.progress", done=len(results), total=args.games)
            print(progress, end="\r" if len(results) < args.games else "\n", file=sys.stderr)
    _report(args.plan, first_seed, results)
    return 0


def play_out(match: AnyMatch) -> None:
    while not match.over:
        match.play(match.question(match.waiting[0]).answer())


def _keep(record: Record, folder: Path) -> None:
    """Write the record under a name that no earlier run has used."""
    stem = f"{record.game}-{record.seed}"
    names = (f"{stem}.json" if copy == 1 else f"{stem}-{copy}.json" for copy in count(1))
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        record.save(next(folder / name for name in names if not (folder / name).exists()))


def _report(plan: Plan, first_seed: int, results: Sequence[Result]) -> None:
    print(say("cli.simulated", game=plan.game, count=len(results), seed=first_seed))
    for index, seat in enumerate(plan.seats):
        rate = mean((index in result.winners) / len(result.winners) for result in results)
        points = mean(result.scores[index] for result in results)
        print(say("cli.win_rate", seat=index, level=seat.player.value, rate=rate, points=points))
