"""The buttons beneath a result or a leaderboard."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.base.text import say
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import NextVisitor
from scenes.kit.controls import Button, Style, around, side_by_side
from scenes.stack.routes import Route, Title


def exit_buttons(
    context: KioskContext, footer: FRect, play: Route, label: str, urges_play: bool = True
) -> Iterator[Button]:
    """Yield the ways on. With a limit, "Next player" is gold, and in the end the only one."""
    visit, leave = context.visit, partial(context.go, NextVisitor())
    done, games, again = side_by_side(footer, 3, 24)
    if visit.is_limited:
        rect = around(footer.center, (560, footer.height)) if visit.is_used_up else again
        yield Button("done", rect, leave, say("kiosk.board.next"), "friends", Style.PRIMARY)
        again = done
    else:
        yield Button("done", done, leave, say("kiosk.board.done"), "confirm")
    if not visit.is_used_up:
        yield Button("games", games, partial(context.go, Title()), say("kiosk.board.games"), "home")
        style = Style.PRIMARY if urges_play and not visit.is_limited else Style.PLAIN
        yield Button("again", again, partial(context.go, play), label, "play", style)
