"""The event's name and logo."""

from functools import cache
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.base.text import say
from game.kiosk.config import Config
from scenes.draw.art import art, check_image
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, paragraph, row, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.kit.panels import box

_LOGO_PIXELS = (720, 240)
_DARK = 100  # of 255: a logo with a lower mean brightness is lost against the night sky
_PLATE_MARGIN = 10
_LARGEST_NAME = 60
_GAP = 16


def draw_event(canvas: Canvas, area: FRect, config: Config, centred: bool = True) -> None:
    """Draw the logo and the whole name, on one line if that fits and else wrapped."""
    height = min(116, area.height)
    emblem = shadowed(art("title/logo-hourglass", height - 8))
    if config.logo:
        emblem = event_logo(config.logo, (min(300, area.width / 4), height))
    room = area.width - canvas.pictures.measure(emblem)[0] - _GAP
    both = row(
        emblem, _name(canvas, config.event or say("title.name"), room, area.height), gap=_GAP
    )
    canvas.draw(both, *((area.center,) if centred else (area.midleft, "left")))


def _name(canvas: Canvas, text: str, width: float, height: float) -> Picture:
    size = min(_LARGEST_NAME, round(height * 0.6))
    natural = canvas.pictures.measure(words(text, size, METAL))[0]
    if natural * 0.75 <= width:
        return words(text, size, METAL, fit=width)
    # Wrapped, the text takes about its one line's area, and a little for the ragged edge.
    fitting = size * (width * height / (natural * size * 1.9)) ** 0.5
    return paragraph(text, round(min(size, fitting)), width, GOLD, height=height, face=Face.BOLD)


@picture
def event_logo(pictures: PictureCache, path: Path, room: Size) -> Surface:
    """The organiser's logo, as large as `room` allows. A dark one lies on a light plate."""
    image = load_logo(path)
    red, green, blue, _ = pygame.transform.average_color(image, consider_alpha=True)
    if 0.3 * red + 0.59 * green + 0.11 * blue >= _DARK:
        return _fitted(image, pictures.pixel_size(room))
    margins = 2 * _PLATE_MARGIN
    image = _fitted(image, pictures.pixel_size((room[0] - margins, room[1] - margins)))
    size = image.width / pictures.scale + margins, image.height / pictures.scale + margins
    sheet = Sheet(pictures, size)
    sheet.draw(box(size, 12, "#f7f2e4"), sheet.rect.center)
    sheet.surface.blit(image, image.get_rect(center=sheet.surface.get_rect().center))
    return sheet.surface


@cache
def load_logo(path: Path) -> Surface:
    """Load the logo once and small: it may be a huge photograph on a stick that is taken away."""
    check_image(path)
    if path.suffix.lower() == ".svg":
        return pygame.image.load_sized_svg(path, _LOGO_PIXELS).convert_alpha()
    return _fitted(pygame.image.load(path).convert_alpha(), _LOGO_PIXELS)


def _fitted(image: Surface, pixels: tuple[int, int]) -> Surface:
    zoom = min(pixels[0] / image.width, pixels[1] / image.height)
    size = max(1, round(image.width * zoom)), max(1, round(image.height * zoom))
    return pygame.transform.smoothscale(image, size)
