"""A game's cover made into a card, with room beneath the picture for words and buttons."""

from pygame import FRect, Surface

from game.text import phrase, say
from scenes.draw import svg
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_grain, lift
from scenes.draw.lettering import GOLD, METAL, words
from scenes.draw.painter import Sheet
from scenes.draw.studio import Picture, Studio, picture
from scenes.kit.skin import BRASS, GILT, LAPIS, Skin
from scenes.learn.prose import prose
from scenes.registry import SCREENS

SIZE = (800, 760)
SKINS = {"enigma": BRASS, "amunre": LAPIS}
_PICTURE_HEIGHT = 392


def draw_banner(canvas: Canvas, rect: FRect, game: str, topic: str) -> None:
    """`topic` is the part of the catalogue that has a `heading`, and a text for each game."""
    skin, top = SKINS[game], rect.y + _PICTURE_HEIGHT
    canvas.draw(_card(SCREENS[game].cover(), skin), rect.center)
    heading = say(f"{topic}.heading", game=say(f"{game}.name"))
    canvas.draw(words(heading, 54, METAL, skin.heading, rect.width - 80), (rect.centerx, top + 56))
    text = prose(phrase(f"{topic}.{game}"), 27, rect.width - 70, centred=True)
    canvas.draw(text, (rect.centerx, top + 166))


def button_row(rect: FRect) -> FRect:
    return FRect(rect.x + 36, rect.bottom - 120, rect.width - 72, 86)


@picture
def _card(studio: Studio, cover: Picture, skin: Skin) -> Surface:
    width, height = SIZE
    sheet = Sheet(studio, SIZE)
    sheet.draw_once(cover, (width / 2, 300))
    plinth = svg.cut_box(0, _PICTURE_HEIGHT, width, height - _PICTURE_HEIGHT, 0)
    sheet.shapes(svg.fill(plinth, skin.panel), svg.stroke(f"M0 {_PICTURE_HEIGHT}H{width}", GOLD, 3))
    edge = svg.rounded_box(2, 2, width - 4, height - 4, 24)
    add_grain(sheet.surface, 8)
    sheet.keep_inside(edge)
    return lift(studio, sheet.shapes(svg.stroke(edge, GILT, 4)), 12)
