"""The button that shows a seat's device, and the dialog that changes it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from pygame import FRect

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import text_block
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
from scenes.kit.controls import Button, Style, Widget, grid, split_top
from scenes.kit.skin import Skin
from scenes.stack.context import Context
from scenes.stack.dialogs import Dialog

_COLUMNS = 3
_PITCH = 96


def device_button(
    name: str,
    rect: FRect,
    seating: Seating,
    device: Device | None,
    action: Callable[[], object],
    style: Style = Style.PLAIN,
) -> Button:
    icon = device.kind.value if device else ""
    return Button(name, rect, action, device_label(seating, device), icon, style)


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

    def __init__(
        self,
        context: Context,
        skin: Skin,
        name: str,
        seat: int,
        held: Mapping[int, Device],
        choose: Callable[[Device | None], object],
    ) -> None:
        super().__init__(context, skin, partial(say, "device.heading", name=name))
        self._seating = context.window.seating
        self._own = held.get(seat)
        self._touch = free_touch_place(device for other, device in held.items() if other != seat)
        self._choose = choose

    @property
    def frame(self) -> FRect:
        frame = FRect(0, 0, 1030, 374 + _PITCH * self._rows)
        return frame.move_to(center=self.screen.center)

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

    @property
    def _rows(self) -> int:
        return -(-len(self._devices) // _COLUMNS)

    def controls(self) -> Iterable[Widget]:
        rects = grid(split_top(self.body, 100)[1], _COLUMNS, self._rows)
        for device, rect in zip(self._devices, rects, strict=False):
            name = "-".join(map(str, self._seating.name_of(device))) if device else "any"
            style = Style.CHOSEN if device == self._own else Style.PLAIN
            yield device_button(
                name, rect, self._seating, device, partial(self._take, device), style
            )
        yield from super().controls()

    def admit_action(self, event: ActionEvent) -> bool:
        if device := joining_device(event):
            self._take(device)
        return device is None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        room = split_top(self.body, 100)[0]
        canvas.draw(text_block(say("device.how"), 27, room.size, self.skin.soft), room.center)

    def _take(self, device: Device | None) -> None:
        self._choose(device)
        self.close()
