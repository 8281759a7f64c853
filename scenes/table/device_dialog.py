"""The button that shows a seat's device, and the dialog that changes it."""

from collections.abc import Callable, Mapping
from functools import partial

from game.base.text import say
from scenes.input.devices import (
    KEYBOARD,
    KEYBOARD_HALVES,
    MOUSE,
    Action,
    ActionEvent,
    Device,
    DeviceKind,
    free_touch_place,
)
from scenes.input.seating import Seating
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog, message
from scenes.theme import Width
from scenes.ui import Button, Column, FormFactor, Grid, Node

_COLUMNS = 3


def device_button(
    name: str,
    seating: Seating,
    device: Device | None,
    action: Callable[[], object],
    chosen: bool = False,
) -> Button:
    icon, label = device.kind.value if device else "", device_label(seating, device)
    tip = say(f"device.half_tip.{device.number}") if device and device in KEYBOARD_HALVES else ""
    return Button(name, label, action, icon, chosen=chosen, tip=tip)


def device_label(seating: Seating, device: Device | None) -> str:
    if device is None:
        return say("device.any")
    if device in seating.phones:
        return seating.phones[device]
    if seating.is_unplugged(device):
        return say("device.unplugged")
    kind, number = seating.name_of(device)
    return say(
        f"device.keys.{number}" if kind is DeviceKind.KEYS else f"device.{kind}", number=number + 1
    )


def joining_device(event: ActionEvent) -> Device | None:
    """Return the pad or the half of the keyboard that asks for a seat by this press, if any."""
    if event.device.kind is DeviceKind.PAD:
        return event.device if event.action is Action.FLIP else None
    is_half = event.device in KEYBOARD_HALVES and event.action is Action.OTHER
    return event.device if is_half else None


class DeviceDialog(Dialog):
    """Offers every device, also those that other seats hold: such seats take turns with it."""

    most_width = Width.WIDE_DIALOG

    def __init__(
        self,
        context: Context,
        skin: Skin,
        name: str,
        seat: int,
        held: Mapping[int, Device],
        choose: Callable[[Device | None], object],
    ) -> None:
        super().__init__(context, skin)
        self._name = name
        self._seating = context.window.seating
        self._own = held.get(seat)
        self._touch = free_touch_place(device for other, device in held.items() if other != seat)
        self._choose = choose

    def heading(self) -> str:
        return say("device.heading", name=self._name)

    def content(self, form: FormFactor) -> Node:
        return Column(
            message(say("device.how")), Grid(*map(self._button, self._devices), columns=_COLUMNS)
        )

    def admit_action(self, event: ActionEvent) -> bool:
        if device := joining_device(event):
            self.close_then(self._choose, device)
        return device is None and super().admit_action(event)

    @property
    def _devices(self) -> list[Device | None]:
        touch = self._own if self._own and self._own.kind is DeviceKind.TOUCH else self._touch
        return [
            None,
            MOUSE,
            touch,
            KEYBOARD,
            *KEYBOARD_HALVES,
            *self._seating.pads,
            *self._seating.phones,
        ]

    def _button(self, device: Device | None) -> Node:
        name = "-".join(map(str, self._seating.name_of(device))) if device else "any"
        take = partial(self.close_then, self._choose, device)
        return device_button(name, self._seating, device, take, device == self._own)
