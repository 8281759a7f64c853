"""Conduits: place and turn pipes so that every opening is met."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import Self

from game.base.errors import IllegalMoveError
from game.base.reading import Json, Parsed
from game.core.grid import (
    ALL_SIDES,
    SIDE_LETTERS,
    Sides,
    Square,
    beside,
    opposite,
    read_sides,
    write_sides,
)
from game.puzzles.grading import SolvingEffort
from game.puzzles.hints import whereabouts
from game.puzzles.pipes import BOX, GRID, PIECE_WITH, Layout, PipeEnd, ports_of, random_pipework
from game.puzzles.protocol import FittingPuzzle
from game.puzzles.search import (
    Arrangement,
    Placement,
    SearchStats,
    SolutionSearch,
    options_by_key,
    union,
)

_SQUARE_COUNTS = {1: (4, 5), 2: (5, 6, 7), 3: (7, 8), 4: (8, 8, 9), 5: (8, 8, 8, 8, 9)}
_PRESSES_PER_PIPE = 0.8
_DEAD_END_SECONDS = 10.0


@dataclass(frozen=True)
class Conduits(FittingPuzzle):
    kind = "conduits"
    typical_seconds = (13, 19, 34, 49, 65)
    emblem = "enigma/chamber-conduits"
    screens = "scenes.puzzles.benches.shipped:CONDUITS"
    code_form = "game.puzzles.codes.forms:CONDUITS"
    pack_form = "game.puzzles.packs.drawn_puzzles:CONDUITS"

    cells: tuple[Square, ...]
    ports: frozenset[PipeEnd]
    pieces: tuple[str, ...]
    size: int = GRID

    @property
    def box(self) -> Counter[str]:
        """The pipes on the table, with those that this puzzle does not use."""
        return BOX

    def check(self, answer: object) -> None:
        openings = [read_sides(item) for item in Parsed(answer, "answer").exactly(len(self.cells))]
        if Counter(PIECE_WITH[sides] for sides in openings) != Counter(self.pieces):
            raise IllegalMoveError("wrong.pieces")
        if self.leaks(dict(zip(self.cells, openings, strict=True))):
            raise IllegalMoveError("wrong.leak")

    def leaks(self, layout: Layout) -> set[PipeEnd]:
        """Return the openings that nothing meets. A port is given from the square outside it."""
        openings = {(cell, side) for cell, sides in layout.items() for side in sides}
        openings |= {_facing(port) for port in self.ports}
        return {opening for opening in openings if _facing(opening) not in openings}

    def resembles(self, other: Self) -> bool:
        """Compare the loose pipes, unless they are the whole box."""
        is_alike = self._loose_pipes == other._loose_pipes != self.box
        return is_alike or self.canonical_form() == other.canonical_form()

    @property
    def _loose_pipes(self) -> Counter[str]:
        return Counter(self.pieces) - Counter(pipe.name for pipe in self.fixed)

    def joints(self, placed: Arrangement) -> int:
        """Count the places where two sockets meet that are both still empty."""
        empty = set(self.cells) - {pipe.place for pipe in placed}
        return sum(beside(cell, side) in empty for cell in empty for side in (1, 2))

    def answer_of(self, arrangement: Arrangement) -> list[str]:
        layout = {cell: sides for _, sides, cell in arrangement}
        return [write_sides(layout[cell]) for cell in self.cells if cell in layout]

    def turned(self) -> Self:
        return self._mapped(lambda x, y: (self.size - 1 - y, x), (1, 2, 3, 0))

    def mirrored(self) -> Self:
        return self._mapped(lambda x, y: (self.size - 1 - x, y), (0, 3, 2, 1))

    def _mapped(self, move: Callable[[int, int], Square], new_sides: tuple[int, ...]) -> Self:
        """Return the puzzle with every square moved, and each side renamed to match."""
        cells = sorted((move(*cell) for cell in self.cells), key=lambda cell: cell[::-1])
        ports = frozenset((move(*cell), new_sides[side]) for cell, side in self.ports)
        pipes = (
            Placement(name, frozenset(new_sides[side] for side in sides), move(*cell))
            for name, sides, cell in self.fixed
        )
        placed = sorted(pipes, key=lambda pipe: cells.index(pipe.place))
        return replace(self, cells=tuple(cells), ports=ports, placed=tuple(placed))

    def canonical_form(self) -> object:
        """Treat squares and ports as points, with a port half-way to the square outside it."""
        points = [(2 * x, 2 * y) for x, y in self.cells]
        points += [beside((2 * x, 2 * y), side) for (x, y), side in self.ports]
        images = []
        for across, down, swap in product((1, -1), repeat=3):
            image = [(across * x, down * y)[::swap] for x, y in points]
            left, top = map(min, zip(*image[: len(self.cells)], strict=True))
            images.append(sorted((x - left, y - top) for x, y in image))
        return min(images), sorted(self.pieces)

    @classmethod
    def _read(cls, node: Parsed) -> Self:
        puzzle = cls._read_board(node, GRID)
        if Counter(puzzle.pieces) - BOX:
            raise node["pieces"].fault("data.not_in_box")
        return puzzle

    @classmethod
    def _read_board(cls, node: Parsed, size: int) -> Self:
        pairs = (cell.exactly(2) for cell in node["cells"].items(1, size**2))
        cells = tuple(_read_square(x, y, size) for x, y in pairs)
        if len(set(cells)) < len(cells):
            raise node["cells"].fault("data.repeats")
        ports = [_read_port(port, cells, size) for port in node["ports"].items()]
        if len(set(ports)) < len(ports):
            raise node["ports"].fault("data.repeats")
        pieces = sorted(piece.choice(BOX) for piece in node["pieces"].exactly(len(cells)))
        return cls(cells, frozenset(ports), tuple(pieces), size)

    def _write(self) -> Json:
        return {
            "cells": [list(cell) for cell in self.cells],
            "ports": [[*cell, SIDE_LETTERS[side]] for cell, side in sorted(self.ports)],
            "pieces": list(self.pieces),
        }

    def read_placed(self, node: Parsed) -> Arrangement:
        pipes = (pipe.exactly(3) for pipe in node.items(0, self.size**2))
        return tuple(pipe_at(_read_square(x, y, self.size), read_sides(s)) for x, y, s in pipes)

    def write_placed(self, arrangement: Arrangement) -> object:
        return [[*cell, write_sides(sides)] for _, sides, cell in arrangement]

    @classmethod
    def _draft(cls, rng: Random, grade: int) -> Self:
        return cls._solved_by(random_pipework(rng.choice(_SQUARE_COUNTS[grade]), rng), GRID)

    @classmethod
    def _solved_by(cls, layout: Layout, size: int) -> Self:
        pieces = sorted(PIECE_WITH[sides] for sides in layout.values())
        return cls(tuple(layout), ports_of(layout), tuple(pieces), size)

    def _search(self) -> SolutionSearch:
        supply = Counter(self.pieces)
        options = [
            pipe for cell in self.cells for pipe in self._pipes_for(cell) if supply[pipe.name]
        ]
        in_cell = options_by_key([pipe.place] for pipe in options)
        opening = options_by_key([(cell, side) for side in sides] for _, sides, cell in options)
        clashes = []
        for _, sides, cell in options:
            facing = [_facing((cell, side)) for side in ALL_SIDES]
            unmet = (
                opening[other] ^ in_cell[other[0]] if side in sides else opening[other]
                for side, other in enumerate(facing)
            )
            clashes.append(in_cell[cell] | union(unmet))
        return SolutionSearch(
            options, supply, [in_cell[cell] for cell in self.cells], clashes.__getitem__
        )

    def _rivals_by_part(self, step: Placement, others: list[Placement]) -> list[tuple[int, str]]:
        rivals = sum(other.place == step.place for other in others)
        return [(rivals, whereabouts(step.place, (0, 0), (self.size, self.size)))]

    def _pipes_for(self, cell: Square) -> list[Placement]:
        """Return the pipes that meet a square's ports, and open on none of its walls."""
        outer = {side for side in ALL_SIDES if beside(cell, side) not in self.cells}
        ports = {side for side in outer if (cell, side) in self.ports}
        fitting = (sides for sides in PIECE_WITH if sides & outer == ports)
        return [pipe_at(cell, sides) for sides in fitting]

    def _effort_from(self, stats: SearchStats, start: Arrangement) -> SolvingEffort:
        solutions, dead_ends, choices = stats
        moves, joints = len(self.cells) - len(start), self.joints(start)
        presses = _PRESSES_PER_PIPE * moves
        return SolvingEffort(
            solutions, moves, presses, choices, dead_ends, _DEAD_END_SECONDS, joints
        )


def pipe_at(cell: Square, sides: Sides) -> Placement:
    return Placement(PIECE_WITH[sides], sides, cell)


def _facing(opening: PipeEnd) -> PipeEnd:
    return beside(*opening), opposite(opening[1])


def _read_square(x: Parsed, y: Parsed, size: int) -> Square:
    return x.integer(0, size - 1), y.integer(0, size - 1)


def _read_port(node: Parsed, cells: tuple[Square, ...], size: int) -> PipeEnd:
    x, y, letter = node.exactly(3)
    cell, side = _read_square(x, y, size), SIDE_LETTERS.index(letter.choice(SIDE_LETTERS))
    if cell not in cells or beside(cell, side) in cells:
        raise node.fault("data.bad_port")
    return cell, side
