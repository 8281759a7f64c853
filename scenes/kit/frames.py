"""The brass frames, badges and markers that Enigma's and the arcade's screens share."""

from typing import TYPE_CHECKING

from pygame import FRect, Surface

from game.puzzles.kinds import KINDS
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.damage import Bounds
from scenes.draw.effects import add_shadow, shadowed, widened
from scenes.draw.painter import NarrowSheet, Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.draw.scenery import draw_inset
from scenes.kit import players
from scenes.kit.panels import add_corners, box
from scenes.kit.players import seat_art, symbol
from scenes.kit.skin import BRASS
from scenes.theme import (
    BRASS_RIM,
    DARK_BRASS,
    DEEP_GOLD,
    LIGHT_BRASS,
    NIGHT,
    PALE_BRASS,
    PAPER_RIM,
    SLATE,
)

if TYPE_CHECKING:
    from game.levels.scenery import Scenery

FRAME_WIDTH = 8
_CORNER = 72


@picture
def medallion(pictures: PictureCache, emblem: Picture, size: float) -> Surface:
    sheet = Sheet(pictures, (size, size))
    sheet.draw(art("enigma/medallion", size), sheet.rect.center)
    sheet.draw(emblem, sheet.rect.center)
    return add_shadow(pictures, sheet.surface, 3)


def seat_badge(seat: int, size: float) -> Picture:
    return medallion(symbol(seat, size * 0.58), size)


@picture
def framed_portrait(pictures: PictureCache, seat: int, size: float) -> Surface:
    """A seat's portrait in a medallion, with its symbol."""
    head = players.portrait(seat, size * 0.8, 0.5)
    sheet = Sheet(pictures, (size * 1.2, size * 1.2))
    sheet.draw(medallion(head, size), sheet.rect.center)
    sheet.draw(shadowed(symbol(seat, size * 0.42), 2), (size * 0.92, size * 0.92))
    return sheet.surface


def chamber_badge(chamber: str, size: float) -> Picture:
    return medallion(art(KINDS[chamber].emblem, size * 0.56), size)


def pawn(seat: int, height: float) -> Picture:
    return seat_art("enigma/token-", seat, height)


def inside_frame(rect: FRect) -> FRect:
    return rect.inflate(-2 * FRAME_WIDTH, -2 * FRAME_WIDTH)


def draw_board_background(canvas: Canvas, scenery: "Scenery", rect: FRect, now: float) -> None:
    """Draw the scenery's "well" layer, the background of a map or a workbench, inside a frame."""
    draw_inset(canvas, scenery, "well", inside_frame(rect), now)


@cached_draw
def draw_frame(canvas: Canvas, rect: FRect) -> None:
    """Draw a brass frame as four strips: its empty middle would fill the cache and blend slowly."""
    pictures, corner = canvas.pictures, canvas.viewport.to_local(rect).topleft
    width, height = pictures.pixel_size(rect.size)
    band = min(pictures.pixels(_CORNER), height // 2)
    side = min(pictures.pixels(2 * FRAME_WIDTH), width // 2)
    for strip in (
        (0, 0, width, band),
        (0, height - band, width, band),
        (0, band, side, height - 2 * band),
        (width - side, band, side, height - 2 * band),
    ):
        surface = pictures.surface(_frame_strip(rect.size, strip))
        canvas.put(surface, corner[0] + strip[0], corner[1] + strip[1])


@picture
def _frame_strip(pictures: PictureCache, size: Size, strip: Bounds) -> Surface:
    """The part of a frame within a rectangle of pixels."""
    ends, (x, y, width, height) = pictures.surface(_frame_ends(size)), strip
    rows = ends.subsurface(0, y, ends.width, height)
    if width == pictures.pixels(size[0]):
        return widened(rows.copy(), width - ends.width)
    return rows.subsurface(ends.width - width if x else 0, 0, width, height).copy()


@picture
def _frame_ends(pictures: PictureCache, size: Size) -> Surface:
    sheet = NarrowSheet(pictures, size, _CORNER)
    width, height = sheet.rect.size
    edge = svg.cut_box(5, 5, width - 10, height - 10, 20)
    sheet.shapes(
        svg.fill(svg.cut_box(5, 5, width - 10, height - 10, 0) + edge, NIGHT),
        svg.stroke(edge, NIGHT, 10),
        svg.stroke(edge, (PALE_BRASS, PAPER_RIM, LIGHT_BRASS, DARK_BRASS, BRASS_RIM), 5),
        svg.stroke(svg.cut_box(13, 13, width - 26, height - 26, 15), BRASS_RIM, 1, 0.3),
    )
    add_corners(sheet, BRASS, _CORNER)
    return sheet.surface


def start_marker() -> Picture:
    return shadowed(art("enigma/start-marker", 46), 2, DEEP_GOLD, 6)


@picture
def pips(pictures: PictureCache, size: Size, colours: tuple[str, ...]) -> Surface:
    """A row of small lights. An empty string for a colour is a light that is off."""
    sheet, pitch = Sheet(pictures, size), size[0] / max(1, len(colours))
    light = pitch - min(4, pitch / 4), size[1] - 2
    for index, colour in enumerate(colours):
        glow = colour and (svg.lighter(colour, 0.5), colour, svg.darker(colour, 0.2))
        sprite = box(light, 3, glow) if glow else box(light, 3, NIGHT, SLATE, 1)
        sheet.draw(sprite, (index * pitch + 1, 1), "topleft")
    return sheet.surface
