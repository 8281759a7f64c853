"""Suggests to a pack's author the solvable puzzle that is nearest to an unsolvable one."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product

from game.base.text import say
from game.puzzles import stock, tangram
from game.puzzles.blocks import Blocks
from game.puzzles.conduits import Conduits
from game.puzzles.pipes import BOX
from game.puzzles.polycubes import WIDTH
from game.puzzles.protocol import Puzzle
from game.puzzles.shards import Shards
from game.puzzles.weights import WEIGHTS, Weights

_MOST_STEPS = 300_000  # of the search for an outline, which then settles for its best so far
_PIPE_SIGNS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"  # by a bit for each open side, clockwise from the north


def nearest_solvable(puzzle: Puzzle) -> Puzzle | None:
    match puzzle:
        case Weights():
            return next(filter(Puzzle.solve, _other_weights(puzzle)), None)
        case Conduits():
            return next(filter(Puzzle.solve, _other_pipes(puzzle)), None)
        case Blocks():
            return _nearest_picture(puzzle)
        case Shards():
            return _nearest_outline(puzzle)
    return None


def describe(puzzle: Puzzle) -> str:
    """Say in one line how a solvable puzzle is drawn in a pack."""
    match puzzle:
        case Weights():
            left, right = (" ".join(map(str, cups)) for cups in (puzzle.left, puzzle.right))
            return say("check.nearest.weights", left=left, right=right, number=puzzle.count)
        case Shards():
            drawing = " ".join(f"{x},{y}" for x, y in puzzle.outline[0])
        case Blocks():
            drawing = "/".join(puzzle.picture)
        case _:
            bits = {at: sum(1 << s for s in sides) for _, sides, at in next(puzzle.solutions())}
            width, height = (max(axis) + 1 for axis in zip(*bits, strict=True))
            rows = ([_PIPE_SIGNS[bits.get((x, y), 0)] for x in range(width)] for y in range(height))
            drawing = "/".join(map("".join, rows)).replace(" ", ".")
    return say(f"check.nearest.{puzzle.kind}", drawing=drawing)


def _other_weights(puzzle: Weights) -> Iterator[Weights]:
    """Yield the puzzle with another count or one other cup, the smallest changes first."""
    cups, split = (*puzzle.left, *puzzle.right), len(puzzle.left)
    changes = product(range(1, WEIGHTS + 1), range(len(cups)), range(1, max(cups) + 2))
    for count, index, value in sorted(
        changes, key=lambda change: abs(change[0] - puzzle.count) + abs(change[2] - cups[change[1]])
    ):
        changed = (*cups[:index], value, *cups[index + 1 :])
        yield Weights(changed[:split], changed[split:], count)


def _other_pipes(puzzle: Conduits) -> Iterator[Conduits]:
    """Yield the same sockets and ports with other pipes, the fewest swaps first."""
    choices = sorted(set(combinations(sorted(BOX.elements()), len(puzzle.cells))))
    drawn = Counter(puzzle.pieces)
    for pieces in sorted(choices, key=lambda new: (drawn - Counter(new)).total()):
        yield replace(puzzle, pieces=pieces, placed=())


def _nearest_picture(puzzle: Blocks) -> Blocks:
    """Return the picture of the stock, or its mirror image, in which the fewest squares differ."""
    shifts = [
        {(x + across, z, letter) for (x, z), letter in puzzle.target.items()}
        for across in range(1 - WIDTH, WIDTH)
    ]

    def difference(other: Blocks) -> int:
        squares = {(x, z, letter) for (x, z), letter in other.target.items()}
        return min(len(squares ^ shifted) for shifted in shifts)

    known = [Blocks.from_line(line) for line in stock.lines(Blocks.kind)]
    return min([*known, *map(Blocks.mirrored, known)], key=difference)


def _nearest_outline(puzzle: Shards) -> Shards | None:
    """Lay the shards so that the least sticks out of the outline, by branch and bound."""
    options = _shards_touching(puzzle.region)
    best: tangram.Polygon | None = None
    least, steps = tangram.QUARTERS, 0

    def lay(laid: list[tangram.Polygon], covered: tangram.Quarters, outside: int) -> None:
        nonlocal best, least, steps
        if len(laid) == len(tangram.SET):
            if ring := tangram.simple_outline(laid):
                left, top = tangram.corner([point for shard in laid for point in shard])
                best, least = tangram.shifted(ring, (left, top)), outside
            return
        for beyond, shard, quarters in options[tangram.SET[len(laid)]]:
            if outside + beyond >= least or (steps >= _MOST_STEPS and best):
                return
            if covered.isdisjoint(quarters) and steps < 2 * _MOST_STEPS:
                steps += 1
                lay([*laid, shard], covered | quarters, outside + beyond)

    lay([], frozenset(), 0)
    return Shards((best,)) if best else None


def _shards_touching(
    region: tangram.Quarters,
) -> dict[str, list[tuple[int, tangram.Polygon, tangram.Quarters]]]:
    """List each shard's places near a region, after how many of its quarters lie outside it."""
    corners = {(x + dx, y + dy) for x, y, _ in region for dx, dy in product(range(-2, 2), repeat=2)}
    options = {}
    for name in tangram.SHAPES:
        shards = (tangram.shifted(pose, at) for pose in tangram.poses(name) for at in corners)
        laid = ((shard, tangram.quarters_of(shard)) for shard in sorted(shards))
        places = [(len(quarters - region), shard, quarters) for shard, quarters in laid]
        options[name] = sorted(places, key=lambda place: place[0])
    return options
