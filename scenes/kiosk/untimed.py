"""A few puzzles in a row with no clock and no score: a pack's, or the family's."""

from collections.abc import Iterator, Sequence

from pygame import Vector2

from game.base.text import Phrase, phrase
from game.puzzles.packs import Entry
from scenes.arcade import ornaments
from scenes.arcade.puzzle_scene import PuzzlePhase
from scenes.arcade.tiles import emblem_of
from scenes.draw.art import art
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, text_block
from scenes.draw.motion import arc, progress_between
from scenes.kiosk.puzzle_scene import VisitorPuzzleScene
from scenes.kiosk.routes import EndRun
from scenes.kit.controls import Control, centred_column, side_by_side
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS, ENERGY
from scenes.puzzles.benches import AnyBench
from scenes.puzzles.benches.how_to import FINGERTIP
from scenes.puzzles.layout import Layout
from scenes.stack.context import Context

POINTING_SECONDS = 6  # without progress, after which a hand shows a move
HELPING_SECONDS = 16  # and after which that piece moves by itself
_HAND_SECONDS = 2.2
_ADMIRING_SECONDS = 2.4


class UntimedScene(VisitorPuzzleScene):
    mode = "level"

    def __init__(self, context: Context, entries: Sequence[Entry]) -> None:
        super().__init__(context)
        self.entries = entries
        self.built: list[tuple[Entry, AnyBench]] = []
        self._index = 0
        self.set_out(entries[0].puzzle)

    def spend(self, ms: float) -> None:
        """Count nothing, since there is no clock."""

    def solved(self) -> None:
        self.built.append((self.entries[self._index], self.bench))

    def leave(self) -> None:
        self.go(EndRun())

    def hint(self) -> None:
        super().hint()
        self.after_input()  # it may have placed the last piece

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.phase is PuzzlePhase.SOLVED and self.phase_seconds >= _ADMIRING_SECONDS:
            if len(self.built) == len(self.entries):
                self.leave()
            else:
                self._index += 1
                self.set_out(self.entries[self._index].puzzle)

    def own_controls(self, layout: Layout) -> Iterator[Control]:
        if self.solving:
            yield self.hint_button(layout.beside_menu)

    def verdict(self) -> Phrase:
        return phrase("kiosk.built.heading")

    def draw_panels(self, canvas: Canvas, layout: Layout) -> None:
        """Draw the puzzle's name, and a picture of each puzzle of the run."""
        top, count = layout.heading.union(layout.stake), len(self.entries)
        canvas.draw(panel(BRASS, top.size), top.center)
        if name := self.entries[self._index].name:
            canvas.draw(
                text_block(name, 44, top.inflate(-40, -40).size, GOLD, Face.DISPLAY), top.center
            )
        else:
            canvas.draw(emblem_of(self.entries[self._index], solved=True), top.center)
        right = layout.right
        cells = (
            side_by_side(right, count) if self.is_tall else centred_column(right, count, 300, 16)
        )
        for index, (entry, cell) in enumerate(zip(self.entries, cells, strict=True)):
            is_built = index < len(self.built)
            canvas.draw(panel(BRASS, cell.size, ENERGY * (index == self._index)), cell.center)
            canvas.draw(emblem_of(entry, is_built), (cell.centerx, cell.centery - 30))
            canvas.draw(ornaments.star(64, is_built), (cell.centerx, cell.centery + 76))

    def draw_above(self, canvas: Canvas) -> None:
        super().draw_above(canvas)
        if self.phase is PuzzlePhase.SOLVED:
            ornaments.draw_fireworks(canvas, self.layout.bench, self.animated_seconds, 3)


class FamilyScene(UntimedScene):
    """Its pieces lie the right way round, and its hints come unasked, so nothing must be read."""

    gives_lessons = False
    _stuck_seconds = 0.0

    def begin(self) -> None:
        super().begin()
        self._stuck_seconds = POINTING_SECONDS  # the very first move is shown at once

    def enter(self, phase: PuzzlePhase) -> None:
        super().enter(phase)
        self._steps, self._stuck_seconds = self.bench.steps_left(), 0.0
        for piece, pose, _ in self._steps:
            piece.pose = pose

    def spend(self, ms: float) -> None:
        self._stuck_seconds += 0 if self.input.pointer.is_down else ms / 1000
        if self._stuck_seconds >= HELPING_SECONDS:
            self.bench.place_next()
            self.after_input()
            self._stuck_seconds = 0

    def after_input(self) -> None:
        super().after_input()
        if self.solving and not self.input.pointer.is_down:
            steps = self.bench.steps_left()
            if len(steps) < len(self._steps):
                self._stuck_seconds = 0
            self._steps = steps

    @property
    def shown_move(self) -> tuple[Vector2, Vector2] | None:
        """Where the hand picks a piece up and where it puts it, while it is showing a move."""
        if not self.solving or self.bench.held or self._stuck_seconds < POINTING_SECONDS:
            return None
        piece, _, place = self._steps[0]
        return self.bench.home_of(piece), self.bench.centre_of(piece, place)

    def draw_above(self, canvas: Canvas) -> None:
        super().draw_above(canvas)
        if move := self.shown_move:
            progress = (self._stuck_seconds - POINTING_SECONDS) / _HAND_SECONDS % 1
            point, piece = arc(*move, progress_between(progress, 0.2, 0.8)), self._steps[0].piece
            ghost = self.bench.sprite(piece, in_tray=False)
            canvas.draw(ghost, point + self.bench.sprite_offset(piece), alpha=0.55)
            canvas.draw(shadowed(art("learn/hand", 80), 5), point + FINGERTIP, "topleft")
