"""The `simulate` command: bots play each other, and their win rates are printed."""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from statistics import mean

from game.base.errors import naming_file
from game.base.text import say
from game.core.protocol import Result
from game.match.bot_worker import die_with_parent
from game.match.match import AnyMatch, MatchConfig, fresh_seed
from game.match.record import Record

_MOST_PROCESSES = 16


def run(args: argparse.Namespace) -> int:
    first_seed = fresh_seed() if args.seed is None else args.seed
    results = []
    for record, result in _games(
        args.plan, args.levels, range(first_seed, first_seed + args.games)
    ):
        results.append(result)
        if args.out:
            _keep(record, args.out)
        _show_progress(len(results), args.games)
    _report(args.plan, first_seed, results)
    return 0


def play_out(match: AnyMatch) -> None:
    while not match.over:
        match.play(match.move_request(match.waiting[0]).answer())


def _games(plan: MatchConfig, levels: Path, seeds: range) -> Iterator[tuple[Record, Result]]:
    """In the order of the seeds, with a process for each core."""
    context = multiprocessing.get_context("spawn")
    with context.Pool(
        min(os.cpu_count() or 1, len(seeds[:_MOST_PROCESSES])), die_with_parent
    ) as pool:
        yield from pool.imap(partial(_play, plan, levels), seeds)


def _play(plan: MatchConfig, levels: Path, seed: int) -> tuple[Record, Result]:
    match = plan.deal(levels, seed)
    play_out(match)
    return match.record, match.result


def _show_progress(done: int, total: int) -> None:
    """A terminal gets one line that changes, and a log a line for each tenth."""
    progress = say("cli.progress", done=done, total=total)
    if sys.stderr.isatty():
        print(progress, end="\r" if done < total else "\n", file=sys.stderr)
    elif 10 * done // total > 10 * (done - 1) // total:
        print(progress, file=sys.stderr)


def _keep(record: Record, folder: Path) -> None:
    """Write the record under a name that no earlier run has used."""
    stem = f"{record.game}-{record.seed}"
    names = (f"{stem}.json" if copy == 1 else f"{stem}-{copy}.json" for copy in count(1))
    with naming_file(folder):
        folder.mkdir(parents=True, exist_ok=True)
        record.save(next(folder / name for name in names if not (folder / name).exists()))


def _report(plan: MatchConfig, first_seed: int, results: Sequence[Result]) -> None:
    print(say("cli.simulated", game=plan.game, count=len(results), seed=first_seed))
    for index, seat in enumerate(plan.seats):
        rate = mean((index in result.winners) / len(result.winners) for result in results)
        points = mean(result.scores[index] for result in results)
        print(say("cli.win_rate", seat=index, level=seat.player.value, rate=rate, points=points))
