"""Pictures of the shards, drawn as cut gems, and of the outline that they fill."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Surface, Vector2

from game.puzzles import tangram
from game.puzzles.tangram import Polygon, Quarters
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.effects import add_grain, add_shadow, tinted
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.kit.skin import BRASS
from scenes.theme import (
    ALERT,
    ALERT_GROUND,
    BLACK,
    BRASS_RIM,
    DARK_SLATE,
    DEEP_ENERGY,
    ENERGY,
    ENERGY_GLOW,
    GOLD,
    INK,
    OLD_BRASS,
    PALE_BRASS,
    PALE_ENERGY,
    WHITE,
)

_LIGHT = Vector2(-0.6, -0.8)
_MARGIN = 8


def extent(points: Sequence[tuple[int, int]]) -> Vector2:
    """Return the size of a shape whose least x and least y are both 0."""
    return Vector2(max(x for x, _ in points), max(y for _, y in points))


@picture
def gem(pictures: PictureCache, pose: Polygon, colour: str, unit: float) -> Surface:
    """A shard in a pose.

    It is bevelled after turning, so that the light comes from the top left.
    """
    outer = _inset([Vector2(point) * unit for point in pose], 1)
    inner = _inset(outer, max(4, unit * 0.07))
    centre = sum(inner, Vector2()) / len(inner)
    body = (svg.lighter(colour, 0.35), colour, svg.darker(colour, 0.25))
    shapes = [svg.fill(svg.polygon(outer), body)]
    for (a, b), (c, d) in zip(_edges(outer), _edges(inner), strict=True):
        shine = -_inward(a, b, centre).dot(_LIGHT)
        tone = WHITE if shine > 0 else BLACK
        shapes.append(svg.fill(svg.polygon([a, b, d, c]), tone, round(abs(shine) * 0.42, 2)))
        shapes.append(svg.fill(svg.polygon([c, d, centre]), tone, round(abs(shine) * 0.11, 2)))
    shapes.append(svg.stroke(svg.polygon(inner), WHITE, 1.2, 0.45))
    shapes.append(svg.stroke(svg.polygon(outer), svg.darker(colour, 0.7), 1.5))
    size = extent(pose) * unit
    return Sheet(pictures, (size.x, size.y)).shapes(*shapes)


@picture
def footprint(pictures: PictureCache, pose: Polygon, unit: float, dashed: bool) -> Surface:
    """A shard's outline: dashed where it would land, and solid around the selected one."""
    path = svg.polygon(_inset([Vector2(point) * unit for point in pose], 5 if dashed else 2))
    size = extent(pose) * unit
    return Sheet(pictures, (size.x, size.y)).shapes(
        svg.fill(path, GOLD, 0.16 * dashed), svg.stroke(path, GOLD, 3.5, dashed=dashed)
    )


@picture
def fault(pictures: PictureCache, side: int, unit: float) -> Surface:
    """Red hatching on one quarter of a square."""
    sheet = Sheet(pictures, (unit, unit))
    stripes = "".join(f"M{unit * n / 6} 0L0 {unit * n / 6}" for n in range(1, 12))
    sheet.shapes(svg.fill(svg.cut_box(0, 0, unit, unit, 0), ALERT_GROUND, 0.8))
    sheet.shapes(svg.stroke(stripes, svg.lighter(ALERT, 0.85), 4.5))
    sheet.keep_inside(svg.polygon(Vector2(p) * unit for p in tangram.triangle((0, 0, side))))
    return sheet.surface


@picture
def target_area(pictures: PictureCache, region: Quarters, unit: float) -> Surface:
    """The outline to fill, with a faint grid. The region's least x and least y must be 0."""
    size = (extent([(x, y) for x, y, _ in region]) + Vector2(1)) * unit + Vector2(2 * _MARGIN)
    corners = {
        q: [Vector2(p) * unit + Vector2(_MARGIN) for p in tangram.triangle(q)] for q in region
    }
    floor = "".join(svg.polygon(points) for points in corners.values())
    dots = {(p.x, p.y) for points in corners.values() for p in points[:2]}
    sheet = Sheet(pictures, (size.x, size.y))
    # The rim is stroked round every quarter, and the floor then covers all but its outer half.
    sheet.shapes(
        svg.stroke(floor, ENERGY_GLOW, 12),
        svg.stroke(floor, PALE_ENERGY, 7),
        svg.fill(floor, DARK_SLATE),
        *(
            svg.stroke(f"M{a.x} {a.y}L{b.x} {b.y}", DARK_SLATE, 2)
            for quarter, (first, second, middle) in corners.items()
            for (a, b), near in zip(
                ((second, middle), (first, middle), (first, second)),
                tangram.neighbours(quarter),
                strict=True,
            )
            if near in region
        ),
        *(svg.fill(svg.circle(x, y, 3), ENERGY, 0.4) for x, y in dots),
    )
    return add_shadow(pictures, sheet.surface, 0, DEEP_ENERGY, 12)


@picture
def turntable(pictures: PictureCache, size: float) -> Surface:
    middle, teeth = size / 2, 84
    rim = [
        Vector2(middle) + Vector2(middle - depth, 0).rotate((tooth + share) * 360 / teeth)
        for tooth in range(teeth)
        for depth, share in ((14, 0), (2, 0.18), (2, 0.48), (14, 0.66))
    ]
    sheet = Sheet(pictures, (size, size))
    disc = svg.circle(middle, middle, middle - 24)
    sheet.shapes(
        svg.fill(svg.polygon(rim), (PALE_BRASS, BRASS_RIM, OLD_BRASS)),
        svg.fill(disc, BRASS.button),
        svg.stroke(disc, INK, 3),
    )
    add_grain(sheet.surface, 16)
    sheet.draw_once(tinted(art("enigma/dial", size - 68), opacity=0.34), sheet.rect.center)
    return sheet.surface


def _edges(points: list[Vector2]) -> list[tuple[Vector2, Vector2]]:
    return list(pairwise([*points, points[0]]))


def _inward(start: Vector2, end: Vector2, inside: Vector2) -> Vector2:
    normal = (end - start).rotate(90).normalize()
    return normal if normal.dot(inside - start) > 0 else -normal


def _inset(points: list[Vector2], distance: float) -> list[Vector2]:
    """Return a convex polygon with every edge moved inward by `distance`."""
    centre = sum(points, Vector2()) / len(points)
    normals = [_inward(start, end, centre) for start, end in _edges(points)]
    return [
        point + (normals[i] + normals[i - 1]) * distance / (1 + normals[i].dot(normals[i - 1]))
        for i, point in enumerate(points)
    ]
