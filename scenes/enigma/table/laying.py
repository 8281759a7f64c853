"""The one view in which a human lays a tile, in the window and on a phone."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Vector2

from game.base.errors import errors_shown_by
from game.base.text import Phrase, phrase, say
from game.core.grid import Square
from game.core.move import Move
from game.enigma.board import Cell, Link
from game.enigma.drafts import LayDraft
from game.enigma.face import spots
from scenes import sound, theme
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.rects import around
from scenes.enigma.map import tiles
from scenes.enigma.map.map_view import MapView, ring
from scenes.enigma.map.points import scored_points, waiting_points
from scenes.input.devices import Device
from scenes.input.focus import Focus
from scenes.input.key_names import key_names
from scenes.kit.controls import FocusSpot
from scenes.kit.frames import pawn
from scenes.kit.players import seat_colour
from scenes.sound import Cue
from scenes.stack.phone_pane import Carried
from scenes.theme import Gap
from scenes.ui import Button, Column, Layers, LayoutContext, Leaf, Node, Row, Style

_CELL_REACH = 0.3  # in tiles; a tap this near a cell, or within a finger's width, is meant for it


class LayView:
    """Edits a draft by taps and drags on one map. A phone shares its draft with the table."""

    def __init__(
        self,
        draft: LayDraft,
        map_view: MapView,
        focus: Focus,
        submit: Callable[[Move], object],
        refuse: Callable[[str], object],
    ) -> None:
        self.draft = draft
        self.map = map_view
        self.hand = _Hand(self)
        self._focus, self._submit, self._refuse = focus, submit, refuse
        self._carried_at: Vector2 | None = None
        self._revealed: Square | None = None  # the square that was last brought into sight

    def watched(self) -> object:
        draft = self.draft
        return draft.laying and draft.laying.move, draft.is_warned

    def buttons(self, stacked: bool = False) -> Node:
        """Return Turn, Token and Confirm. The first two share a row unless they are `stacked`."""
        draft = self.draft
        unplaced = "" if draft.laying else say("enigma.square_first")
        turn = Button("turn", say("button.turn"), self.turn, "turn-right", grow=1)
        label = say("button.token")
        token = Button(
            "token",
            label,
            self.next_token,
            "token",
            chosen=bool(draft.token),
            refusal=unplaced,
            grow=1,
        )
        label = say("enigma.confirm_anyway" if draft.is_warned else "button.confirm")
        confirm = Button(
            "confirm", label, self.confirm, "confirm", style=Style.PRIMARY, refusal=unplaced, grow=1
        )
        if stacked:
            return Column(turn, token, confirm, gap=Gap.TIGHT, grow=1)
        return Column(
            Row(Layers(turn, grow=1), Layers(token, grow=1), gap=Gap.TIGHT, grow=1),
            confirm,
            gap=Gap.TIGHT,
        )

    def prompt(self, name: str, device: Device | None) -> Phrase:
        if device and not self.draft.laying:
            return phrase("enigma.prompt.place_by_keys", name=name, **key_names(device))
        return self.draft.prompt(name)

    def advice(self, device: Device | None) -> str:
        draft = self.draft
        tokenless = draft.token_spots and not draft.token
        step = "place" if not draft.laying else "token" if tokenless else "confirm"
        if device:
            return say(f"enigma.advice_by_keys.{step}", **key_names(device))
        return say(f"enigma.advice.{step}")

    def first_spot(self) -> str | None:
        """Name where the focus starts: on the map, until the tile has a square."""
        return None if self.draft.laying else next((spot.name for spot in self.spots()), None)

    def update(self) -> None:
        """Bring the tile into sight when it has moved, by whichever hand."""
        if (square := self.draft.square) != self._revealed and not self._carried_at:
            self._revealed = square
            if square:
                self.map.camera.reveal(square)

    def turn(self, quarter_turns: int = 1) -> None:
        self._change(partial(self.draft.rotate, quarter_turns), Cue.TURN)

    def next_token(self) -> None:
        self._change(self.draft.next_token, Cue.TOKEN)

    def confirm(self) -> None:
        """Make the move. A tile that is out of sight is shown first."""
        if (square := self.draft.square) and not self.map.camera.shows(square):
            self.map.camera.reveal(square)
            self._refuse(say("enigma.look_first"))
            return
        with errors_shown_by(self._refuse):
            self._submit(self.draft.confirm())

    def tap_map(self, point: Vector2, finger: float) -> None:
        """Try the tile where a tap lands. On a map too small for a `finger`, zoom in there too."""
        camera, board = self.map.camera, self.draft.table.board
        square = camera.square_at(point)
        if camera.tile_size < finger:
            nearest = min(board.free_squares, key=lambda s: math.dist(camera.point_of(s), point))
            if math.dist(camera.point_of(nearest), point) < finger:
                self._place(square := nearest)
            camera.look_at(square, 1.25 * finger)
        elif square == self.draft.square:
            self.tap_tile(point - camera.point_of(square), camera.tile_size, finger)
        elif square not in board.faces:  # a tap on a tile lights its system
            self._place(square)

    def tap_tile(self, offset: Vector2, size: float, finger: float) -> None:
        """Place or remove the token if a tap is near a cell, and otherwise turn the tile."""
        face = self.draft.face
        distances = {s: offset.distance_to(tiles.cell_offset(face, s) * size) for s in spots(face)}
        near = [spot for spot, far in distances.items() if far < max(_CELL_REACH * size, finger)]
        if near and self.draft.laying:
            spot = min(near, key=distances.__getitem__)
            self._change(partial(self.draft.toggle_token, spot), Cue.TOKEN)
        else:
            self.turn()

    def carry(self, point: Vector2) -> None:
        self._carried_at = point
        square = self._square_under(point)
        if square and square != self.draft.square and square in self.draft.table.board.free_squares:
            self._place(square)

    def drop(self, point: Vector2 | None) -> None:
        """End a drag, at a point or without one if it was interrupted."""
        self._carried_at = None
        if point is not None and (square := self._square_under(point)):
            self._place(square)

    def carried(self) -> Carried | None:
        if self._carried_at is None:
            return None
        size = round(self.map.camera.tile_size * 0.8)
        tile = tiles.tile(self.draft.face, size, scoring=self.map.scoring)
        return Carried(shadowed(tile, 14), self._carried_at)

    def spots(self) -> Iterator[FocusSpot]:
        camera = self.map.camera
        for square in self.draft.table.board.free_squares:
            if camera.shows(square, share=0):
                rect = around(camera.point_of(square), (camera.tile_size,) * 2)
                yield FocusSpot(_spot_name(square), rect, partial(self._try_square, square))

    def draw_on_map(self, canvas: Canvas, now: float) -> None:
        draft, view = self.draft, self.map
        laying, table, square = draft.laying, draft.table, draft.square
        view.draw_free_squares(canvas, (s for s in table.board.free_squares if s != square))
        if laying is None or square is None:
            view.draw_table(canvas, table, now)
            return
        board = laying.board
        closed, lit = (laying.closed, laying.tokens) if draft.previews else ((), ())
        shown = board if draft.previews else table.board
        view.draw_tiles(canvas, shown, closed, now, lit or table.tokens)
        if not draft.previews:  # the tile lies loose, and lights no system
            tile = tiles.tile(draft.face, view.camera.tile_size, scoring=view.scoring)
            canvas.draw(tile, view.camera.point_of(square))
        view.draw_outline(canvas, square, theme.WHITE, dashed=True)
        for channel, number in draft.token_spots:
            point = view.cell_point(board, Cell(Link(square, channel), number, 0))
            canvas.draw(ring(view.camera.tile_size, theme.GOLD, dashed=True), point)
        payouts = laying.payouts if draft.previews else []
        view.draw_claims(canvas, board, (claim for each in payouts for claim in each.claims))
        view.draw_tokens(canvas, board, laying.tokens)
        view.draw_points(canvas, board, scored_points(payouts, square) + waiting_points(board, lit))

    def _square_under(self, point: Vector2) -> Square | None:
        camera = self.map.camera
        return camera.square_at(point) if camera.frame.collidepoint(point) else None

    def _try_square(self, square: Square) -> None:
        """Try the tile on a square by key. A second press there moves the focus to Confirm."""
        self._focus.move_to("confirm" if square == self.draft.square else _spot_name(square))
        self._place(square)

    def _place(self, square: Square) -> None:
        self._change(partial(self.draft.place, square), Cue.SNAP)

    def _change(self, change: Callable[[], None], cue: Cue) -> None:
        with errors_shown_by(self._refuse):
            change()
            sound.play(cue)


class _Hand(Leaf):
    """The tile in hand, large enough for a finger to pick one of its cells."""

    def __init__(self, lay: LayView) -> None:
        super().__init__(ratio=1, anchor="hand-tile")
        self._lay = lay
        self._finger = 0.0

    def arrange(self, context: LayoutContext) -> None:
        self._finger = context.form.least_target

    def paint(self, canvas: Canvas) -> None:
        draft, size, middle = self._lay.draft, round(self.rect.width), self.rect.center
        canvas.draw(tiles.tile(draft.face, size, scoring=draft.table.scoring), middle)
        for spot in draft.token_spots:
            chosen = spot == draft.token
            colour = seat_colour(canvas, draft.seat) if chosen else theme.GOLD
            point = middle + tiles.cell_offset(draft.face, spot) * size
            canvas.draw(ring(size, colour, dashed=not chosen), point)
        if draft.token:
            point = middle + tiles.token_offset(draft.face, draft.token) * size
            canvas.draw(shadowed(pawn(draft.seat, round(size * 0.28))), point)

    def drag(self, point: Vector2) -> None:
        self._lay.carry(point)

    def release(self, point: Vector2, dragged: bool) -> None:
        if dragged:
            self._lay.drop(point)
        else:
            self._lay.tap_tile(point - self.rect.center, self.rect.width, self._finger)

    def cancel(self) -> None:
        self._lay.drop(None)

    def right_click(self, point: Vector2) -> None:
        self._lay.turn()


def _spot_name(square: Square) -> str:
    return f"square {square[0]} {square[1]}"
