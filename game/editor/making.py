"""Turns pieces that were arranged freely into the puzzle that they solve."""

from collections.abc import Collection
from dataclasses import replace
from itertools import chain

from game.base.errors import DataError, IllegalMoveError
from game.puzzles import pipes, polycubes, tangram
from game.puzzles.blocks import Blocks, structure_of
from game.puzzles.conduits import Conduits
from game.puzzles.pictures import picture_of
from game.puzzles.protocol import Puzzle
from game.puzzles.search import Arrangement, Placement
from game.puzzles.shards import Shards
from game.puzzles.weights import Weights

_SHARD_BOARD = (9, 7)  # squares; an outline's rim may be no longer
BLANKS: dict[str, Puzzle] = {
    Weights.kind: Weights((2, 3), (4, 5), 1),
    Shards.kind: Shards((((0, 0), (_SHARD_BOARD[0], 0), _SHARD_BOARD, (0, _SHARD_BOARD[1])),)),
    Conduits.kind: Conduits(
        tuple(pipes.squares(pipes.GRID)), frozenset(), tuple(sorted(pipes.BOX.elements()))
    ),
    Blocks.kind: Blocks((".",)),
}


def stage_for(stage: Puzzle, pieces: Arrangement) -> Puzzle:
    """Return the puzzle that a workbench shows while its pieces lie like this."""
    match stage:
        case Weights():
            return replace(stage, count=max(1, len(pieces)))
        case Conduits():
            return replace(stage, ports=pipes.ports_of({at: sides for _, sides, at in pieces}))
        case Blocks():
            view = polycubes.front_view(structure_of(pieces))
            return Blocks(picture_of(view, polycubes.WIDTH, polycubes.HEIGHT))
    return stage


def taken_apart(puzzle: Puzzle) -> tuple[Puzzle, Arrangement, set[Placement]]:
    """Return the stage, the pieces and those of them in place, from which a puzzle is made."""
    stage = puzzle if isinstance(puzzle, Weights) else BLANKS[puzzle.kind]
    pieces, locked = next(puzzle.solutions(), ()), puzzle.fixed
    if isinstance(puzzle, Shards):
        far = map(max, zip(*chain(*puzzle.outline), strict=True))
        margin = [max(0, room - used) // 2 for room, used in zip(_SHARD_BOARD, far, strict=True)]
        pieces, locked = _moved(pieces, margin), _moved(locked, margin)
    return stage_for(stage, pieces), pieces, set(locked)


def puzzle_made(stage: Puzzle, pieces: Arrangement, locked: Collection[Placement]) -> Puzzle:
    """Return the puzzle of an arrangement, or raise an error that says what it lacks."""
    if len(pieces) < _FEWEST_PIECES[stage.kind]:
        raise DataError(f"editor.puzzle.how.{stage.kind}")
    if isinstance(stage, Weights):
        puzzle = stage_for(stage, pieces)
        puzzle.check(puzzle.answer_of(pieces))
        return puzzle
    in_place = tuple(piece for piece in pieces if piece in locked)
    if len(in_place) == len(pieces):
        raise DataError("editor.puzzle.all_locked")
    # A pack keeps no margin around a puzzle.
    back = [-min(axis) for axis in zip(*(piece.place for piece in pieces), strict=True)]
    if isinstance(stage, Blocks):
        back[1:] = 0, 0
    pieces, in_place = _moved(pieces, back), _moved(in_place, back)
    puzzle = _MAKERS[stage.kind](pieces, in_place)
    puzzle.check(puzzle.answer_of(pieces))
    if isinstance(stage, Blocks) and polycubes.gaps(polycubes.all_cubes(structure_of(in_place))):
        raise DataError("editor.puzzle.locked_in_air")
    return puzzle


def _shards(pieces: Arrangement, in_place: Arrangement) -> Puzzle:
    shards = [tangram.shifted(pose, at) for _, pose, at in pieces]
    covered = set(chain(*map(tangram.quarters_of, shards)))
    if len(covered) < tangram.QUARTERS:
        raise IllegalMoveError("wrong.overlap")
    outline = tuple(map(tangram.corners_only, tangram.border_rings(shards)))
    if not tangram.enclosed(outline[:1]) >= covered:
        raise DataError("editor.puzzle.apart")
    return Shards(outline, placed=in_place)


def _conduits(pieces: Arrangement, in_place: Arrangement) -> Puzzle:
    layout = {at: sides for _, sides, at in pieces}
    cells = tuple(square for square in pipes.squares(pipes.GRID) if square in layout)
    names = tuple(sorted(piece.name for piece in pieces))
    return Conduits(cells, pipes.ports_of(layout), names, placed=in_place)


def _blocks(pieces: Arrangement, in_place: Arrangement) -> Puzzle:
    view = polycubes.front_view(structure_of(pieces))
    width, height = (max(axis) + 1 for axis in zip(*view, strict=True))
    return Blocks(picture_of(view, width, height), placed=in_place)


def _moved(pieces: Arrangement, by: list[int]) -> Arrangement:
    return tuple(
        piece._replace(place=tuple(a + b for a, b in zip(piece.place, by, strict=True)))
        for piece in pieces
    )


_MAKERS = {Shards.kind: _shards, Conduits.kind: _conduits, Blocks.kind: _blocks}
_FEWEST_PIECES = {
    Weights.kind: 2,
    Shards.kind: len(tangram.SET),
    Conduits.kind: 2,
    Blocks.kind: len(polycubes.SHAPES),
}
