"""A picture card for each mode."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2

from game.base.text import say
from game.kiosk.modes import GAME_OF, MINUTES, Mode
from game.kiosk.puzzle_sets import animals
from game.puzzles.tangram import shifted
from scenes.arcade.ornaments import star_row
from scenes.draw import svg
from scenes.draw.art import art, icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_grain, add_shadow, rotated, shadowed, soft_oval, tinted
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, paragraph, row, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.kit import frames
from scenes.kit.controls import around, centred_column, centred_row
from scenes.kit.panels import pill
from scenes.kit.players import portrait
from scenes.kit.skin import ENERGY, GILT
from scenes.puzzles.benches.shard_art import extent, gem
from scenes.table.game_screens import screens_of

_WIDEST = 760
_GAP = 28
_MOST_ABREAST = 4
_ROOMY = 600  # the least height of a card that describes its mode
_ART_HEIGHT, _CROPPED_HEIGHT = 416, 380
_COVER_MIDDLE = 282  # where a game's cover must be centred for its frame and title to be cut off
_GROUND = "#0a1230"
_SKIES = {
    Mode.TIME_ATTACK: ("#2a1a52", "#7a3a4a"),
    Mode.DUEL: ("#4a1230", "#a8442a"),
    Mode.FAMILY: ("#0c3a52", "#1f6a5a"),
    Mode.PACKS: ("#12204e", "#34509a"),
}
_SHARD_COLOURS = ("#f0604c", "#4aa8f0", "#f5b83c", "#c069ee", "#4cd08a", "#f58ac0", "#5fe0e0")


def card_rects(area: FRect, modes: Sequence[Mode], height: float) -> dict[Mode, FRect]:
    """Centre the cards in an area: in up to two rows, or in up to two columns if it is tall."""
    if area.height > area.width:
        across = 1 if len(modes) < 3 else 2
    else:
        across = len(modes) if len(modes) <= _MOST_ABREAST else math.ceil(len(modes) / 2)
    width = min(_WIDEST, (area.width + _GAP) / across - _GAP)
    rows = [modes[first : first + across] for first in range(0, len(modes), across)]
    return {
        mode: rect
        for line, band in zip(rows, centred_column(area, len(rows), height, _GAP), strict=True)
        for mode, rect in zip(line, centred_row(band, len(line), width, _GAP), strict=True)
    }


def button_rect(card: FRect) -> FRect:
    height, margin = (80, 16) if card.height < _ROOMY else (96, 28)
    centre = card.centerx, card.bottom - margin - height / 2
    return around(centre, (min(440, card.width - 48), height))


def draw_card(canvas: Canvas, mode: Mode, rect: FRect, has_button: bool = False) -> None:
    """Draw a card. A low one has a smaller picture, and no words about its mode."""
    is_roomy = rect.height >= _ROOMY
    foot = rect.bottom - button_rect(rect).y if has_button else 16
    art_height = round(min(_ART_HEIGHT, rect.height - foot - (208 if is_roomy else 92)))
    x, y = rect.centerx, rect.y + art_height
    canvas.draw(_card(mode, rect.size, art_height), rect.center)
    length = say("kiosk.menu.untimed")
    if mode in MINUTES:
        length = say("kiosk.menu.length", minutes=MINUTES[mode])
    tag = row(icon("sand", 32, GOLD), words(length, 28, TEXT, Face.BOLD, 260))
    canvas.draw(pill(tag, _GROUND, GOLD, 54 if is_roomy else 44), (x, y - 4))
    name = words(say(f"kiosk.mode.{mode}.name"), 60 if is_roomy else 46, METAL, fit=rect.width - 48)
    canvas.draw(name, (x, y + (68 if is_roomy else 52)))
    if is_roomy:
        width = min(580, rect.width - 36)
        pitch = paragraph(say(f"kiosk.mode.{mode}.pitch"), 30, width, centred=True, height=92)
        canvas.draw(pitch, (x, y + 108), "top")


@picture
def _card(pictures: PictureCache, mode: Mode, size: Size, art_height: int) -> Surface:
    width, height = size
    sheet = Sheet(pictures, size)
    sheet.surface.fill(_GROUND)
    # A lower picture is first cropped, and then shrunk.
    zoom = min(1, max(art_height / _CROPPED_HEIGHT, width / _WIDEST))
    whole = _illustration(pictures, mode, width / zoom)
    whole = pygame.transform.smoothscale_by(whole, zoom)
    shown = pictures.pixels(art_height)
    sheet.surface.blit(whole, (0, 0), (0, max(0, whole.height - shown) // 2, whole.width, shown))
    add_grain(sheet.surface, 8)
    edge = svg.rounded_box(2, 2, width - 4, height - 4, 24)
    sheet.keep_inside(edge)
    rule = svg.cut_box(3, art_height - 2, width - 6, 3, 0)
    sheet.shapes(svg.fill(rule, "#c9a25a"), svg.stroke(edge, GILT, 4))
    return add_shadow(pictures, sheet.surface, 12)


def _illustration(pictures: PictureCache, mode: Mode, width: float) -> Surface:
    sheet, middle = Sheet(pictures, (width, _ART_HEIGHT)), width / 2
    if mode in GAME_OF:
        sheet.draw_once(screens_of(GAME_OF[mode]).cover(), (middle, _COVER_MIDDLE))
    else:
        sheet.shapes(svg.fill(svg.cut_box(0, 0, *sheet.rect.size, 0), _SKIES[mode]))
        sheet.draw_once(tinted(art("enigma/dial", 640), GOLD, 0.9), sheet.rect.center)
        sheet.draw_once(soft_oval((620, 560), "#ffb850", 0.8), sheet.rect.center)
    match mode:
        case Mode.TIME_ATTACK:
            sheet.draw(
                shadowed(art("title/logo-hourglass", 320), 8), (middle, _ART_HEIGHT / 2 - 14)
            )
            _paint_kinds(sheet, min(230, middle - 62))
        case Mode.PACKS:
            _paint_kinds(sheet, 96)
        case Mode.DUEL:
            _paint_duel(sheet)
        case Mode.FAMILY:
            _paint_animal(sheet)
        case Mode.ENIGMA:
            for seat, (x, y) in enumerate(((-150, 300), (150, 300), (0, 90))):
                sheet.draw(shadowed(frames.pawn(seat, 110), 6), (middle + x, y))
    return sheet.surface


def _paint_duel(sheet: Sheet) -> None:
    x, y = sheet.rect.center
    reach = min(150, x - 100)
    for place, side in enumerate((-1, 1)):
        face = shadowed(rotated(portrait(place, 168), 8 * side), 8)
        sheet.draw(face, (x + side * reach, y + 40))
    sheet.draw(shadowed(star_row(3, 84), 6), (x, y - 110))


def _paint_animal(sheet: Sheet) -> None:
    """Paint a finished figure, in the colours of its shards."""
    entry = next(each for each in animals() if each.written_name == "Swan")
    shards = [(pose, at) for _, pose, at in next(entry.puzzle.solutions())]
    span = extent([point for pose, at in shards for point in shifted(pose, at)])
    unit = min(310 / span.y, (sheet.rect.width - 60) / span.x)
    for (pose, at), colour in zip(shards, _SHARD_COLOURS, strict=True):
        centre = sheet.rect.center + (at + (extent(pose) - span) / 2) * unit
        sheet.draw(gem(pose, colour, unit), centre - Vector2(0, 10))


def _paint_kinds(sheet: Sheet, reach: float) -> None:
    x, y = sheet.rect.center
    size = min(140, x * 0.46)
    corners = {"shards": (-1, -1), "conduits": (1, -1), "weights": (-1, 1), "blocks": (1, 1)}
    for kind, (across, down) in corners.items():
        badge = shadowed(frames.chamber_badge(kind, size), 0, ENERGY, 10)
        sheet.draw(badge, (x + across * reach, y - 10 + down * 96))
