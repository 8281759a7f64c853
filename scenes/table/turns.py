"""On a couch, keeps each device to its own player's turn."""

from pygame import Vector2

from game.base.text import say
from scenes.input.devices import Action, ActionEvent, Device, DeviceKind
from scenes.input.pointer import control_at
from scenes.stack.pausing import pause_for_all
from scenes.stack.scene import Scene
from scenes.table.device_dialog import device_label
from scenes.table.session import AnySession

# What players can do when it is not their turn.
_ANYBODYS_ACTIONS = (Action.BACK, Action.HELP, Action.EXPLAIN, Action.OTHER)
_ANYBODYS_CONTROLS = ("menu", "undo", "log", "costs")


def admit_action(scene: Scene, session: AnySession, seat: int | None, event: ActionEvent) -> bool:
    """Return whether a key or a pad's button counts while `seat` is in turn."""
    if event.action is Action.BACK and not may_act(session, seat, event.device):
        # The scene's `back` is not called, since it may drop what the actor has chosen.
        pause_for_all(scene, event.device, session.pause)
        return False
    return event.action in _ANYBODYS_ACTIONS or _admit(scene, session, seat, event.device)


def admit_press(
    scene: Scene, session: AnySession, seat: int | None, device: Device, point: Vector2
) -> bool:
    """Return whether a click or a touch counts while `seat` is in turn."""
    control = control_at(scene, point)
    is_anybodys = control is not None and control.name in _ANYBODYS_CONTROLS
    return is_anybodys or _admit(scene, session, seat, device)


def may_act(session: AnySession, seat: int | None, device: Device) -> bool:
    if seat is None or not session.on_couch:
        return True
    return session.context.window.seating.may_act(seat, device)


def _admit(scene: Scene, session: AnySession, seat: int | None, device: Device) -> bool:
    """Return whether a device is that of the seat in turn, or else say whose turn it is."""
    if seat is None:
        return True
    seating = session.context.window.seating
    if device.kind is DeviceKind.PAD:
        seating.replace_unplugged(seat, device)
    if not (admitted := may_act(session, seat, device)):
        held = device_label(seating, seating.device_of(seat))
        scene.refuse(say("couch.not_yours", name=session.name_of(seat), device=held))
    return admitted
