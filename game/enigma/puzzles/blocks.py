"""Blocks: build with all four so that the front view shows the picture."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import ClassVar, Self

from game.enigma.puzzles.polycubes import (
    HEIGHT,
    SHAPES,
    WIDTH,
    FrontView,
    Shape,
    Structure,
    all_cubes,
    corner,
    front_view,
    gaps,
    is_one_body,
    placements,
)
from game.errors import IllegalMoveError
from game.reading import Json, Node

EMPTY = "."

Answer = dict[str, list[list[int]]]


@dataclass(frozen=True)
class Blocks:
    kind: ClassVar[str] = "blocks"
    picture: tuple[str, ...]  # rows from the top down

    @classmethod
    def read(cls, node: Node) -> Self:
        rows = tuple(row.text() for row in node["picture"].items(1, HEIGHT))
        is_grid = {len(row) for row in rows} == {len(rows[0])} and 1 <= len(rows[0]) <= WIDTH
        if not is_grid or not set("".join(rows)) <= {*SHAPES, EMPTY}:
            raise node["picture"].fault("data.bad_picture")
        return cls(rows)

    @classmethod
    def make(cls, rng: Random) -> Self:
        while True:
            structure = _random_pile(rng)
            if structure is None:
                continue
            view, cubes = front_view(structure), all_cubes(structure)
            if corner(cubes)[0] == 0 and is_one_body(cubes) and {*view.values()} == {*SHAPES}:
                return cls(_picture_of(view))

    @property
    def target(self) -> FrontView:
        return {
            (x, z): letter
            for z, row in enumerate(reversed(self.picture))
            for x, letter in enumerate(row)
            if letter != EMPTY
        }

    def to_json(self) -> Json:
        return {"kind": self.kind, "picture": list(self.picture)}

    def check(self, answer: object) -> None:
        node = Node(answer, "answer")
        structure = {letter: _read_block(node[letter], letter) for letter in SHAPES}
        cubes = all_cubes(structure)
        if len(cubes) < sum(map(len, structure.values())):
            raise IllegalMoveError("wrong.overlap")
        if gaps(cubes):
            raise IllegalMoveError("wrong.gap")
        if not is_one_body(cubes):
            raise IllegalMoveError("wrong.apart")
        if front_view(structure) != self.target:
            raise IllegalMoveError("wrong.picture")

    def solve(self) -> Answer | None:
        target = self.target
        options = [
            (letter, [shape for shape in placements(letter) if _suits(target, letter, shape)])
            for letter in SHAPES
        ]
        for structure in _disjoint(sorted(options, key=lambda pair: len(pair[1])), frozenset()):
            cubes = all_cubes(structure)
            if not gaps(cubes) and front_view(structure) == target and is_one_body(cubes):
                return write_answer(structure)
        return None


def write_answer(structure: Structure) -> Answer:
    return {letter: [list(cube) for cube in sorted(structure[letter])] for letter in structure}


def _read_block(node: Node, letter: str) -> Shape:
    cubes = (cube.integers(3, 3) for cube in node.exactly(len(SHAPES[letter])))
    shape = frozenset((x, y, z) for x, y, z in cubes)
    if shape not in placements(letter):
        raise IllegalMoveError("wrong.block", letter=letter)
    return shape


def _suits(target: FrontView, letter: str, shape: Shape) -> bool:
    """The block covers all of its own squares, and elsewhere lies behind another."""
    own = {square for square, seen in target.items() if seen == letter}
    hidden = all((x, z) in own or (y > 0 and (x, z) in target) for x, y, z in shape)
    return hidden and own <= {(x, z) for x, _, z in shape}


def _disjoint(options: list[tuple[str, list[Shape]]], used: Shape) -> Iterator[Structure]:
    if not options:
        yield {}
        return
    letter, shapes = options[0]
    for shape in shapes:
        if not shape & used:
            for rest in _disjoint(options[1:], used | shape):
                yield {letter: shape, **rest}


def _random_pile(rng: Random) -> Structure | None:
    structure: dict[str, Shape] = {}
    for letter in rng.sample(list(SHAPES), len(SHAPES)):
        cubes = all_cubes(structure)
        resting = [s for s, needs in _supports(letter) if needs <= cubes and cubes.isdisjoint(s)]
        if not resting:
            return None
        structure[letter] = rng.choice(resting)
    return structure


@cache
def _supports(letter: str) -> list[tuple[Shape, Shape]]:
    return [(shape, gaps(shape)) for shape in placements(letter)]


def _picture_of(view: FrontView) -> tuple[str, ...]:
    width, height = (max(axis) + 1 for axis in zip(*view, strict=True))
    return tuple(
        "".join(view.get((x, z), EMPTY) for x in range(width)) for z in reversed(range(height))
    )
