"""What is offered before a tutorial, and after it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.base.text import say
from game.core.seats import Seat, SeatKind, default_name
from game.learn.script import offered_mark
from game.match.match import MatchConfig
from scenes.app.app import App
from scenes.draw.canvas import Canvas
from scenes.kit.controls import Button, Control, Style, around
from scenes.kit.panels import veil
from scenes.learn import banner
from scenes.menus.title_art import night_sky
from scenes.stack.scene import Scene


class Invitation(Scene):
    topic: ClassVar[str]

    def __init__(self, app: App, game: str, accept: Callable[[], object]) -> None:
        super().__init__(app)
        self.game = game
        self.skin = banner.SKINS[game]
        self._accept = accept

    def controls(self) -> Iterator[Control]:
        line = banner.button_row(self._frame)
        no, yes = FRect(line.topleft, (272, line.h)), line.move_to(w=440, right=line.right)
        yield Button("no", no, self.back, say(f"{self.topic}.no"))
        yield Button("yes", yes, self._accept, say(f"{self.topic}.yes"), "play", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        ground = veil(self.screen.size, 0.72) if self.is_overlay else night_sky(self.screen.size)
        canvas.draw(ground, self.screen.center)
        banner.draw_banner(canvas, self._frame, self.game, self.topic)

    @property
    def _frame(self) -> FRect:
        return around(self.screen.center, banner.SIZE)


class Welcome(Invitation):
    topic = "learn.welcome"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game, partial(app.flow.to_tutorial, game))

    def back(self) -> None:
        self.app.pop()


class Graduation(Invitation):
    topic = "learn.graduation"
    is_overlay = True

    def __init__(self, app: App, game: str) -> None:
        players = SeatKind.HUMAN, SeatKind.EASY, SeatKind.EASY
        seats = tuple(Seat(default_name(seat), player) for seat, player in enumerate(players))
        super().__init__(app, game, partial(app.flow.start_fresh, MatchConfig(game, seats)))

    def back(self) -> None:
        self.app.flow.to_title()


def offer_tutorial(app: App, game: str) -> None:
    """Once, and never to somebody who has set up this game before."""
    settings = app.settings
    if not settings.has_seen(offered_mark(game)) and settings.last_table(game) is None:
        settings.mark_seen(offered_mark(game))
        app.push(Welcome(app, game))
