"""The log of a game: each event in words, the latest first."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.base.text import Phrase, say
from game.core.protocol import EventT, TableT
from scenes import theme
from scenes.draw import svg
from scenes.kit.players import seat_colour
from scenes.stack.reader import ReaderDialog
from scenes.stack.scene import Scene
from scenes.table.session import AnySession
from scenes.ui import Child, Tool

Names = Callable[[int], str]


def subject(event: object) -> int | None:
    """Return the seat that an event is about, if it is about one."""
    seat: int | None = getattr(event, "seat", None)
    return seat


def log_button(
    scene: Scene,
    session: AnySession,
    describe: Callable[[EventT, TableT, Names], Phrase],
    details: Callable[[EventT, TableT, Names], Iterable[str]],
) -> Child:
    """Return the button that opens the log, if the table allows one."""

    def lines() -> Iterator[tuple[str, str]]:
        # The log never runs ahead of the screen.
        history, unshown = session.match.history, len(session.timeline) - session.awaits_continue
        steps = history[: len(history) - unshown]
        if not steps:
            yield say("log.empty"), theme.TEXT
        for step in reversed(steps):
            seat, told = subject(step.event), (step.event, step.table, session.name_of)
            colour = (
                theme.GOLD if seat is None else svg.lighter(seat_colour(scene.canvas, seat), 0.5)
            )
            yield "".join(span.words for span in describe(*told)), colour
            yield from ((f"– {line}", theme.TEXT) for line in details(*told))

    def open_log() -> None:
        reader = ReaderDialog(scene.context, scene.skin, partial(say, "log.heading"), lines)
        scene.push(reader, fade=False)

    button = Tool("log", say("button.log"), open_log, "log", aside=True)
    return button if session.policy.allows_log else None
