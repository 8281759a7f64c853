"""A card with a game's cover above, and room for text and buttons below."""

import pygame
from pygame import FRect, Surface

from game.base.text import phrase, say
from scenes.amunre.cover import cover as amunre_cover
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_grain, widened
from scenes.draw.lettering import GOLD, METAL, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.enigma.cover import cover as enigma_cover
from scenes.kit.controls import around
from scenes.kit.panels import NARROW, box
from scenes.kit.skin import BRASS, GILT, LAPIS, Skin
from scenes.learn.prose import prose

SIZE = (800, 760)
COVERS = {"enigma": enigma_cover, "amunre": amunre_cover}
SKINS = {"enigma": BRASS, "amunre": LAPIS}
_PICTURE_HEIGHT = 392


def draw_banner(canvas: Canvas, rect: FRect, game: str, topic: str) -> None:
    """Draw a game's card.

    `topic` is a catalogue section with a `heading` and a text for each game.
    """
    skin, top = SKINS[game], rect.y + _PICTURE_HEIGHT
    canvas.draw(_card(COVERS[game](), skin), rect.center)
    heading = say(f"{topic}.heading", game=say(f"{game}.name"))
    canvas.draw(words(heading, 54, METAL, skin.heading, rect.width - 80), (rect.centerx, top + 56))
    text = prose(phrase(f"{topic}.{game}"), 27, rect.width - 70, centred=True)
    canvas.draw(text, (rect.centerx, top + 166))


def button_row(rect: FRect) -> FRect:
    return FRect(rect.x + 36, rect.bottom - 120, rect.width - 72, 86)


@picture
def _card(pictures: PictureCache, cover: Picture, skin: Skin) -> Surface:
    width, height = SIZE
    sheet = Sheet(pictures, SIZE)
    sheet.draw_once(cover, (width / 2, 300))
    lower_part = around(
        (width / 2, (height + _PICTURE_HEIGHT) / 2), (width, height - _PICTURE_HEIGHT)
    )
    sheet.draw_once(box(lower_part.size, 0, skin.panel), lower_part.center)
    sheet.draw_once(box((width, 3), 0, GOLD), lower_part.midtop)
    add_grain(sheet.surface, 8)
    # The mask and the rim are painted narrow and then widened, which is far quicker.
    extra = sheet.surface.width - pictures.pixels(NARROW)
    mask = widened(pictures.fresh(box((NARROW, height), 26, "#ffffff")), extra)
    sheet.surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    sheet.put(widened(pictures.fresh(box((NARROW, height), 24, rim=GILT, width=4)), extra), 0, 0)
    return sheet.surface
