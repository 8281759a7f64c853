"""Finds the parts of a screen that a lesson can light, by name."""

from collections.abc import Iterable

from pygame import FRect

from game.amunre.estate import STACKS
from scenes.amunre.layout import TOP_BAR
from scenes.amunre.scene import AmunReScene
from scenes.amunre.steps.build import income_rect
from scenes.amunre.steps.flood import ALTAR_HEIGHT, panel_rects
from scenes.amunre.steps.lots import lot_rects
from scenes.amunre.steps.score import sheet_rect
from scenes.enigma.table.scene import EnigmaScene
from scenes.stack.scene import Scene


def locate(scene: Scene, names: Iterable[str]) -> tuple[FRect, ...]:
    """Return the rectangles of named parts of a scene. Its controls' names work too."""
    places = {control.name: control.rect for control in scene.controls()}
    match scene:
        case AmunReScene():
            places |= _amunre(scene)
        case EnigmaScene():
            places |= _enigma(scene)
    found = (scene.tree.rect_of(name) or places.get(name) for name in names)
    return tuple(rect for rect in found if rect)


def union(rects: Iterable[FRect]) -> FRect:
    first, *others = rects
    return first.unionall(others)


def _amunre(scene: AmunReScene) -> dict[str, FRect]:
    layout, screen = scene.layout, scene.screen
    own, stage = layout.own, layout.stage
    lots = lot_rects(layout, len(scene.match.seats))
    altars = union(panel_rects(layout, len(scene.match.seats)))
    return {
        "prompt": layout.prompt.inflate(-40, 0),
        "steps": FRect(16, 14, screen.width - 32, TOP_BAR - 28),
        "stage": stage,
        "lots": union(lots),
        **{f"lot-{index}": rect for index, rect in enumerate(lots)},
        "favours": layout.favours,
        "incomes": layout.incomes,
        "income": income_rect(layout),
        "standing": FRect(own.x + 12, own.y + 12, 348, 220),
        "stacks": union(layout.stack_rect(layout.focus, stack) for stack in range(STACKS)),
        "gold": layout.own_gold.inflate(0, 36),
        "flood": layout.flood_gauge,
        "altars": altars.union(altars.move(0, -ALTAR_HEIGHT)),
        "points": sheet_rect(layout, scene.table),
    }


def _enigma(scene: EnigmaScene) -> dict[str, FRect]:
    board, frame = scene.table.board, scene.map_area.rect
    spills = scene.map.camera.tile_size / 3
    return {
        "tiles": scene.map.area_of(board.faces).inflate(spills, spills).clip(frame),
        "room": scene.map.area_of(board.free_squares).clip(frame),
    }
