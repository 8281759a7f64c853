"""Doing what may fail for a reason that the player should read."""

from collections.abc import Callable

from game.base.errors import SandglassError
from scenes.stack.context import Context
from scenes.stack.scene import Push


def attempt(context: Context, job: Callable[[], None]) -> None:
    """Do a job, or show in a dialog why it could not be done."""
    try:
        job()
    except SandglassError as error:
        from scenes.stack.reader import dialog_about

        context.go(Push(dialog_about(context, error)))
