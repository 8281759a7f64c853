"""How pieces are handled on any workbench: by dragging, or by one click to lift and one to place.

A subclass supplies the geometry and the drawing of its puzzle.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.text import Phrase, phrase, say
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.draw.effects import lifted, rotated
from scenes.draw.studio import Picture
from scenes.enigma.benches import tray
from scenes.enigma.benches.board import Board, PuzzleT
from scenes.enigma.benches.piece import Piece, PlaceT, PoseT, Tool
from scenes.kit.controls import Button, side_by_side
from scenes.motion import stepped
from scenes.sound import Cue

_USUAL_TOOLS = ("turn_left", "turn_right", "flip")
_KEYS = {pygame.K_e: "turn_left", pygame.K_r: "turn_right", pygame.K_f: "flip", pygame.K_t: "tip"}


class Bench(Board[PuzzleT, PoseT, PlaceT]):
    no_landing = ""  # the key of what to say when a piece cannot go where it was dropped

    def __init__(self, puzzle: PuzzleT, refuse: Callable[[str], None]) -> None:
        super().__init__(puzzle)
        self.in_hand = False  # whether the selected piece follows the pointer
        self.refuse = refuse
        self._pointer = self._grip = Vector2()
        self._just_lifted = False

    @abstractmethod
    def landing(self, piece: Piece[PoseT, PlaceT], centre: Vector2) -> PlaceT | None:
        """Where a piece would snap to if it were let go here."""

    @abstractmethod
    def piece_at(self, point: Vector2) -> Piece[PoseT, PlaceT] | None:
        """The placed piece under a point."""

    @abstractmethod
    def look(self, piece: Piece[PoseT, PlaceT], in_tray: bool) -> Picture: ...

    @abstractmethod
    def draw_board(self, canvas: Canvas, now: float) -> None:
        """Draw the puzzle, with the `resting` pieces and where the held one would land."""

    def task(self) -> Phrase:
        return phrase(f"bench.{self.puzzle.kind}.task")

    def tap_board(self, point: Vector2) -> None:
        """A click on the bare board with nothing in hand."""
        self.refuse(say("bench.lift_first"))

    @property
    def held(self) -> Piece[PoseT, PlaceT] | None:
        """The piece that is following the pointer."""
        following = self.area.collidepoint(self._pointer) or self._just_lifted
        return self.selected if self.in_hand and following else None

    @property
    def resting(self) -> list[tuple[Piece[PoseT, PlaceT], PlaceT]]:
        still = (p for p in self.pieces if p is not self.held and p.drawn_at is None)
        return [(piece, piece.place) for piece in still if piece.place is not None]

    @property
    def aim(self) -> PlaceT | None:
        """Where the held piece would land."""
        return self._landing_at(self.held, self._pointer) if self.held else None

    def update(self, seconds: float, pointer: Vector2) -> None:
        self._pointer = pointer
        self.animate(seconds)

    def buttons(self, bar: FRect) -> Iterator[Button]:
        """Turn and flip keep their places on every workbench, dimmed where they mean nothing."""
        tools = {tool.name: tool for tool in self.tools()}
        names = list(dict.fromkeys((*_USUAL_TOOLS, *tools)))
        *rects, last = side_by_side(bar, len(names) + 1)
        for name, rect in zip(names, rects, strict=True):
            why = "needless" if name not in tools else "" if self.selected else "lift_first"
            label, refusal = say(f"bench.{name}"), why and say(f"bench.{why}")
            yield Button(
                name,
                rect,
                partial(self._use_named, name),
                label,
                name.replace("_", "-"),
                refusal=refusal,
            )
        yield Button("reset", last, self.reset, say("bench.reset"), "reset")

    def press(self, point: Vector2) -> None:
        self._pointer = point
        if self.demonstrating:
            return
        if self.in_hand and self.area.collidepoint(point):
            return  # the release puts it down
        piece = self._slot_owner(point) or self.piece_at(point)
        if piece is None:
            self._press_nothing(point)
        elif not piece.movable:
            self.refuse(say("bench.fixed" if piece.fixed else "bench.unused"))
        elif self.in_hand and piece is self.selected and piece.place is not None:
            self._drop(None)
        else:
            on_board = piece.place is not None and self.area.collidepoint(point)
            self._grip = self.home_of(piece) - point if on_board else Vector2()
            self.selected, self.in_hand, self._just_lifted = piece, True, True
            sound.play(Cue.PICK_UP)

    def drag(self, point: Vector2) -> None:
        self._pointer = point

    def release(self, point: Vector2, dragged: bool) -> None:
        self._pointer = point
        if self.selected and self.in_hand and (dragged or not self._just_lifted):
            place = self._landing_at(self.selected, point)
            if place is None and self.no_landing and self.area.collidepoint(point):
                self.refuse(say(self.no_landing))
            self._drop(place)
        self._just_lifted, self._grip = False, Vector2()

    def cancel(self) -> None:
        self.in_hand = self._just_lifted = False

    def put_down(self) -> None:
        self.cancel()
        super().put_down()

    def key(self, key: int) -> None:
        self._use_named(_KEYS.get(key, ""))

    def turn_at(self, point: Vector2, direction: int) -> None:
        piece = None if self.in_hand else self._slot_owner(point) or self.piece_at(point)
        if piece and piece.fixed:
            self.refuse(say("bench.fixed"))
            return
        if piece and piece.usable:
            self.selected = piece
        self._use_named("turn_right" if direction > 0 else "turn_left")

    def _use_named(self, name: str) -> None:
        for tool in self.tools():
            if tool.name == name:
                self._use(tool)

    def _use(self, tool: Tool[PoseT]) -> None:
        piece = self.selected
        if piece is None or self.demonstrating:
            return
        sound.play(Cue.TURN if tool.degrees else Cue.FLIP)
        centre, following = self.home_of(piece), piece is self.held
        piece.pose = tool.change(piece.pose)
        piece.spin -= tool.degrees
        if piece.place is not None:
            # It is turned where it lies, and the next click is free to lift another.
            self.in_hand = following
            piece.drawn_at = None if following else centre
            self.put(piece, self.turned_place(piece, centre))

    def turned_place(self, piece: Piece[PoseT, PlaceT], centre: Vector2) -> PlaceT | None:
        return self.landing(piece, centre)

    def draw(self, canvas: Canvas, now: float) -> None:
        with canvas.clipped(self.area):
            self.draw_board(canvas, now)
        tray.draw_heading(canvas, self.tray, len(self.placed), self.pieces_needed())
        for piece, slot in zip(self.pieces, self.slots(), strict=True):
            away = piece.place is not None or piece is self.held or piece.drawn_at is not None
            look = _spun(self.look(piece, in_tray=True), piece)
            lifted_now = piece is self.selected and self.in_hand
            tray.draw_slot(canvas, slot, look, piece, away, lifted_now)
            if piece.fixed:
                tray.draw_pin(canvas, self.pin_point(piece))

    def pin_point(self, piece: Piece[PoseT, PlaceT]) -> Vector2:
        """Where the mark goes that says that a piece cannot be moved."""
        return self.home_of(piece)

    def pieces_needed(self) -> int:
        return sum(piece.usable for piece in self.pieces)

    def draw_loose_pieces(self, canvas: Canvas) -> None:
        for piece in self.pieces:
            if piece.drawn_at is not None and piece is not self.held:
                look = self.look(piece, in_tray=piece.place is None)
                canvas.draw(_spun(look, piece), piece.drawn_at + self.look_offset(piece))
        if piece_in_hand := self.held:
            look = _spun(self.look(piece_in_hand, in_tray=False), piece_in_hand)
            centre = self._pointer + self._grip + self.look_offset(piece_in_hand)
            canvas.draw(look if piece_in_hand.spin else lifted(look, 12), centre)

    def _slot_owner(self, point: Vector2) -> Piece[PoseT, PlaceT] | None:
        slots = zip(self.pieces, self.slots(), strict=True)
        return next((piece for piece, slot in slots if slot.collidepoint(point)), None)

    def _landing_at(self, piece: Piece[PoseT, PlaceT], point: Vector2) -> PlaceT | None:
        return self.landing(piece, point + self._grip) if self.area.collidepoint(point) else None

    def _press_nothing(self, point: Vector2) -> None:
        if self.in_hand:
            self._drop(None)
        elif self.area.collidepoint(point):
            self.tap_board(point)

    def _drop(self, place: PlaceT | None) -> None:
        assert self.selected
        self.selected.drawn_at = self._pointer + self._grip
        self.in_hand = False
        self.put(self.selected, place)
        sound.play(Cue.PICK_UP if place is None else Cue.SNAP)


def _spun(look: Picture, piece: Piece[PoseT, PlaceT]) -> Picture:
    return rotated(look, stepped(piece.spin, 15)) if piece.spin else look
