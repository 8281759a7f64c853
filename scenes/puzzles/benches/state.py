"""The positions of a workbench's pieces, and the hints and demonstrations that move them."""

import math
from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import FRect, Vector2

from game.base.text import Phrase, phrase
from game.puzzles.hints import Force, Reason
from game.puzzles.kinds import is_solution
from game.puzzles.protocol import Puzzle
from game.puzzles.search import Arrangement, Placement
from scenes import sound
from scenes.puzzles.benches.history import Snapshot, UndoHistory
from scenes.puzzles.benches.piece import HINT_SPEED, Piece, PieceTool, PlaceT, PoseT, tools_between
from scenes.sound import Cue

PuzzleT = TypeVar("PuzzleT", bound=Puzzle)

DEMONSTRATION_STEP_SECONDS = 0.8


class SolutionStep(NamedTuple, Generic[PoseT, PlaceT]):
    """A piece, with the pose and the place that a solution gives it."""

    piece: Piece[PoseT, PlaceT]
    pose: PoseT
    place: PlaceT


class BenchHint(NamedTuple, Generic[PoseT, PlaceT]):
    """A step with its reason, and the pieces that lie where no solution has them."""

    step: SolutionStep[PoseT, PlaceT] | None  # None if taking the strays back solves the puzzle
    reason: Reason | None
    strays: list[Piece[PoseT, PlaceT]]


