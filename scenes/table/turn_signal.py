"""Makes it plain from across the room which of several humans has the mouse."""

from pygame import FRect
from pygame.typing import Point

from game.base.text import say
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import row, words
from scenes.draw.motion import progress_between
from scenes.kit.panels import box, pill
from scenes.kit.players import seat_colour, symbol
from scenes.sound import Cue
from scenes.table.session import AnySession

_EDGE = 10
_BANNER_SECONDS = 1.5


class TurnSignal:
    """A chime, and on a couch a border in the player's colour with their name for a moment."""

    def __init__(self) -> None:
        self._seat: int | None = None
        self._announced: int | None = None
        self._seconds = 0.0
        self._chimed: tuple[int, int] | None = None  # for a seat, after so many moves

    def update(self, seconds: float, session: AnySession, actor: int | None) -> None:
        if actor is not None:
            self._chime(actor, session.match.length)
        self._seat = seat = actor if session.on_couch else None
        self._seconds += seconds
        if seat is not None and seat != self._announced:
            self._announced, self._seconds = seat, 0

    def skip_banner(self, seat: int) -> None:
        """Skip this player's banner, because a curtain has just named them."""
        self._announced, self._seconds = seat, _BANNER_SECONDS

    def draw(self, canvas: Canvas, name: str, banner_at: Point) -> None:
        if self._seat is None:
            return
        draw_border(canvas, self._seat)
        if self._seconds < _BANNER_SECONDS:
            label = words(say("couch.turn", name=name), 76, fit=900)
            banner = pill(
                row(symbol(self._seat, 96), label, gap=18),
                "#06101c",
                seat_colour(canvas, self._seat),
                132,
            )
            alpha = 1 - progress_between(self._seconds, _BANNER_SECONDS - 0.3, _BANNER_SECONDS)
            canvas.draw(banner, banner_at, alpha=alpha)

    def _chime(self, actor: int, moves: int) -> None:
        """Chime when the turn comes to a player, but not between two decisions of their own."""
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
