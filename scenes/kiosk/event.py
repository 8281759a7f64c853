"""The event's name, its logo, and when its ranking ends."""

import logging
from datetime import datetime
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from game.base.errors import DataError
from game.base.text import say
from game.kiosk.config import Config
from game.kiosk.modes import ranked_modes
from game.kiosk.store import KioskStore
from scenes import theme
from scenes.draw.art import art, check_image
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Typeface
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.kiosk.scene import bold_heading
from scenes.kit.panels import box
from scenes.theme import KioskSize, TypeSize
from scenes.ui import Align, Child, Image, Node, Paragraph, Row

log = logging.getLogger(__name__)

_LOGO_PIXELS = (720, 240)
_DARK = 100  # of 255: a logo with a lower mean brightness is lost against the night sky
_PLATE_MARGIN = 10
_LONGEST_LINE = 24  # bytes, in which a Hangul syllable counts about as much as it is wide


def event_banner(
    config: Config, height: float = KioskSize.BANNER, align: Align = Align.CENTRE
) -> Node:
    """Return the logo and the whole name, which wraps if it is long."""
    glass = Image(shadowed(art("title/logo-hourglass", height)), width=0.7 * height, height=height)
    text = config.event or say("title.name")
    size = TypeSize.FIGURE if len(text.encode()) <= 2 * _LONGEST_LINE else TypeSize.LARGE
    name: Node = Paragraph(text, size, theme.GOLD, Typeface.BOLD)
    if len(text.encode()) <= _LONGEST_LINE:
        name = bold_heading(text, TypeSize.HEADING)
    return Row(logo_of(config, height) or glass, name, pack=align, height=height)


def logo_of(config: Config, height: float) -> Child:
    if config.logo and _can_load(config.logo):
        return Image(event_logo(config.logo, (min(KioskSize.LOGO, 2 * height), height)))
    return None


def ranking_notice(store: KioskStore, when: datetime | None = None) -> str:
    """Say when the ranking ends or that it has, as seen now or at another time, if it ever does."""
    cutoff, when = store.config.cutoff, when or store.clock()
    if not cutoff or not ranked_modes(store.config.modes):
        return ""
    if not cutoff.time_left(when):
        return say("kiosk.ranking.over")
    return say(
        "kiosk.ranking.ends", time=cutoff if cutoff.day != when.date() else f"{cutoff.time:%H:%M}"
    )


@cache
def _can_load(path: Path) -> bool:
    """Whether a logo is sound. One that came from another station has not been checked here."""
    try:
        load_logo(path)
    except (DataError, pygame.error) as error:
        log.warning("Leaving out the logo %s: %s", path, error)
        return False
    return True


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
    sheet.draw(box(size, 12, theme.TEXT), sheet.rect.center)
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
