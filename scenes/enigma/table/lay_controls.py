"""The controls with which a human lays a tile: the tile in hand, its preview, and the buttons."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from pygame import FRect, Vector2

from game.base.errors import IllegalMoveError
from game.base.text import say
from game.core.grid import STEPS, beside
from game.core.move import Move
from game.enigma.board import Cell, Link
from game.enigma.face import Spot, spots
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, paragraph, row, words
from scenes.draw.pictures import Picture
from scenes.enigma.map import tiles
from scenes.enigma.map.map_view import TOKEN_OFFSET, MapView, ring
from scenes.enigma.table.draft import Draft
from scenes.kit.controls import Button, Control, Style, around
from scenes.kit.frames import pawn
from scenes.kit.panels import panel, pill
from scenes.kit.players import name_tag, seat_colour
from scenes.kit.skin import BRASS, GILT, INK

_CELL_REACH = 0.19  # in tiles


def hand_tile(hand: FRect) -> FRect:
    """Return where the hand's panel shows the tile: above its advice, or if wide, beside it."""
    x = hand.right - tiles.SIZE / 2 - 32 if _is_wide(hand) else hand.centerx
    return around((x, hand.y + 160), (tiles.SIZE, tiles.SIZE))


def hand_backing(canvas: Canvas, hand: FRect, seat: int) -> Picture:
    return panel(BRASS, hand.size, seat_colour(canvas, seat))


def draw_hand_panel(canvas: Canvas, hand: FRect, seat: int, name: str, advice: str) -> None:
    canvas.draw(hand_backing(canvas, hand, seat), hand.center)
    heading = name_tag(seat, say("enigma.tile_of", name=name), 28, Face.DISPLAY, hand.width - 40)
    canvas.draw(heading, (hand.x + 20, hand.y + 32), "left")
    if not advice:
        return
    tile = hand_tile(hand)
    if _is_wide(hand):
        lines = paragraph(advice, 28, tile.x - hand.x - 44, "#d8e8ec", height=tile.height)
        canvas.draw(lines, (hand.x + 24, tile.centery), "left")
    else:
        lines = paragraph(
            advice, 22, hand.width - 28, "#d8e8ec", True, hand.bottom - tile.bottom - 8
        )
        canvas.draw(lines, (hand.centerx, (tile.bottom + hand.bottom) / 2))


def _is_wide(hand: FRect) -> bool:
    return hand.width > 1.5 * hand.height


class ButtonPlaces(Protocol):
    turn: FRect
    token: FRect
    confirm: FRect


