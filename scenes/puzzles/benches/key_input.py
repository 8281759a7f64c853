"""How keys and gamepads handle pieces: lift one, steer it from place to place, put it down."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping
from functools import partial

from pygame import FRect, Vector2

from game.base.text import say
from game.core.grid import Square
from scenes import sound
from scenes.draw.rects import around
from scenes.input.devices import DIRECTIONS, KEYBOARD, Action, Device, DeviceKind
from scenes.input.key_names import key_names
from scenes.kit.controls import FocusSpot
from scenes.puzzles.benches.piece import Piece, PieceTool, PlaceT, PoseT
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
_TRIGGERS = {Action.PREVIOUS: Action.UNDO, Action.NEXT: Action.REDO}  # on a pad
_SPOT = (88, 88)


class KeyInput(PointerInput[PuzzleT, PoseT, PlaceT]):
    cursor: PlaceT | None = None  # where the selected piece hovers, while keys steer it
    device: Device | None = None  # the keys or the pad in hand, whose buttons are named

    @abstractmethod
    def stops(self, piece: Piece[PoseT, PlaceT]) -> Mapping[PlaceT, Square]:
        """Return the places that keys may steer a piece to, each with its column and row.

        There is at least one. A piece from the tray starts at the first.
        """

    def nudged(self, piece: Piece[PoseT, PlaceT], place: PlaceT, way: Direction) -> PlaceT:
        """Return the next stop that way, or the same place if there is none.

        Sideways it is in the nearest column, and up or down it stays in its column if it can, so
        every stop can be reached.
        """
        stops = self.stops(piece)
        if place not in stops:  # other pieces have moved meanwhile
            return self.nearest_stop(piece, self.centre_of(piece, place))
        offsets = {stop: Vector2(square) - stops[place] for stop, square in stops.items()}
        ahead = [stop for stop in stops if offsets[stop].dot(way) > 0]
        return min(ahead, key=lambda s: (abs(offsets[s].x), abs(offsets[s].y)), default=place)

    def nearest_stop(self, piece: Piece[PoseT, PlaceT], centre: Vector2) -> PlaceT:
        return min(self.stops(piece), key=lambda s: centre.distance_to(self.centre_of(piece, s)))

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

    def key_names(self) -> dict[str, str]:
        return key_names(self.device or KEYBOARD)

    def spots(self) -> Iterator[FocusSpot]:
        for piece in self.pieces:
            if piece.movable:
                yield FocusSpot(
                    self.spot_name(piece), self._spot_of(piece), partial(self.lift, piece)
                )

    def spot_name(self, piece: Piece[PoseT, PlaceT]) -> str:
        return f"{'slot' if piece.place is None else 'piece'}-{self.pieces.index(piece)}"

    def first_focus(self) -> str | None:
        """The next piece in the tray, or else the one touched last."""
        waiting = (piece for piece in self.pieces if piece.movable and piece.place is None)
        piece = next(waiting, self.selected)
        return self.spot_name(piece) if piece else None

    def claimed_actions(self) -> Collection[Action]:
        triggers = tuple(_TRIGGERS) if self._by_pad else ()
        return (*DIRECTIONS, Action.ACCEPT, Action.NEXT, *triggers) if self.steering else triggers

    def lift(self, piece: Piece[PoseT, PlaceT]) -> None:
        """Hand a piece to the arrow keys."""
        if not self.demonstrating:
            piece.drawn_at = self.home_of(piece)
            self.selected, self.in_hand = piece, True
            if piece.place is None:
                self.cursor = next(iter(self.stops(piece)))
            else:
                self.cursor = self.nearest_stop(piece, piece.drawn_at)
            sound.play(Cue.PICK_UP)

    def act_on(self, focus: str, action: Action) -> str:
        """Apply an action to the piece whose spot has the focus, and return where the focus goes.

        Turning a piece in the tray also lifts it, which saves a press.
        """
        focused = next((piece for piece in self.pieces if self.spot_name(piece) == focus), None)
        if focused and not self.in_hand:
            self.selected = focused
        self.act(action)
        turned = any(TOOL_ACTIONS[tool.name] is action for tool in self.tools())
        if focused and focused.place is None and turned and not self.in_hand:
            self.lift(focused)
        return focus

    def act(self, action: Action) -> None:
        piece, cursor = self.selected, self.cursor
        action = _TRIGGERS.get(action, action) if self._by_pad else action
        if action is Action.UNDO:
            self.undo()
        elif action is Action.REDO and not self.steering:
            self.redo()
        elif piece and cursor is not None and action in DIRECTIONS:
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

    @property
    def _by_pad(self) -> bool:
        return self.device is not None and self.device.kind is DeviceKind.PAD

    def _apply(self, tool: PieceTool[PoseT], piece: Piece[PoseT, PlaceT]) -> None:
        if self.cursor is None:
            super()._apply(tool, piece)
        else:
            centre = self.home_of(piece)
            piece.place = None  # the place that it left may not suit the new pose
            super()._apply(tool, piece)
            self.cursor = self.nearest_stop(piece, centre)

    def _spot_of(self, piece: Piece[PoseT, PlaceT]) -> FRect:
        if piece.place is None:
            return self.slots()[self.pieces.index(piece)]
        return around(self.centre_of(piece, piece.place), _SPOT)
