"""Sends one page the pictures of its pane."""

import io
import math
from collections.abc import Iterator

import pygame
from pygame import Rect, Surface, Vector2

from game.phones import limits
from game.phones.limits import Allowance
from game.phones.messages import Layer, Screen, image_message, text_message
from game.phones.page import PhonePage
from scenes.draw.canvas import Canvas
from scenes.stack.phone_pane import PhonePane

_MOST_PIXELS = 750_000  # about 3 ms to encode
_HIGHEST_DENSITY = 2
_BLOCK = 16  # of a JPEG. Patches keep to its grid, so that no seam shows between them
_MOST_PATCHES = 12


def pixel_size(screen: Screen) -> tuple[int, int]:
    """Return the size at which to draw for a page."""
    affordable = math.sqrt(_MOST_PIXELS / (screen.width * screen.height))
    density = min(max(1, screen.density / 100), _HIGHEST_DENSITY, affordable)
    return round(screen.width * density), round(screen.height * density)


class PictureStream:
    """The pictures of one phone.

    At most one picture is on its way, so a slow link skips pictures and never queues them. Nothing
    is drawn meanwhile, and the next picture holds all that has changed since the last.
    """

    def __init__(self) -> None:
        self._surface = Surface((1, 1))
        self._bytes = Allowance(limits.SENT_BYTES_A_SECOND, limits.SENT_BYTES_AT_ONCE, 0)
        self._page: PhonePage | None = None  # that the last picture went to
        self._held: Surface | None = None

    def send(self, page: PhonePage, pane: PhonePane, now: float) -> bool:
        """Send what has changed, if the page can take it now, and return whether it could."""
        if page.is_drawing or not self._bytes.spend(0, now):
            return False
        canvas = pane.canvas
        if page is not self._page or self._surface.size != canvas.display.size:
            self._page, self._held = page, None
            self._surface = Surface(canvas.display.size)
            canvas.display.invalidate()
        held, grip = _carried(pane)
        images = list(self._patches(pane, canvas))
        if held and held is not self._held:
            images += _held_images(held)
        if images or held is not self._held:
            self._held, page.is_drawing = held, True
            self._bytes.spend(sum(map(len, images)), now)
            width, height = self._surface.size
            for image in images:
                page.link.send(image)
            page.link.send(text_message("picture", width=width, height=height, grip=grip))
        return True

    def _patches(self, pane: PhonePane, canvas: Canvas) -> Iterator[bytes]:
        pane.draw_whole()
        pane.input.draw(canvas)
        changed = canvas.display.present(self._surface)
        if len(changed) > _MOST_PATCHES:
            changed = [changed[0].unionall(changed)]
        for rect in changed:
            patch = _on_grid(rect).clip(self._surface.get_rect())
            yield image_message(Layer.PATCH, *patch.topleft, _jpeg(self._surface.subsurface(patch)))


def _carried(pane: PhonePane) -> tuple[Surface | None, list[int] | None]:
    """Return the carried picture, and the pixels from the finger to its corner."""
    if not (carried := pane.carried()):
        return None, None
    pictures = pane.canvas.pictures
    surface = pictures.surface(carried.picture)
    corner = (carried.centre - pane.input.pointer.point) * pictures.scale - Vector2(
        surface.size
    ) / 2
    return surface, [round(corner.x), round(corner.y)]


def _held_images(held: Surface) -> list[bytes]:
    colour, opacity, white = Surface(held.size), Surface(held.size), held.copy()
    colour.blit(held, (0, 0))
    white.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    opacity.blit(white, (0, 0))
    return [
        image_message(Layer.HELD_COLOUR, 0, 0, _jpeg(colour)),
        image_message(Layer.HELD_OPACITY, 0, 0, _jpeg(opacity)),
    ]


def _on_grid(rect: Rect) -> Rect:
    left, top = (side // _BLOCK * _BLOCK for side in rect.topleft)
    right, bottom = (-(-side // _BLOCK) * _BLOCK for side in rect.bottomright)
    return Rect(left, top, right - left, bottom - top)


def _jpeg(surface: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(surface, file, "patch.jpg")
    return file.getvalue()
