"""Enigma's two decisions on a phone: choosing a chamber, and laying the tile."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect, Vector2

from game.base.text import Phrase, phrase
from game.core.move import Move
from game.core.seats import Seat
from game.enigma.moves import Choose
from game.enigma.table import Table
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.enigma.map import tiles
from scenes.enigma.map.map_view import MapView
from scenes.enigma.table import chamber_panels
from scenes.enigma.table.draft import Draft
from scenes.enigma.table.lay_controls import LayControls
from scenes.kit import frames
from scenes.kit.controls import (
    Button,
    Control,
    around,
    grid,
    side_by_side,
    split_bottom,
    split_left,
    split_right,
    stacked,
)
from scenes.kit.panels import recess
from scenes.kit.skin import BRASS
from scenes.phones.layout import ACTION_HEIGHT, GAP, DecisionPane
from scenes.stack.phone_pane import TARGET, Carried

_CHAMBER_HEIGHT = 410
_HAND = 2 * ACTION_HEIGHT + GAP  # the side of the tile in hand
_CLOSE_TILE = TARGET + 8


class ChoosePane(DecisionPane):
    skin = BRASS

    def __init__(
        self,
        canvas: Canvas,
        seat: int,
        play: Callable[[Move], object],
        name: str,
        table: Table,
        seats: tuple[Seat, ...],
    ) -> None:
        super().__init__(canvas, seat, play)
        self._name = name
        self._table = table
        self._seats = seats

    def prompt(self) -> Phrase:
        return phrase("enigma.prompt.choose", name=self._name)

    def controls(self) -> Iterator[Control]:
        for name, rect in self._rects().items():
            yield Control(name, rect, partial(self.submit, Choose(self.seat, name)))

    def draw_body(self, canvas: Canvas) -> None:
        for name, rect in self._rects().items():
            offered = name in self._table.open_chambers
            chamber_panels.draw_chamber(canvas, rect, self._table, name, self._seats, offered)

    def _rects(self) -> dict[str, FRect]:
        body, chambers = self.layout.body, self._table.chambers
        rows = 2 if self.is_tall else 1
        size = min(body.width, 1400 / rows), rows * (_CHAMBER_HEIGHT + GAP)
        cells = grid(around(body.center, size), -(-len(chambers) // rows), rows, GAP)
        return dict(zip(chambers, cells, strict=False))


class LayPane(DecisionPane):
    """Shares its draft with the table, so that everybody sees the tile being tried.

    A map that is too large for a finger is shown in part. A tap on the whole of it only zooms in.
    """

    skin = BRASS

    def __init__(
        self, canvas: Canvas, play: Callable[[Move], object], name: str, draft: Draft
    ) -> None:
        super().__init__(canvas, draft.seat, play)
        self.map = MapView(None)
        self.lay = LayControls(draft, self.map, self.submit, self.refuse)
        self._name = name
        self._pressed_at: Vector2 | None = None
        self._carrying = False

    def arrange(self) -> None:
        super().arrange()
        if self.is_tall:
            foot, self.area = split_bottom(self.layout.body, _HAND, GAP)
            self.hand, buttons = split_left(foot, _HAND, GAP)
        else:
            side, self.area = split_right(self.layout.body, 380, GAP)
            buttons, above = split_bottom(side, _HAND, GAP)
            self.hand = around(above.center, (_HAND, _HAND))
        upper, self.confirm = stacked(buttons, 2, GAP)
        self.turn, self.token = side_by_side(upper, 2, GAP)
        self._show_whole()
        self._is_large = self._is_far
        *_, last_laid = self.lay.draft.table.board.faces
        self._zoom_in(self.map.camera.point_of(self.lay.draft.square or last_laid))

    def prompt(self) -> Phrase:
        return phrase("phone.zoom") if self._is_far else self.lay.draft.prompt(self._name)

    def controls(self) -> Iterator[Control]:
        yield from self.lay.controls(self)
        if self._is_large and not self._is_far:
            rect = FRect(self.area.x + 16, self.area.bottom - 16 - TARGET, TARGET + 8, TARGET)
            yield Button("fit", rect, self._show_whole, icon="fit", aside=True)

    def press(self, point: Vector2) -> None:
        on_hand, on_map = self.hand.collidepoint(point), self.area.collidepoint(point)
        on_preview = on_map and self.map.camera.square_at(point) == self.lay.draft.square
        self._pressed_at = point if on_hand or on_map else None
        self._carrying = on_hand or on_preview

    def drag(self, point: Vector2) -> None:
        if self._carrying:
            self.lay.carry(point, self.area.collidepoint(point))
        elif self._pressed_at is not None and self._is_large:
            self.map.camera.pan(point - self._pressed_at)
            self._pressed_at = point

    def release(self, point: Vector2, dragged: bool) -> None:
        on_map = self.area.collidepoint(point)
        if dragged and self._carrying:
            self.lay.drop(point, on_map)
        elif not dragged and on_map and self._is_far:
            self._zoom_in(point)
        elif not dragged and on_map:
            self.lay.tap_map(point)
        elif not dragged and self._carrying:
            self.lay.draft.rotate()

    def cancel(self) -> None:
        self.lay.carried_at = None

    def carried(self) -> Carried | None:
        at = self.lay.carried_at
        return Carried(self.lay.carried_tile(), at) if at else None

    def draw_body(self, canvas: Canvas) -> None:
        canvas.draw(recess(BRASS, self.area.size), self.area.center)
        with canvas.clipped(frames.inside_frame(self.area)):
            self.lay.draw_on_map(canvas, self.area.inflate(-40, -40), 0)
        frames.draw_frame(canvas, self.area)
        canvas.draw(shadowed(tiles.tile(self.lay.draft.face, tiles.SIZE)), self.hand.center)

    @property
    def _is_far(self) -> bool:
        return self.map.camera.tile_size < TARGET

    def _show_whole(self) -> None:
        camera = self.map.camera
        camera.fit()
        camera.set_frame(
            self.area, self.canvas.pictures.scale, self.lay.draft.table.board.free_squares
        )
        camera.settle()

    def _zoom_in(self, about: Vector2) -> None:
        if self._is_far:
            self.map.camera.look_at(self.map.camera.square_at(about), _CLOSE_TILE)
