"""The pause menu, and the dialog that hands seats to bots and back."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.base.text import say
from game.core.seats import SeatKind
from scenes.draw.canvas import Canvas
from scenes.kit.controls import Widget, choice, side_by_side
from scenes.kit.players import name_tag
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm, Dialog, MenuEntry, PauseMenu
from scenes.table.scene import AnyTableScene

_SEAT_PITCH = 88


class Pause(PauseMenu):
    def __init__(self, context: Context, table: AnyTableScene) -> None:
        self._table = table
        super().__init__(context, table.skin)

    def more_entries(self) -> Iterable[MenuEntry]:
        if self._table.on_couch and self._table.match.can_undo():
            # A pad whose turn has passed cannot move the focus to the table's own button.
            undo = partial(self.close_then, self._table.ask_to_undo)
            yield MenuEntry("undo", say("button.undo"), "undo", undo)
        yield MenuEntry("seats", say("pause.seats"), "bot", self._edit_seats)
        yield MenuEntry("restart", say("pause.restart"), "reset", self._ask_to_restart)
        yield MenuEntry("leave", say("pause.leave"), "home", partial(self.go, routes.Title()))
        yield MenuEntry("quit", say("pause.quit"), "close", partial(self.go, routes.Quit()))

    def _edit_seats(self) -> None:
        self.push(Seats(self.context, self._table))

    def _ask_to_restart(self) -> None:
        restart = partial(self.go, routes.NewGame(self._table.match.rematch()))
        self.push(Confirm(self.context, self.skin, "restart", restart))


class Seats(Dialog):
    def __init__(self, context: Context, table: AnyTableScene) -> None:
        super().__init__(context, table.skin, partial(say, "pause.seats"))
        self.size = (1180, 270 + _SEAT_PITCH * len(table.match.seats))
        self._table = table

    def controls(self) -> Iterable[Widget]:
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
        yield from super().controls()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for seat, who in enumerate(self._table.match.seats):
            tag = name_tag(seat, who.shown_name, 38, self.skin.heading, 400)
            canvas.draw(tag, self._line(seat).midleft, "left")

    def _line(self, seat: int) -> FRect:
        return FRect(self.body.x, self.body.y + seat * _SEAT_PITCH, self.body.width, 74)
