"""Draws a pack as the Tiled map that `game/puzzles/packs/` reads."""

import json
from functools import cache

from game.base.paths import LEVELS
from game.core.grid import Square, turn_sides, write_sides
from game.editor.map_writer import TURNS, MapWriter, Tileset
from game.puzzles import tangram
from game.puzzles.blocks import Blocks
from game.puzzles.conduits import Conduits
from game.puzzles.packs import Entry, Pack
from game.puzzles.pipes import OPENINGS
from game.puzzles.protocol import Puzzle
from game.puzzles.shards import Shards
from game.puzzles.weights import Weights

_SIDE = 100  # of a square, in pixels
_WIDTH = 41  # squares in a row, which holds the widest outline
_FRAME = (4, 4)  # around every kind of puzzle but shards


@cache
def kit() -> Tileset:
    return Tileset(LEVELS / "packs" / "kit" / "pieces.tsx", "kit/")


def number_of(entry: Entry) -> int:
    """Return a puzzle's ID in Tiled, under which its results are kept."""
    return int(entry.id.rpartition("/")[2])


def pack_map(pack: Pack) -> bytes:
    writer = MapWriter(kit(), _SIDE, ["pieces"], ["puzzles", "within outlines"])
    writer.next_id = max(map(number_of, pack.entries)) + 1
    x = y = bottom = 1
    for entry in pack.entries:
        width, height = _size(entry.puzzle)
        if x + width >= _WIDTH:
            x, y = 1, bottom
        _draw(writer, entry, x, y)
        x, bottom = x + width + 1, max(bottom, y + height + 1)
    return writer.content(_WIDTH, bottom, title=pack.written_title, rung=pack.rung or 0)


def _size(puzzle: Puzzle) -> Square:
    if not isinstance(puzzle, Shards):
        return _FRAME
    return max(x for x, _ in puzzle.outline[0]), max(y for _, y in puzzle.outline[0])


def _draw(writer: MapWriter, entry: Entry, x: int, y: int) -> None:
    puzzle, painted = entry.puzzle, writer.painted["pieces"]
    label = {"id": number_of(entry), "name": entry.written_name, "type": puzzle.kind}
    corner = {"x": x, "y": y}
    frame = {**corner, "width": _FRAME[0], "height": _FRAME[1]}
    match puzzle:
        case Weights(left, right, count):
            cups = {"left": " ".join(map(str, left)), "right": " ".join(map(str, right))}
            tile = {**frame, "y": y + 3, "height": 3}  # a tile's y is that of its foot
            label["gid"] = next(gid for gid, own in kit().tiles.items() if "count" in own)
            writer.add("puzzles", tile, {**cups, "count": count}, (), **label)
        case Shards(outline):
            writer.add("puzzles", corner, None, outline[0], **label)
            for hole in outline[1:]:
                writer.add("within outlines", corner, None, hole, type="hole")
            for _, pose, at in puzzle.fixed:
                shard = tangram.shifted(pose, at)
                writer.add("within outlines", corner, None, shard, type="placed")
        case Conduits():
            writer.add("puzzles", frame, None, (), **label)
            for pipe in next(puzzle.solutions()):
                upright, (across, down) = OPENINGS[pipe.name], pipe.place
                bolted = {"placed": "true"} if pipe in puzzle.fixed else {}
                turns = next(turns for turns in range(4) if turn_sides(upright, turns) == pipe.pose)
                gid = kit().gid(openings=write_sides(upright), **bolted)
                painted[x + across, y + down] = gid | TURNS[turns]
        case Blocks():
            cubes = dict(sorted(puzzle.answer_of(puzzle.fixed).items()))
            placed = {"placed": " ".join(cubes), "cubes": json.dumps(cubes)} if cubes else None
            writer.add("puzzles", frame, placed, (), **label)
            for (across, up), letter in puzzle.target.items():
                painted[x + across, y + _FRAME[1] - 1 - up] = kit().gid(block=letter)
