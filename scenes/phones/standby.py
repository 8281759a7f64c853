"""The pane of a phone that waits: whose it is, what is going on, and the scores."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.base.text import languages
from scenes import theme
from scenes.draw import svg
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.kit.language import own_name
from scenes.kit.panels import box
from scenes.kit.players import portrait, seat_colour, symbol
from scenes.stack.phone_pane import PhonePane, Standby
from scenes.theme import Gap, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Column,
    FormFactor,
    Icon,
    Image,
    Layers,
    Node,
    Painted,
    Panel,
    Paragraph,
    Recess,
    Row,
    Style,
    Tabular,
    Text,
)

_RIM = 14


class StandbyPane(PhonePane):
    """Shows a `Standby`. Nothing in it moves, so no picture is sent while it stays."""

    def __init__(self, canvas: Canvas, guest_name: str, speak: Callable[[str], None]) -> None:
        super().__init__((), canvas)
        self.standby = Standby("")
        self.names: Sequence[str] = ()  # of the table's seats, if there is a table
        self._guest_name = guest_name
        self._speak = speak

    @property
    def name(self) -> str:
        seat = self.standby.seat
        return self._guest_name if seat is None or not self.names else self.names[seat]

    def question(self) -> object:
        return self.standby.text, [reply.label for reply in self.standby.replies.values()]

    def watched(self) -> object:
        standby = self.standby
        has_belongings = standby.draw_belongings is not None
        return self.question(), standby.seat, standby.scores, self.names, has_belongings

    def build(self, form: FormFactor) -> Node:
        standby = self.standby
        replies = [
            Button(
                name,
                reply.label,
                partial(self._reply, name),
                grow=1,
                height=IconSize.BADGE,
                style=Style.PRIMARY if name == "reply" else Style.PLAIN,
            )
            for name, reply in reversed(standby.replies.items())
        ]
        news = Paragraph(standby.text, TypeSize.FIGURE, face=Typeface.BOLD, align=Align.CENTRE)
        belongings = Painted(self._draw_belongings, height=IconSize.HUGE)
        mine = Column(
            self._owner(form),
            Panel(news, grow=1),
            belongings if standby.draw_belongings else None,
            grow=1,
        )
        table = Along(mine, self._scores(form), grow=1)
        page = Column(table, Row(*replies) if replies else None)
        return Layers(Painted(self._draw_ground), Layers(page, padding=Gap.LOOSE))

    def _owner(self, form: FormFactor) -> Node:
        seat, size = self.standby.seat, IconSize.HUGE if form.is_tall else IconSize.BADGE
        known = languages()
        other = known[(known.index(form.language) + 1) % len(known)]
        return Row(
            Icon("phone", size) if seat is None else Image(portrait(seat, size), width=size),
            Text(self.name, TypeSize.HEADING, face=Typeface.DISPLAY, grow=1),
            Button("language", own_name(other), partial(self._speak, other), aside=True),
        )

    def _scores(self, form: FormFactor) -> Child:
        scores = self.standby.scores
        if not scores or len(scores) != len(self.names):
            return None
        rows = (
            (
                Image(symbol(seat, IconSize.USUAL), width=IconSize.USUAL),
                Text(self.names[seat], TypeSize.LARGE, colour),
                Text(f"{scores[seat]}", TypeSize.LARGE, colour, align=Align.END),
            )
            for seat in range(len(scores))
            for colour in [theme.GOLD if seat == self.standby.seat else theme.TEXT]
        )
        return Recess(
            Column(Tabular(*rows, growing=[1]), pack=Align.CENTRE), least_width=Width.SIDEBAR
        )

    def _reply(self, name: str) -> None:
        """Run the action of the latest `Standby`, since scenes make a new one in every frame."""
        self.standby.replies[name].action()

    def _draw_belongings(self, canvas: Canvas, rect: FRect) -> None:
        if self.standby.draw_belongings:
            self.standby.draw_belongings(canvas, rect)

    def _draw_ground(self, canvas: Canvas, rect: FRect) -> None:
        seat = self.standby.seat
        colour = self.skin.rim[1] if seat is None else seat_colour(canvas, seat)
        canvas.fill(rect, svg.darker(colour, 0.55))
        rim = rect.inflate(-Gap.TIGHT, -Gap.TIGHT)
        canvas.draw(box(rim.size, 2 * _RIM, rim=colour, width=_RIM), rect.center)
