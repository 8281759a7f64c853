"""Moving pieces with a pointer: by dragging, or by a tap on one and a tap on its place.

A tap in the tray lifts a piece. A tap on a placed piece only selects it, so that tapping another
moves nothing.
"""

from abc import abstractmethod
from collections.abc import Callable

from pygame import Vector2

from game.base.text import say
from scenes import sound
from scenes.puzzles.benches.piece import Piece, PieceTool, PlaceT, PoseT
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
        self._tapped: Piece[PoseT, PlaceT] | None = None  # the next tap on a free place moves it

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

    def grip_in_tray(self, piece: Piece[PoseT, PlaceT], point: Vector2) -> Vector2:
        """Return the offset from the pointer to the middle of a piece that it lifts there."""
        return Vector2()

    def landing_grip(self, piece: Piece[PoseT, PlaceT], grip: Vector2) -> Vector2:
        """Return the grip that decides where a piece lands, if not exactly the player's."""
        return grip

    def can_drop_over(self, point: Vector2) -> bool:
        """Return whether a tap on a placed piece puts the one in hand down, or selects that."""
        return True

    def tap_piece(self, piece: Piece[PoseT, PlaceT], point: Vector2) -> None:
        """Handle a tap on a placed piece, which is selected and back in its place."""
        self._tapped = piece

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

    def drop_point(self, piece: Piece[PoseT, PlaceT], place: PlaceT) -> Vector2:
        """Return where to let go of a piece that was taken by the middle of its slot."""
        return self.centre_of(piece, place) - self.landing_grip(piece, Vector2())

    def press(self, point: Vector2) -> None:
        self._pointer = point
        if self.demonstrating:
            self.grab_view(point)
            return
        piece = self._slot_owner(point) or self.piece_at(point)
        on_board, tapped = self.area.collidepoint(point), self._tapped is self.selected is not None
        self._tapped = None
        if on_board and piece is None and tapped:
            self.in_hand = True
        picks_another = piece not in (None, self.selected) and not self.can_drop_over(point)
        if on_board and self.in_hand and not picks_another:
            return  # the release puts it down
        if piece is None:
            self._press_nothing(point)
        elif not piece.movable:
            self.cancel()
            self.refuse(say("bench.fixed" if piece.fixed else "bench.unused"))
        elif self._is_sent_back(piece, tapped) and not on_board:
            self._drop(None)
        else:
            grip = self.home_of(piece) - point if on_board else self.grip_in_tray(piece, point)
            self.selected, self.in_hand, self._just_lifted, self._grip = piece, True, True, grip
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
            self.cancel()
            self._grip = Vector2()
            self.tap_piece(self.selected, point)
        self._just_lifted = False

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

    def keep_in_hand(self) -> None:
        """Handle a drag that was cut short as if the piece had been lifted by a tap."""
        self._just_lifted = False

    def put_down(self) -> None:
        if self.in_hand:
            self.cancel()
        self._tapped = None
        super().put_down()

    def use(self, tool_name: str) -> None:
        for tool in self.tools():
            if tool.name == tool_name and self.selected and not self.demonstrating:
                if tool.refusal and tool.change(self.selected.pose) == self.selected.pose:
                    self.refuse(say(tool.refusal))
                else:
                    self._apply(tool, self.selected)

    def _apply(self, tool: PieceTool[PoseT], piece: Piece[PoseT, PlaceT]) -> None:
        sound.play(Cue.TURN if tool.degrees else Cue.FLIP)
        centre, following = self.home_of(piece), piece is self.held
        piece.pose = tool.change(piece.pose)
        piece.spin -= tool.degrees
        self._grip = self.landing_grip(piece, Vector2())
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
        centre = point + self.landing_grip(piece, self._grip)
        return self.landing(piece, centre) if self.area.collidepoint(point) else None

    def _is_sent_back(self, piece: Piece[PoseT, PlaceT], tapped: bool) -> bool:
        """Return whether a tap on a piece's empty slot brings it back from the board."""
        return piece is self.selected and piece.place is not None and (self.in_hand or tapped)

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
