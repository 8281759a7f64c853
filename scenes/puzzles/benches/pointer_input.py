"""Moving pieces with a pointer: by dragging, or by one click to lift and one to place."""

from abc import abstractmethod
from collections.abc import Callable

from pygame import Vector2

from game.base.text import say
from scenes import sound
from scenes.puzzles.benches.piece import Piece, PlaceT, PoseT, Tool
from scenes.puzzles.benches.state import BenchState, PuzzleT
from scenes.sound import Cue


class PointerInput(BenchState[PuzzleT, PoseT, PlaceT]):
    no_landing = ""  # catalogue key of the notice for a drop where the piece cannot go

    def __init__(self, puzzle: PuzzleT, refuse: Callable[[str], None]) -> None:
        super().__init__(puzzle)
        self.refuse = refuse
        self.in_hand = False  # whether the selected piece is lifted
        self._pointer = self._grip = Vector2()
        self._just_lifted = False

    @abstractmethod
    def landing(self, piece: Piece[PoseT, PlaceT], centre: Vector2) -> PlaceT | None:
        """Return the place that a piece would snap to if it were released at `centre`."""

    @abstractmethod
    def piece_at(self, point: Vector2) -> Piece[PoseT, PlaceT] | None:
        """Return the placed piece under a point, if there is one."""

    def turned_place(self, piece: Piece[PoseT, PlaceT], centre: Vector2) -> PlaceT | None:
        """Return where a placed piece belongs after it has been turned."""
        return self.landing(piece, centre)

    def grab_view(self, point: Vector2) -> None:
        """Handle a press that cannot move a piece. A bench with depth lets it turn the view."""

    def tap_piece(self, piece: Piece[PoseT, PlaceT]) -> None:
        """Handle a click on a piece on the board, which the press has already lifted."""

    def tap_board(self, point: Vector2) -> None:
        """Handle a click on the empty board with no piece in hand."""
        self.refuse(say("bench.lift_first"))

    @property
    def held(self) -> Piece[PoseT, PlaceT] | None:
        """The piece that is following the pointer."""
        following = self.area.collidepoint(self._pointer) or self._just_lifted
        return self.selected if self.in_hand and following else None

    @property
    def aim(self) -> PlaceT | None:
        """The place where the held piece would land."""
        return self._landing_at(self.held, self._pointer) if self.held else None

    def held_at(self, piece: Piece[PoseT, PlaceT]) -> Vector2:
        return self._pointer + self._grip

    def press(self, point: Vector2) -> None:
        self._pointer = point
        if self.demonstrating:
            self.grab_view(point)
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
        elif self.selected and self._just_lifted and self.area.collidepoint(point):
            self.tap_piece(self.selected)
        self._just_lifted, self._grip = False, Vector2()

    def turn_at(self, point: Vector2, direction: int) -> None:
        piece = None if self.in_hand else self._slot_owner(point) or self.piece_at(point)
        if piece and piece.fixed:
            self.refuse(say("bench.fixed"))
            return
        if piece and piece.usable:
            self.selected = piece
        self.use("turn_right" if direction > 0 else "turn_left")

    def cancel(self) -> None:
        self.in_hand = self._just_lifted = False

    def put_down(self) -> None:
        if self.in_hand:
            self.cancel()
        super().put_down()

    def use(self, tool_name: str) -> None:
        for tool in self.tools():
            if tool.name == tool_name and self.selected and not self.demonstrating:
                self._apply(tool, self.selected)

    def _apply(self, tool: Tool[PoseT], piece: Piece[PoseT, PlaceT]) -> None:
        sound.play(Cue.TURN if tool.degrees else Cue.FLIP)
        centre, following = self.home_of(piece), piece is self.held
        piece.pose = tool.change(piece.pose)
        piece.spin -= tool.degrees
        if piece.place is not None:
            # A placed piece turns where it lies, so the next click can lift another.
            self.in_hand = following
            piece.drawn_at = None if following else centre
            self.put(piece, self.turned_place(piece, centre))
            if not following:
                self.end_move()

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
        piece = self.selected
        assert piece
        piece.drawn_at = self.held_at(piece)
        self.cancel()
        self.put(piece, place)
        self.end_move()
        sound.play(Cue.PICK_UP if place is None else Cue.SNAP)
