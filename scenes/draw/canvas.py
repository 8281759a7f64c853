"""The window's painter. It lists a frame, and repaints only where that differs from the last."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from scenes.draw.damage import Item, damage
from scenes.draw.painter import Painter, blit_faded
from scenes.draw.pictures import PictureCache

DESIGN_SIZE = (1920, 1080)
_Params = ParamSpec("_Params")


class _Part(NamedTuple):
    """What one call of a `remembered` function drew."""

    inputs: object
    items: list[Item]


class Canvas(Painter):
    """At least `design` in design units, and longer one way when the window's shape is."""

    def __init__(
        self, size: tuple[int, int], design: tuple[int, int] = DESIGN_SIZE, large_text: bool = False
    ) -> None:
        scale = min(size[0] / design[0], size[1] / design[1])
        super().__init__(PictureCache(scale, size, large_text))
        self.pixel_size = size
        self.design = design
        self.rect = FRect(0, 0, size[0] / scale, size[1] / scale)
        self._clip = Rect((0, 0), size)
        self._items: list[Item] = []
        self._shown: list[Item] = []
        self._intact = False  # whether the target still shows the last frame
        self._parts: dict[object, list[_Part]] = {}
        self._parts_shown: dict[object, list[_Part]] = {}

    def to_design(self, pixel: Point) -> Vector2:
        return Vector2(pixel) / self.pictures.scale

    def to_pixels(self, rect: FRect) -> Rect:
        left, top, width, height = (round(value * self.pictures.scale) for value in rect)
        return Rect(left, top, width, height)

    def put(self, surface: Surface, x: int, y: int, alpha: int = 255, flags: int = 0) -> None:
        if bounds := self._clip.clip((x, y), surface.size):
            box = bounds.x, bounds.y, bounds.width, bounds.height
            self._items.append((surface, x, y, alpha, box, flags))

    def recall(self, name: object, inputs: object, draw: Callable[[], None]) -> None:
        """Draw a part, or repeat it from the last frame if it had the same inputs there."""
        inputs, first = (inputs, self._clip), len(self._items)
        for part in self._parts_shown.get(name, ()):
            if part.inputs == inputs:
                self._items += part.items
                break
        else:
            draw()
        self._parts.setdefault(name, []).append(_Part(inputs, self._items[first:]))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer = self._clip
        self._clip = outer.clip(self.to_pixels(rect))
        try:
            yield
        finally:
            self._clip = outer

    def invalidate(self) -> None:
        """The target no longer shows the last frame."""
        self._intact = False

    def forget(self) -> None:
        """The last frame will not be shown again, so its pictures need not stay in memory."""
        self._shown, self._parts_shown, self._intact = [], {}, False

    def discard(self) -> None:
        """Drop the frame that was being listed."""
        self._items, self._parts = [], {}

    def present(self, target: Surface) -> list[Rect]:
        """Returns the parts of the target that were repainted."""
        items, window = self._items, target.get_rect()
        patches = damage(self._shown, items, window) if self._intact else [window]
        _repaint(target, items, patches)
        self._shown, self._parts_shown, self._intact = items, self._parts, True
        self.discard()
        self.pictures.end_frame([item[0] for item in items])
        return patches

    def last_frame(self) -> Surface | None:
        """It can be had even when a resize has wiped the window."""
        if not self._shown:
            return None
        surface = Surface(self.pixel_size)
        _repaint(surface, self._shown, [surface.get_rect()])
        return surface


def cached_draw(
    draw: Callable[Concatenate[Canvas, _Params], None],
) -> Callable[Concatenate[Canvas, _Params], None]:
    """Skip a drawing function while its arguments stay equal. It must depend on nothing else,
    and nobody may change them afterwards."""

    @wraps(draw)
    def recall(canvas: Canvas, /, *args: _Params.args, **keywords: _Params.kwargs) -> None:
        canvas.recall(draw, (args, keywords), lambda: draw(canvas, *args, **keywords))

    return recall


def _repaint(target: Surface, items: list[Item], patches: list[Rect]) -> None:
    boxes = [Rect(item[4]) for item in items]
    for patch in patches:
        touching = patch.collidelistall(boxes)
        hiding = (n for n in reversed(touching) if boxes[n].contains(patch) and _opaque(items[n]))
        lowest = next(hiding, 0)
        for index in touching:
            if index >= lowest:
                surface, x, y, alpha, _, flags = items[index]
                target.set_clip(patch.clip(boxes[index]))
                blit_faded(target, surface, (x, y), alpha, flags)
    target.set_clip(None)


def _opaque(item: Item) -> bool:
    surface, _, _, alpha, _, flags = item
    return alpha == 255 and not flags and not surface.get_flags() & pygame.SRCALPHA
