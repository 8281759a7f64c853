"""Loads SVG art and other image files at the size at which they are shown."""

import io
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from game.base.errors import DataError, naming_file
from game.base.paths import ASSETS
from scenes.draw.effects import silhouette
from scenes.draw.pictures import Picture, PictureCache, Size, picture

_WIDEST_ASPECT = 40


@picture
def art(
    pictures: PictureCache, name: str, height: float, swap: tuple[str, str] = ("", "")
) -> Surface:
    """A file of `assets/art/` at a height.

    `swap` replaces one colour in its source with another.
    """
    source = (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8").replace(*swap)
    size = pictures.pixel_size((height * _WIDEST_ASPECT, height))
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), size).convert_alpha()


def icon(name: str, size: float, colour: str) -> Picture:
    return silhouette(art(f"icons/{name}", size), colour)


@picture
def stretched(pictures: PictureCache, path: Path, size: Size) -> Surface:
    """Any image file, stretched to exactly `size`."""
    pixels = pictures.pixel_size(size)
    pictures.surfaces.make_room(2 * pixels[0] * pixels[1])  # loading makes a copy
    image = _load(path, pixels)
    return image if image.size == pixels else pygame.transform.smoothscale(image, pixels)


@cache
def check_image(path: Path) -> None:
    """Raise `DataError` if an image is damaged, so that it fails before a game starts."""
    _load(path, (16, 16))


def _load(path: Path, pixels: tuple[int, int]) -> Surface:
    with naming_file(path):
        try:
            if path.suffix.lower() == ".svg":
                return pygame.image.load_sized_svg(path, pixels).convert_alpha()
            return pygame.image.load(path).convert_alpha()
        except pygame.error as error:
            raise DataError("data.unreadable", cause=error) from error
