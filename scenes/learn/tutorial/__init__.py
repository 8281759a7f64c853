"""The tutorials: the real tables and the real race, with a script for a rival and a guide."""

from collections.abc import Callable

from game.learn.script import Script, offered_mark
from scenes.app.app import App
from scenes.learn.tutorial.amunre import AmunReTutorial
from scenes.learn.tutorial.enigma import EnigmaTutorial
from scenes.table.scene import AnyTableScene

_TABLES: dict[str, Callable[[App, Script], AnyTableScene]] = {
    "enigma": EnigmaTutorial,
    "amunre": AmunReTutorial,
}


def tutorial(app: App, game: str) -> AnyTableScene:
    app.settings.mark_seen(offered_mark(game))
    return _TABLES[game](app, Script.load(game))
