"""No nonsense in any scene may crash the app, spoil a save, or leave nothing to press."""

import importlib
import pkgutil
from random import Random

import pygame
import pytest

import scenes
from game.commands.referee import judge
from scenes.stack.scene import Scene
from scenes.table.scene import TableScene
from tests.scenes import tour
from tests.scenes.monkey import let_loose, mischief

_FIRST_SCREENS = {}


def kinds_of(scene):
    for kind in scene.__subclasses__():
        if kind.__module__.startswith("scenes."):
            yield from kinds_of(kind) if kind.__subclasses__() else [kind]


def first_screens(part, folder):
    """Where a walk first meets each kind of scene."""
    if part not in _FIRST_SCREENS:
        met = [(type(driver.scene), name) for name, driver in tour.screens(part, folder / part)]
        _FIRST_SCREENS[part] = dict(reversed(met))
    return _FIRST_SCREENS[part]


@pytest.mark.trusts_trees
def test_the_tour_passes_every_kind_of_scene(tmp_path):
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        importlib.import_module(module.name)
    met = {kind for part in tour.WALKS for kind in first_screens(part, tmp_path)}
    assert set(kinds_of(Scene)) - met == set()


@pytest.mark.parametrize("part", tour.WALKS)
def test_nonsense_in_any_scene_leaves_a_way_on_and_sound_saves(part, tmp_path):
    for kind, screen in first_screens(part, tmp_path).items():
        assert kind in let_loose(screen, tmp_path / screen, seed=1, steps=25)


@pytest.mark.parametrize("game", ["enigma", "amunre"])
@pytest.mark.parametrize("seats", ["human,hard", "human,easy,human"])
def test_nonsense_never_crashes_and_every_save_replays(driver, game, seats):
    rng = Random(f"{game}{seats}1")
    match, furthest = driver.start(game, seats), 0
    for step in range(500):
        mischief(driver, rng)
        furthest = max(furthest, match.length)
        if not isinstance(driver.stack.scenes[0], TableScene):
            match = driver.start(game, seats)
        elif driver.scene.is_overlay and step % 8 == 0:
            driver.key(pygame.K_ESCAPE)  # or it would spend its time in the help

    assert furthest
    assert not any("error" in judge(path) for path in driver.saved_games())
