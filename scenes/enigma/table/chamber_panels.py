"""The panels of Enigma's chambers, each arranged to suit the shape that it is given."""

from pygame import FRect, Surface, Vector2

from game.base.text import say
from game.core.seats import Seat
from game.enigma.table import Table
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import shadowed, tinted
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, picture
from scenes.enigma.map import tiles
from scenes.kit.controls import around
from scenes.kit.frames import chamber_badge
from scenes.kit.panels import panel, pill
from scenes.kit.players import name_tag, seat_colour
from scenes.kit.skin import BRASS, GILT, INK

_LEAST_FULL_HEIGHT = 190  # a lower panel shows only a name, a count and a tile
_LEAST_WIDTH_FOR_BADGE = 320


def chamber_tile(rect: FRect) -> FRect:
    if _is_upright(rect):
        return around((rect.centerx, rect.y + 226), (176, 176))
    size = min(168, rect.height - 30)
    return FRect(rect.right - size - 18, rect.centery - size / 2 - 4, size, size)


def take_point(rect: FRect) -> Vector2:
    """Return where a chamber shows its Take label, and later the name of who took the tile."""
    if _is_upright(rect):
        return Vector2(rect.centerx, rect.bottom - 38)
    return Vector2((rect.x + chamber_tile(rect).x) / 2, rect.centery + 86)


@cached_draw
def draw_chamber(
    canvas: Canvas, rect: FRect, table: Table, name: str, seats: tuple[Seat, ...], offered: bool
) -> None:
    chamber, place = table.chambers[name], chamber_tile(rect)
    canvas.draw(panel(BRASS, rect.size, "#e0a838" if offered else ""), rect.center)
    if chamber.top:
        canvas.draw(_pile(place.width, min(3, chamber.count - 1)), place.center)
        canvas.draw(tiles.tile(chamber.top, place.width), place.center)
    if rect.height < _LEAST_FULL_HEIGHT:
        _draw_brief_labels(canvas, rect, table, name)
        return
    _draw_full_labels(canvas, rect, table, name)
    taker = next((seat for seat, held in table.holdings.items() if held.chamber == name), None)
    if taker is not None:
        tag = name_tag(
            taker, seats[taker].shown_name, 22, Face.BOLD, 190 if _is_upright(rect) else 124
        )
        canvas.draw(pill(tag, BRASS.recess, seat_colour(canvas, taker), 44), take_point(rect))
        if chamber.top:
            _mark_as_next(canvas, place, tiles.tile(chamber.top, place.width))
    elif offered:
        take = words(say("enigma.take"), 26, INK, fit=100)
        canvas.draw(pill(take, GILT, "#fff8dc", 48), take_point(rect))


def _is_upright(rect: FRect) -> bool:
    return rect.height > rect.width


def _title(name: str, fit: float) -> Picture:
    return words(say(f"chamber.{name}"), 30, TEXT, fit=fit)


def _count(table: Table, name: str, fit: float) -> Picture:
    text = say("enigma.tiles_left", count=table.chambers[name].count)
    return words(text, 22, BRASS.soft, Face.BODY, fit)


def _draw_brief_labels(canvas: Canvas, rect: FRect, table: Table, name: str) -> None:
    x = rect.x + 16
    if rect.width >= _LEAST_WIDTH_FOR_BADGE:
        canvas.draw(chamber_badge(name, 76), (rect.x + 52, rect.centery))
        x = rect.x + 100
    room = chamber_tile(rect).x - x - 6
    canvas.draw(_title(name, room), (x, rect.centery - 18), "left")
    canvas.draw(_count(table, name, room), (x, rect.centery + 20), "left")


def _draw_full_labels(canvas: Canvas, rect: FRect, table: Table, name: str) -> None:
    """Draw the badge above the words, or in an upright panel beside them."""
    if _is_upright(rect):
        badge, x, y = (rect.x + 50, rect.y + 66), rect.centerx + 42, rect.y + 36
    else:
        x, y = take_point(rect).x, rect.centery - 20
        badge = x, y - 58
    canvas.draw(chamber_badge(name, 76), badge)
    canvas.draw(_title(name, 146), (x, y))
    if table.grade:
        grade = words(say("enigma.grade", grade=table.grade), 22, GOLD, Face.BODY, 146)
        canvas.draw(grade, (x, y + 32))
    canvas.draw(_count(table, name, 146), (x, y + 60))


def _mark_as_next(canvas: Canvas, place: FRect, tile: Picture) -> None:
    """Dim and label the new top tile, so that nobody takes it for the one that was taken."""
    canvas.draw(tinted(tile, "#788088"), place.center)
    label = words(say("enigma.next_round"), 22, TEXT, Face.BOLD, place.width - 24)
    canvas.draw(pill(label, BRASS.recess, BRASS.soft, 34), (place.centerx, place.bottom + 8))


@picture
def _pile(pictures: PictureCache, size: float, depth: int) -> Surface:
    sheet = Sheet(pictures, (size + 48, size + 48))
    for layer in range(depth, 0, -1):
        stone = tinted(art("enigma/tile-base", size), svg.darker("#ffffff", 0.12 * layer))
        sheet.draw(shadowed(stone, 2), sheet.rect.center + Vector2(layer, 4 * layer))
    return sheet.surface
