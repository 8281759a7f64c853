"""The buttons beneath a result or a leaderboard."""

from collections.abc import Callable
from functools import partial

from game.base.text import say
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import NextVisitor
from scenes.stack.routes import Route, Title
from scenes.theme import KioskSize, Width
from scenes.ui import Button, Grid, Node, Style


def exit_row(
    context: KioskContext,
    play: Route,
    label: str,
    urges_play: bool = True,
    go: Callable[[Route], object] | None = None,
) -> Node:
    """Return the ways on. With a limit, "Next player" is gold, and in the end the only one."""
    visit, go = context.visit, go or context.go
    leave = partial(go, NextVisitor())
    games = Button("games", say("kiosk.board.games"), partial(go, Title()), "home")
    style = Style.PRIMARY if urges_play and not visit.is_limited else Style.PLAIN
    again = Button("again", label, partial(go, play), "play", style=style)
    buttons = [Button("done", say("kiosk.board.done"), leave, "confirm"), games, again]
    if visit.is_limited:
        last = Button("done", say("kiosk.board.next"), leave, "friends", style=Style.PRIMARY)
        buttons = [last] if visit.is_used_up else [again, games, last]
    width = Width.NARROW_DIALOG * len(buttons)
    return Grid(*buttons, columns=len(buttons), height=KioskSize.BUTTON, most_width=width)
