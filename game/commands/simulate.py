"""The `simulate` command: bots play each other, and their win rates are printed."""

import argparse
import multiprocessing
import os
import sys
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import mean

from game.base.errors import SandglassError, naming_file
from game.base.files import free_path, remove_leftovers
from game.base.processes import die_with_parent, spawn_context
from game.base.text import current_language, say, speaking
from game.core.protocol import Result
from game.match.match import AnyMatch, MatchConfig, fresh_seed
from game.match.record import Record

_MOST_PROCESSES = 16
_QUEUED_PER_PROCESS = 8


def run(args: argparse.Namespace) -> int:
    first_seed = fresh_seed() if args.seed is None else args.seed
    if args.out:
        remove_leftovers(args.out)
    results = []
    seeds = range(first_seed, first_seed + args.games)
    with closing(_games(args.plan, args.levels, seeds)) as games:
        for record, result in games:
            results.append(result)
            if args.out:
                _save_record(record, args.out)
            _show_progress(len(results), args.games)
    _report(args.plan, first_seed, results)
    return 0


def play_out(match: AnyMatch) -> None:
    while not match.over:
        match.play(match.move_request(match.waiting[0]).answer())


def _games(
    config: MatchConfig, levels: Path, seeds: range
) -> Generator[tuple[Record, Result], None, None]:
    """Play a game for each seed, with a process for each core, and yield them in order."""
    workers = min(os.cpu_count() or 1, len(seeds[:_MOST_PROCESSES]))
    # Unlike `multiprocessing.Pool`, the executor notices a worker that dies.
    with ProcessPoolExecutor(workers, spawn_context(), die_with_parent) as pool:
        futures = (pool.submit(_play, config, levels, seed, current_language()) for seed in seeds)
        try:
            pending = deque(islice(futures, workers * _QUEUED_PER_PROCESS))
            while pending:
                yield pending.popleft().result()
                pending.extend(islice(futures, 1))
        except BrokenProcessPool as error:
            raise SandglassError("cli.worker_died") from error
        except BaseException:
            # Leaving the executor would wait for every queued game.
            for worker in multiprocessing.active_children():
                worker.kill()
            raise


def _play(config: MatchConfig, levels: Path, seed: int, language: str) -> tuple[Record, Result]:
    with speaking(language):  # an error's place, such as "line 2", is worded where it is raised
        match = config.deal(levels, seed)
        play_out(match)
        return match.record, match.result


def _show_progress(done: int, total: int) -> None:
    """Update one line on a terminal. If the output is redirected, print a line for each tenth."""
    progress = say("cli.progress", done=done, count=total)
    if sys.stderr.isatty():
        print(progress, end="\r" if done < total else "\n", file=sys.stderr)
    elif 10 * done // total > 10 * (done - 1) // total:
        print(progress, file=sys.stderr)


def _save_record(record: Record, folder: Path) -> None:
    """Write the record under a name that no earlier run has used."""
    with naming_file(folder):
        folder.mkdir(parents=True, exist_ok=True)
        record.save(free_path(folder, f"{record.game}-{record.seed}", ".json"))


def _report(config: MatchConfig, first_seed: int, results: Sequence[Result]) -> None:
    print(say("cli.simulated", game=config.game, count=len(results), seed=first_seed))
    for index, seat in enumerate(config.seats):
        rate = mean((index in result.winners) / len(result.winners) for result in results)
        points = mean(result.scores[index] for result in results)
        print(say("cli.win_rate", seat=index, level=seat.level.value, rate=rate, points=points))
