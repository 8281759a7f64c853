"""Replay time for each move of a long game against a usual one, and the cost of a refusal.

python -m tests.benchmarks.records
"""

import json
import tempfile
import timeit
import tracemalloc
from dataclasses import replace
from pathlib import Path
from random import Random

from game.base.paths import LEVELS
from game.core.seats import Seat, SeatKind
from game.enigma.moves import Choose, Lay, Solve
from game.enigma.table import Phase
from game.match.match import Match, MatchConfig
from game.storage.opening import open_record

USUAL_ROUNDS = 12
SEATS = (Seat("Bot", SeatKind.HARD),) * 4


def game_of(rounds):
    """Four players who always solve and lay at random, until the chambers are empty."""
    record = MatchConfig("enigma", SEATS, {"goal": 10**6}).deal(LEVELS, 1).record
    chambers = {name: (tiles * 9)[:rounds] for name, tiles in record.setup["chambers"].items()}
    match, rng = Match(replace(record, setup={**record.setup, "chambers": chambers})), Random(1)
    while not match.over:
        seat = match.waiting[0]
        view = match.view(seat)
        if view.table.phase is Phase.CHOOSE:
            match.play(Choose(seat, view.table.open_chambers[0]))
        elif view.table.phase is Phase.RACE:
            match.play(Solve(seat, 1000, view.puzzle.solve()))
        else:
            match.play(Lay(seat, *rng.choice(view.table.board.free_squares), rng.randrange(4)))
    return match.record


def open_cost(path):
    """Milliseconds, and peak megabytes."""
    seconds = min(timeit.repeat(lambda: open_record(path), number=1, repeat=5))
    tracemalloc.start()
    open_record(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return 1000 * seconds, peak / 2**20


def main():
    usual, long = game_of(USUAL_ROUNDS), game_of(10 * USUAL_ROUNDS)
    files = {
        f"usual game, {len(usual.moves)} moves": json.dumps(usual.to_json()),
        f"ten times as long, {len(long.moves)} moves": json.dumps(long.to_json()),
        "refused: 100 MB": " " * (100 << 20),
        "refused: a million lists": "[" + "[]," * 10**6 + "[]]",
        "refused: nested 100,000 deep": "[" * 10**5,
        "refused: 100,000 moves": json.dumps({**usual.to_json(), "moves": [{}] * 10**5}),
    }
    with tempfile.TemporaryDirectory() as folder:
        path, baseline = Path(folder) / "record.json", None
        for name, text in files.items():
            path.write_text(text)
            ms, megabytes = open_cost(path)
            baseline = baseline or ms
            print(f"{name:32} {ms:7.1f} ms {ms / baseline:5.1f} x   peak {megabytes:5.1f} MB")


if __name__ == "__main__":
    main()
