"""Pictures of Amun-Re's province cards and gold cards."""

from pygame import Surface

from game.amunre.estate import Province, Stack
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.effects import add_grain
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, row, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.kit.panels import box
from scenes.kit.players import PAINTS, seat_colour, symbol
from scenes.kit.skin import GILT, INK, LAPIS

PROVINCE_ASPECT = 256 / 336
GOLD_ASPECT = 5 / 7
NUMERALS = ("I", "II", "III")
_KINGDOM_COLOURS = ("#9a4226", "#23448f", "#55306e")
_MOST_ICONS = {"field": 5, "ankh": 3, "caravan": 1}
_SMALL_GOLD = 70


def emblem(name: str, height: float) -> Picture:
    """One of the pictures in `assets/art/amunre/`."""
    return art(f"amunre/{name}", height)


def icon_count(name: str, value: object, size: float, colour: str = TEXT) -> Picture:
    """An icon with a number beside it."""
    return row(emblem(name, size), words(str(value), size, colour, fit=size * 2.4), gap=size / 8)


def name_of(card: Province) -> str:
    return str(card)


@picture
def province(pictures: PictureCache, card: Province, height: float) -> Surface:
    k = height / 336
    sheet = Sheet(pictures, (256 * k, height))
    sheet.draw(emblem(f"landscape-{card.shown_landscape}", 198 * k), (53 * k, 4 * k), "topleft")
    sheet.keep_inside(svg.rounded_box(k, k, 254 * k, 334 * k, 14 * k))
    frame = art("amunre/province-frame", height, ("#23448F", _KINGDOM_COLOURS[card.kingdom]))
    sheet.draw(frame, (0, 0), "topleft")
    sheet.draw(words(NUMERALS[card.kingdom], 30 * k, GOLD, Face.CARVED), (27 * k, 28 * k))
    for index in range(min(2, card.pyramids)):
        many = index == 1 and card.pyramids > 2
        mark = words(f"×{card.pyramids}", 26 * k, fit=46 * k) if many else emblem("pyramid", 42 * k)
        sheet.draw(mark, (27 * k, (84 + 50 * index) * k))
    size = 28 if height > 250 else 36
    sheet.draw(words(name_of(card), size * k, TEXT, Face.CARVED, 188 * k), (154 * k, 205 * k))
    lines = [{"field": card.fields}, {"ankh": card.ankhs, "caravan": card.caravans}]
    lines = [line for line in lines if any(line.values())]
    for index, line in enumerate(lines):
        size = 47 if len(lines) > 1 or sum(line.values()) > 3 else 62
        y = 279 if len(lines) == 1 else 253 + 51 * index
        marks = (mark for name, count in line.items() for mark in _marks(name, count, size * k))
        sheet.draw(row(*marks, gap=4 * k), (154 * k, y * k))
    return add_grain(sheet.surface, 10)


def _marks(name: str, count: int, size: float) -> list[Picture]:
    if count <= _MOST_ICONS[name]:
        return [emblem(name, size)] * count
    return [emblem(name, size), words(f"×{count}", size * 0.6, INK)]


@picture
def stack(pictures: PictureCache, pile: Stack, height: float) -> Surface:
    """A stack of provinces, fanned so that the pyramids on each covered card's left edge show."""
    step, width = height * 0.13, height * PROVINCE_ASPECT
    sheet = Sheet(pictures, (width + step * (len(pile.cards) - 1), height))
    for index, card in enumerate(pile.cards):
        sheet.draw(province(card, height), (step * index, 0), "topleft")
    return sheet.surface


@picture
def small_stack(pictures: PictureCache, pile: Stack, size: Size) -> Surface:
    """A stack for a small panel: a stripe for each of its cards, and its number of pyramids."""
    sheet, (width, height) = Sheet(pictures, size), size
    sheet.draw(box(size, 0, LAPIS.recess), sheet.rect.center)
    for index, card in enumerate(pile.cards):
        sheet.draw(box((6, height), 0, _KINGDOM_COLOURS[card.kingdom]), (6 * index, 0), "topleft")
    left = 6 * len(pile.cards)
    count = words(str(pile.pyramids), 44, fit=width - left - 44)
    sheet.draw(row(emblem("pyramid", 34), count, gap=4), ((left + width) / 2, height / 2))
    edge = svg.rounded_box(1, 1, width - 2, height - 2, 8)
    sheet.keep_inside(edge)
    return sheet.shapes(svg.stroke(edge, LAPIS.rim, 1.5))


@picture
def gold(pictures: PictureCache, seat: int, value: int, height: float) -> Surface:
    width = height * GOLD_ASPECT
    sheet = Sheet(pictures, (width, height))
    if height < _SMALL_GOLD:
        sheet.draw(box((width, height), 6, GILT, seat_colour(sheet, seat), 3), sheet.rect.center)
        sheet.draw(words(str(value), height * 0.7, INK), sheet.rect.center)
        return sheet.surface
    face = art("amunre/gold-card-face", height, ("#56B4E9", seat_colour(sheet, seat)))
    sheet.draw(face, sheet.rect.center)
    sheet.draw(symbol(seat, height * 0.22), (width / 2, height * 0.165))
    sheet.draw(words(str(value), height * 0.56, INK), (width / 2, height * 0.61))
    return sheet.surface


@picture
def gold_back(pictures: PictureCache, seat: int, height: float) -> Surface:
    paint = PAINTS[pictures.looks[seat].colour]
    return pictures.fresh(art("amunre/gold-card-back", height, ("#56B4E9", paint)))
