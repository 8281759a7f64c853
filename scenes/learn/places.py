"""Finds the parts of a screen that a lesson can light, by name."""

from collections.abc import Iterable

from pygame import FRect

from scenes.enigma.table.scene import EnigmaScene
from scenes.stack.scene import Scene


def locate(scene: Scene, names: Iterable[str]) -> tuple[FRect, ...]:
    """Return the rectangles of named parts of a scene. Its controls' names work too."""
    places = {control.name: control.rect for control in scene.controls()}
    match scene:
        case EnigmaScene():
            places |= _enigma(scene)
    found = (scene.tree.rect_of(name) or places.get(name) for name in names)
    return tuple(rect for rect in found if rect)


def union(rects: Iterable[FRect]) -> FRect:
    first, *others = rects
    return first.unionall(others)


def _enigma(scene: EnigmaScene) -> dict[str, FRect]:
    board, frame = scene.table.board, scene.map_area.rect
    spills = scene.map.camera.tile_size / 3
    return {
        "tiles": scene.map.area_of(board.faces).inflate(spills, spills).clip(frame),
        "room": scene.map.area_of(board.free_squares).clip(frame),
    }
