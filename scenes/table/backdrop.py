"""A game's scenery behind a page."""

from game.levels.scenery import Scenery
from scenes.draw.scenery import draw_backdrop
from scenes.stack.scene import Scene
from scenes.ui.images import PaintFunction


def backdrop(scene: Scene, scenery: Scenery) -> PaintFunction:
    return lambda canvas, _area: draw_backdrop(canvas, scenery, ("backdrop",), scene.now)
