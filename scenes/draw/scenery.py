"""Draws the layers of a Tiled scenery map, with Tiled's own frames and durations."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, takewhile
from pathlib import Path
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.levels.scenery import Scenery
from game.levels.tiled import TileObject
from scenes.draw.art import stretched
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import add_grain, mirrored, rotated, tinted
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture, slow

_GROUND = "#06101c"
_FRAMES_AHEAD = 12
_REMINDERS_A_SECOND = 4


def draw_backdrop(canvas: Canvas, scenery: Scenery, layers: tuple[str, ...], now: float) -> None:
    """Fill the window with layers of the map, cropping whichever way it is too long."""
    canvas.draw(_still_backdrop(scenery, layers[0], canvas.rect.size), (0, 0), "topleft")
    _draw_props(canvas, _backdrop_props(scenery, layers, canvas.rect.size), now)


def draw_inset(canvas: Canvas, scenery: Scenery, name: str, area: FRect, now: float) -> None:
    """Fill an area with a layer. Its first object is stretched, and the others spread with it."""
    with canvas.clipped(area):
        canvas.draw(_still_inset(scenery, name, area.size), area.topleft, "topleft")
        _draw_props(canvas, _inset_props(scenery, name, area.topleft, area.size), now)


class _Prop(NamedTuple):
    item: TileObject
    zoom: float
    centre: Vector2


@lru_cache(maxsize=8)
def _backdrop_props(scenery: Scenery, layers: tuple[str, ...], size: Size) -> list[_Prop]:
    lowest, *upper = (scenery.layers.get(name, ()) for name in layers)
    items = chain(lowest[len(_still(lowest)) :], *upper)
    return [_Prop(item, *_covering(scenery, item, FRect((0, 0), size))) for item in items]


@lru_cache(maxsize=8)
def _inset_props(scenery: Scenery, name: str, corner: Size, size: Size) -> list[_Prop]:
    items, area = scenery.layers.get(name, ()), FRect(corner, size)
    return [_Prop(item, 1, _spread(items[0], item, area)) for item in items[len(_still(items)) :]]


def _draw_props(canvas: Canvas, props: list[_Prop], now: float) -> None:
    _paint_ahead(canvas, props, int(now * _REMINDERS_A_SECOND))
    _draw_poses(canvas, props, [prop.item.tile.animation.image_at(now) for prop in props])


@cached_draw
def _paint_ahead(canvas: Canvas, props: list[_Prop], moment: int) -> None:
    """As the scene is prepared, and often after, so that the cache keeps every frame of a prop."""
    for item, zoom, _ in props:
        frames = item.tile.animation.frames[:_FRAMES_AHEAD]
        canvas.keep_ready(*(_look(item, zoom, frame.image) for frame in frames))


@cached_draw
def _draw_poses(canvas: Canvas, props: list[_Prop], images: list[Path]) -> None:
    for (item, zoom, centre), image in zip(props, images, strict=True):
        canvas.draw(_look(item, zoom, image), centre)


@picture
@slow
def _still_backdrop(pictures: PictureCache, scenery: Scenery, name: str, size: Size) -> Surface:
    sheet = Sheet(pictures, size)
    sheet.surface.fill(_GROUND)
    for item in _still(scenery.layers.get(name, ())):
        zoom, centre = _covering(scenery, item, sheet.rect)
        sheet.draw_once(_look(item, zoom), centre)
    return add_grain(sheet.surface, 10).convert()


@picture
@slow
def _still_inset(pictures: PictureCache, scenery: Scenery, name: str, size: Size) -> Surface:
    sheet = Sheet(pictures, size)
    sheet.surface.fill(_GROUND)
    if items := _still(scenery.layers.get(name, ())):
        sheet.draw_once(stretched(items[0].tile.animation.image_at(0), size), sheet.rect.center)
    for item in items[1:]:
        sheet.draw_once(_look(item, 1), _spread(items[0], item, sheet.rect))
    return add_grain(sheet.surface, 14).convert()


def _still(items: Sequence[TileObject]) -> list[TileObject]:
    """The objects beneath the first animated one. They are composed once."""
    return list(takewhile(lambda item: len(item.tile.animation.frames) == 1, items))


def _covering(scenery: Scenery, item: TileObject, area: FRect) -> tuple[float, Vector2]:
    zoom = max(area.width / scenery.size[0], area.height / scenery.size[1])
    return zoom, area.center + (Vector2(item.centre) - Vector2(scenery.size) / 2) * zoom


def _spread(ground: TileObject, item: TileObject, area: FRect) -> Vector2:
    offset = Vector2(item.centre) - ground.centre
    stretch = area.width / max(1, ground.size[0]), area.height / max(1, ground.size[1])
    return area.center + offset.elementwise() * Vector2(stretch)


def _look(item: TileObject, zoom: float, image: Path | None = None) -> Picture:
    image = image or item.tile.animation.image_at(0)
    look = stretched(image, (item.size[0] * zoom, item.size[1] * zoom))
    if item.tile.flip_x or item.tile.flip_y:
        look = mirrored(look, item.tile.flip_x, item.tile.flip_y)
    if item.rotation:
        look = rotated(look, item.rotation)
    return tinted(look, opacity=item.opacity) if item.opacity < 1 else look
