"""The cards that offer a tutorial, and a real game after it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.base.text import say
from game.core.seats import Seat, SeatKind, default_name
from game.learn.script import offered_key
from game.match.match import MatchConfig
from scenes.draw.canvas import Canvas
from scenes.kit.controls import Button, Control, Style, around
from scenes.kit.panels import dim_overlay
from scenes.learn import banner
from scenes.menus.title_art import night_sky
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.scene import Push, Scene


class Invitation(Scene):
    topic: ClassVar[str]

    def __init__(self, context: Context, game: str, accept: Callable[[], object]) -> None:
        super().__init__(context)
        self.game = game
        self.skin = banner.SKINS[game]
        self._accept = accept

    def controls(self) -> Iterator[Control]:
        line = banner.button_row(self._frame)
        no, yes = FRect(line.topleft, (272, line.h)), line.move_to(w=440, right=line.right)
        yield Button("no", no, self.back, say(f"{self.topic}.no"))
        yield Button("yes", yes, self._accept, say(f"{self.topic}.yes"), "play", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        ground = (
            dim_overlay(self.screen.size, 0.72) if self.is_overlay else night_sky(self.screen.size)
        )
        canvas.draw(ground, self.screen.center)
        banner.draw_banner(canvas, self._frame, self.game, self.topic)

    @property
    def _frame(self) -> FRect:
        return around(self.screen.center, banner.SIZE)


class TutorialOffer(Invitation):
    topic = "learn.welcome"

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context, game, partial(context.go, routes.Tutorial(game, from_setup=True)))

    def back(self) -> None:
        self.close()


class TutorialDone(Invitation):
    topic = "learn.graduation"
    is_overlay = True

    def __init__(self, context: Context, game: str) -> None:
        players = SeatKind.HUMAN, SeatKind.EASY, SeatKind.EASY
        seats = tuple(Seat(default_name(seat), player) for seat, player in enumerate(players))
        super().__init__(
            context, game, partial(context.go, routes.NewGame(MatchConfig(game, seats)))
        )

    def back(self) -> None:
        self.go(routes.Title())


class BackToSetup(Invitation):
    """Ends a tutorial that was entered from set-up."""

    topic = "learn.back_to_setup"
    is_overlay = True

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context, game, partial(context.go, routes.Setup(game)))

    def back(self) -> None:
        self.go(routes.Title())


def offer_tutorial(context: Context, game: str) -> None:
    """Offer a game's tutorial once, and never to somebody who has set that game up before."""
    settings = context.settings
    if not settings.has_seen(offered_key(game)) and settings.last_table(game) is None:
        settings.mark_seen(offered_key(game))
        context.go(Push(TutorialOffer(context, game)))
