"""The panels beside Enigma's map: the players on the left, the chambers on the right."""

from pygame import FRect, Surface, Vector2

from game.base.text import say
from game.core.seats import Seat
from game.enigma.table import TOKENS, Phase, Table
from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import shadowed, silhouette, tinted
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.enigma import tiles
from scenes.kit.frames import chamber_badge, pawn, pips, portrait, start_marker
from scenes.kit.panels import panel, pill
from scenes.kit.players import draw_seat_panel, level_tag, name_tag, seat_colour
from scenes.kit.skin import BRASS, GILT, INK

PLAYER_HEIGHT = 198
_MOST_PIPS = 30
_TALL_CHAMBER = 190


def supply_point(rect: FRect, index: int) -> Vector2:
    """Return where a player's panel shows one of the unplaced tokens."""
    return Vector2(rect.x + 37 + index * 40, rect.y + 164)


@cached_draw
def draw_player(
    canvas: Canvas, rect: FRect, table: Table, seat: int, who: Seat, score: int, gain: int
) -> None:
    """Draw a player's panel. `gain` is what the seat is about to score."""
    active = seat in table.waiting and table.phase is not Phase.RACE
    draw_seat_panel(canvas, BRASS, rect, seat, active)
    canvas.draw(portrait(seat, who, 84), (rect.x + 58, rect.y + 56))
    goal = canvas.draw(
        words(f"/{table.goal}", 24, BRASS.soft), (rect.right - 18, rect.y + 54), "right"
    )
    points = canvas.draw(words(str(score), 60), (goal.x - 2, rect.y + 41), "right")
    name = words(who.shown_name, 34, fit=points.x - rect.x - 116)
    canvas.draw(name, (rect.x + 110, rect.y + 40), "left")
    canvas.draw(level_tag(who, BRASS.soft), (rect.x + 110, rect.y + 78), "left")

    count = min(table.goal, _MOST_PIPS)
    lit, due = (points * count // max(1, table.goal) for points in (score, score + gain))
    lights = tuple(
        seat_colour(canvas, seat) if i < lit else "#ffffff" if i < due else "" for i in range(count)
    )
    canvas.draw(pips((rect.width - 36, 24), lights), (rect.centerx + 1, rect.y + 120))

    for index in range(TOKENS):
        token = pawn(seat, 44)
        sprite = token if index < table.supply(seat) else silhouette(token, "#020a10", 0.62)
        canvas.draw(sprite, supply_point(rect, index))
    if seat == table.first:
        canvas.draw(start_marker(), supply_point(rect, 3) + Vector2(6, 0))
    status = words(_status(table, seat), 22, GOLD if active else BRASS.soft, Face.BOLD, 152)
    canvas.draw(status, (rect.right - 18, rect.y + 165), "right")


def _status(table: Table, seat: int) -> str:
    holding = table.holdings.get(seat)
    if holding is None:
        return say("enigma.status.choosing" if seat in table.waiting else "enigma.status.waiting")
    if table.phase in (Phase.CHOOSE, Phase.RACE):
        return say(f"chamber.{holding.chamber}")
    if not holding.succeeded:
        return say("enigma.status.unsolved" if holding.ms is None else "enigma.status.late")
    if holding.laid:
        return say("enigma.status.laid")
    return say("enigma.status.laying" if seat in table.waiting else "enigma.status.lays_later")


def chamber_tile(rect: FRect) -> FRect:
    size = min(168, rect.height - 30)
    return FRect(rect.right - size - 18, rect.centery - size / 2 - 4, size, size)


def take_point(rect: FRect) -> Vector2:
    """Return where a chamber shows its Take label, and later the name of who took the tile."""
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
    title = words(say(f"chamber.{name}"), 30, TEXT, fit=150)
    left = words(say("enigma.tiles_left", count=chamber.count), 22, BRASS.soft, Face.BODY, 150)
    if rect.height < _TALL_CHAMBER:
        canvas.draw(chamber_badge(name, 76), (rect.x + 52, rect.centery))
        canvas.draw(title, (rect.x + 100, rect.centery - 18), "left")
        canvas.draw(left, (rect.x + 100, rect.centery + 20), "left")
        return
    x = take_point(rect).x
    canvas.draw(chamber_badge(name, 76), (x, rect.centery - 78))
    canvas.draw(title, (x, rect.centery - 20))
    if table.grade:
        grade = words(say("enigma.grade", grade=table.grade), 22, GOLD, Face.BODY, 150)
        canvas.draw(grade, (x, rect.centery + 12))
    canvas.draw(left, (x, rect.centery + 40))
    taker = next((seat for seat, held in table.holdings.items() if held.chamber == name), None)
    if taker is not None:
        tag = name_tag(taker, seats[taker].shown_name, 22, Face.BOLD, 124)
        canvas.draw(pill(tag, BRASS.recess, seat_colour(canvas, taker), 44), take_point(rect))
    elif offered:
        take = words(say("enigma.take"), 26, INK, fit=100)
        canvas.draw(pill(take, GILT, "#fff8dc", 48), take_point(rect))


@picture
def _pile(pictures: PictureCache, size: float, depth: int) -> Surface:
    sheet = Sheet(pictures, (size + 48, size + 48))
    for layer in range(depth, 0, -1):
        stone = tinted(art("enigma/tile-base", size), svg.darker("#ffffff", 0.12 * layer))
        sheet.draw(shadowed(stone, 2), sheet.rect.center + Vector2(layer, 4 * layer))
    return sheet.surface
