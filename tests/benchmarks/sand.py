"""How many tiles three Medium bots lose to the default sand, at each grade.

python -m tests.benchmarks.sand
"""

from statistics import median

from game.base.paths import LEVELS
from game.commands.arguments import parse
from game.enigma.events import RaceEnded
from game.puzzles.grading import GRADES
from tests.benchmarks.rates import rate_line

GAMES = 30


def races(grade):
    """Yield the table at the end of each race, in games dealt as `simulate` deals them."""
    config = parse(f"simulate enigma --seats medium,medium,medium --grade {grade}".split()).plan
    for seed in range(GAMES):
        match = config.deal(LEVELS, seed)
        while not match.over:
            match.play(match.move_request(match.waiting[0]).answer())
        yield from (step.table for step in match.history if isinstance(step.event, RaceEnded))


def report(grade):
    kept, spare_ms = [], []
    for table in races(grade):
        flip_ms = table.timing.flip_ms(tile.ms for tile in table.holdings.values())
        for seat, tile in table.holdings.items():
            kept.append(tile.succeeded)
            if tile.succeeded and tile.ms != flip_ms:
                spare_ms.append(table.timing.deadline_ms(seat, flip_ms) - tile.ms)
    label = f"grade {grade}: chasers have {median(spare_ms) / 1000:.0f} s to spare; tiles lost"
    print(rate_line(label, kept.count(False), len(kept)), flush=True)


if __name__ == "__main__":
    for each in GRADES:
        report(each)