class BenchState(ABC, Generic[PuzzleT, PoseT, PlaceT]):
    def __init__(self, puzzle: PuzzleT) -> None:
        self.puzzle = puzzle
        self.pieces = self.make_pieces()
        self.selected: Piece[PoseT, PlaceT] | None = None  # what the tools act on
        self.tray = self.area = FRect()
        self.demonstrating = False
        self.reduced_motion = False  # pieces then jump instead of flying
        self._until_step = 0.0
        for piece, pose, place in self.steps_to(puzzle.fixed):
            piece.pose, piece.place, piece.fixed = pose, place, True
        self._wrong_answer: object = None  # the last one checked, to avoid checking it again
        self.history = UndoHistory(self._snapshot())
        # A first hint points a step out, and a second carries it out. The next move ends both.
        self.pointed_out: BenchHint[PoseT, PlaceT] | None = None
        self._carried_out: BenchHint[PoseT, PlaceT] | None = None

    @abstractmethod
    def make_pieces(self) -> list[Piece[PoseT, PlaceT]]: ...

    @abstractmethod
    def slots(self) -> list[FRect]:
        """Return each piece's slot in the tray."""

    @abstractmethod
    def centre_of(self, piece: Piece[PoseT, PlaceT], place: PlaceT) -> Vector2: ...

    def tools(self) -> list[PieceTool[PoseT]]:
        return []

    def sprite_offset(self, piece: Piece[PoseT, PlaceT]) -> Vector2:
        """Return the offset from the point where a piece is held to its picture's middle."""
        return Vector2()

    def hint_priority(self, placement: Placement) -> float:
        """Rank a missing piece. A hint places the one with the highest rank first."""
        return 0

    def lies_at(self, piece: Piece[PoseT, PlaceT], pose: PoseT, place: PlaceT) -> bool:
        """Whether a piece is at a place, or will be once it has been turned to a pose."""
        return piece.place == place

    @property
    def placed(self) -> list[Piece[PoseT, PlaceT]]:
        return [piece for piece in self.pieces if piece.place is not None]

    def answer(self) -> Any:
        """Return the placed pieces in the form that a record stores, whether right or wrong."""
        return self.puzzle.answer_of(tuple(piece.placement for piece in self.placed))

    def solution(self) -> object | None:
        """Return the answer if it solves the puzzle, and otherwise None."""
        answer: object = self.answer()
        if answer == self._wrong_answer or not is_solution(self.puzzle, answer):
            self._wrong_answer = answer
            return None
        return answer

    def arrange(self, tray_rect: FRect, area: FRect) -> None:
        if area != self.area:  # end flights, whose positions belong to the old layout
            for piece in self.pieces:
                piece.drawn_at = None
        self.tray, self.area = tray_rect, area

    def home_of(self, piece: Piece[PoseT, PlaceT]) -> Vector2:
        if piece.place is None:
            return self.slots()[self.pieces.index(piece)].center - self.sprite_offset(piece)
        return self.centre_of(piece, piece.place)

    def centre_after(self, step: SolutionStep[PoseT, PlaceT]) -> Vector2:
        """Return where a piece's middle will be once a step has turned and placed it."""
        piece, pose, place = step
        return self.centre_of(piece if piece.pose == pose else replace(piece, pose=pose), place)

    def put(self, piece: Piece[PoseT, PlaceT], place: PlaceT | None) -> None:
        piece.place = place

    def send(self, piece: Piece[PoseT, PlaceT], place: PlaceT | None) -> None:
        """Move a piece to a place, or to the tray for None, with an animated flight."""
        piece.drawn_at, piece.place = piece.drawn_at or self.home_of(piece), place

    def put_down(self) -> None:
        self.selected = None

    def reset(self) -> None:
        self.put_down()
        self.demonstrating = False
        for piece in self.placed:
            if not piece.fixed:
                self.send(piece, None)
        self.end_move()

    def start_from(self, arrangement: Arrangement) -> None:
        """Lay the loose pieces out at once, as a start that cannot be undone."""
        self.put_down()
        for piece in self.pieces:
            piece.place, piece.drawn_at = piece.place if piece.fixed else None, None
        for piece, pose, place in self.steps_to(arrangement):
            piece.pose, piece.place = pose, place
        self.history = UndoHistory(self._snapshot())

    def end_move(self) -> None:
        """Make whatever has changed since the last call one step for undo."""
        self.history.record(self._snapshot())
        self.pointed_out = self._carried_out = None

    def undo(self) -> None:
        self._retrace(-1)

    def redo(self) -> None:
        self._retrace(1)

    def steps_to(self, arrangement: Arrangement) -> list[SolutionStep[PoseT, PlaceT]]:
        """Return a step for each missing part of an arrangement, using misplaced pieces first."""
        missing, spare = self._compare(arrangement)
        spare.sort(key=lambda piece: piece.place is None)
        steps = []
        for name, pose, place in sorted(missing, key=self.hint_priority, reverse=True):
            piece = next(piece for piece in spare if piece.name == name)
            spare.remove(piece)
            steps.append(SolutionStep(piece, pose, place))
        return steps

    def steps_left(self) -> list[SolutionStep[PoseT, PlaceT]]:
        """Return the steps to the solution that keeps the most of the player's pieces."""
        return self.steps_to(self._nearest_solution())

    def hint(self) -> bool:
        """Point a step out and explain it, or if that has been done, take it.

        Return False if there is nothing to hint at.
        """
        if self.pointed_out:
            return self.place_next()
        self.put_down()
        self.end_move()
        self.pointed_out = self._next_hint()
        return self.pointed_out is not None

    def place_next(self) -> bool:
        """Place one piece rightly, and take wrong ones back. Return False if nothing moved."""
        self.put_down()
        if hint := self._next_hint():
            self._carry_out(hint)
        return hint is not None

    @property
    def reason(self) -> Phrase | None:
        """What the last hint has to say, until the player's next move."""
        if self.pointed_out and self.pointed_out.strays:
            return phrase("bench.why.strays", count=len(self.pointed_out.strays))
        hint = self.pointed_out or self._carried_out
        return hint.reason.text if hint and hint.reason else None

    @property
    def follows_hint(self) -> bool:
        """Whether a hint has found every piece on the board to be part of a solution."""
        return not self.pointed_out.strays if self.pointed_out else self._carried_out is not None

    def demonstrate(self) -> None:
        """Start solving piece by piece. `demonstrating` is true until the last has landed."""
        self.put_down()
        self.demonstrating, self._until_step = True, 0

    def animate(self, seconds: float) -> None:
        for piece in self.pieces:
            piece.fly(math.inf if self.reduced_motion else seconds, partial(self.home_of, piece))
        self._until_step -= seconds
        if self.demonstrating and self._until_step <= 0:
            self._until_step = DEMONSTRATION_STEP_SECONDS
            self.demonstrating = self.place_next()

    def _next_hint(self) -> BenchHint[PoseT, PlaceT] | None:
        """Find the plainest step towards the nearest solution, or None if no move leads to one."""
        goal = self._nearest_solution()
        missing, spare = self._compare(goal)
        strays = [piece for piece in spare if piece.place is not None]
        if not missing:
            return BenchHint(None, None, strays) if goal and strays else None
        kept = tuple(piece.placement for piece in self.placed if piece not in strays)
        why = self.puzzle.reasons(kept, missing)
        ready = [each for each in missing if not why[each].is_early] or missing
        forced = [each for each in ready if why[each].force is not Force.NONE]
        best = max(
            forced or ready, key=lambda each: (self.hint_priority(each), why[each].plainness)
        )
        steps = (s for s in self.steps_to(goal) if (s.piece.name, s.pose, s.place) == best)
        return BenchHint(next(steps), why[best], strays)

    def _nearest_solution(self) -> Arrangement:
        return self.puzzle.nearest_solution(piece.placement for piece in self.placed) or ()

    def _compare(self, goal: Arrangement) -> tuple[list[Placement], list[Piece[PoseT, PlaceT]]]:
        """Return the placements of `goal` that are missing, and the pieces that it does not use."""
        missing, spare = list(goal), []
        for piece in self.pieces:
            if piece.placement in missing:
                missing.remove(piece.placement)
            elif piece.movable:
                spare.append(piece)
        return missing, spare

    def _snapshot(self) -> Snapshot:
        return tuple(None if piece.place is None else piece.placement for piece in self.pieces)

    def _retrace(self, way: int) -> None:
        if self.demonstrating:
            return
        self.put_down()
        self.end_move()
        if self.history.can_step(way):
            sound.play(Cue.PICK_UP if way < 0 else Cue.SNAP)
        for piece, now, then in zip(
            self.pieces, self._snapshot(), self.history.step(way), strict=True
        ):
            if now != then:
                self.send(piece, then.place if then else None)
                piece.pose = then.pose if then else piece.pose

    def _carry_out(self, hint: BenchHint[PoseT, PlaceT]) -> None:
        for stray in hint.strays:
            self.send(stray, None)
            stray.speed = HINT_SPEED
        if hint.step:
            piece, pose, place = hint.step
            self.send(piece, place)
            piece.spin = -sum(
                tool.degrees for tool in tools_between(self.tools(), piece.pose, pose)
            )
            piece.pose, piece.speed, self.selected = pose, HINT_SPEED, piece
        sound.play(Cue.SNAP)
        self.end_move()
        self._carried_out = hint
