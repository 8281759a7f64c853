"""The dialog that asks a player whether their move may be taken back."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Vector2

from game.base.text import say
from scenes.input.devices import Action, ActionEvent, Device
from scenes.input.pointer import control_at
from scenes.kit.players import portrait
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.stack.phone_pane import OnPhone, PhonePane
from scenes.theme import Gap, IconSize
from scenes.ui import Button, Child, FormFactor, Image, Node, Paragraph, Plain, Row, Style


class UndoRequest(Dialog):
    """Asks a move's player. Only their device can agree. The asker, or a click, can withdraw."""

    def __init__(
        self, context: Context, skin: Skin, seat: int, name: str, undo: Callable[[], None]
    ) -> None:
        super().__init__(context, skin)
        self._seat = seat
        self._name = name
        self._agree = partial(self.close_then, undo)
        self._on_phone: PhonePane | None = None

    def heading(self) -> str:
        return say("undo.ask", name=self._name)

    def content(self, form: FormFactor) -> Node:
        whose = Paragraph(say("undo.whose", name=self._name), grow=1)
        return Row(Image(portrait(self._seat, IconSize.HUGE)), whose, gap=Gap.WIDE)

    def buttons(self) -> Sequence[Child]:
        return (
            Button("yes", say("undo.agree"), self._agree, "undo", style=Style.DANGER, grow=1),
            Button("no", say("undo.decline"), self.back, style=Style.PRIMARY, grow=1),
        )

    def on_phone(self, phone: Device) -> OnPhone:
        if self.context.window.seating.seat_of(phone) != self._seat:
            return None
        self._on_phone = self._on_phone or _OnPhone(phone, self)
        return self._on_phone

    def admit_action(self, event: ActionEvent) -> bool:
        askers = self.players_with(self.opener or event.device)
        is_withdrawn = event.action is Action.BACK and askers == self.players_with(event.device)
        return is_withdrawn or self._admit(event.device)

    def admit_press(self, device: Device, point: Vector2) -> bool:
        control = control_at(self, point)
        return control is None or control.name == "no" or self._admit(device)

    def _admit(self, device: Device) -> bool:
        is_theirs = self.context.window.seating.may_act(self._seat, device)
        if not is_theirs:
            self.refuse(say("undo.not_yours", name=self._name))
        return is_theirs


class _OnPhone(PhonePane):
    """Shows the same question on the phone of the seat that is asked."""

    is_form = True

    def __init__(self, phone: Device, request: UndoRequest) -> None:
        super().__init__((phone,), request.canvas)
        self.skin = request.skin
        self._build = request.build

    def build(self, form: FormFactor) -> Node:
        return Plain(self._build(form))
