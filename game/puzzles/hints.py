"""Why a piece belongs where a hint puts it."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from game.base.text import Phrase, phrase, say
from game.puzzles.search import Placement

_THIRDS = (
    ("top_left", "top", "top_right"),
    ("left", "middle", "right"),
    ("bottom_left", "bottom", "bottom_right"),
)


class Force(IntEnum):
    """What forces a step. A later one is plainer to see."""

    NONE = auto()  # some solution does without the step
    DEAD_ENDS = auto()  # every solution has it
    ONLY_PLACE = auto()  # the piece fits nowhere else
    ONLY_PIECE = auto()  # nothing else fills a part of the puzzle


class Reason(NamedTuple):
    """Keeps a catalogue key and its values, so that its text follows a change of language."""

    force: Force
    key: str
    values: Mapping[str, int]
    part: str = ""  # of the puzzle, such as "top_left"
    piece: str = ""  # its name, where players know the pieces by name
    others: tuple[str, ...] = ()  # the names of the pieces that any other step would spoil
    is_early: bool = False  # whether the step needs another piece beneath it

    @property
    def text(self) -> Phrase:
        where = self.part and say(f"bench.where.{self.part}")
        *firsts, last = self.others or ("",)
        named = {"piece": self.piece, "firsts": ", ".join(firsts), "last": last}
        key = f"bench.why.{self.key}{'_several' if firsts else ''}"
        return phrase(key, where=where, **named, **self.values)

    @property
    def plainness(self) -> tuple[Force, int]:
        """Ranks reasons: a stronger force is plainer, and so is a choice among fewer ways."""
        return self.force, -self.values.get("ways", 1)


def fitting_reason(
    kind: str,
    step: Placement,
    others: Sequence[Placement],
    parts: Iterable[tuple[int, str]],
    is_needed: bool,
) -> Reason:
    """Explain a step by the `others` that fit now, and by whether every solution needs it.

    `parts` has, for each part of the puzzle that the step fills, its rivals there and its name.
    """
    same_piece = sum(other.name == step.name for other in others)
    rivals, part = min(parts, default=(same_piece, ""))
    if part and not rivals:
        return Reason(Force.ONLY_PIECE, f"only_piece.{kind}", {}, part)
    if not same_piece:
        return Reason(Force.ONLY_PLACE, f"only_place.{kind}", {})
    if is_needed:
        return Reason(Force.DEAD_ENDS, f"dead_ends.{kind}", {"ways": rivals + 1}, part)
    return Reason(Force.NONE, f"few_ways.{kind}", {"ways": rivals + 1}, part)


def whereabouts(square: tuple[int, int], start: tuple[int, int], end: tuple[int, int]) -> str:
    """Name the ninth of the area from `start` to `end` in which a square lies."""
    column, row = (
        int(3 * (at + 0.5 - low) / (high - low))
        for at, low, high in zip(square, start, end, strict=True)
    )
    return _THIRDS[row][column]
