"""Pictures of Amun-Re's cards, and of the pyramids that stand on them."""

import math

from pygame import FRect, Surface

from game.amunre.estate import Province, Stack
from scenes import theme
from scenes.amunre.painting import painting
from scenes.draw import svg
from scenes.draw.art import art, icon
from scenes.draw.effects import add_grain, resized, shadowed, tinted
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import row, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.kit.panels import box, disc
from scenes.kit.players import PAINTS, seat_colour, symbol
from scenes.kit.skin import LAPIS

PROVINCE_ASPECT = 256 / 336
GOLD_ASPECT = 5 / 7
NUMERALS = ("I", "II", "III")
_KINGDOM_COLOURS = ("#9a4226", "#23448f", "#55306e")
_FRAME_COLOUR, _SEAT_COLOUR = "#23448F", "#56B4E9"  # as the art files have them
_SHADE = "#a09ab4"
_MOST_ICONS = {"field": 5, "ankh": 3, "caravan": 1}
_SMALL_GOLD = 70
_FAN = 0.13  # how far each covered card shows, as a share of its height
_PYRAMID_ASPECT = 100 / 80
_MOST_STANDING = 15  # further pyramids show only in the stack's number


def emblem(name: str, height: float) -> Picture:
    """One of the pictures in `assets/art/amunre/`."""
    return art(f"amunre/{name}", height)


def icon_count(name: str, value: object, size: float, colour: str = theme.TEXT) -> Picture:
    """An icon with a number beside it."""
    return row(emblem(name, size), words(str(value), size, colour, fit=size * 2.4), gap=size / 8)


def pharaoh_marker(size: float) -> Picture:
    return shadowed(emblem("pharaoh-marker", size), 2, theme.DEEP_GOLD, 6)


def dimmed(card: Picture) -> Picture:
    return tinted(card, _SHADE)


def seal(size: float, is_open: bool = True) -> Picture:
    """A golden tick for a card's corner, or else a padlock."""
    fill, ink = (theme.GILT, theme.INK) if is_open else (LAPIS.recess, theme.TEXT)
    return disc(icon("confirm" if is_open else "lock", size * 0.62, ink), size, fill, theme.CREAM)


@picture
def province(
    pictures: PictureCache, card: Province, height: float, least_text: float = 0
) -> Surface:
    """A province's card. Lettering that would be smaller than `least_text` is left off."""
    k, wanted = height / 336, pictures.letter_pixels(theme.TypeSize.SMALL) / pictures.scale
    sheet = Sheet(pictures.without_large_text(), (256 * k, height))
    sheet.draw_once(painting(card, 198 * k), (152 * k, 103 * k))
    sheet.keep_inside(svg.rounded_box(k, k, 254 * k, 334 * k, 14 * k))
    frame = art("amunre/province-frame", height, (_FRAME_COLOUR, _KINGDOM_COLOURS[card.kingdom]))
    sheet.draw(frame, (0, 0), "topleft")
    if 30 * k >= least_text:
        sheet.draw(
            words(NUMERALS[card.kingdom], 30 * k, theme.GOLD, Typeface.CARVED), (27 * k, 28 * k)
        )
    if (size := max(28 * k, min(36 * k, wanted))) >= least_text:
        sheet.draw(words(str(card), size, theme.TEXT, Typeface.CARVED, 188 * k), (154 * k, 205 * k))
    for index in range(min(2, card.pyramids)):
        many = index == 1 and card.pyramids > 2
        mark = words(f"×{card.pyramids}", 26 * k, fit=46 * k) if many else emblem("pyramid", 42 * k)
        sheet.draw(mark, (27 * k, (84 + 50 * index) * k))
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
    return [emblem(name, size), words(f"×{count}", size * 0.6, theme.INK)]


def stack_aspect(pile: Stack) -> float:
    return PROVINCE_ASPECT + _FAN * (len(pile.cards) - 1)


