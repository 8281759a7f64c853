"""Shares the screen and the devices out among the visitors of a group."""

from collections.abc import Sequence

from pygame import FRect

from scenes.enigma.race.layout import SplitLayout
from scenes.input.devices import MOUSE, TOUCH, Device
from scenes.input.seating import Seating
from scenes.stack.pane import SeatPane
from scenes.stack.scene import Scene


def place_panes(scene: Scene, panes: Sequence[SeatPane]) -> FRect:
    """Give each pane its part of a scene, and return the room that is left between them."""
    screen = scene.screen
    layout = SplitLayout(FRect((0, 0), screen.size), len(panes), scene.settings.flat_table)
    for pane, place in zip(panes, layout.places, strict=True):
        pane.place(scene.canvas.part(place.area.move(screen.topleft), place.design, place.turns))
    return layout.board.move(screen.topleft)


def seat_devices(seating: Seating, seat: int) -> list[Device]:
    """Return what a seat joined with. Any pane also takes what lands in it, in case a pad fails."""
    return [seating.device_of(seat) or TOUCH, TOUCH, MOUSE]
