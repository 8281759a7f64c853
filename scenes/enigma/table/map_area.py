"""The part of a pane that shows the map, which a player pans, zooms and lays a tile on."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from pygame import FRect, Vector2

from game.base.text import say
from game.core.grid import Square
from game.enigma.board import Board
from scenes.draw.canvas import Canvas
from scenes.enigma.map.map_view import MapView
from scenes.enigma.table.laying import LayView
from scenes.kit import frames
from scenes.kit.controls import FocusSpot
from scenes.theme import Gap, Height
from scenes.ui import (
    Align,
    Aligned,
    Button,
    Column,
    FormFactor,
    Layers,
    LayoutContext,
    Leaf,
    Node,
    Painted,
)

_ZOOM_STEP = 1.25


class MapArea(Leaf):
    takes_pinch = True

    def __init__(self, view: MapView, board: Board, draw_map: Callable[[Canvas], None]) -> None:
        super().__init__(anchor="map")
        self.view = view
        self.lay: LayView | None = None
        self._draw_map = draw_map
        self._board = board
        self._part: Collection[Square] = ()
        self._frame = FRect()  # the part of the rectangle that no button covers
        self._scale = self._finger = 1.0
        self._pressed_at = Vector2()
        self._carrying = False

    def framed(self, form: FormFactor, ground: Node) -> Node:
        """Return the map on a ground, in its frame, with the buttons that move the camera."""
        camera, side = self.view.camera, _button_side(form)
        buttons = (
            Button(name, "", action, icon, aside=True, width=side, height=side, tip=say(tip))
            for name, icon, action, tip in (
                ("zoom-in", "plus", partial(self._zoom, _ZOOM_STEP), "tip.enigma.zoom_in"),
                ("zoom-out", "minus", partial(self._zoom, 1 / _ZOOM_STEP), "tip.enigma.zoom_out"),
                ("fit", "fit", camera.next_view, "tip.enigma.fit"),
            )
        )
        return Layers(
            ground,
            self,
            Painted(frames.draw_frame, still=True),
            Aligned(Column(*buttons, gap=Gap.TIGHT), Align.END, padding=Gap.USUAL),
            grow=1,
        )

    def aim(self, board: Board, part: Collection[Square], seconds: float | None) -> None:
        """Keep a map in view, or its `part` if all is too small. Without `seconds`, jump there."""
        self._board, self._part = board, part
        if not self._frame:
            return
        camera = self.view.camera
        camera.set_frame(self._frame, self._scale, board.free_squares, part)
        if self.lay:
            self.lay.update()
        camera.settle() if seconds is None else camera.update(seconds)

    def arrange(self, context: LayoutContext) -> None:
        form, scale = context.form, context.canvas.pictures.scale
        frame = frames.inside_frame(self.rect)
        frame.width -= _button_side(form) + Gap.TIGHT
        self._finger, self.view.least_text = form.least_target, form.least_text
        if (frame, scale) != (self._frame, self._scale):
            self._frame, self._scale = frame, scale
            self.view.camera.set_frame(frame, scale, self._board.free_squares, self._part)
            self.view.camera.settle()

    def paint(self, canvas: Canvas) -> None:
        with canvas.clipped(frames.inside_frame(self.rect)):
            self._draw_map(canvas)

    def spots(self) -> Iterable[FocusSpot]:
        return self.lay.spots() if self.lay else ()

    def press(self, point: Vector2) -> None:
        self._pressed_at = point
        self._carrying = bool(
            self.lay and self.view.camera.square_at(point) == self.lay.draft.square
        )

    def drag(self, point: Vector2) -> None:
        if self.lay and self._carrying:
            self.lay.carry(point)
        else:
            self.view.camera.pan(point - self._pressed_at)
            self._pressed_at = point

    def release(self, point: Vector2, dragged: bool) -> None:
        if self.lay and not dragged:
            self.lay.tap_map(point, self._finger)
        elif self.lay and self._carrying:
            self.lay.drop(point)

    def cancel(self) -> None:
        if self.lay:
            self.lay.drop(None)

    def right_click(self, point: Vector2) -> None:
        if self.lay:
            self.lay.turn()

    def wheel(self, point: Vector2, notches: int) -> None:
        self.view.camera.zoom(_ZOOM_STEP if notches > 0 else 1 / _ZOOM_STEP, point)

    def pinch(self, centre: Vector2, moved: Vector2, factor: float) -> None:
        self.view.camera.pinch(centre, moved, factor)

    def rect_of(self, name: str) -> FRect | None:
        """Return the laid "tiles" with what spills from them, or the "room" for another."""
        if name == "tiles":
            spills = self.view.camera.tile_size / 3
            return self.view.area_of(self._board.faces).inflate(spills, spills).clip(self.rect)
        if name == "room":
            return self.view.area_of(self._board.free_squares).clip(self.rect)
        return None

    def _zoom(self, factor: float) -> None:
        self.view.camera.zoom(factor, self._frame.center)


def _button_side(form: FormFactor) -> float:
    return max(Height.COMPACT, form.least_target)
