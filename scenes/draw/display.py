"""The list of all that one frame shows, and the repainting of what differs from the last."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game.base.text import DEFAULT_LANGUAGE
from game.core.looks import USUAL_LOOKS, Looks
from scenes.draw.damage import Item, damage
from scenes.draw.medium import Medium
from scenes.draw.painter import blit_faded
from scenes.draw.pictures import PictureCache
from scenes.draw.surface_lru import PictureBudget, SurfaceLru


class _Part(NamedTuple):
    """The items that one call of `reuse` listed, and the inputs that they followed from."""

    inputs: object
    items: list[Item]


class Display:
    """Serves one size, language and lettering. Its canvases share one cache."""

    def __init__(
        self,
        size: tuple[int, int],
        large_text: bool = False,
        looks: Looks = USUAL_LOOKS,
        medium: Medium | None = None,
        language: str = DEFAULT_LANGUAGE,
        budget: PictureBudget | None = None,
    ) -> None:
        self.language = language
        self.size = size
        self.medium = medium or Medium.screen(size)
        self.items: list[Item] = []  # of the frame being listed, from the bottom up
        self._large_text = large_text
        self._surfaces = SurfaceLru(budget or PictureBudget(), size, looks)
        self._turned: dict[int, WeakKeyDictionary[Surface, Surface]] = defaultdict(
            WeakKeyDictionary
        )
        self._shown: list[Item] | None = None  # None when the target does not hold the last frame
        self._parts: dict[object, list[_Part]] = {}
        self._shown_parts: dict[object, list[_Part]] = {}

    def pictures(self, scale: float) -> PictureCache:
        return PictureCache(scale, self._surfaces, self._large_text)

    def change_looks(self, looks: Looks) -> None:
        """Give the seats other colours and portraits. Pictures that show no seat are kept."""
        self._surfaces.change_looks(looks)
        self._shown_parts = {}

    def turned(self, surface: Surface, turns: int) -> Surface:
        """Return a surface after clockwise quarter turns. The copy lives as long as the source."""
        if not turns:
            return surface
        copies = self._turned[turns]
        if surface not in copies:
            copies[surface] = pygame.transform.rotate(surface, -90 * turns)
        return copies[surface]

    def reuse(self, name: object, inputs: object, draw: Callable[[], None]) -> None:
        """Call `draw`, or repeat what it listed in the last frame if the inputs were equal."""
        first = len(self.items)
        for part in self._shown_parts.get(name, ()):
            if part.inputs == inputs:
                self.items += part.items
                break
        else:
            draw()
        self._parts.setdefault(name, []).append(_Part(inputs, self.items[first:]))

    def discard(self) -> None:
        """Free every surface now: a scene that was left may refer to this display for a while."""
        self._surfaces.discard()
        self._turned.clear()
        self.items, self._shown, self._parts, self._shown_parts = [], None, {}, {}

    def invalidate(self) -> None:
        """Repaint everything next time, because the target no longer holds the last frame."""
        self._shown = None

    def forget_frame(self) -> None:
        """Let go of the last frame, so that its pictures can make room for a new scene's."""
        self._shown, self._shown_parts = None, {}
        self._surfaces.release_screen()

    def present(self, target: Surface) -> list[Rect]:
        """Paint the listed frame on the target, and return the rectangles that were repainted."""
        items, window = self.items, target.get_rect()
        patches = [window] if self._shown is None else damage(self._shown, items, window)
        _repaint(target, items, patches)
        self._shown, self._shown_parts = items, self._parts
        self.items, self._parts = [], {}
        self._surfaces.end_frame([item[0] for item in items])
        return patches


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
