"""Practice: any kind and grade, with no clock on show."""

from collections.abc import Iterator
from functools import partial
from random import Random

from pygame import FRect

from game.base.text import Phrase, phrase, say
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, make_puzzles
from scenes.arcade import ornaments, panels
from scenes.arcade.puzzle_scene import PuzzlePhase, PuzzleScene
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import METAL, caption, words
from scenes.kit.controls import Button, Control, choice, side_by_side, stacked
from scenes.kit.frames import chamber_badge
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS
from scenes.puzzles.layout import GAP, Layout
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm


class PracticeScene(PuzzleScene):
    mode = "practice"

    def __init__(self, context: Context, seed: int, kind: str, grade: int) -> None:
        super().__init__(context)
        self._rng = Random(seed)
        self._serve(kind, grade)

    def leave(self) -> None:
        self.go(routes.PracticeOver((self.bench.puzzle.kind, self.bench.puzzle.known_grade)))

    def spend(self, ms: float) -> None:
        self._ms += ms

    def solved(self) -> None:
        puzzle = self.bench.puzzle
        self._new_best = self.record_time(round(self._ms), self.hinted)
        self._best_ms = self.history.bests().get((puzzle.kind, puzzle.known_grade))

    def verdict(self) -> Phrase:
        if self.phase is PuzzlePhase.UNSOLVED:
            return phrase("arcade.practice.solution")
        return phrase("arcade.practice.hinted" if self.hinted else "arcade.practice.solved")

    def own_controls(self, layout: Layout) -> Iterator[Control]:
        kind, grade = self.bench.puzzle.kind, self.bench.puzzle.known_grade
        for each, rect in _kind_rects(layout).items():
            yield choice(each, rect, "", each == kind, partial(self._choose, each, grade))
        for step, rect in _grade_rects(layout).items():
            pick = partial(self._choose, kind, step)
            yield choice(f"grade-{step}", rect, str(step), step == grade, pick)
        another = partial(self._choose, kind, grade)
        if self.phase is PuzzlePhase.SOLVING:
            hint, show, new = _button_rects(layout)
            yield self.hint_button(hint)
            yield Button("solution", show, self._demonstrate, say("arcade.practice.show"), "eye")
            yield Button("next", new, another, say("arcade.practice.another"), "next")
        elif self.phase is not PuzzlePhase.BRIEFING:
            yield self.main_button("next", another, say("arcade.practice.another"), "next")

    def draw_panels(self, canvas: Canvas, layout: Layout) -> None:
        super().draw_panels(canvas, layout)
        best = ornaments.in_seconds(self._best_ms) if self._best_ms is not None else "–"
        note = say("arcade.practice.no_best" if self.hinted else "arcade.practice.no_clock")
        panels.draw_plaque(
            canvas, layout.stake, say("arcade.your_best"), words(best, 48, METAL), note
        )
        frame = _chooser(layout)
        canvas.draw(panel(BRASS, frame.size, ornate=True), frame.center)
        if layout.is_tall:  # the heading beside the band names the kind and the grade
            return
        canvas.draw(caption(say("arcade.practice.kind"), fit=280), (frame.centerx, frame.y + 40))
        canvas.draw(caption(say("arcade.practice.grade"), fit=280), (frame.centerx, frame.y + 536))
        name = words(say(f"arcade.grades.{self.bench.puzzle.known_grade}"), 28, BRASS.soft, fit=300)
        canvas.draw(name, (frame.centerx, frame.y + 680))

    def draw_above(self, canvas: Canvas) -> None:
        layout = Layout(self.screen)
        for kind, rect in _kind_rects(layout).items():
            _draw_kind(canvas, rect, kind, layout.is_tall)
        super().draw_above(canvas)
        if self.phase is PuzzlePhase.SOLVED:
            line = say("arcade.with_hint") if self.hinted else ornaments.in_seconds(self._ms)
            honour = say("arcade.new_best_time") if self._new_best else ""
            panels.draw_triumph(
                canvas, layout.tray, panels.tick(), line, honour, self.animated_seconds
            )

    def _serve(self, kind: str, grade: int) -> None:
        self._ms, self._new_best = 0.0, False
        self._best_ms = self.history.bests().get((kind, grade))
        self.set_out(make_puzzles(kind, 1, self._rng, grade, self.history.recently_shown())[0])

    def _choose(self, kind: str, grade: int) -> None:
        """Serve another puzzle, after asking if that would drop a half-built one."""
        if self.half_built:
            serve = partial(self._serve, kind, grade)
            self.push(Confirm(self.context, self.skin, "drop_puzzle", serve), fade=False)
        else:
            self._serve(kind, grade)
            self.input.debounce()

    def _demonstrate(self) -> None:
        self.enter(PuzzlePhase.UNSOLVED)
        self.bench.demonstrate()


def _draw_kind(canvas: Canvas, rect: FRect, kind: str, narrow: bool) -> None:
    badge, name = chamber_badge(kind, 64 if narrow else 72), say(f"chamber.{kind}")
    if narrow:
        canvas.draw(badge, (rect.centerx, rect.y + 40))
        canvas.draw(words(name, 26, fit=rect.width - 16), (rect.centerx, rect.y + 88))
    else:
        canvas.draw(badge, (rect.x + 52, rect.centery - 2))
        canvas.draw(words(name, 34, fit=rect.width - 120), (rect.x + 104, rect.centery - 2), "left")


def _chooser(layout: Layout) -> FRect:
    return FRect(layout.right.topleft, (layout.right.width, 748 - GAP)).clip(layout.right)


def _kind_rects(layout: Layout) -> dict[str, FRect]:
    frame = _chooser(layout)
    if layout.is_tall:
        rects = side_by_side(
            FRect(frame.x + 18, frame.y + 16, frame.width - 36, 124), len(KINDS), 8
        )
    else:
        rects = stacked(FRect(frame.x + 20, frame.y + 72, frame.width - 40, 420), len(KINDS), 12)
    return dict(zip(KINDS, rects, strict=True))


def _grade_rects(layout: Layout) -> dict[int, FRect]:
    frame = _chooser(layout)
    area = FRect(frame.x + 18, frame.y + (152 if layout.is_tall else 568), frame.width - 36, 76)
    return dict(zip(GRADES, side_by_side(area, len(GRADES), 5), strict=True))


def _button_rects(layout: Layout) -> list[FRect]:
    if layout.is_tall:
        return [layout.beside_menu, *side_by_side(layout.footer, 2)]
    return stacked(FRect(layout.right.x, layout.right.bottom - 284, layout.right.width, 284), 3)
