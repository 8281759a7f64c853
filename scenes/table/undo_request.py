"""The dialog that asks a player whether their move may be taken back."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import Vector2

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import text_block
from scenes.input.devices import Action, ActionEvent, Device
from scenes.input.pointer import control_at
from scenes.kit.controls import Button, Style, Widget, side_by_side, split_left
from scenes.kit.players import portrait
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.dialogs import Dialog
from scenes.stack.phone_pane import Reply, Standby


class UndoRequest(Dialog):
    """Only the device of the seat that made the move can agree. Anybody can decline."""

    size = (940, 440)

    def __init__(
        self, context: Context, skin: Skin, seat: int, name: str, undo: Callable[[], None]
    ) -> None:
        super().__init__(context, skin, partial(say, "undo.ask", name=name))
        self._seat = seat
        self._name = name
        self._agree = partial(self.close_then, undo)

    def controls(self) -> Iterable[Widget]:
        left, right = side_by_side(self.footer, 2, 24)
        yield Button("yes", left, self._agree, say("undo.agree"), "undo", Style.DANGER)
        yield Button("no", right, self.back, say("undo.decline"), "", Style.PRIMARY)

    def on_phone(self, phone: Device) -> Standby | None:
        if self.context.window.seating.seat_of(phone) != self._seat:
            return None
        return Standby(self.heading(), self._seat, Reply(say("undo.agree"), self._agree))

    def admit_action(self, event: ActionEvent) -> bool:
        return event.action is Action.BACK or self._admit(event.device)

    def admit_press(self, device: Device, point: Vector2) -> bool:
        control = control_at(self, point)
        return control is None or control.name == "no" or self._admit(device)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        left, right = split_left(self.body, 160, 24)
        canvas.draw(portrait(self._seat, 150), left.center)
        canvas.draw(text_block(say("undo.whose", name=self._name), 30, right.size), right.center)

    def _admit(self, device: Device) -> bool:
        is_theirs = self.context.window.seating.may_act(self._seat, device)
        if not is_theirs:
            self.refuse(say("undo.not_yours", name=self._name))
        return is_theirs
