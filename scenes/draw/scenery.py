"""Draws the layers of a Tiled scenery map, with Tiled's own frames and durations."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect, Surface, Vector2

from scenes.draw.art import stretched
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import add_grain, mirrored, rotated, tinted
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.theme import NIGHT

if TYPE_CHECKING:
    from game.levels.scenery import Scenery
    from game.levels.tiled import TileObject


def draw_backdrop(canvas: Canvas, scenery: Scenery, layers: tuple[str, ...], now: float) -> None:
    """Fill the window with layers of a scenery map, cropped to the window's shape."""
    canvas.draw(_still_backdrop(scenery, layers[0], canvas.rect.size), (0, 0), "topleft")
    _draw_objects(canvas, _backdrop_objects(scenery, layers, canvas.rect.size), now)


def draw_inset(canvas: Canvas, scenery: Scenery, name: str, area: FRect, now: float) -> None:
    """Fill an area with a layer.

    Its first object is stretched to fit, and the others keep their relative places.
    """
    with canvas.clipped(area):
        canvas.draw(_still_inset(scenery, name, area.size), area.topleft, "topleft")
        _draw_objects(canvas, _inset_objects(scenery, name, area.topleft, area.size), now)


class _PlacedObject(NamedTuple):
    """An object that is drawn in each frame, since it is animated or lies above one that is."""

    item: TileObject
    zoom: float
    centre: Vector2


@lru_cache(maxsize=8)
def _backdrop_objects(scenery: Scenery, layers: tuple[str, ...], size: Size) -> list[_PlacedObject]:
    lowest, *upper = (scenery.layers.get(name, ()) for name in layers)
    items = chain(lowest[len(_still(lowest)) :], *upper)
    return [
        _PlacedObject(item, *_place_covering(scenery, item, FRect((0, 0), size))) for item in items
    ]


@lru_cache(maxsize=8)
def _inset_objects(scenery: Scenery, name: str, corner: Size, size: Size) -> list[_PlacedObject]:
    items, area = scenery.layers.get(name, ()), FRect(corner, size)
    return [
        _PlacedObject(item, 1, _place_stretched(items[0], item, area))
        for item in items[len(_still(items)) :]
    ]


def _draw_objects(canvas: Canvas, objects: list[_PlacedObject], now: float) -> None:
    _draw_images(canvas, objects, [placed.item.tile.animation.image_at(now) for placed in objects])


@cached_draw
def _draw_images(canvas: Canvas, objects: list[_PlacedObject], images: list[Path]) -> None:
    for (item, zoom, centre), image in zip(objects, images, strict=True):
        canvas.draw(_sprite(item, zoom, image), centre)


@picture
def _still_backdrop(pictures: PictureCache, scenery: Scenery, name: str, size: Size) -> Surface:
    sheet = Sheet(pictures, size, NIGHT)
    for item in _still(scenery.layers.get(name, ())):
        zoom, centre = _place_covering(scenery, item, sheet.rect)
        sheet.draw_once(_sprite(item, zoom), centre)
    return add_grain(sheet.surface, 10)


@picture
def _still_inset(pictures: PictureCache, scenery: Scenery, name: str, size: Size) -> Surface:
    sheet = Sheet(pictures, size, NIGHT)
    if items := _still(scenery.layers.get(name, ())):
        sheet.draw_once(stretched(items[0].tile.animation.image_at(0), size), sheet.rect.center)
    for item in items[1:]:
        sheet.draw_once(_sprite(item, 1), _place_stretched(items[0], item, sheet.rect))
    return add_grain(sheet.surface, 14)


def _still(items: Sequence[TileObject]) -> list[TileObject]:
    """Return the objects beneath the first animated one, which can be merged into one picture."""
    return list(takewhile(lambda item: len(item.tile.animation.frames) == 1, items))


def _place_covering(scenery: Scenery, item: TileObject, area: FRect) -> tuple[float, Vector2]:
    """Return an object's zoom and centre when the map is scaled to cover an area."""
    zoom = max(area.width / scenery.size[0], area.height / scenery.size[1])
    return zoom, area.center + (Vector2(item.centre) - Vector2(scenery.size) / 2) * zoom


def _place_stretched(ground: TileObject, item: TileObject, area: FRect) -> Vector2:
    """Return an object's centre when the `ground` object is stretched over an area."""
    offset = Vector2(item.centre) - ground.centre
    stretch = area.width / max(1, ground.size[0]), area.height / max(1, ground.size[1])
    return area.center + offset.elementwise() * Vector2(stretch)


def _sprite(item: TileObject, zoom: float, image: Path | None = None) -> Picture:
    image = image or item.tile.animation.image_at(0)
    sprite = stretched(image, (item.size[0] * zoom, item.size[1] * zoom))
    if item.tile.flip_x or item.tile.flip_y:
        sprite = mirrored(sprite, item.tile.flip_x, item.tile.flip_y)
    if item.rotation:
        sprite = rotated(sprite, item.rotation)
    return tinted(sprite, opacity=item.opacity) if item.opacity < 1 else sprite
