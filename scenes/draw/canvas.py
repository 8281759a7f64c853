"""The window's painter. It lists a frame, and repaints only where that differs from the last."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from scenes.draw.painter import Painter, blit_faded
from scenes.draw.studio import Studio

DESIGN_SIZE = (1920, 1080)
_MOST_PATCHES = 48


class _Item(NamedTuple):
    surface: Surface
    x: int
    y: int
    alpha: int
    bounds: tuple[int, int, int, int]
    flags: int = 0


class Canvas(Painter):
    """At least `design` in design units, and longer one way when the window's shape is."""

    def __init__(
        self, size: tuple[int, int], design: tuple[int, int] = DESIGN_SIZE, large_text: bool = False
    ) -> None:
        scale = min(size[0] / design[0], size[1] / design[1])
        super().__init__(Studio(scale, size, large_text))
        self.pixel_size = size
        self.design = design
        self.rect = FRect(0, 0, size[0] / scale, size[1] / scale)
        self._clip = Rect((0, 0), size)
        self._items: list[_Item] = []
        self._shown: list[_Item] = []

    def to_design(self, pixel: Point) -> Vector2:
        return Vector2(pixel) / self.studio.scale

    def to_pixels(self, rect: FRect) -> Rect:
        left, top, width, height = (round(value * self.studio.scale) for value in rect)
        return Rect(left, top, width, height)

    def put(self, surface: Surface, x: int, y: int, alpha: int = 255, flags: int = 0) -> None:
        if bounds := self._clip.clip((x, y), surface.size):
            box = bounds.x, bounds.y, bounds.width, bounds.height
            self._items.append(_Item(surface, x, y, alpha, box, flags))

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
        self._shown = []

    def present(self, target: Surface) -> None:
        items, self._items = self._items, []
        boxes = [Rect(item.bounds) for item in items]
        for patch in self._damage(items):
            for index in patch.collidelistall(boxes):
                surface, x, y, alpha, _, flags = items[index]
                target.set_clip(patch.clip(boxes[index]))
                blit_faded(target, surface, (x, y), alpha, flags)
        target.set_clip(None)
        self._shown = items

    def _damage(self, items: list[_Item]) -> list[Rect]:
        everything = [Rect((0, 0), self.pixel_size)]
        changed = set(items).symmetric_difference(self._shown)
        kept = [item for item in items if item not in changed]
        if kept != [item for item in self._shown if item not in changed]:
            return everything  # the same things in another order
        patches: list[Rect] = []
        for item in changed:
            patch = Rect(item.bounds)
            while (touching := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(touching))
            patches.append(patch)
        return everything if len(patches) > _MOST_PATCHES else patches
