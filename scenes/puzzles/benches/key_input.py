"""How keys and gamepads handle pieces: lift one, steer it from place to place, put it down."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from functools import partial

from pygame import FRect, Vector2

from game.base.text import say
from scenes import sound
from scenes.input.devices import DIRECTIONS, Action
from scenes.kit.controls import Spot, around
from scenes.puzzles.benches.piece import Piece, PlaceT, PoseT, Tool
from scenes.puzzles.benches.pointer_input import PointerInput
from scenes.puzzles.benches.state import PuzzleT
from scenes.sound import Cue

Direction = tuple[int, int]

TOOL_ACTIONS = {
    "turn_left": Action.TURN_LEFT,
    "turn_right": Action.TURN_RIGHT,
    "flip": Action.FLIP,
    "tip": Action.TILT,
}
_SPOT = (88, 88)


class KeyInput(PointerInput[PuzzleT, PoseT, PlaceT]):
    cursor: PlaceT | None = None  # where the selected piece hovers, while keys steer it

    @abstractmethod
    def entry(self, piece: Piece[PoseT, PlaceT]) -> PlaceT:
        """Where a piece hovers when a key has lifted it from the tray."""

    @abstractmethod
    def nudged(self, piece: Piece[PoseT, PlaceT], place: PlaceT, way: Direction) -> PlaceT:
        """The next place that way, kept within bounds."""

    def can_land(self, piece: Piece[PoseT, PlaceT], place: PlaceT) -> bool:
        return True

    @property
    def steering(self) -> bool:
        return self.cursor is not None

    @property
    def held(self) -> Piece[PoseT, PlaceT] | None:
        return self.selected if self.steering else super().held

    @property
    def aim(self) -> PlaceT | None:
        return self.cursor if self.steering else super().aim

    def held_at(self, piece: Piece[PoseT, PlaceT]) -> Vector2:
        return piece.drawn_at or self.home_of(piece) if self.steering else super().held_at(piece)

    def spots(self) -> Iterator[Spot]:
        for piece in self.pieces:
            if piece.movable:
                yield Spot(self.spot_name(piece), self._spot_of(piece), partial(self.lift, piece))

    def spot_name(self, piece: Piece[PoseT, PlaceT]) -> str:
        return f"{'slot' if piece.place is None else 'piece'}-{self.pieces.index(piece)}"

    def first_focus(self) -> str | None:
        """The next piece in the tray, or else the one touched last."""
        waiting = (piece for piece in self.pieces if piece.movable and piece.place is None)
        piece = next(waiting, self.selected)
        return self.spot_name(piece) if piece else None

    def claimed_actions(self) -> Collection[Action]:
        return (*DIRECTIONS, Action.ACCEPT, Action.NEXT) if self.steering else ()

    def lift(self, piece: Piece[PoseT, PlaceT]) -> None:
        """Hand a piece to the arrow keys."""
        if not self.demonstrating:
            piece.drawn_at = self.home_of(piece)
            self.selected, self.in_hand = piece, True
            self.cursor = self.entry(piece) if piece.place is None else piece.place
            sound.play(Cue.PICK_UP)

    def act(self, action: Action) -> None:
        piece, cursor = self.selected, self.cursor
        if piece and cursor is not None and action in DIRECTIONS:
            piece.drawn_at = piece.drawn_at or self.home_of(piece)
            self.cursor = self.nudged(piece, cursor, DIRECTIONS[action])
        elif piece and cursor is not None and action is Action.ACCEPT:
            if self.can_land(piece, cursor):
                self._drop(cursor)
            else:
                self.refuse(say(self.no_landing))
        for name, its_action in TOOL_ACTIONS.items():
            if action is its_action:
                self.use(name)

    def escape(self) -> bool:
        """Send the piece that keys are steering to the tray. False if there is none."""
        if not self.steering:
            return False
        self._drop(None)
        return True

    def home_of(self, piece: Piece[PoseT, PlaceT]) -> Vector2:
        if piece is self.selected and self.cursor is not None:
            return self.centre_of(piece, self.cursor)
        return super().home_of(piece)

    def press(self, point: Vector2) -> None:
        self.cursor = None  # the pointer takes the piece over
        super().press(point)

    def cancel(self) -> None:
        self.cursor = None
        super().cancel()

    def _apply(self, tool: Tool[PoseT], piece: Piece[PoseT, PlaceT]) -> None:
        if self.cursor is None:
            super()._apply(tool, piece)
        else:
            piece.place = None  # the place that it left may not suit the new pose
            super()._apply(tool, piece)
            self.cursor = self.nudged(piece, self.cursor, (0, 0))

    def _spot_of(self, piece: Piece[PoseT, PlaceT]) -> FRect:
        if piece.place is None:
            return self.slots()[self.pieces.index(piece)]
        return around(self.centre_of(piece, piece.place), _SPOT)


def within(value: int, low: int, high: int) -> int:
    return max(low, min(high, value))
