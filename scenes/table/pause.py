"""The pause menu, and the dialog that hands seats to bots and back."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.base.text import say
from game.core.seats import SeatKind
from scenes.app.app import App
from scenes.draw.canvas import Canvas
from scenes.kit.controls import Button, Style, choice, side_by_side, stacked
from scenes.kit.form import Field
from scenes.kit.players import name_tag
from scenes.menus.settings import SettingsDialog
from scenes.stack.dialogs import Confirm, Dialog

if TYPE_CHECKING:
    from scenes.table.scene import AnyTableScene

_SEAT_PITCH = 88


class Pause(Dialog):
    size = (600, 860)

    def __init__(self, app: App, table: "AnyTableScene") -> None:
        super().__init__(app, table.skin, partial(say, "pause.heading"))
        self._table = table

    def fields(self) -> Iterable[Field]:
        app, flow = self.app, self.app.flow
        entries: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("resume", "play", self.back),
            ("rules", "learn", flow.show_help),
            ("settings", "settings", lambda: app.push(SettingsDialog(app, self.skin))),
            ("seats", "bot", lambda: app.push(Seats(app, self._table))),
            ("restart", "reset", self._ask_to_restart),
            ("leave", "home", flow.to_title),
            ("quit", "close", flow.quit),
        )
        rects = stacked(self.body.union(self.footer), len(entries), 20)
        for (name, icon, action), rect in zip(entries, rects, strict=True):
            style = Style.PRIMARY if name == "resume" else Style.PLAIN
            yield Button(name, rect, action, say(f"pause.{name}"), icon, style)

    def _ask_to_restart(self) -> None:
        flow = self.app.flow
        restart = partial(flow.start_fresh, self._table.match.rematch())
        self.app.push(Confirm(self.app, self.skin, "restart", restart))


class Seats(Dialog):
    def __init__(self, app: App, table: "AnyTableScene") -> None:
        super().__init__(app, table.skin, partial(say, "pause.seats"))
        self.size = (1180, 270 + _SEAT_PITCH * len(table.match.seats))
        self._table = table

    def fields(self) -> Iterable[Field]:
        for seat, who in enumerate(self._table.match.seats):
            line = self._line(seat)
            rects = side_by_side(
                FRect(line.right - 680, line.y, 680, line.height), len(SeatKind), 8
            )
            for player, rect in zip(SeatKind, rects, strict=True):
                action, label = (
                    partial(self._table.hand_over, seat, player),
                    say(f"player.{player}"),
                )
                yield choice(f"seat-{seat}-{player}", rect, label, who.player is player, action)
        yield from super().fields()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for seat, who in enumerate(self._table.match.seats):
            tag = name_tag(seat, who.shown_name, 38, self.skin.heading, 400)
            canvas.draw(tag, self._line(seat).midleft, "left")

    def _line(self, seat: int) -> FRect:
        return FRect(self.body.x, self.body.y + seat * _SEAT_PITCH, self.body.width, 74)
