"""The screen between two players, when what comes next is secret."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import Vector2

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, soft_oval
from scenes.draw.fonts import Face
from scenes.draw.lettering import METAL, paragraph, words
from scenes.draw.scenery import draw_backdrop
from scenes.input.devices import MOUSE, ActionEvent, Device
from scenes.kit.controls import Button, Control, Style, around, side_by_side, stacked
from scenes.kit.panels import panel
from scenes.kit.players import portrait, seat_colour
from scenes.kit.skin import Skin
from scenes.stack.scene import Scene
from scenes.table import turns
from scenes.table.scene import corner_buttons
from scenes.table.session import AnySession
from scenes.table.turn_signal import draw_border


class Curtain(Scene):
    """Hides the table until the named player is ready. `lift` is told if they want discretion."""

    def __init__(
        self, session: AnySession, skin: Skin, seat: int, lift: Callable[[bool], None]
    ) -> None:
        super().__init__(session.context)
        self.skin = skin
        self.seat = seat
        self.session = session
        self._lift = lift
        self._drawn_for = session.match.length, session.match.seats

    def after_input(self) -> None:
        if self._drawn_for != (self.session.match.length, self.session.match.seats):
            # After an undo or a hand-over, the table decides anew whether a curtain is due.
            self.close()

    def controls(self) -> Iterable[Control]:
        yield from corner_buttons(self, self.session, say("hint.would_show"))
        x, y = self.screen.center
        if self.is_tall:
            rects = stacked(around((x, y + 400), (760, 232)), 2, 24)
        else:
            rects = side_by_side(around((x, y + 300), (1080, 96)), 2, 32)
        usual = self.settings.discreet
        for discreet, rect in zip((False, True), rects, strict=True):
            name, icon = ("discreet", "lock") if discreet else ("ready", "eye")
            style = Style.PRIMARY if discreet == usual else Style.PLAIN
            yield Button(
                name, rect, partial(self._open, discreet), say(f"couch.{name}"), icon, style
            )

    def admit_action(self, event: ActionEvent) -> bool:
        return turns.admit_action(self, self.session, self.seat, event)

    def admit_press(self, device: Device, point: Vector2) -> bool:
        return turns.admit_press(self, self.session, self.seat, device, point)

    def draw(self, canvas: Canvas) -> None:
        x, y = self.screen.center
        draw_backdrop(canvas, self.session.scenery, ("backdrop",), self.now)
        size, middle = ((1000, 1000), y + 70) if self.is_tall else ((1300, 820), y - 10)
        room = size[0] - 140
        canvas.draw(panel(self.skin, size, seat_colour(canvas, self.seat)), (x, middle))
        canvas.draw(soft_oval((520, 420), seat_colour(canvas, self.seat), 0.6), (x, y - 250))
        canvas.draw(shadowed(portrait(self.seat, 250), 8), (x, y - 250))
        by_mouse = self.context.window.seating.device_of(self.seat) in (None, MOUSE)
        call = say("couch.pass" if by_mouse else "couch.next")
        canvas.draw(words(call, 44, self.skin.soft, Face.BODY, room), (x, y - 76))
        name = words(self.session.name_of(self.seat), 140, METAL, self.skin.heading, room)
        canvas.draw(name, (x, y + 36))
        canvas.draw(paragraph(say("couch.secret"), 28, room - 80, centred=True), (x, y + 182))
        draw_border(canvas, self.seat)

    def back(self) -> None:
        self.session.pause()

    def _open(self, discreet: bool) -> None:
        self.settings.discreet = discreet
        self.close()
        self._lift(discreet)
