"""How hard, how varied and how quick the puzzles of each kind and grade are.

python -m tests.benchmarks.puzzles [puzzles of each kind and grade [kind ...]]

No people are timed. "Tries" are those of a blind search that knows nothing of the grades.
It and the outside puzzles are written for the chambers, so another kind has nan tries.
"""

import math
import sys
import time
from random import Random
from statistics import correlation, mean, median, quantiles

from game.base.reading import Parsed
from game.enigma import CHAMBERS
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, fingerprint
from tests.game.puzzles.plain_search import PlainSearch
from tests.game.puzzles.strangers import stranger

SEARCHED = 200  # of each sample
BASELINE_NUMBERS = Random(0).sample(range(10_000), 10_000)


def timed(action, *arguments):
    """The result, and the milliseconds of processor time."""
    start = time.process_time()
    return action(*arguments), 1000 * (time.process_time() - start)


def p95(times, baseline):
    slow = quantiles(times, n=20)[-1]
    return f"{slow:.1f} ms ({slow / baseline:.1f})"


def read_and_solve(kind, written):
    return KINDS[kind].read(Parsed(written)).solve()


def ranks(values):
    in_order = sorted(values)
    return [in_order.index(value) + in_order.count(value) / 2 for value in values]


def tries(puzzle, rng, start):
    if puzzle.kind not in CHAMBERS:
        return math.nan
    return mean(PlainSearch(puzzle, rng, start).tries for _ in range(3))


def report_grade(kind, grade, count, rng, baseline):
    puzzles, making = zip(*(timed(KINDS[kind].make, rng, grade) for _ in range(count)), strict=True)
    sample = puzzles[:SEARCHED]
    solving = [timed(read_and_solve, kind, puzzle.to_json())[1] for puzzle in sample]
    efforts = [tries(puzzle, rng, puzzle.fixed) for puzzle in sample]
    marks = set(map(fingerprint, puzzles))
    print(
        f"| {kind} | {grade} | {median(puzzle.effort.seconds for puzzle in sample):.0f} s "
        f"| {mean(len(puzzle.fixed) for puzzle in sample):.1f} | {median(efforts):.0f} "
        f"| {median(tries(puzzle, rng, ()) for puzzle in sample):.0f} | {len(marks)} "
        f"| {mean(making):.1f} ms | {p95(making, baseline)} | {p95(solving, baseline)} |",
        flush=True,
    )
    return efforts, marks


def report_kind(kind, count, rng, baseline):
    grades, efforts, marks = [], [], set()
    for grade in GRADES:
        its_efforts, its_marks = report_grade(kind, grade, count, rng, baseline)
        grades += [grade] * len(its_efforts)
        efforts += its_efforts
        marks |= its_marks
    if kind not in CHAMBERS:
        return f"| {kind} | | {len(marks)} | | |"
    written = [stranger(kind, rng).to_json() for _ in range(SEARCHED)]
    answers, times = zip(*(timed(read_and_solve, kind, each) for each in written), strict=True)
    return (
        f"| {kind} | {correlation(ranks(grades), ranks(efforts)):.2f} | {len(marks)} "
        f"| {answers.count(None) / SEARCHED:.0%} | {p95(times, baseline)} |"
    )


def main(count, kinds):
    baseline = median(timed(sorted, BASELINE_NUMBERS)[1] for _ in range(51))
    print(f"Baseline, sorting 10,000 numbers: {baseline:.2f} ms. Ratios to it are in brackets.\n")
    print(
        "| kind | grade | modelled | in place | tries | tries from empty "
        f"| different of {count} | make, mean | make, p95 | solve, p95 |"
    )
    summaries = [report_kind(kind, count, Random(0), baseline) for kind in kinds]
    print("\n| kind | rank correlation | different | outside puzzles unsolvable | solve, p95 |")
    print(*summaries, sep="\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000, sys.argv[2:] or KINDS)