@picture
def stack(
    pictures: PictureCache, pile: Stack, height: float, risen: float = 0, least_text: float = 0
) -> Surface:
    """A fanned stack, with its pyramids standing on the top card and `risen` more rising."""
    sheet, k = Sheet(pictures, (height * stack_aspect(pile), height)), height / 336
    for index, card in enumerate(pile.cards):
        sheet.draw(province(card, height, least_text), (height * _FAN * index, 0), "topleft")
    _stand_pyramids(sheet, FRect(sheet.rect.right - 202 * k, 20 * k, 196 * k, 164 * k), pile, risen)
    return sheet.surface


@picture
def stack_tile(pictures: PictureCache, pile: Stack, size: Size, risen: float = 0) -> Surface:
    """A strip of the top card's painting, with the stack's pyramids and their number."""
    sheet, (width, height) = Sheet(pictures, size), size
    side, figure = max(size), min(theme.TypeSize.FIGURE, height / 2)
    sheet.draw(dimmed(painting(pile.top, side)), (width / 2, height / 2 - (side - height) / 8))
    number = words(str(pile.pyramids + math.floor(risen)), figure)
    plate = FRect(0, 0, max(figure, pictures.measure(number)[0] + 8), height).move_to(right=width)
    _stand_pyramids(sheet, FRect(2, 2, plate.x - 4, height - 4), pile, risen)
    sheet.draw(box(plate.size, 0, LAPIS.recess, opacity=0.9), plate.center)
    sheet.draw(number, plate.center)
    edge = svg.rounded_box(1, 1, width - 2, height - 2, 8)
    sheet.keep_inside(edge)
    return sheet.shapes(svg.stroke(edge, theme.GOLD if risen else LAPIS.rim, 3 if risen else 1.5))


def _stand_pyramids(sheet: Sheet, ground: FRect, pile: Stack, risen: float) -> None:
    """Stand pyramids in staggered rows, from the back. A fraction is one that is still rising."""
    standing = min(_MOST_STANDING, pile.pyramids + risen)
    count = math.ceil(standing)
    in_a_row = 2 if count <= 3 else 3 if count <= 8 else 4
    lengths: list[int] = []
    while sum(lengths) < count:
        lengths.append(min(in_a_row - len(lengths) % 2, count - sum(lengths)))
    depth = 0.5 * (len(lengths) - 1)
    height = min(
        ground.width / (0.85 * in_a_row + 0.15) / _PYRAMID_ASPECT, ground.height / (1 + depth)
    )
    width, pyramid = height * _PYRAMID_ASPECT, emblem("pyramid", math.floor(height))
    for line, length in enumerate(lengths):
        for place in range(length):
            share = min(1, standing - sum(lengths[:line]) - place)
            x = ground.centerx + 0.85 * width * (place - (length - 1) / 2)
            foot = x, ground.bottom - height * (depth - 0.5 * line)
            sheet.draw(
                pyramid if share == 1 else resized(pyramid, (width, height * share)), foot, "bottom"
            )


@picture
def gold(pictures: PictureCache, seat: int, value: int, height: float) -> Surface:
    width = height * GOLD_ASPECT
    sheet = Sheet(pictures, (width, height))
    if height < _SMALL_GOLD:
        plate = box((width, height), 6, theme.GILT, seat_colour(sheet, seat), 3)
        sheet.draw(plate, sheet.rect.center)
        sheet.draw(words(str(value), height * 0.7, theme.INK), sheet.rect.center)
        return sheet.surface
    face = art("amunre/gold-card-face", height, (_SEAT_COLOUR, seat_colour(sheet, seat)))
    sheet.draw(face, sheet.rect.center)
    sheet.draw(symbol(seat, height * 0.22), (width / 2, height * 0.165))
    sheet.draw(words(str(value), height * 0.56, theme.INK), (width / 2, height * 0.61))
    return sheet.surface


@picture
def gold_back(pictures: PictureCache, seat: int, height: float) -> Surface:
    paint = PAINTS[pictures.looks[seat].colour]
    return pictures.fresh(art("amunre/gold-card-back", height, (_SEAT_COLOUR, paint)))
