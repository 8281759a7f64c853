"""Writes the stock of outlines and pictures: `python -m assets.puzzles.make`."""

import sys
from collections.abc import Iterator
from functools import cache
from random import Random

from assets.puzzles.make import figures
from game.base.paths import LEVELS
from game.levels.folder import LevelFile
from game.puzzles import polycubes, stock
from game.puzzles.blocks import Blocks
from game.puzzles.packs import load_pack
from game.puzzles.pictures import BlockPicture, picture_of
from game.puzzles.polycubes import SHAPES, Projection, Shape, Structure
from game.puzzles.shards import Shards
from game.puzzles.tangram import Polygon

FIGURES = 4000
_WALK_STEPS = 300_000


def outlines() -> list[str]:
    return list(map(_line_of, figures.best_outlines(FIGURES, _WALK_STEPS, Random(0))))


def named_figures() -> list[str]:
    """Return the outlines of the shipped pack of figures."""
    pack = load_pack(LevelFile(LEVELS, "packs/figures.tmx"), prove=False)
    puzzles = (entry.puzzle for entry in pack.entries)
    return [_line_of(*each.outline) for each in puzzles if isinstance(each, Shards)]


def _line_of(ring: Polygon) -> str:
    return "".join(f"{x}{y}" for x, y in ring)


def pictures() -> list[str]:
    """Return the front view of every structure against the left wall, without mirror images."""
    found = set()
    for structure in _structures({}, frozenset(), list(SHAPES)):
        cubes = polycubes.all_cubes(structure)
        if polycubes.corner(cubes)[0] == 0 and polycubes.is_one_body(cubes):
            rows = _picture_of(polycubes.front_view(structure))
            found.add(min("/".join(row[::way] for row in rows) for way in (1, -1)))
    return sorted(found)


def _structures(built: Structure, cubes: Shape, left: list[str]) -> Iterator[Structure]:
    """Yield every structure, by filling the first gap or, with none, adding the next block."""
    holes = sorted(polycubes.gaps(cubes))
    if not left and not holes:
        yield built
    for letter in left if holes else left[:1]:
        others = [other for other in left if other != letter]
        for shape in _through(letter, holes[0]) if holes else polycubes.placements(letter):
            if cubes.isdisjoint(shape):
                yield from _structures({**built, letter: shape}, cubes | shape, others)


@cache
def _through(letter: str, cube: polycubes.Cube) -> list[Shape]:
    return [shape for shape in polycubes.placements(letter) if cube in shape]


def _picture_of(view: Projection) -> BlockPicture:
    width, height = (max(axis) + 1 for axis in zip(*view, strict=True))
    return picture_of(view, width, height)


def _write(kind: type[Shards] | type[Blocks], lines: list[str], name: str = "") -> None:
    lines.sort(key=lambda line: (kind.from_line(line).effort.seconds, line))
    path = stock.path_of(name or kind.kind)
    path.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")
    print(f"{path}: {len(lines)} lines", file=sys.stderr)


if __name__ == "__main__":
    _write(Shards, outlines())
    _write(Shards, named_figures(), stock.FIGURES)
    _write(Blocks, pictures())
