"""The screen between two players, when what comes next is secret."""

from collections.abc import Callable, Iterable
from functools import partial

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, soft_oval
from scenes.draw.fonts import Face
from scenes.draw.lettering import METAL, paragraph, words
from scenes.draw.scenery import draw_backdrop
from scenes.kit.controls import Button, Control, Style, around, side_by_side
from scenes.kit.panels import panel
from scenes.kit.players import seat_colour, symbol
from scenes.stack.context import Context
from scenes.stack.scene import Scene
from scenes.table.scene import AnyTableScene
from scenes.table.turn_signal import draw_border


class Curtain(Scene):
    """Hides the table until the named player is ready. `lift` is told if they want discretion."""

    def __init__(
        self, context: Context, host: AnyTableScene, seat: int, lift: Callable[[bool], None]
    ) -> None:
        super().__init__(context)
        self.skin = host.skin
        self.seat = seat
        self.host = host
        self._lift = lift
        self._drawn_for = host.match.length, host.match.seats

    def after_input(self) -> None:
        if self._drawn_for != (self.host.match.length, self.host.match.seats):
            # After an undo or a hand-over, the table decides anew whether a curtain is due.
            self.close()

    def controls(self) -> Iterable[Control]:
        yield from self.host.corner_buttons()
        x, y = self.screen.center
        rects = side_by_side(around((x, y + 300), (1080, 96)), 2, 32)
        usual = self.settings.discreet
        for discreet, rect in zip((False, True), rects, strict=True):
            name, icon = ("discreet", "lock") if discreet else ("ready", "eye")
            style = Style.PRIMARY if discreet == usual else Style.PLAIN
            yield Button(
                name, rect, partial(self._open, discreet), say(f"couch.{name}"), icon, style
            )

    def draw(self, canvas: Canvas) -> None:
        x, y = self.screen.center
        draw_backdrop(canvas, self.host.scenery, ("backdrop",), self.now)
        canvas.draw(panel(self.skin, (1300, 820), seat_colour(canvas, self.seat)), (x, y - 10))
        canvas.draw(soft_oval((520, 420), seat_colour(canvas, self.seat), 0.6), (x, y - 250))
        canvas.draw(shadowed(symbol(self.seat, 260), 8), (x, y - 250))
        canvas.draw(words(say("couch.pass"), 44, self.skin.soft, Face.BODY, 1100), (x, y - 76))
        name = words(self.host.name_of(self.seat), 140, METAL, self.skin.heading, 1160)
        canvas.draw(name, (x, y + 36))
        canvas.draw(paragraph(say("couch.secret"), 28, 1080, centred=True), (x, y + 182))
        draw_border(canvas, self.seat)

    def back(self) -> None:
        self.host.back()

    def _open(self, discreet: bool) -> None:
        self.settings.discreet = discreet
        self.close()
        self._lift(discreet)
