"""The tutorials: the real tables and the real race, with a script for a rival and a guide."""

from collections.abc import Callable

from game.learn.script import Script, offered_key
from scenes.learn.tutorial.amunre import amunre_tutorial
from scenes.learn.tutorial.enigma import enigma_tutorial
from scenes.learn.tutorial.guide import Guide
from scenes.stack.context import Context
from scenes.stack.routes import Tutorial
from scenes.table.scene import AnyTableScene

_TABLES: dict[str, Callable[[Context, Guide], AnyTableScene]] = {
    "enigma": enigma_tutorial,
    "amunre": amunre_tutorial,
}


def tutorial(context: Context, route: Tutorial) -> AnyTableScene:
    context.settings.mark_seen(offered_key(route.game))
    guide = Guide(Script.load(route.game, route.variant), route, context.players.current.seat)
    return _TABLES[route.game](context, guide)
