"""Conduits: place and turn pipes so that every opening is met."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import ClassVar, Self

from game.enigma.grid import (
    ALL_SIDES,
    SIDE_LETTERS,
    Sides,
    Square,
    beside,
    opposite,
    read_sides,
    turn_sides,
    write_sides,
)
from game.errors import IllegalMoveError
from game.reading import Json, Node

GRID = 3
BOX = Counter(cap=1, straight=2, elbow=3, tee=2, cross=1)
OPENINGS = {
    "cap": frozenset({0}),
    "straight": frozenset({0, 2}),
    "elbow": frozenset({0, 1}),
    "tee": frozenset({0, 1, 2}),
    "cross": frozenset(ALL_SIDES),
}
PIECE_WITH = {
    turn_sides(sides, turn): piece for piece, sides in OPENINGS.items() for turn in range(4)
}

Opening = tuple[Square, int]
Layout = Mapping[Square, Sides]


@dataclass(frozen=True)
class Conduits:
    kind: ClassVar[str] = "conduits"
    cells: tuple[Square, ...]
    ports: frozenset[Opening]
    pieces: tuple[str, ...]

    @classmethod
    def read(cls, node: Node) -> Self:
        cells = tuple(_read_square(*cell.exactly(2)) for cell in node["cells"].items(1, GRID**2))
        if len(set(cells)) < len(cells):
            raise node["cells"].fault("data.repeats")
        ports = [_read_port(port, cells) for port in node["ports"].items()]
        if len(set(ports)) < len(ports):
            raise node["ports"].fault("data.repeats")
        pieces = sorted(piece.choice(BOX) for piece in node["pieces"].exactly(len(cells)))
        if Counter(pieces) - BOX:
            raise node["pieces"].fault("data.not_in_box")
        return cls(cells, frozenset(ports), tuple(pieces))

    @classmethod
    def make(cls, rng: Random) -> Self:
        squares = [(x, y) for y, x in product(range(GRID), repeat=2)]
        while True:
            chosen = rng.sample(squares, rng.randint(6, 7))
            cells = tuple(square for square in squares if square in chosen)
            layout = _random_layout(cells, rng)
            if layout is None:
                continue
            openings = ((cell, side) for cell in cells for side in layout[cell])
            ports = frozenset(opening for opening in openings if beside(*opening) not in cells)
            if 2 <= len(ports) <= 4:
                return cls(cells, ports, tuple(sorted(PIECE_WITH[s] for s in layout.values())))

    def to_json(self) -> Json:
        return {
            "kind": self.kind,
            "cells": [list(cell) for cell in self.cells],
            "ports": [[*cell, SIDE_LETTERS[side]] for cell, side in sorted(self.ports)],
            "pieces": list(self.pieces),
        }

    def check(self, answer: object) -> None:
        openings = [read_sides(item) for item in Node(answer, "answer").exactly(len(self.cells))]
        if Counter(PIECE_WITH[sides] for sides in openings) != Counter(self.pieces):
            raise IllegalMoveError("wrong.pieces")
        if self.leaks(dict(zip(self.cells, openings, strict=True))):
            raise IllegalMoveError("wrong.leak")

    def leaks(self, layout: Layout) -> set[Opening]:
        """The openings that nothing meets. A port's is named from the square outside it."""
        openings = {(cell, side) for cell, sides in layout.items() for side in sides}
        openings |= {_facing(port) for port in self.ports}
        return {opening for opening in openings if _facing(opening) not in openings}

    def solve(self) -> list[str] | None:
        layout = self._complete({}, Counter(self.pieces))
        return None if layout is None else [write_sides(layout[cell]) for cell in self.cells]

    def _complete(self, layout: Layout, left: Counter[str]) -> Layout | None:
        if len(layout) == len(self.cells):
            return layout
        cell = self.cells[len(layout)]
        for sides, piece in PIECE_WITH.items():
            if left[piece] and self._fits(layout, cell, sides):
                found = self._complete({**layout, cell: sides}, left - Counter([piece]))
                if found is not None:
                    return found
        return None

    def _fits(self, layout: Layout, cell: Square, sides: Sides) -> bool:
        outer = (side for side in ALL_SIDES if beside(cell, side) not in self.cells)
        meets_ports = all((side in sides) == ((cell, side) in self.ports) for side in outer)
        return meets_ports and _meets_neighbours(layout, cell, sides)


def _facing(opening: Opening) -> Opening:
    return beside(*opening), opposite(opening[1])


def _meets_neighbours(layout: Layout, cell: Square, sides: Sides) -> bool:
    return all(
        (side in sides) == (opposite(side) in layout[beside(cell, side)])
        for side in ALL_SIDES
        if beside(cell, side) in layout
    )


def _random_layout(cells: tuple[Square, ...], rng: Random) -> Layout | None:
    """Pipes from the box that meet each other and open into no unused square of the grid."""
    layout: dict[Square, Sides] = {}
    box = BOX.copy()
    for cell in cells:
        walls = {side for side in ALL_SIDES if _is_unused(beside(cell, side), cells)}
        options = [
            sides
            for sides, piece in PIECE_WITH.items()
            if box[piece] and not sides & walls and _meets_neighbours(layout, cell, sides)
        ]
        if not options or not any(beside(cell, side) in cells for side in ALL_SIDES):
            return None
        layout[cell] = rng.choice(options)
        box[PIECE_WITH[layout[cell]]] -= 1
    return layout


def _is_unused(square: Square, cells: tuple[Square, ...]) -> bool:
    return square not in cells and all(0 <= axis < GRID for axis in square)


def _read_square(x: Node, y: Node) -> Square:
    return x.integer(0, GRID - 1), y.integer(0, GRID - 1)


def _read_port(node: Node, cells: tuple[Square, ...]) -> Opening:
    x, y, letter = node.exactly(3)
    cell, side = _read_square(x, y), SIDE_LETTERS.index(letter.choice(SIDE_LETTERS))
    if cell not in cells or beside(cell, side) in cells:
        raise node.fault("data.bad_port")
    return cell, side
