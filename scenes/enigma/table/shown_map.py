"""What the table's map shows at each moment, and which part of it matters."""

from pygame import Vector2

from game.base.text import say
from game.core.grid import Square
from game.core.move import Move
from game.enigma.events import Laid, Scored
from game.enigma.moves import Lay
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import words
from scenes.enigma.map.lighting import claimed_squares
from scenes.enigma.map.map_view import MapView
from scenes.enigma.race.live import EnigmaSession
from scenes.enigma.table import animations
from scenes.enigma.table.laying import LayView
from scenes.kit.panels import disc
from scenes.theme import CREAM, GOLD, INK, IconSize, TypeSize

_LETTER_OFFSET = 0.32, -0.32  # in tiles, from the middle of a square


def draw(
    canvas: Canvas, view: MapView, session: EnigmaSession, lay: LayView | None, now: float
) -> None:
    animation = session.timeline.animation
    if animation and isinstance(animation.event, Scored):
        animations.draw_closing(canvas, view, animation, animation.event.payout, now)
    elif animation and isinstance(animation.event, Laid):
        animations.draw_landing(canvas, view, animation, animation.event, now)
    else:
        if lay:
            lay.draw_on_map(canvas, now)
        else:
            view.draw_table(canvas, session.table, now)
        if last := _last_laid(session):
            view.mark_last(canvas, last.square, last.seat)
    if advice := session.hint.advice:
        for square in _squares_of(advice.other):
            _mark_other(canvas, view, square)
        for square in _squares_of(advice.move):
            view.draw_outline(canvas, square, GOLD, dashed=False)


def squares_at_stake(session: EnigmaSession) -> set[Square]:
    """Return the claimed systems, with whatever an event or a hint speaks of."""
    table, animation = session.table, session.timeline.animation
    event = animation.event if animation else None
    squares = claimed_squares(table.board, table.tokens)
    if isinstance(event, Scored):
        return {*squares, *event.payout.system.squares}
    hinted = _squares_of(advice.move, advice.other) if (advice := session.hint.advice) else []
    spoken_of = [event.square] if isinstance(event, Laid) else hinted
    return {*squares, *spoken_of} if squares else squares


def _squares_of(*moves: Move | None) -> list[Square]:
    return [(move.x, move.y) for move in moves if isinstance(move, Lay)]


def _mark_other(canvas: Canvas, view: MapView, square: Square) -> None:
    """Mark the square that a hint compares with. Its letter leaves the middle to any points."""
    view.draw_outline(canvas, square, CREAM, dashed=False)
    letter = words(say("advice.enigma.other_mark"), TypeSize.BODY, INK, Typeface.BOLD)
    corner = view.camera.point_of(Vector2(square) + _LETTER_OFFSET)
    canvas.draw(shadowed(disc(letter, IconSize.USUAL, CREAM, INK)), corner)


def _last_laid(session: EnigmaSession) -> Laid | None:
    events, shown = (step.event for step in reversed(session.match.history)), session.table.board
    return next((e for e in events if isinstance(e, Laid) and e.square in shown.faces), None)