class LayControls:
    def __init__(
        self,
        draft: Draft,
        map_view: MapView,
        submit: Callable[[Move], object],
        refuse: Callable[[str], None],
    ) -> None:
        self.draft = draft
        self.carried_at: Vector2 | None = None  # while the tile is being dragged
        self._map = map_view
        self._submit = submit
        self._refuse = refuse

    def controls(self, layout: ButtonPlaces) -> Iterator[Control]:
        unplaced = "" if self.draft.laying else say("enigma.square_first")
        yield Button("turn", layout.turn, self.draft.rotate, say("button.turn"), "turn-right")
        style = Style.CHOSEN if self.draft.token else Style.PLAIN
        yield Button(
            "token", layout.token, self.next_token, say("button.token"), "token", style, unplaced
        )
        label = say("enigma.confirm_anyway" if self._warned else "button.confirm")
        yield Button(
            "confirm", layout.confirm, self.confirm, label, "confirm", Style.PRIMARY, unplaced
        )

    def next_token(self) -> None:
        self._try(self.draft.next_token)

    def confirm(self) -> None:
        """Make the move. A token that misses points at hand takes a second press."""
        if self.draft.laying is None:
            return
        if self.draft.missed_points and not self._warned:
            self.draft.warned_of = self.draft.laying.move
            self._refuse(say("enigma.better_cell", count=self.draft.missed_points))
        else:
            self._submit(self.draft.laying.move)

    @property
    def _warned(self) -> bool:
        draft = self.draft
        return bool(draft.laying and draft.laying.move == draft.warned_of and draft.missed_points)

    def grabs(self, point: Vector2, hand: FRect) -> bool:
        """Whether a press at a point picks up the tile, from the hand or from its preview."""
        on_preview = self._map.camera.square_at(point) == self.draft.square
        return on_preview or hand_tile(hand).collidepoint(point)

    def tap_map(self, point: Vector2) -> None:
        camera = self._map.camera
        square = camera.square_at(point)
        if square == self.draft.square:
            self._tap_tile((point - camera.point_of(square)) / camera.tile_size)
        elif square not in self.draft.table.board.faces:  # a tap on a tile lights its system
            self._try(partial(self.draft.place, square))

    def tap_hand(self, point: Vector2, hand: FRect) -> None:
        self._tap_tile((point - hand_tile(hand).center) / tiles.SIZE)

    def carry(self, point: Vector2, over_map: bool) -> None:
        self.carried_at = point
        square = self._map.camera.square_at(point)
        free = square in self.draft.table.board.free_squares
        if over_map and free and square != self.draft.square:
            self.draft.place(square)

    def drop(self, point: Vector2, over_map: bool) -> None:
        self.carried_at = None
        if over_map:
            self._try(partial(self.draft.place, self._map.camera.square_at(point)))

    def draw_on_map(self, canvas: Canvas, frame: FRect, now: float) -> None:
        laying, table, square = self.draft.laying, self.draft.table, self.draft.square
        self._map.draw_free_squares(canvas, (s for s in table.board.free_squares if s != square))
        if laying is None or square is None:
            self._map.draw_tiles(canvas, table.board, (), now, table.tokens)
            self._map.draw_tokens(canvas, table.board, table.tokens)
            self._map.draw_pending(canvas, table.board, table.tokens)
            return
        self._map.draw_tiles(canvas, laying.board, laying.closed, now, laying.tokens)
        self._map.draw_outline(canvas, square, "#ffffff", dashed=True)
        for channel, number in self.draft.token_spots:
            point = self._map.cell_point(laying.board, Cell(Link(square, channel), number, 0))
            canvas.draw(ring(self._map.camera.tile_size, GOLD, dashed=True), point)
        self._map.draw_tokens(canvas, laying.board, laying.tokens)
        self._map.draw_pending(canvas, laying.board, laying.tokens)
        self._map.draw_claims(canvas, laying.board, (c for p in laying.payouts for c in p.claims))
        self._draw_gains(canvas, frame)

    def draw_hand(self, canvas: Canvas, hand: FRect, name: str) -> None:
        draft, place = self.draft, hand_tile(hand)
        tokenless = draft.token_spots and not draft.token
        advice = "place" if not draft.laying else "token" if tokenless else "confirm"
        draw_hand_panel(canvas, hand, draft.seat, name, say(f"enigma.advice.{advice}"))
        canvas.draw(shadowed(tiles.tile(draft.face, tiles.SIZE), 6), place.center)
        for spot in draft.token_spots:
            point = place.center + tiles.cell_offset(draft.face, spot) * tiles.SIZE
            chosen = spot == draft.token
            canvas.draw(
                ring(tiles.SIZE, seat_colour(canvas, draft.seat) if chosen else GOLD, not chosen),
                point,
            )
        if draft.token:
            offset = tiles.cell_offset(draft.face, draft.token) + TOKEN_OFFSET * 0.6
            canvas.draw(shadowed(pawn(draft.seat, 60)), place.center + offset * tiles.SIZE)

    def draw_carried(self, canvas: Canvas) -> None:
        if self.carried_at:
            canvas.draw(self.carried_tile(), self.carried_at)

    def carried_tile(self) -> Picture:
        return shadowed(tiles.tile(self.draft.face, round(self._map.camera.tile_size * 0.8)), 14)

    def _draw_gains(self, canvas: Canvas, frame: FRect) -> None:
        """Draw the points that each player would score, beside the preview."""
        laying, camera = self.draft.laying, self._map.camera
        assert laying and self.draft.square
        gains = [(seat, laying.points(seat)) for seat in laying.table.order if laying.points(seat)]
        # Toward an empty square, so that the system which scores stays in view.
        empty = (s for s in (1, 3, 0, 2) if beside(self.draft.square, s) not in laying.board.faces)
        way = Vector2(STEPS[next(empty, 1)])
        reach = Vector2(76, 35 * len(gains) + 6) + Vector2(camera.tile_size / 2)
        middle = camera.point_of(self.draft.square) + way.elementwise() * reach
        for index, (seat, points) in enumerate(gains):
            content = row(tiles.cell(seat, 38), words(f"+{points}", 46, INK), gap=4)
            place = around((middle.x, middle.y + 70 * (index - (len(gains) - 1) / 2)), (140, 64))
            canvas.draw(pill(content, GILT, "#fff8e0", 64), place.clamp(frame).center)

    def _tap_tile(self, offset: Vector2) -> None:
        """Place or remove the token if the tap is on a cell, and otherwise turn the tile."""
        face = self.draft.face

        def distance(spot: Spot) -> float:
            return offset.distance_to(tiles.cell_offset(face, spot))

        near = [spot for spot in spots(face) if distance(spot) < _CELL_REACH]
        if near and self.draft.laying:
            self._try(partial(self.draft.toggle_token, min(near, key=distance)))
        else:
            self.draft.rotate()

    def _try(self, change: Callable[[], None]) -> None:
        try:
            change()
        except IllegalMoveError as error:
            self._refuse(str(error))
