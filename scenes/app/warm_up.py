"""Loads, behind the title, what would otherwise hold up the first screen after it."""

import contextlib

from game.base.errors import SandglassError
from game.base.text import catalogue, languages
from game.match.registry import GAMES
from scenes.app.flow import Flow
from scenes.kit.form import load_manager


def warm_up(flow: Flow) -> None:
    load_manager()
    for language in languages():
        catalogue(language)
    for game in GAMES:
        with contextlib.suppress(SandglassError):  # it is reported when the game is chosen
            flow.scenery(game)
