"""Amun-Re's top bar, which lists the steps, and the papyrus scroll that holds the prompt."""

from pygame import Surface

from game.amunre.table import AUCTIONS
from game.base.text import Phrase, say
from scenes.amunre import cards
from scenes.amunre.layout import TOP_BAR
from scenes.draw import svg
from scenes.draw.art import icon
from scenes.draw.effects import add_grain, add_shadow, widened
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, row, sentence, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.kit.panels import box, pill
from scenes.kit.players import symbol
from scenes.kit.skin import GILT, INK, LAPIS

STEPS = ("auctions", "offering", "building", "scoring")
_BLANK_SCROLL = 84


@picture
def blank_bar(pictures: PictureCache, width: float) -> Surface:
    sheet = Sheet(pictures, (width, TOP_BAR + 6))
    sheet.shapes(svg.fill(svg.cut_box(0, 0, width, TOP_BAR, 0), ("#0b1030", "#172158")))
    for x in range(0, int(width) + 48, 48):
        sheet.draw(cards.emblem("ornament-frieze", 6), (x, TOP_BAR - 1), "topleft")
    return sheet.surface


@picture
def top_bar(
    pictures: PictureCache, width: float, kingdom: int, step: str, auction: int, tall: bool
) -> Surface:
    """A tall table names only the current step. A wide one leaves room for a button."""
    sheet = Sheet(pictures, (width, TOP_BAR + 6))
    sheet.draw(blank_bar(width), (0, 0), "topleft")
    for index, numeral in enumerate(cards.NUMERALS):
        now, centre = index == kingdom, (46 + 50 * index, 40)
        sheet.draw(box((44, 48), 9, GILT if now else LAPIS.recess, LAPIS.rim[1], 1.5), centre)
        sheet.draw(words(numeral, 25, INK if now else TEXT, Face.CARVED), centre)
    sheet.draw(words(say(f"kingdom.{kingdom}"), 40, METAL, Face.CARVED, 420), (188, 39), "left")
    arrow = icon("next", 26, "#9a8050")
    steps = [each for each in STEPS if each == step or not tall]
    labels = [part for each in steps for part in (arrow, _step_label(each, step, auction))][1:]
    sheet.draw(row(*labels, gap=18), (width - (24 if tall else 224), 40), "right")
    return sheet.surface


def _step_label(step: str, current: str, auction: int) -> Picture:
    if step != current:
        return words(say(f"amunre.step.{step}"), 26, LAPIS.soft, Face.BODY)
    counted = say("amunre.step.auction", number=auction + 1, total=AUCTIONS)
    label = counted if step == "auctions" else say(f"amunre.step.{step}")
    return pill(words(label, 26, INK, Face.BOLD), GILT, GOLD, 52)


@picture
def papyrus(pictures: PictureCache, phrase: Phrase, seat: int | None, widest: float) -> Surface:
    content = sentence(phrase, 29, (INK, "#8a2410"), Face.BOLD, widest - 130)
    if seat is not None:
        content = row(_symbol_on_disc(seat), content, gap=10)
    lettering = pictures.surface(content)
    surface = add_grain(widened(pictures.surface(_scroll()), lettering.width), 14)
    surface.blit(lettering, lettering.get_rect(center=surface.get_rect().center))
    return surface


@picture
def _scroll(pictures: PictureCache) -> Surface:
    sheet, roll = Sheet(pictures, (_BLANK_SCROLL, 72)), ("#b8935a", "#fff8e2", "#ebd3a0", "#8a6434")
    sheet.shapes(svg.fill(svg.cut_box(8, 6, _BLANK_SCROLL - 16, 60, 0), ("#fff6dc", "#ebd3a0")))
    for x in (0, _BLANK_SCROLL - 20):
        sheet.shapes(
            svg.fill(svg.rounded_box(x + 5, 0, 10, 72, 4), GILT),
            svg.fill(svg.rounded_box(x, 4, 20, 64, 5), roll, across=True),
        )
    return add_shadow(pictures, sheet.surface, 5)


@picture
def _symbol_on_disc(pictures: PictureCache, seat: int) -> Surface:
    """A seat's symbol on a dark disc, since the ivory one would not show on papyrus."""
    sheet = Sheet(pictures, (42, 42))
    sheet.draw(box((42, 42), 21, LAPIS.recess), sheet.rect.center)
    sheet.draw(symbol(seat, 32), sheet.rect.center)
    return sheet.surface
