"""What the table's map shows at each moment, and which part of it matters."""

from game.core.grid import Square
from game.enigma.events import Laid, Scored
from game.enigma.moves import Lay
from scenes.draw.canvas import Canvas
from scenes.enigma.map.lighting import claimed_squares
from scenes.enigma.map.map_view import MapView
from scenes.enigma.race.live import EnigmaSession
from scenes.enigma.table import animations
from scenes.enigma.table.laying import LayView
from scenes.theme import GOLD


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
    if square := _hinted_square(session):
        view.draw_outline(canvas, square, GOLD, dashed=False)


def squares_at_stake(session: EnigmaSession) -> set[Square]:
    """Return the claimed systems, with whatever an event or a hint speaks of."""
    table, animation = session.table, session.timeline.animation
    event = animation.event if animation else None
    squares = claimed_squares(table.board, table.tokens)
    if isinstance(event, Scored):
        return {*squares, *event.payout.system.squares}
    spoken_of = event.square if isinstance(event, Laid) else _hinted_square(session)
    return {*squares, spoken_of} if squares and spoken_of else squares


def _hinted_square(session: EnigmaSession) -> Square | None:
    move = session.hint.advice and session.hint.advice.move
    return (move.x, move.y) if isinstance(move, Lay) else None


def _last_laid(session: EnigmaSession) -> Laid | None:
    events, shown = (step.event for step in reversed(session.match.history)), session.table.board
    return next((e for e in events if isinstance(e, Laid) and e.square in shown.faces), None)
