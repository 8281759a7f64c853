"""Placing pictures in design units, and composing them into new ones."""

import io
from abc import ABC, abstractmethod
from typing import Literal

import pygame
from pygame import FRect, Surface
from pygame.typing import Point

from scenes.draw.effects import widened
from scenes.draw.pictures import Picture, PictureCache, Size

Anchor = Literal["centre", "left", "right", "top", "bottom", "topleft", "bottomleft"]
_ANCHORS: dict[Anchor, tuple[float, float]] = {
    "centre": (0.5, 0.5),
    "left": (0, 0.5),
    "right": (1, 0.5),
    "top": (0.5, 0),
    "bottom": (0.5, 1),
    "topleft": (0, 0),
    "bottomleft": (0, 1),
}
_MIDDLE_PIXELS = 4  # which keep the column that is repeated clear of both ends' smoothed edges


class Painter(ABC):
    def __init__(self, pictures: PictureCache) -> None:
        self.pictures = pictures

    def draw(
        self, recipe: Picture, at: Point, anchor: Anchor = "centre", alpha: float = 1
    ) -> FRect:
        """Draw a picture with its anchor at a point, and return the rectangle that it covers."""
        surface, scale = self.pictures.surface(recipe), self.pictures.scale
        across, down = _ANCHORS[anchor]
        width, height = surface.size
        x, y = int(at[0] * scale - width * across + 0.5), int(at[1] * scale - height * down + 0.5)
        if alpha > 0:
            self.put(surface, x, y, 255 if alpha >= 1 else round(alpha * 255))
        return FRect(x / scale, y / scale, width / scale, height / scale)

    def keep_ready(self, *recipes: Picture) -> None:
        """Cache pictures that will soon be drawn, so that painting them stalls no animation."""
        for recipe in recipes:
            self.pictures.surface(recipe)

    @abstractmethod
    def put(self, surface: Surface, x: int, y: int, alpha: int = 255) -> None:
        """Put a surface at a position in pixels."""


class Sheet(Painter):
    """A surface on which a new picture is composed: transparent, or opaque given a `ground`."""

    def __init__(self, pictures: PictureCache, size: Size, ground: str = "") -> None:
        super().__init__(pictures)
        self.rect = FRect((0, 0), size)
        self.surface = Surface(pictures.pixel_size(size), 0 if ground else pygame.SRCALPHA, 32)
        if ground:
            self.surface.fill(ground)

    def put(self, surface: Surface, x: int, y: int, alpha: int = 255) -> None:
        blit_faded(self.surface, surface, (x, y), alpha)

    def draw_once(self, recipe: Picture, centre: Point) -> None:
        """Draw a large picture that nothing else needs, without filling the cache with it."""
        surface, scale = self.pictures.fresh(recipe), self.pictures.scale
        self.surface.blit(surface, surface.get_rect(center=(centre[0] * scale, centre[1] * scale)))

    def shapes(self, *elements: str) -> Surface:
        """Draw SVG elements over the sheet. Returns its surface, for painters that end here."""
        self.surface.blit(self._rasterise(*elements), (0, 0))
        return self.surface

    def keep_inside(self, path: str) -> None:
        mask = self._rasterise(f'<path d="{path}" fill="white"/>')
        self.surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)

    def _rasterise(self, *elements: str) -> Surface:
        width, height = self.surface.size
        document = (
            f'<svg width="{width}" height="{height}">'
            f'<g transform="scale({self.pictures.scale})">{"".join(elements)}</g></svg>'
        )
        return pygame.image.load(io.BytesIO(document.encode()), "shapes.svg").convert_alpha()


class NarrowSheet(Sheet):
    """The two ends of a picture whose middle is the same all the way across.

    The SVG rasteriser's time grows with the area, so only the ends are painted, and then widened.
    """

    def __init__(self, pictures: PictureCache, size: Size, end: float) -> None:
        narrow = 2 * pictures.pixels(end) + _MIDDLE_PIXELS
        self._extra = max(0, pictures.pixels(size[0]) - narrow)
        super().__init__(pictures, (narrow / pictures.scale if self._extra else size[0], size[1]))

    def widen(self, surface: Surface) -> Surface:
        """Bring the sheet's surface, or one with the same middle, to the picture's width."""
        return widened(surface, self._extra)


def blit_faded(target: Surface, source: Surface, at: Point, alpha: int, flags: int = 0) -> None:
    if alpha == 255:
        target.blit(source, at, special_flags=flags)
        return
    # Surfaces are shared, so the source's own alpha is restored.
    before = source.get_alpha()
    source.set_alpha(alpha)
    target.blit(source, at)
    source.set_alpha(before)
