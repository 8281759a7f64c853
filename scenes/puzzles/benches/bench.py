"""The base class of the workbenches. It draws the tray, the hints and the moving pieces.

A subclass supplies the geometry and the drawing of its puzzle.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import partial

from pygame import FRect, Vector2

from game.base.errors import SandglassError
from game.base.reading import Parsed
from game.base.text import Phrase, phrase, say
from scenes.draw.canvas import Canvas
from scenes.draw.effects import rotated, shadowed
from scenes.draw.motion import stepped
from scenes.draw.pictures import Picture
from scenes.draw.rects import around
from scenes.kit.controls import Tip
from scenes.kit.panels import box
from scenes.puzzles.benches import tray
from scenes.puzzles.benches.key_input import KeyInput
from scenes.puzzles.benches.piece import Piece, PlaceT, PoseT
from scenes.puzzles.benches.state import PuzzleT
from scenes.theme import GOLD

_SETTLING_SECONDS = 60
_FAR = 1000  # from the middle of a bench; only an edited save puts a piece farther


class Purpose(Enum):
    SOLVING = auto()
    FAMILY = auto()  # no locks, no pieces that are set aside, no tools and no reasons
    MAKING = auto()  # in the editor, where no number of pieces is asked for


class Bench(KeyInput[PuzzleT, PoseT, PlaceT]):
    """Pieces that go from a tray to places on a board, which is drawn in `area`.

    Poses and places are any hashable values, as in the puzzle's `Placement`s. A subclass gives:

    - `make_pieces`: every piece, fixed ones too, named as in the puzzle's solutions
    - `slots`: a rectangle in the tray for each piece, usually from `tray_slots`
    - `centre_of`: the point at which a piece lies when it is in a place
    - `landing`: the place that a piece snaps to when it is dropped at a point, if any
    - `piece_at`: the placed piece under a point, if any
    - `stops`: the places that arrows steer a piece through, each with its column and row
    - `sprite`: a piece's picture
    - `draw_board`: the board, with the `resting` pieces

    If pieces turn or flip, it also gives `tools`.
    """

    compact = False  # it is drawn so small that captions are left out
    least_target = 0.0  # the size that a finger needs
    steering_advice = "bench.steering"

    def __init__(
        self, puzzle: PuzzleT, refuse: Callable[[str], None], purpose: Purpose = Purpose.SOLVING
    ) -> None:
        super().__init__(puzzle, refuse)
        self.purpose = purpose

    @property
    def is_plain(self) -> bool:
        return self.purpose is Purpose.FAMILY

    @abstractmethod
    def sprite(self, piece: Piece[PoseT, PlaceT], in_tray: bool) -> Picture: ...

    @abstractmethod
    def draw_board(self, canvas: Canvas, now: float) -> None:
        """Draw the puzzle, with the `resting` pieces and where the held one would land."""

    def shows_lock(self, piece: Piece[PoseT, PlaceT]) -> bool:
        return piece.fixed and not self.is_plain

    def lock_point(self, piece: Piece[PoseT, PlaceT]) -> Vector2:
        """Return where to draw the lock on a piece that cannot be moved."""
        return self.home_of(piece)

    @property
    def slot_room(self) -> Vector2:
        """The size that a piece's picture may have in the tray."""
        return Vector2(self.slots()[0].size) - Vector2(12)

    def pieces_in(self) -> int:
        return len(self.placed)

    def pieces_needed(self) -> int:
        return sum(piece.usable for piece in self.pieces)

    def saved_pieces(self) -> object:
        """Return the pieces that the player has placed, as JSON for `restore_pieces`."""
        return self.puzzle.write_placed(tuple(p.placement for p in self.placed if p.movable))

    def restore_pieces(self, saved: object) -> None:
        """Put saved pieces on an untouched bench, leaving out any that cannot lie there."""
        with suppress(SandglassError):
            for name, pose, place in self.puzzle.read_placed(Parsed(saved)):
                in_tray = (p for p in self.pieces if p.movable and p.place is None)
                if piece := next((p for p in in_tray if p.name == name), None):
                    piece.pose = pose
                    is_near = self.centre_of(piece, place).distance_to(self.area.center) < _FAR
                    if is_near and self.can_land(piece, place):
                        self.put(piece, place)
        self.end_move()

    def task(self) -> Phrase:
        """Return the prompt: how to steer a carried piece, a hint's reason, or else the goal."""
        if self.steering:
            return phrase(self.steering_advice, **self.key_names())
        return (None if self.is_plain else self.reason) or self.goal_in_words()

    def goal_in_words(self) -> Phrase:
        return phrase(f"bench.{self.puzzle.kind}.task")

    def switches(self) -> list[tuple[str, FRect, bool]]:
        """List the buttons on the board itself: the name, the place, and whether it is on."""
        return []

    def switch_to(self, name: str) -> None:
        """Handle a press of one of the `switches`."""

    def tray_slots(self, rows: Sequence[int]) -> list[FRect]:
        """Return the tray's slots, given the number in each row of a roomy upright one."""
        return tray.slots(self.tray, rows, has_heading=self._has_heading)

    @property
    def resting(self) -> list[tuple[Piece[PoseT, PlaceT], PlaceT]]:
        """The placed pieces that are neither held nor moving, each with its place."""
        still = (p for p in self.pieces if p is not self.held and p.drawn_at is None)
        return [(piece, piece.place) for piece in still if piece.place is not None]

    def update(self, seconds: float, pointer: Vector2) -> None:
        self._pointer = pointer
        self.animate(seconds)

    def settle_in(self, area: FRect) -> None:
        """Lay the board out with no tray, and bring it to rest, for a still picture."""
        self.arrange(FRect(), area)
        self.update(_SETTLING_SECONDS, Vector2())

    def tips(self) -> Iterator[Tip]:
        for piece, slot in () if self.is_plain else zip(self.pieces, self.slots(), strict=True):
            if piece.fixed:
                yield Tip(around(self.lock_point(piece), (56, 56)), say("bench.fixed"))
            elif not piece.usable:
                yield Tip(slot, say("bench.unused"))

    def board_state(self, now: float) -> object:
        """Return what else `draw_board` depends on, so that a change to it redraws the board."""
        return None

    def draw_puzzle(self, canvas: Canvas, now: float) -> None:
        inputs = self.area, self._looks(), self.aim, self.board_state(now)
        canvas.reuse(Bench.draw_puzzle, inputs, partial(self._draw_puzzle_anew, canvas, now))

    def draw_tray(self, canvas: Canvas) -> None:
        inputs = self.tray, self._looks()
        canvas.reuse(Bench.draw_tray, inputs, partial(self._draw_tray_anew, canvas))

    @property
    def _has_heading(self) -> bool:
        return not (self.compact or self.is_plain or tray.is_wide(self.tray))

    def _looks(self) -> object:
        """Return what the pictures of both the puzzle and the tray depend on."""
        pieces = [(each.pose, each.place, each.drawn_at is None, each.spin) for each in self.pieces]
        hand = self.selected, self.held, self.in_hand, self.steering, self.device
        return self, pieces, hand, self.pointed_out

    def _draw_puzzle_anew(self, canvas: Canvas, now: float) -> None:
        with canvas.clipped(self.area):
            self.draw_board(canvas, now)
        for piece in filter(self.shows_lock, self.pieces):
            tray.draw_lock(canvas, self.lock_point(piece))
        if hint := self.pointed_out:
            for piece in hint.strays:
                tray.draw_hint_mark(canvas, self.home_of(piece))
            if hint.step and not hint.strays:
                tray.draw_hint_mark(canvas, self.centre_after(hint.step))

    def _draw_tray_anew(self, canvas: Canvas) -> None:
        if self._has_heading:
            tray.draw_heading(canvas, self.tray, self.pieces_in(), self.pieces_needed())
        hint = self.pointed_out
        for piece, slot in zip(self.pieces, self.slots(), strict=True):
            if self.is_plain and not piece.movable:
                continue
            away = piece.place is not None or piece is self.held or piece.drawn_at is not None
            sprite = _spun(self.sprite(piece, in_tray=True), piece)
            in_hand = piece is self.selected and self.in_hand
            tray.draw_slot(canvas, slot, sprite, piece, away, in_hand)
            if hint and hint.step and not hint.strays and piece is hint.step.piece:
                canvas.draw(box(slot.size, 12, rim=GOLD, width=6), slot.center)

    def draw_loose_pieces(self, canvas: Canvas) -> None:
        """Draw the held piece and those in flight, which go above everything else."""
        self.draw_flying_pieces(canvas)
        if self.held:
            self.draw_held(canvas, self.held)

    def draw_flying_pieces(self, canvas: Canvas) -> None:
        for piece in self.pieces:
            if piece.drawn_at is not None and piece is not self.held:
                sprite = self.sprite(piece, in_tray=piece.place is None)
                canvas.draw(_spun(sprite, piece), piece.drawn_at + self.sprite_offset(piece))

    def draw_held(self, canvas: Canvas, piece: Piece[PoseT, PlaceT]) -> None:
        canvas.draw(*self.held_picture(piece))

    def held_picture(self, piece: Piece[PoseT, PlaceT]) -> tuple[Picture, Vector2]:
        """Return the held piece's picture, and where its middle is."""
        sprite = _spun(self.sprite(piece, in_tray=False), piece)
        centre = self.held_at(piece) + self.sprite_offset(piece)
        if self.steering:
            centre += Vector2(10, -14)  # offset, to show a little of what is beneath it
        return sprite if piece.spin else shadowed(sprite, 12), centre


def _spun(sprite: Picture, piece: Piece[PoseT, PlaceT]) -> Picture:
    return rotated(sprite, stepped(piece.spin, 15)) if piece.spin else sprite
