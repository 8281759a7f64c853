"""The workbench on which a puzzle is made by arranging its solution."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.base.errors import SandglassError
from game.base.text import say
from game.editor.making import BLANKS, puzzle_made, stage_for, taken_apart
from game.editor.packs import PackDocument
from game.puzzles.protocol import Puzzle
from game.puzzles.search import Arrangement
from game.puzzles.session import PuzzleSession
from game.puzzles.weights import Weights
from scenes import theme
from scenes.arcade import ornaments
from scenes.arcade.code_dialog import CodeDialog
from scenes.arcade.practice import UnratedScene
from scenes.draw.canvas import Canvas
from scenes.editor.changes import Changes
from scenes.editor.cups import CupsDialog
from scenes.kit.skin import BRASS
from scenes.puzzles.benches import bench_for, tray
from scenes.puzzles.benches.bench import Purpose
from scenes.puzzles.view import BenchView
from scenes.puzzles.workbench import Surroundings, chamber_heading, workbench
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import ConfirmLeaving
from scenes.stack.scene import Pop, Scene
from scenes.theme import IconSize, TypeSize
from scenes.ui import (
    Align,
    Button,
    Column,
    FormFactor,
    Image,
    Node,
    Painted,
    Panel,
    Paragraph,
    Text,
    back_button,
)


class MakingScene(Scene):
    """Whenever the pieces make a puzzle, that is saved at `index` of the pack."""

    skin = BRASS

    def __init__(self, context: Context, document: PackDocument, index: int, kind: str) -> None:
        super().__init__(context)
        self._document, self._index = document, index
        self._changes = Changes(self, document)
        self._pack_at_first = document.value
        entries = document.value.entries[index : index + 1]
        stage, pieces, self._locked = (
            taken_apart(entries[0].puzzle) if entries else (BLANKS[kind], (), set())
        )
        self.bench = bench_for(stage, purpose=Purpose.MAKING)
        self.bench.start_from(pieces)
        self.view = BenchView(self, context, PuzzleSession(stage), bench=self.bench)
        self.made: Puzzle | SandglassError = entries[0].puzzle if entries else self._judge()
        self._judged, self._is_saved = self._standing(), bool(entries)

    def build(self, form: FormFactor) -> Node:
        kind, made = self.bench.puzzle.kind, self.made
        refusal = "" if isinstance(made, Puzzle) else str(made)
        around = Surroundings(
            self.bench.task() if self.bench.steering else say(f"editor.puzzle.how.{kind}"),
            heading=chamber_heading(kind, say("editor.heading")),
            side=Panel(self._verdict(), ornate=True),
            corner=(back_button(self.back),),
            actions=(
                self._cups_button() if kind == Weights.kind else self._lock_button(),
                Button("code", say("code.button"), self._show_code, "code", refusal=refusal),
                Button("try", say("editor.puzzle.try"), self._try, "play", refusal=refusal),
            ),
            over_board=Painted(self._paint_locks),
        )
        return workbench(form, self.view, around)

    def watched(self) -> object:
        return self.view.watched(), self._judged

    def update(self, seconds: float) -> None:
        self.view.animate(seconds)
        self._take_stock()
        self._changes.tell()

    def after_input(self) -> None:
        super().after_input()
        self._take_stock()

    def ask_before_leaving(self, leave: Callable[[], None]) -> None:
        if self._is_saved or not self.bench.placed:
            leave()
        else:
            self.push(ConfirmLeaving(self.context, self.skin, "leave_making", leave))

    def back(self) -> None:
        if not self.view.escape():
            self.ask_before_leaving(self.close)

    @property
    def _pieces(self) -> Arrangement:
        return tuple(piece.placement for piece in self.bench.placed)

    def _standing(self) -> object:
        return self.bench.puzzle, self._pieces, self._locked.intersection(self._pieces)

    def _judge(self) -> Puzzle | SandglassError:
        try:
            return puzzle_made(self.bench.puzzle, self._pieces, self._locked)
        except SandglassError as error:
            return error

    def _take_stock(self) -> None:
        if self._standing() == self._judged:
            return
        self.bench.puzzle = stage_for(self.bench.puzzle, self._pieces)
        self._judged, self.made = self._standing(), self._judge()
        # One visit to the workbench is one step of the pack's undo.
        amend, document = self._document.value is not self._pack_at_first, self._document
        self._is_saved = isinstance(self.made, Puzzle) and self._changes.make(
            partial(document.set_puzzle, self._index, self.made, amend)
        )

    def _verdict(self) -> Node:
        line = partial(Paragraph, align=Align.CENTRE)
        if not isinstance(made := self.made, Puzzle):
            heading = line(say("editor.puzzle.not_yet"), TypeSize.LARGE, theme.GOLD)
            is_prompt = made.key.startswith("editor.puzzle.how")
            why = None if is_prompt else line(str(made), colour=theme.BAD)
            return Column(heading, why, pack=Align.CENTRE)
        return Column(
            Text(say("arcade.grade", grade=made.grade), TypeSize.FIGURE, align=Align.CENTRE),
            Image(ornaments.grade_pips(made.grade, IconSize.HUGE)),
            line(say("editor.puzzle.solutions", count=made.effort.solutions)),
            line(say("editor.puzzle.saved"), colour=theme.GOOD) if self._is_saved else None,
            pack=Align.CENTRE,
        )

    def _lock_button(self) -> Node:
        piece = self.bench.selected
        is_placed = piece is not None and piece.place is not None
        return Button(
            "lock",
            say("editor.puzzle.lock"),
            self._toggle_lock,
            "lock",
            chosen=bool(piece and piece.placement in self._locked),
            refusal="" if is_placed else say("editor.puzzle.pick_first"),
        )

    def _toggle_lock(self) -> None:
        if piece := self.bench.selected:
            self._locked ^= {piece.placement}

    def _paint_locks(self, canvas: Canvas, _rect: FRect) -> None:
        for piece, _ in self.bench.resting:
            if piece.placement in self._locked:
                tray.draw_lock(canvas, self.bench.lock_point(piece))

    def _cups_button(self) -> Node:
        def ask() -> None:
            self.push(CupsDialog(self.context, self.bench.puzzle, self._set_cups))

        return Button("cups", say("editor.cups.heading"), ask, "settings")

    def _set_cups(self, cups: Weights) -> None:
        bench, before = self.bench, self.bench.puzzle
        if (len(cups.left), len(cups.right)) != (len(before.left), len(before.right)):
            bench.start_from(())  # a weight's place is its cup's number, which has changed
        bench.puzzle = cups
        self._take_stock()

    def _show_code(self) -> None:
        if isinstance(self.made, Puzzle):
            self.push(CodeDialog(self.context, self.made, way_back=None))

    def _try(self) -> None:
        if isinstance(self.made, Puzzle):
            self.push(TryingScene(self.context, (self.made,), routes.Edit()))


class TryingScene(UnratedScene):
    """Plays a puzzle on top of the workbench that it was made on."""

    def leave(self) -> None:
        if not self.is_top:
            self.go(Pop())  # the pause menu
        self.close()
