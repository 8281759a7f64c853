"""How pieces are handled on any workbench: by dragging, or by one click to lift and one to place.

A subclass supplies the geometry and the drawing of its puzzle.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import FRect, Vector2

from game.enigma.puzzles import Puzzle, is_solution
from game.text import Phrase, phrase, say
from scenes.draw.canvas import Canvas
from scenes.draw.effects import lifted, rotated
from scenes.draw.studio import Picture
from scenes.enigma.benches import tray
from scenes.kit.controls import Button, side_by_side
from scenes.motion import approach, stepped

PuzzleT = TypeVar("PuzzleT", bound=Puzzle)
PoseT = TypeVar("PoseT")
PlaceT = TypeVar("PlaceT")

_USUAL_TOOLS = ("turn_left", "turn_right", "flip")
_KEYS = {pygame.K_e: "turn_left", pygame.K_r: "turn_right", pygame.K_f: "flip", pygame.K_t: "tip"}


@dataclass(eq=False)
class Piece(Generic[PoseT, PlaceT]):
    name: str
    pose: PoseT
    place: PlaceT | None = None  # None while it is in the tray
    usable: bool = True
    drawn_at: Vector2 | None = None  # while it is flying to where it belongs
    spin: float = 0  # degrees that it has yet to turn on screen


class Tool(NamedTuple, Generic[PoseT]):
    name: str
    change: Callable[[PoseT], PoseT]
    degrees: float = 0


def turning_tools(clockwise: Callable[[PoseT], PoseT]) -> list[Tool[PoseT]]:
    def anticlockwise(pose: PoseT) -> PoseT:
        return clockwise(clockwise(clockwise(pose)))

    return [
        Tool("turn_left", anticlockwise, -90),
        Tool("turn_right", clockwise, 90),
    ]


class Bench(ABC, Generic[PuzzleT, PoseT, PlaceT]):
    no_landing = ""  # the key of what to say when a piece cannot go where it was dropped

    def __init__(self, puzzle: PuzzleT, refuse: Callable[[str], None]) -> None:
        self.puzzle = puzzle
        self.pieces = self.make_pieces()
        self.selected: Piece[PoseT, PlaceT] | None = None  # what the tools act on
        self.in_hand = False  # whether the selected piece follows the pointer
        self.tray = self.area = FRect()
        self.refuse = refuse
        self._pointer = self._grip = Vector2()
        self._just_lifted = False

    @abstractmethod
    def make_pieces(self) -> list[Piece[PoseT, PlaceT]]: ...

    @abstractmethod
    def slots(self) -> list[FRect]:
        """Each piece's place in the tray."""

    @abstractmethod
    def landing(self, piece: Piece[PoseT, PlaceT], centre: Vector2) -> PlaceT | None:
        """Where a piece would snap to if it were let go here."""

    @abstractmethod
    def centre_of(self, piece: Piece[PoseT, PlaceT], place: PlaceT) -> Vector2: ...

    @abstractmethod
    def piece_at(self, point: Vector2) -> Piece[PoseT, PlaceT] | None:
        """The placed piece under a point."""

    @abstractmethod
    def answer(self) -> object:
        """The placed pieces as a record would hold them, right or wrong."""

    @abstractmethod
    def show_solution(self) -> None: ...

    @abstractmethod
    def look(self, piece: Piece[PoseT, PlaceT], in_tray: bool) -> Picture: ...

    @abstractmethod
    def draw_board(self, canvas: Canvas, now: float) -> None:
        """Draw the puzzle, with the `resting` pieces and where the held one would land."""

    def tools(self) -> list[Tool[PoseT]]:
        return []

    def task(self) -> Phrase:
        return phrase(f"bench.{self.puzzle.kind}.task")

    def put(self, piece: Piece[PoseT, PlaceT], place: PlaceT | None) -> None:
        piece.place = place

    def tap_board(self, point: Vector2) -> None:
        """A click on the bare board with nothing in hand."""
        self.refuse(say("bench.lift_first"))

    @property
    def placed(self) -> list[Piece[PoseT, PlaceT]]:
        return [piece for piece in self.pieces if piece.place is not None]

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

    def solution(self) -> object | None:
        answer = self.answer()
        return answer if is_solution(self.puzzle, answer) else None

    def arrange(self, tray_rect: FRect, area: FRect) -> None:
        self.tray, self.area = tray_rect, area

    def update(self, seconds: float, pointer: Vector2) -> None:
        self._pointer = pointer
        share = approach(seconds, 20)
        for piece in self.pieces:
            piece.spin = 0 if abs(piece.spin) < 6 else piece.spin * (1 - share)
            if piece.drawn_at is not None:
                home = self._home(piece)
                piece.drawn_at = piece.drawn_at.lerp(home, share)
                if piece.drawn_at.distance_to(home) < 3 and not piece.spin:
                    piece.drawn_at = None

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
        if self.in_hand and self.area.collidepoint(point):
            return  # the release puts it down
        piece = self._slot_owner(point) or self.piece_at(point)
        if piece is None:
            self._press_nothing(point)
        elif not piece.usable:
            self.refuse(say("bench.unused"))
        elif self.in_hand and piece is self.selected and piece.place is not None:
            self._drop(None)
        else:
            on_board = piece.place is not None and self.area.collidepoint(point)
            self._grip = self._home(piece) - point if on_board else Vector2()
            self.selected, self.in_hand, self._just_lifted = piece, True, True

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
        self.selected = None

    def key(self, key: int) -> None:
        self._use_named(_KEYS.get(key, ""))

    def turn_at(self, point: Vector2, direction: int) -> None:
        piece = None if self.in_hand else self._slot_owner(point) or self.piece_at(point)
        if piece and piece.usable:
            self.selected = piece
        self._use_named("turn_right" if direction > 0 else "turn_left")

    def _use_named(self, name: str) -> None:
        for tool in self.tools():
            if tool.name == name:
                self._use(tool)

    def _use(self, tool: Tool[PoseT]) -> None:
        piece = self.selected
        if piece is None:
            return
        centre, following = self._home(piece), piece is self.held
        piece.pose = tool.change(piece.pose)
        piece.spin -= tool.degrees
        if piece.place is not None:
            # It is turned where it lies, and the next click is free to lift another.
            self.in_hand = following
            piece.drawn_at = None if following else centre
            self.put(piece, self.turned_place(piece, centre))

    def turned_place(self, piece: Piece[PoseT, PlaceT], centre: Vector2) -> PlaceT | None:
        return self.landing(piece, centre)

    def reset(self) -> None:
        self.put_down()
        for piece in self.placed:
            self.send(piece, None)

    def send(self, piece: Piece[PoseT, PlaceT], place: PlaceT | None) -> None:
        """Have a piece fly from where it is."""
        piece.drawn_at, piece.place = self._home(piece), place

    def draw(self, canvas: Canvas, now: float) -> None:
        with canvas.clipped(self.area):
            self.draw_board(canvas, now)
        tray.draw_heading(canvas, self.tray, len(self.placed), self.pieces_needed())
        for piece, slot in zip(self.pieces, self.slots(), strict=True):
            away = piece.place is not None or piece is self.held or piece.drawn_at is not None
            look = _spun(self.look(piece, in_tray=True), piece)
            lifted_now = piece is self.selected and self.in_hand
            tray.draw_slot(canvas, slot, look, piece.usable, away, lifted_now)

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

    def look_offset(self, piece: Piece[PoseT, PlaceT]) -> Vector2:
        """From the point by which a piece is held to the middle of its picture."""
        return Vector2()

    def _home(self, piece: Piece[PoseT, PlaceT]) -> Vector2:
        if piece.place is None:
            return self.slots()[self.pieces.index(piece)].center - self.look_offset(piece)
        return self.centre_of(piece, piece.place)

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


def _spun(look: Picture, piece: Piece[PoseT, PlaceT]) -> Picture:
    return rotated(look, stepped(piece.spin, 15)) if piece.spin else look
