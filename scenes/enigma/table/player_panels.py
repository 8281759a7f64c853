"""The panels of Enigma's players: score, tokens, and the tile that each holds."""

from pygame import FRect, Vector2

from game.base.text import say
from game.core.seats import Seat
from game.enigma.table import TOKENS, Phase, Table
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import shadowed, silhouette
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, words
from scenes.enigma.map import tiles
from scenes.kit.controls import around
from scenes.kit.frames import pawn, pips, portrait, start_marker
from scenes.kit.panels import box
from scenes.kit.players import draw_seat_panel, level_tag, seat_colour
from scenes.kit.skin import BRASS

_MOST_PIPS = 30
_LEAST_WIDE = 480  # a panel this wide gives the held tile a column of its own


def supply_point(rect: FRect, index: int) -> Vector2:
    """Return where a player's panel shows one of the unplaced tokens."""
    return Vector2(rect.x + 37 + index * 40, rect.y + 164)


def held_tile(rect: FRect) -> FRect:
    """Return where a player's panel shows the tile that they took."""
    if rect.width >= _LEAST_WIDE:
        return around((rect.right - 84, rect.centery), (136, 136))
    return FRect(rect.right - 92, rect.y + 72, 76, 76)


@cached_draw
def draw_player(
    canvas: Canvas, rect: FRect, table: Table, seat: int, who: Seat, score: int, gain: int
) -> None:
    """Draw a player's panel. `gain` is what the seat is about to score."""
    active = seat in table.waiting and table.phase is not Phase.RACE
    draw_seat_panel(canvas, BRASS, rect, seat, active)
    place = held_tile(rect)
    _draw_held_tile(canvas, place, table, seat)
    if rect.width >= _LEAST_WIDE:
        rect = rect.move_to(w=place.x - rect.x)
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
    canvas.draw(pips((place.x - rect.x - 28, 24), lights), (rect.x + 18, rect.y + 120), "left")

    for index in range(TOKENS):
        token = pawn(seat, 44)
        sprite = token if index < table.supply(seat) else silhouette(token, "#020a10", 0.62)
        canvas.draw(sprite, supply_point(rect, index))
    if seat == table.first:
        canvas.draw(start_marker(), supply_point(rect, 3) + Vector2(6, 0))
    status = words(_status(table, seat), 22, GOLD if active else BRASS.soft, Face.BOLD, 152)
    canvas.draw(status, (rect.right - 18, rect.y + 168), "right")


def _draw_held_tile(canvas: Canvas, place: FRect, table: Table, seat: int) -> None:
    """Draw the seat's tile from when it is taken until it is laid or lost."""
    held = table.holdings.get(seat)
    racing = table.phase in (Phase.CHOOSE, Phase.RACE)
    if held and not held.laid and (racing or held.succeeded):
        canvas.draw(shadowed(tiles.tile(held.face, place.width), 3), place.center)
    else:
        canvas.draw(box(place.size, 8, BRASS.recess, "#2c4c5a", opacity=0.5), place.center)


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
