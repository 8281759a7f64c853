"""Makes it plain from across the room which of several humans has the mouse."""

from pygame import FRect

from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.kit.panels import box
from scenes.kit.players import seat_colour
from scenes.sound import Cue

_EDGE = 10


class TurnChime:
    """Chimes when the turn comes to a player, but not between two decisions of their own."""

    def __init__(self) -> None:
        self._chimed: tuple[int, int] | None = None  # for a seat, after so many moves

    def follow(self, actor: int | None, moves: int) -> None:
        if actor is None:
            return
        if self._chimed not in ((actor, moves), (actor, moves - 1)):
            sound.play(Cue.YOUR_TURN)
        self._chimed = actor, moves


def draw_border(canvas: Canvas, seat: int) -> None:
    width, height = canvas.rect.size
    for strip in (
        FRect(0, 0, width, _EDGE),
        FRect(0, height - _EDGE, width, _EDGE),
        FRect(0, 0, _EDGE, height),
        FRect(width - _EDGE, 0, _EDGE, height),
    ):
        canvas.draw(
            box((strip.width + 2, strip.height + 2), 0, seat_colour(canvas, seat)), strip.center
        )
