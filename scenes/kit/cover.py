"""The frame and the title that turn a game's picture into its cover on the title screen."""

from pathlib import Path

import pygame
from pygame import Color, Surface

from game.base.paths import ASSETS
from game.base.text import say
from scenes.draw import svg
from scenes.draw.art import stretched
from scenes.draw.effects import add_grain, add_shadow
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import words
from scenes.draw.painter import NarrowSheet, Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.theme import GILT, GOLD, TEXT, WHITE

SIZE = (800, 600)
BUTTON_MARGINS = (504, 448, 36, 72)  # left, top, right and bottom of the room beside the name
_END = 56  # holds a corner of the frame, and its shadow


def picture_file(game: str, scale: float) -> Path:
    """Return a game's picture. The one for a 4K screen takes five times as long to load."""
    return ASSETS / "art" / "title" / f"cover-{game}{'@2x' if scale > 1 else ''}.jpg"


@picture
def cover(
    pictures: PictureCache,
    game: str,
    seats: range,
    ground: str,
    paint: svg.Paint,
    face: Typeface,
    file: Path | None = None,
) -> Surface:
    """A game's picture, which fades to `ground` beneath its name in `paint` and `face`."""
    width, sheet = SIZE[0], Sheet(pictures, SIZE)
    file = file or picture_file(game, pictures.scale)
    sheet.put(pictures.fresh(stretched(file, SIZE)), 0, 0)
    strip = Surface((1, 4), pygame.SRCALPHA)
    for y, alpha in enumerate((0, 215, 245, 255)):
        strip.set_at((0, y), (*Color(ground)[:3], alpha))
    shade = pygame.transform.smoothscale(strip, pictures.pixel_size((width, 210)))
    sheet.put(shade, 0, sheet.surface.height - shade.height)
    add_grain(sheet.surface, 10)

    players = say("title.players", low=min(seats), high=max(seats))
    sheet.draw(words(say(f"{game}.name"), 80, paint, face, 440), (40, 488), "left")
    sheet.draw(words(say(f"{game}.motto"), 29, TEXT, Typeface.BODY, 460), (42, 556), "left")
    sheet.draw(words(players, 28, GOLD, Typeface.BOLD, 250), (width - 162, 556))

    return framed(sheet)


@picture
def shrunk(pictures: PictureCache, source: Picture, width: float) -> Surface:
    """A cover whose frame has another width. Its shadow lies outside that."""
    return pygame.transform.smoothscale_by(pictures.surface(source), width / SIZE[0])


def framed(sheet: Sheet) -> Surface:
    """Round the corners of a cover or a card, and give it a rim and a shadow."""
    mask, rim = (NarrowSheet(sheet.pictures, sheet.rect.size, _END) for _ in range(2))
    width, height = rim.rect.size
    edge = svg.rounded_box(2, 2, width - 4, height - 4, 24)
    inner = svg.rounded_box(11, 11, width - 22, height - 22, 17)
    mask.shapes(svg.fill(edge, WHITE))
    rim.shapes(svg.stroke(edge, GILT, 4), svg.stroke(inner, GOLD, 1.5, 0.35))
    sheet.surface.blit(mask.widen(mask.surface), special_flags=pygame.BLEND_RGBA_MULT)
    sheet.surface.blit(rim.widen(rim.surface))
    shadow = mask.widen(add_shadow(sheet.pictures, mask.surface, 12))
    shadow.blit(sheet.surface, sheet.surface.get_rect(center=shadow.get_rect().center))
    return shadow
