"""A walk past every screen and dialog, with the most seats and the longest names.

A walk takes a driver, brings up one screen after another, and yields the name of each.
"""

from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import count
from random import Random
from unittest.mock import patch

from game.base.text import DEFAULT_LANGUAGE
from tests.scenes.driver import SMALL, Driver
from tests.scenes.kiosk.visitor import PUZZLES, Visitor
from tests.scenes.repeats import remembering_results
from tests.scenes.tour import (
    arcade,
    editor,
    event,
    games,
    kiosk,
    learning,
    menus,
    phones,
    solo,
    splits,
    tables,
)

WALKS = {
    "menus": menus.walk,
    "enigma": tables.enigma,
    "race": tables.races,
    "split": splits.walk,
    "amunre": tables.amunre,
    "phones": phones.walk,
    "help": learning.help_pages,
    "tutorial": learning.tutorials,
    "arcade": arcade.walk,
    "solo": solo.walk,
    "journey": solo.journey,
    "editor": editor.walk,
    "kiosk": kiosk.walk,
    "staff": kiosk.staff,
    "event": event.walk,
}
_DRIVERS = {
    "editor": editor.with_own_levels,
    "kiosk": Visitor,
    "staff": Visitor,
    "event": partial(Visitor, config=PUZZLES),
}
_DRAWING_LOTS = (
    "scenes.app.game_routes",
    "scenes.app.arcade_routes",
    "scenes.app.solo_routes",
    "scenes.app.journey_routes",
    "scenes.kiosk.runs",
    "scenes.kiosk.duel.demo",
    "scenes.kiosk.attract",
    "game.kiosk.demo_game",
)


def screens(part, folder, size=SMALL):
    """The driver at each screen of a walk, with its name. Nothing is painted on the way there."""
    with ExitStack() as stack:
        for module in _DRAWING_LOTS:
            stack.enter_context(patch(f"{module}.fresh_seed", count(11).__next__))
        stack.enter_context(patch("game.kiosk.score.secrets.randbelow", Random(0).randrange))
        stack.enter_context(remembering_results())
        player = _DRIVERS.get(part, Driver)
        driver = stack.enter_context(closing(player(folder, size=size)))
        driver.app.draw = _unpainted
        for name in WALKS[part](driver):
            del driver.app.draw
            yield f"{part}-{name}", driver
            driver.app.draw = _unpainted
            driver.speak(DEFAULT_LANGUAGE)


@contextmanager
def at(screen, folder):
    """The driver at one screen."""
    with closing(screens(screen.partition("-")[0], folder)) as walk:
        with patch("tests.scenes.stale_trees.described", lambda _: None):  # other tests check these
            there = next(driver for name, driver in walk if name == screen)
        yield there


def is_own_name(text):
    """A player's long name, standing alone, may be shrunk and shortened."""
    return text in (*games.NAMES, *kiosk.NAMES)


def _unpainted():
    pass
