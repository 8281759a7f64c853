"""The family mode's animals: their pictures, and their finished figures, which come to life."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.puzzles import tangram
from game.puzzles.packs import Entry
from game.puzzles.tangram import Polygon
from scenes import theme
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.canvas import Canvas
from scenes.draw.effects import rotated
from scenes.draw.motion import stepped
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.draw.scenery import draw_inset
from scenes.kit import frames
from scenes.puzzles.benches import shard_art
from scenes.puzzles.benches.shards import SHARD_COLOURS
from scenes.puzzles.view import BenchView
from scenes.ui import Fitted, Node, Painted

_HOPS_A_SECOND = 1.6
_SWAY_DEGREES = 4
_BLINK_EVERY, _BLINK_SECONDS = 2.2, 0.18
_FILL = 0.74  # the share of the board that a figure takes
_EYE, _SMILE = 0.17, 0.15  # radii, in squares


class _Features(NamedTuple):
    """Places on a figure, in squares from the top left corner of its outline."""

    mouth: tuple[float, float]
    eyes: tuple[tuple[float, float], ...]


_BIRD = _Features((0.62, 0.78), ((1.08, 0.5),))
_FACES = {
    "Swan": _Features((0.72, 0.74), ((1.3, 0.42),)),
    "Camel": _BIRD,
    "Duck": _BIRD,
    "Hen": _BIRD,
    "Whale": _Features((0.85, 1.25), ((1.25, 0.75),)),
    "Seagull": _Features((3, 2.05), ((2.7, 1.6), (3.3, 1.6))),
    "Butterfly": _Features((3, 1.68), ((2.72, 1.3), (3.28, 1.3))),
    "Cat": _Features((1.1, 1.58), ((0.72, 1.18), (1.48, 1.18))),
    "Horse": _Features((0.72, 1.72), ((1.4, 1.15),)),
    "Dog": _Features((0.45, 1.65), ((1.25, 1.15),)),
}
_Shard = tuple[Polygon, tuple[int, int], str]  # its pose, its place and its colour


def is_animal(entry: Entry) -> bool:
    return entry.written_name in _FACES


def animal_picture(entry: Entry) -> Node:
    return Fitted(lambda size: art(f"animals/{entry.written_name.lower()}", min(size)), grow=1)


def living_figure(entry: Entry, view: BenchView, seconds: Callable[[], float]) -> Node:
    """Return a framed board on which the shards, as they were laid, have a face and hop about."""
    pieces = view.bench.pieces
    left, top = tangram.corner([piece.place for piece in pieces if piece.place])
    shards = tuple(
        (piece.pose, (piece.place[0] - left, piece.place[1] - top), colour)
        for piece, colour in zip(pieces, SHARD_COLOURS, strict=True)
        if piece.place
    )
    span = _span(shards)

    def paint(canvas: Canvas, rect: FRect) -> None:
        area, now = frames.inside_frame(rect), seconds()
        unit = int(_FILL * min(area.width / span.x, area.height / span.y))
        blinks = now % _BLINK_EVERY > _BLINK_EVERY - _BLINK_SECONDS
        figure = _figure(shards, _FACES[entry.written_name], unit, blinks)
        swing = math.sin(now * _HOPS_A_SECOND * math.pi)
        draw_inset(canvas, view.scenery, "well", area, 0)
        at = area.move(0, unit * (0.1 - 0.3 * abs(swing))).center
        canvas.draw(rotated(figure, stepped(swing * _SWAY_DEGREES, 2)), at)
        frames.draw_frame(canvas, rect)

    return Painted(paint)


def _span(shards: tuple[_Shard, ...]) -> Vector2:
    return shard_art.extent(
        [at for pose, place, _ in shards for at in tangram.shifted(pose, place)]
    )


@picture
def _figure(
    pictures: PictureCache, shards: tuple[_Shard, ...], face: _Features, unit: float, blinks: bool
) -> Surface:
    size = _span(shards) * unit
    sheet, pen = Sheet(pictures, (size.x, size.y)), unit * 0.045
    for pose, place, colour in shards:
        sheet.draw(shard_art.gem(pose, colour, unit), Vector2(place) * unit, "topleft")
    shapes = [svg.stroke(_curve(Vector2(face.mouth) * unit, _SMILE * unit), theme.INK, pen)]
    for x, y in (Vector2(eye) * unit for eye in face.eyes):
        radius = _EYE * unit
        if blinks:
            shapes.append(svg.stroke(_curve(Vector2(x, y), radius), theme.INK, pen))
        else:
            shapes += [
                svg.fill(svg.circle(x, y, radius), theme.WHITE),
                svg.stroke(svg.circle(x, y, radius), theme.INK, pen / 2),
                svg.fill(svg.circle(x - radius * 0.15, y + radius * 0.1, radius * 0.55), theme.INK),
                svg.fill(
                    svg.circle(x - radius * 0.3, y - radius * 0.1, radius * 0.18), theme.WHITE
                ),
            ]
    return sheet.shapes(*shapes)


def _curve(middle: Vector2, reach: float) -> str:
    """Return the path of a smile, or of a closed eye."""
    x, y = middle
    return f"M{x - reach} {y}Q{x} {y + 1.4 * reach} {x + reach} {y}"
