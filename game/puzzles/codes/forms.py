"""The digits of each kind of puzzle. Each reader returns JSON, for the puzzle's own checks.

The limits and orders here are written out, so that no change elsewhere can alter a code.
"""

from itertools import product

from game.base.reading import Json
from game.core.grid import Square, beside, write_sides
from game.puzzles import polycubes, tangram
from game.puzzles.blocks import Blocks, structure_of
from game.puzzles.conduits import Conduits
from game.puzzles.digits import CodeForm, DigitReader, DigitWriter
from game.puzzles.pictures import BlockPicture
from game.puzzles.pipes import squares
from game.puzzles.shards import Shards
from game.puzzles.two_view_blocks import TwoViewBlocks
from game.puzzles.weights import Weights

_CUP_COUNTS, _WEIGHT_COUNTS = range(1, 4), range(1, 7)
_PLACED_SHARDS = range(8)
_SHARD_POSES = sorted(pose for name in tangram.SHAPES for pose in tangram.poses(name))
_BOARD_SIZES = range(3, 6)
_PIPES = ("cap", "straight", "elbow", "tee", "cross")
_PICTURE_SIZES = range(1, 5)
_BLOCKS = "VLTS"


def write_weights(digits: DigitWriter, puzzle: Weights) -> None:
    digits.choose(puzzle.count, _WEIGHT_COUNTS)
    for cups in (puzzle.left, puzzle.right):
        digits.choose(len(cups), _CUP_COUNTS)
        for cup in cups:
            digits.integer(cup)


def read_weights(digits: DigitReader) -> Json:
    count = digits.choose(_WEIGHT_COUNTS)
    left, right = ([digits.integer() for _ in range(digits.choose(_CUP_COUNTS))] for _ in range(2))
    return {"left": left, "right": right, "count": count}


def write_shards(digits: DigitWriter, puzzle: Shards) -> None:
    corners = [corner for ring in puzzle.outline for corner in ring]
    axes = [range(min(values), max(values) + 1) for values in zip(*corners, strict=True)]

    def point(at: tangram.Point) -> None:
        for value, axis in zip(at, axes, strict=True):
            digits.put(value - axis.start, axis.stop - axis.start)

    digits.put(is_moved := any(axis.start for axis in axes), 2)
    for axis in axes:
        if is_moved:
            digits.put(axis.start < 0, 2)
            digits.integer(abs(axis.start))
        digits.integer(axis.stop - axis.start - 1)
    digits.integer(len(puzzle.outline) - 1)
    for ring in puzzle.outline:
        digits.integer(len(ring) - 3)
        for corner in ring:
            point(corner)
    digits.choose(len(puzzle.fixed), _PLACED_SHARDS)
    for _, pose, place in puzzle.fixed:
        digits.choose(pose, _SHARD_POSES)
        point(place)


def read_shards(digits: DigitReader) -> Json:
    def axis() -> tuple[int, int]:
        start = digits.choose((1, -1)) * digits.integer() if is_moved else 0
        return start, 1 + digits.integer()

    def point() -> tangram.Point:
        x, y = (start + digits.take(length) for start, length in axes)
        return x, y

    def count(least: int, most: int) -> range:
        """Stop just past the limit, since a point on axes of length 1 uses up no digits."""
        return range(min(least + digits.integer(), most + 1))

    is_moved = digits.take(2)
    axes = axis(), axis()
    outline = [[point() for _ in count(3, 256)] for _ in count(1, 32)]
    shards = range(digits.choose(_PLACED_SHARDS))
    placed = [tangram.shifted(digits.choose(_SHARD_POSES), point()) for _ in shards]
    return {"outline": outline, "placed": placed}


def write_conduits(digits: DigitWriter, puzzle: Conduits) -> None:
    digits.choose(puzzle.size, _BOARD_SIZES)
    for square in squares(puzzle.size):
        digits.put(square in puzzle.cells, 2)
    cells = [square for square in squares(puzzle.size) if square in puzzle.cells]
    for wall in _walls(cells):
        digits.put(wall in puzzle.ports, 2)
    left = len(cells)
    for name in _PIPES[:-1]:
        digits.put(puzzle.pieces.count(name), left + 1)
        left -= puzzle.pieces.count(name)
    fixed = {cell: sides for _, sides, cell in puzzle.fixed}
    for cell in cells:
        digits.put(cell in fixed, 2)
        if cell in fixed:
            digits.put(sum(1 << side for side in fixed[cell]) - 1, 15)


def read_conduits(digits: DigitReader) -> Json:
    size = digits.choose(_BOARD_SIZES)
    cells = [square for square in squares(size) if digits.take(2)]
    ports = [[*cell, "NESW"[side]] for cell, side in _walls(cells) if digits.take(2)]
    pieces: list[str] = []
    for name in _PIPES[:-1]:
        pieces += [name] * digits.take(len(cells) - len(pieces) + 1)
    pieces += [_PIPES[-1]] * (len(cells) - len(pieces))
    placed = [[*cell, _openings(digits.take(15) + 1)] for cell in cells if digits.take(2)]
    large = {"size": size} if size > _BOARD_SIZES[0] else {}
    return {**large, "cells": cells, "ports": ports, "pieces": pieces, "placed": placed}


def _walls(cells: list[Square]) -> list[tuple[Square, int]]:
    return [wall for wall in product(cells, range(4)) if beside(*wall) not in cells]


def _openings(bits: int) -> str:
    return write_sides(frozenset(side for side in range(4) if bits >> side & 1))


def write_blocks(digits: DigitWriter, puzzle: Blocks) -> None:
    above = puzzle.above if isinstance(puzzle, TwoViewBlocks) else ()
    digits.put(bool(above), 2)
    digits.choose(len(puzzle.picture[0]), _PICTURE_SIZES)
    digits.choose(len(puzzle.picture), _PICTURE_SIZES)
    for square in "".join(puzzle.picture + above):
        digits.choose(square, _picture_letters(bool(above)))
    fixed = structure_of(puzzle.fixed)
    for letter in _BLOCKS:
        digits.put(letter in fixed, 2)
        if letter in fixed:
            digits.choose(sorted(fixed[letter]), _block_places(letter))


def read_blocks(digits: DigitReader) -> Json:
    def picture(rows: int) -> BlockPicture:
        return tuple("".join(digits.choose(letters) for _ in range(width)) for _ in range(rows))

    has_above = bool(digits.take(2))
    letters = _picture_letters(has_above)
    width, height = digits.choose(_PICTURE_SIZES), digits.choose(_PICTURE_SIZES)
    views = {"picture": picture(height), **({"above": picture(2)} if has_above else {})}
    placed = {each: digits.choose(_block_places(each)) for each in _BLOCKS if digits.take(2)}
    return {**views, "placed": placed}


def _picture_letters(with_blanks: bool) -> str:
    return f".{_BLOCKS}{'?' * with_blanks}"


def _block_places(letter: str) -> list[list[polycubes.Cube]]:
    return sorted(map(sorted, polycubes.placements(letter)))


WEIGHTS = CodeForm(0, write_weights, read_weights)
SHARDS = CodeForm(1, write_shards, read_shards)
CONDUITS = CodeForm(2, write_conduits, read_conduits)
BLOCKS = CodeForm(3, write_blocks, read_blocks)
