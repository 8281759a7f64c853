"""Effects on pictures. Each keeps its source's centre, so it can be drawn at the same point."""

from functools import cache
from random import Random

import pygame
from pygame import Color, Surface, transform
from pygame.typing import ColorLike

from scenes.draw.pictures import Picture, PictureCache, Size, picture, transient
from scenes.theme import BLACK, WHITE

_SMALL_BLUR = 8  # pixels. Up to this radius, a coarse blur cannot be told from a fine one.


@picture
def silhouette(pictures: PictureCache, source: Picture, colour: str, opacity: float = 1) -> Surface:
    return _recoloured(pictures.surface(source), colour, opacity)


@picture
def tinted(
    pictures: PictureCache, source: Picture, colour: str = WHITE, opacity: float = 1
) -> Surface:
    surface = pictures.surface(source).copy()
    multiply(surface, (*Color(colour)[:3], round(255 * opacity)))
    return surface


@picture
def greyed(pictures: PictureCache, source: Picture) -> Surface:
    return transform.grayscale(pictures.surface(source))


@picture
@transient
def rotated(pictures: PictureCache, source: Picture, clockwise: float) -> Surface:
    if clockwise % 90 == 0:
        return transform.rotate(pictures.surface(source), -clockwise)
    return transform.rotozoom(_padded(pictures.surface(source), 2), -clockwise, 1)


@picture
@transient
def roughly_rotated(pictures: PictureCache, source: Picture, clockwise: float) -> Surface:
    """A rotation without smoothing, several times quicker, for a large picture that turns fast."""
    return transform.rotate(pictures.surface(source), -clockwise)


@picture
def mirrored(
    pictures: PictureCache, source: Picture, across: bool = True, down: bool = False
) -> Surface:
    return transform.flip(pictures.surface(source), across, down)


@picture
@transient
def resized(pictures: PictureCache, source: Picture, size: Size) -> Surface:
    """A smooth rescaling, for things that move.

    A still picture is sharper painted at its own size.
    """
    return transform.smoothscale(pictures.surface(source), pictures.pixel_size(size))


@picture
@transient
def roughly_resized(pictures: PictureCache, source: Picture, size: Size) -> Surface:
    """A rescaling without smoothing, ten times quicker, for many pictures at once during a zoom."""
    return transform.scale(pictures.surface(source), pictures.pixel_size(size))


@picture
def shadowed(
    pictures: PictureCache, source: Picture, height: float = 4, glow: str = "", spread: float = 12
) -> Surface:
    """A picture with a drop shadow as if `height` above the table, or else with a `glow`."""
    return add_shadow(pictures, pictures.surface(source), height, glow, spread)


@picture
def halo(pictures: PictureCache, source: Picture, colour: str, spread: float) -> Surface:
    """The blurred glow around a picture, without the picture."""
    radius = pictures.pixels(spread)
    return _blurred(pictures.surface(source), colour, 1, radius, 2 * radius)


@picture
def soft_oval(pictures: PictureCache, size: Size, colour: str, opacity: float) -> Surface:
    """A soft-edged oval of light or shade."""
    small = Surface((65, 65), pygame.SRCALPHA)
    small.fill((*Color(colour)[:3], 0))
    for radius in range(31, 0, -1):
        alpha = round(255 * opacity * (1 - radius / 32) ** 1.6)
        pygame.draw.circle(small, (*Color(colour)[:3], alpha), (32, 32), radius)
    return transform.smoothscale(transform.gaussian_blur(small, 2), pictures.pixel_size(size))


def add_shadow(
    pictures: PictureCache, surface: Surface, height: float, glow: str = "", spread: float = 12
) -> Surface:
    """Return a surface with the shadow or glow that `lifted` gives a picture."""
    blur, reach = pictures.pixels(height * 1.4), pictures.pixels(spread) if glow else 0
    margin = round(max(blur * 2.4, reach * 2))
    result = Surface((surface.width + 2 * margin, surface.height + 2 * margin), pygame.SRCALPHA)
    offset = round(height * 0.3 * pictures.scale), round(height * pictures.scale)
    if glow:
        result.blit(_blurred(surface, glow, 1, reach, margin), (0, 0))
    else:
        result.blit(_blurred(surface, BLACK, 0.65, blur, margin), offset)
    result.blit(surface, (margin, margin))
    return result


def widened(surface: Surface, extra: int) -> Surface:
    """Widen a surface by repeating its middle column, which is quicker than painting it wide."""
    if extra <= 0:
        return surface
    half, height = surface.width // 2, surface.height
    result = Surface((surface.width + extra, height), pygame.SRCALPHA)
    middle = result.subsurface(half, 0, extra, height)
    transform.scale(surface.subsurface(half, 0, 1, height), middle.size, middle)
    result.blit(surface, (0, 0), (0, 0, half, height))
    result.blit(surface, (half + extra, 0), (half, 0, surface.width - half, height))
    return result


def multiply(surface: Surface, colour: ColorLike) -> None:
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)


def add_grain(surface: Surface, strength: int) -> Surface:
    """Darken a surface with noise, in place, to give it texture and hide the bands of gradients."""
    noise = _noise(strength)
    for x in range(0, surface.width, noise.width):
        for y in range(0, surface.height, noise.height):
            surface.blit(noise, (x, y), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@cache
def _noise(strength: int) -> Surface:
    levels = bytes(255 - value * strength // 255 for value in range(256))
    grey = Random(0).randbytes(256 * 256).translate(levels)
    pixels = bytearray(b"\xff" * len(grey) * 4)
    pixels[0::4] = pixels[1::4] = pixels[2::4] = grey
    return pygame.image.frombytes(bytes(pixels), (256, 256), "RGBA").convert_alpha()


def _recoloured(surface: Surface, colour: str, opacity: float) -> Surface:
    result = surface.copy()
    multiply(result, (0, 0, 0, round(255 * opacity)))
    result.fill((*Color(colour)[:3], 0), special_flags=pygame.BLEND_RGBA_ADD)
    return result


def _padded(surface: Surface, margin: int) -> Surface:
    result = Surface((surface.width + 2 * margin, surface.height + 2 * margin), pygame.SRCALPHA)
    result.blit(surface, (margin, margin))
    return result


def _blurred(surface: Surface, colour: str, opacity: float, radius: int, margin: int) -> Surface:
    """Return a blurred silhouette of a surface. Shrinking it first makes a large blur cheap."""
    padded = _padded(surface, margin)
    step = max(1, radius // 3 if radius > _SMALL_BLUR else round(0.6 * radius))
    size = max(1, padded.width // step), max(1, padded.height // step)
    small = transform.gaussian_blur(
        transform.smoothscale(padded, size), max(1, round(0.7 * radius / step))
    )
    return transform.smoothscale(_recoloured(small, colour, opacity), padded.size)
