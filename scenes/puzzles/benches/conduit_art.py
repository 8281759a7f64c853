"""Pictures of the conduits puzzle: pipes, the board and leaks."""

from random import Random

from pygame import Surface, Vector2, transform

from game.core.grid import Sides, turn_sides
from game.puzzles.pipes import OPENINGS, PIECE_WITH
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.effects import add_grain, add_shadow, halo, rotated, shadowed
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.theme import (
    ALERT,
    BAD,
    BRASS_RIM,
    CREAM,
    DARK_BRASS,
    DEEP_ENERGY,
    ENERGY,
    ENERGY_GLOW,
    MUTED,
    NIGHT,
    OLD_BRASS,
    PALE_ENERGY,
    PALE_GOLD,
    SLATE,
    TEAL,
    WHITE,
)

SQUARE = 200
JET_FRAMES = 4
_ENERGY = ((DEEP_ENERGY, 20), (ENERGY_GLOW, 13), (PALE_ENERGY, 5))
_COPPER = (("#1c0c06", 62), ("#75381c", 57), ("#b76a3c", 47), ("#e6a773", 36), ("#4a2010", 25))
_BOARD = ("#2f5464", TEAL)
_CORES = {
    "cap": "M100 19V62",
    "straight": "M100 19V181",
    "elbow": "M100 19V36A64 64 0 0 0 164 100H181",
    "tee": "M100 19V181M100 100H181",
    "cross": "M100 19V181M19 100H181",
}


@picture
def pipe(pictures: PictureCache, sides: Sides, size: float, live: bool = False) -> Surface:
    name = PIECE_WITH[sides]
    degrees = 90 * next(turn for turn in range(4) if turn_sides(OPENINGS[name], turn) == sides)
    sheet = Sheet(pictures, (size, size))
    sheet.draw(art("enigma/conduit-plate", size), sheet.rect.center)
    add_grain(sheet.surface, 26)
    sheet.draw(
        shadowed(rotated(art(f"enigma/conduit-{name}", size), degrees), 3), sheet.rect.center
    )
    if live:
        core = shrunk(rotated(_core(name), degrees), size / SQUARE)
        sheet.draw(halo(core, ENERGY_GLOW, 10), sheet.rect.center)
        sheet.draw(core, sheet.rect.center)
    return sheet.surface


@picture
def shrunk(pictures: PictureCache, source: Picture, scale: float) -> Surface:
    return transform.smoothscale_by(pictures.surface(source), scale)


@picture
def _core(pictures: PictureCache, name: str) -> Surface:
    lamp = svg.fill(svg.circle(100, 100, 22), (WHITE, ENERGY, DEEP_ENERGY))
    strokes = (svg.stroke(_CORES[name], colour, width) for colour, width in _ENERGY)
    return Sheet(pictures, (SQUARE, SQUARE)).shapes(*strokes, lamp * (name in ("tee", "cross")))


@picture
def feed(pictures: PictureCache, length: float) -> Surface:
    """An upright pipe that brings energy to a port."""
    strokes = (svg.stroke(f"M32 0V{length}", colour, width) for colour, width in _COPPER + _ENERGY)
    return Sheet(pictures, (64, length)).shapes(*strokes)


@picture
def board(pictures: PictureCache, side: float) -> Surface:
    edge = svg.cut_box(3, 3, side - 6, side - 6, 26)
    studs = (
        svg.fill(svg.circle(x, y, 5), (CREAM, OLD_BRASS))
        for along in (60, side - 60)
        for x, y in ((along, 18), (along, side - 18), (18, along), (side - 18, along))
    )
    sheet = Sheet(pictures, (side, side))
    sheet.shapes(
        svg.fill(edge, _BOARD),
        svg.stroke(edge, (PALE_GOLD, BRASS_RIM, DARK_BRASS), 6),
        *studs,
    )
    return add_shadow(pictures, add_grain(sheet.surface, 16), 10)


@picture
def vent(pictures: PictureCache) -> Surface:
    """A grille that covers a square which is not part of the puzzle."""
    slats = "".join(
        f"M{75 - half} {y}H{75 + half}"
        for y, half in ((35, 28), (55, 46), (75, 52), (95, 46), (115, 28))
    )
    return Sheet(pictures, (150, 150)).shapes(
        svg.stroke(svg.circle(75, 77, 70), MUTED, 3, 0.3),
        svg.fill(svg.circle(75, 75, 70), SLATE),
        svg.stroke(svg.circle(75, 75, 70), NIGHT, 2),
        svg.stroke(slats, NIGHT, 8),
    )


@picture
def jet(pictures: PictureCache, side: int, frame: int, blocked: bool) -> Surface:
    """A spray toward a side.

    It is red if `blocked`, which means that the pipe is wrongly placed.
    """
    rng, middle = Random(frame), Vector2(70)
    drops = []
    for _ in range(40):
        way, start = Vector2(0, -1).rotate(90 * side + rng.gauss(0, 24)), rng.uniform(0, 50)
        a, b = middle + way * start, middle + way * (start + rng.uniform(4, 14))
        path = f"M{a.x:.1f} {a.y:.1f}L{b.x:.1f} {b.y:.1f}"
        colour = BAD if blocked else PALE_ENERGY
        drops.append(svg.stroke(path, colour, rng.uniform(2, 3.5), round(1 - start / 75, 2)))
    spray = Sheet(pictures, (140, 140)).shapes(*drops)
    return add_shadow(pictures, spray, 0, ALERT if blocked else ENERGY_GLOW, 6)
