"""The pane of a phone that waits: its player's colour and name, and what is going on."""

from collections.abc import Iterator

from pygame import FRect

from scenes.draw import svg
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, text_block, words
from scenes.kit.controls import Button, Style, around, split_bottom, split_left, split_top
from scenes.kit.panels import box, panel
from scenes.kit.players import name_tag, portrait, seat_colour
from scenes.phones.layout import ACTION_HEIGHT, ground
from scenes.stack.phone_pane import PhonePane, Standby


class StandbyPane(PhonePane):
    """Nothing in it moves, so that nothing is sent while it stays."""

    def __init__(self, canvas: Canvas, name: str) -> None:
        super().__init__((), canvas)
        self.name = name
        self.standby = Standby("")

    def arrange(self) -> None:
        page = self.screen.inflate(-64, -64)
        if self.is_tall:
            self._player, rest = split_top(page, page.height * 0.48)
        else:
            self._player, rest = split_left(page, page.width * 0.42)
        self._reply, rest = split_bottom(rest, ACTION_HEIGHT)
        self._text, self._belongings = split_top(rest, min(220, rest.height - 140))

    def controls(self) -> Iterator[Button]:
        if reply := self.standby.reply:
            yield Button("reply", self._reply, reply.action, reply.label, "next", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        standby, (x, y) = self.standby, self._player.center
        seat, room = standby.seat, self._player.width
        colour = self.skin.rim[1] if seat is None else seat_colour(canvas, seat)
        canvas.draw(ground(svg.darker(colour, 0.55), self.screen.size), (0, 0), "topleft")
        canvas.draw(
            box(self.screen.inflate(-8, -8).size, 28, rim=colour, width=14), self.screen.center
        )
        if seat is None:
            canvas.draw(icon("phone", 220, GOLD), (x, y - 50))
            canvas.draw(words(self.name, 64, fit=room), (x, y + 160))
        else:
            canvas.draw(portrait(seat, 300), (x, y - 56))
            canvas.draw(name_tag(seat, self.name, 64, Face.DISPLAY, room), (x, y + 160))
        frame = self._text if standby.draw_belongings else self._centred(self._text)
        canvas.draw(panel(self.skin, frame.size), frame.center)
        text = text_block(standby.text, 42, frame.inflate(-48, -24).size, face=Face.BOLD)
        canvas.draw(text, frame.center)
        if standby.draw_belongings:
            standby.draw_belongings(canvas, self._belongings)

    def _centred(self, text: FRect) -> FRect:
        middle = self.screen.centery if not self.is_tall else text.union(self._belongings).centery
        return around((text.centerx, middle), text.size)
