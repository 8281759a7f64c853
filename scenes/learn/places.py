"""Finds the parts of a screen that a lesson can light, by name."""

from collections.abc import Iterable

from pygame import FRect

from scenes.enigma.table.scene import EnigmaScene
from scenes.stack.scene import Scene


def locate(scene: Scene, names: Iterable[str]) -> tuple[FRect, ...]:
    """Return where those of the named anchors and controls lie that a scene shows now."""
    on_map = _map_parts(scene) if isinstance(scene, EnigmaScene) else {}
    found = (scene.tree.rect_of(name) or on_map.get(name) for name in names)
    return tuple(rect for rect in found if rect)


def _map_parts(scene: EnigmaScene) -> dict[str, FRect]:
    """Return the parts of the map that have no node, since they move with the camera."""
    board, frame = scene.table.board, scene.map_area.rect
    spills = scene.map.camera.tile_size / 3
    return {
        "tiles": scene.map.area_of(board.faces).inflate(spills, spills).clip(frame),
        "room": scene.map.area_of(board.free_squares).clip(frame),
    }
