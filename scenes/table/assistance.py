"""Asking for a hint or an undo: the warning that the table's policy wants, and whose consent."""

from collections.abc import Callable
from functools import partial

from scenes.stack.dialogs import confirm
from scenes.stack.scene import Scene
from scenes.table import turns
from scenes.table.session import AnySession
from scenes.table.undo_request import UndoRequest


def ask_for_hint(scene: Scene, session: AnySession) -> None:
    scene.input.tips.clear()  # an open one may cover what the hint compares
    after_warning(scene, session, session.ask_for_hint)


def ask_to_undo(scene: Scene, session: AnySession) -> None:
    """Take back the asker's own move. Anybody else's needs the consent of its player."""
    after_warning(scene, session, partial(_seek_consent, scene, session))


def after_warning(scene: Scene, session: AnySession, use: Callable[[], None]) -> None:
    confirm(scene, session.policy.help_warning(session), use)


def _seek_consent(scene: Scene, session: AnySession) -> None:
    if (seat := session.match.undo_seat()) is None:
        return
    device = scene.input.device
    holds_seat = scene.context.window.seating.holders(device) == [seat]
    is_in_turn = seat == session.asked and turns.may_act(session, seat, device)
    if holds_seat or is_in_turn or not session.on_couch:
        session.undo()
    else:
        scene.push(
            UndoRequest(scene.context, scene.skin, seat, session.name_of(seat), session.undo)
        )
