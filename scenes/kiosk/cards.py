"""A picture card for each mode."""

import math
from collections.abc import Sequence

from pygame import FRect, Surface

from game.base.text import say
from game.kiosk.modes import MINUTES, Mode
from scenes.draw import svg
from scenes.draw.art import art, icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_grain, add_shadow, shadowed, soft_oval, tinted
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, paragraph, row, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.kit import frames
from scenes.kit.controls import centred_column, centred_row
from scenes.kit.panels import pill
from scenes.kit.skin import ENERGY, GILT
from scenes.learn.banner import COVERS

_WIDEST = 760
_GAP = 28
_ART_HEIGHT = 416
_COVER_MIDDLE = 282  # where a game's cover must be centred for its frame and title to be cut off
_GROUND = "#0a1230"


def card_rects(area: FRect, modes: Sequence[Mode], height: float) -> dict[Mode, FRect]:
    """Centre the cards in an area: in one row, or in two if the area is tall."""
    across = math.ceil(len(modes) / 2) if area.height > area.width else len(modes)
    width = min(_WIDEST, (area.width + _GAP) / across - _GAP)
    rows = [modes[first : first + across] for first in range(0, len(modes), across)]
    return {
        mode: rect
        for line, band in zip(rows, centred_column(area, len(rows), height, _GAP), strict=True)
        for mode, rect in zip(line, centred_row(band, len(line), width, _GAP), strict=True)
    }


def draw_card(canvas: Canvas, mode: Mode, rect: FRect) -> None:
    canvas.draw(_card(mode, rect.size), rect.center)
    length = words(say("kiosk.menu.length", minutes=MINUTES[mode]), 28, TEXT, Face.BOLD, 260)
    tag = pill(row(icon("sand", 32, GOLD), length), _GROUND, GOLD, 54)
    canvas.draw(tag, (rect.centerx, rect.y + _ART_HEIGHT - 4))
    name = words(say(f"kiosk.mode.{mode}.name"), 60, METAL, fit=rect.width - 48)
    canvas.draw(name, (rect.centerx, rect.y + _ART_HEIGHT + 68))
    width = min(580, rect.width - 36)
    pitch = paragraph(say(f"kiosk.mode.{mode}.pitch"), 30, width, centred=True, height=92)
    canvas.draw(pitch, (rect.centerx, rect.y + _ART_HEIGHT + 108), "top")


@picture
def _card(pictures: PictureCache, mode: Mode, size: Size) -> Surface:
    width, height = size
    sheet = Sheet(pictures, size)
    sheet.surface.fill(_GROUND)
    sheet.put(_illustration(pictures, mode, width), 0, 0)
    add_grain(sheet.surface, 8)
    edge = svg.rounded_box(2, 2, width - 4, height - 4, 24)
    sheet.keep_inside(edge)
    rule = svg.cut_box(3, _ART_HEIGHT - 2, width - 6, 3, 0)
    sheet.shapes(svg.fill(rule, "#c9a25a"), svg.stroke(edge, GILT, 4))
    return add_shadow(pictures, sheet.surface, 12)


def _illustration(pictures: PictureCache, mode: Mode, width: float) -> Surface:
    sheet, middle = Sheet(pictures, (width, _ART_HEIGHT)), width / 2
    if mode is Mode.TIME_ATTACK:
        _paint_time_attack(sheet)
        return sheet.surface
    game = "amunre" if mode is Mode.AMUNRE else "enigma"
    sheet.draw_once(COVERS[game](), (middle, _COVER_MIDDLE))
    if mode is Mode.ENIGMA:
        for seat, (x, y) in enumerate(((-150, 300), (150, 300), (0, 70))):
            sheet.draw(shadowed(frames.pawn(seat, 110), 6), (middle + x, y))
    return sheet.surface


def _paint_time_attack(sheet: Sheet) -> None:
    x, y = sheet.rect.center
    sheet.shapes(svg.fill(svg.cut_box(0, 0, *sheet.rect.size, 0), ("#2a1a52", "#7a3a4a")))
    sheet.draw_once(tinted(art("enigma/dial", 640), GOLD, 0.9), (x, y))
    sheet.draw_once(soft_oval((620, 560), "#ffb850", 0.8), (x, y))
    sheet.draw(shadowed(art("title/logo-hourglass", 320), 8), (x, y - 14))
    reach, size = min(230, x - 62), min(140, x * 0.46)
    corners = {"shards": (-1, -1), "conduits": (1, -1), "weights": (-1, 1), "blocks": (1, 1)}
    for kind, (across, down) in corners.items():
        badge = shadowed(frames.chamber_badge(kind, size), 0, ENERGY, 10)
        sheet.draw(badge, (x + across * reach, y - 10 + down * 96))
