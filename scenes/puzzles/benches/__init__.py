"""The puzzles' workbenches. They do not depend on races, so any scene can host one."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, NamedTuple, cast

from game.puzzles.kinds import KINDS
from game.puzzles.protocol import Puzzle
from scenes.draw.pictures import Picture
from scenes.puzzles.benches.bench import Bench, Purpose

AnyBench = Bench[Any, Any, Any]


class Miniature(NamedTuple):
    """A one-piece puzzle, on which an animation shows a workbench's controls."""

    tools: tuple[str, ...]
    sprites: list[Picture]  # the piece at first, and after each tool
    goal: Picture
    cover: Picture | None = None  # what stands in front of the piece at the goal
    is_balance: bool = False  # whether the goal is a cup, in which two pieces level a balance


class KindScreens(NamedTuple):
    """How a kind of puzzle is shown. `Puzzle.screens` names one of these."""

    bench: type[AnyBench]
    miniature: Callable[[], Miniature]


def screens_of_kind(kind: str) -> KindScreens:
    return cast(KindScreens, resolve_name(KINDS[kind].screens))


def bench_for(
    puzzle: Puzzle,
    refuse: Callable[[str], None] = lambda _: None,
    purpose: Purpose = Purpose.SOLVING,
) -> AnyBench:
    """Make a puzzle's bench. A `BenchView` takes its refusals over."""
    return screens_of_kind(puzzle.kind).bench(puzzle, refuse, purpose)
