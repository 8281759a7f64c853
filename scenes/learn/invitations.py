"""The cards that offer a tutorial, and a real game after it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from game.base.text import say
from game.learn.script import is_tutorial_due, offered_key
from game.match.registry import GAMES
from game.solo.ready_table import first_table
from scenes.learn.banner import game_banner
from scenes.menus.title_art import night_sky
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialog import dimming
from scenes.stack.scene import Pop, Push, Scene
from scenes.table.game_screens import screens_of
from scenes.ui import Button, Fitted, FormFactor, Layers, Node, Style


class Invitation(Scene):
    topic: ClassVar[str]

    def __init__(self, context: Context, game: str, accept: Callable[[], object]) -> None:
        super().__init__(context)
        self.game = game
        self.skin = screens_of(game).skin
        self._accept = accept

    def build(self, form: FormFactor) -> Node:
        no = Button("no", say(f"{self.topic}.no"), self.back, grow=2)
        yes = Button(
            "yes", say(f"{self.topic}.yes"), self._accept, "play", style=Style.PRIMARY, grow=3
        )
        ground = dimming() if self.is_overlay else Fitted(night_sky)
        return Layers(ground, game_banner(self.game, self.topic, no, yes))


class TutorialOffer(Invitation):
    topic = "learn.welcome"
    back_to = Pop()

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context, game, partial(context.go, routes.Tutorial(game, from_setup=True)))


class TutorialDone(Invitation):
    topic = "learn.graduation"
    is_overlay = True
    back_to = routes.Title()

    def __init__(self, context: Context, game: str, variant: str = "") -> None:
        """A lesson in a choice of rules leads to a game by those rules."""
        rules = (key for key, option in GAMES[game].options.items() if option.is_rule and variant)
        table = replace(first_table(game, context.players), options=dict.fromkeys(rules, variant))
        super().__init__(context, game, partial(context.go, routes.NewGame(table)))


class BackToSetup(Invitation):
    """Ends a tutorial that was entered from set-up."""

    topic = "learn.back_to_setup"
    is_overlay = True
    back_to = routes.Title()

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context, game, partial(context.go, routes.Setup(game)))


def offer_tutorial(context: Context, game: str) -> None:
    """Offer a game's tutorial once, and never to somebody who has set that game up before."""
    if is_tutorial_due(context.settings, game):
        context.settings.mark_seen(offered_key(game))
        context.go(Push(TutorialOffer(context, game)))
