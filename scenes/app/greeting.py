"""The questions that may come before the title is used."""

from functools import partial

from game.match.registry import GAMES
from game.storage.players import Profile
from scenes.kit.skin import LAPIS
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.scene import Push


def greet(context: Context) -> None:
    """Ask who is playing, at the first launch or if the list of players has been lost."""
    players = context.players

    def choose(player: Profile) -> None:
        players.choose(player)
        context.go(routes.Title())

    if players.current_is_a_guess:
        from scenes.table.people import PersonDialog

        context.go(Push(PersonDialog(context, LAPIS, choose)))
    elif not players.current.name and not context.settings.has_seen("welcome"):
        from scenes.learn.invitations import offer_tutorial
        from scenes.solo.welcome import WelcomeDialog

        context.settings.mark_seen("welcome")
        first_lesson = partial(offer_tutorial, context, next(iter(GAMES)))
        context.go(Push(WelcomeDialog(context, first_lesson)))
