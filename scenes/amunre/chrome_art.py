"""Pictures of the top bar, and of the scroll that holds the prompt."""

from pygame import Surface

from game.base.text import Phrase
from scenes import theme
from scenes.amunre import cards
from scenes.draw import svg
from scenes.draw.effects import add_grain, add_shadow, widened
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import row, sentence
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.kit.panels import disc
from scenes.kit.players import symbol
from scenes.kit.skin import LAPIS
from scenes.theme import TypeSize

_BAR_COLOURS = (theme.DUSK, "#172158")
_ROLL = ("#b8935a", theme.CREAM, "#ebd3a0", "#8a6434")
_FRIEZE = 48, 6
_BLANK_SCROLL = 84


@picture
def frieze_bar(pictures: PictureCache, size: Size) -> Surface:
    sheet, (width, height) = Sheet(pictures, size), size
    sheet.shapes(svg.fill(svg.cut_box(0, 0, width, height, 0), _BAR_COLOURS))
    for x in range(0, int(width), _FRIEZE[0]):
        sheet.draw(cards.emblem("ornament-frieze", _FRIEZE[1]), (x, height), "bottomleft")
    return sheet.surface


@picture
def papyrus(pictures: PictureCache, line: Phrase, seat: int | None, widest: float) -> Surface:
    content: Picture = sentence(
        line, TypeSize.BODY, (theme.INK, theme.RED_INK), Typeface.BOLD, widest - 140
    )
    if seat is not None:
        # The disc is dark, since the ivory symbol would not show on papyrus.
        content = row(disc(symbol(seat, 32), 42, LAPIS.recess), content, gap=10)
    lettering = pictures.surface(content)
    surface = add_grain(widened(pictures.surface(_blank_scroll()), lettering.width), 14)
    surface.blit(lettering, lettering.get_rect(center=surface.get_rect().center))
    return surface


@picture
def _blank_scroll(pictures: PictureCache) -> Surface:
    sheet = Sheet(pictures, (_BLANK_SCROLL, 72))
    sheet.shapes(svg.fill(svg.cut_box(8, 6, _BLANK_SCROLL - 16, 60, 0), theme.PAPER))
    for x in (0, _BLANK_SCROLL - 20):
        sheet.shapes(
            svg.fill(svg.rounded_box(x + 5, 0, 10, 72, 4), theme.GILT),
            svg.fill(svg.rounded_box(x, 4, 20, 64, 5), _ROLL, across=True),
        )
    return add_shadow(pictures, sheet.surface, 5)
