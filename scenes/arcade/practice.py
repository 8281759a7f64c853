"""Practice: any kind and grade, with no clock on show."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from pygame import FRect

from game.base.text import Phrase, phrase, say
from game.puzzles.grading import GRADES, HARDER_GRADES
from game.puzzles.kinds import KINDS, make_puzzles, solo_grades
from scenes.arcade import ornaments, panels
from scenes.arcade.puzzle_scene import PuzzlePhase
from scenes.arcade.untimed import UntimedScene, side_panel
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import METAL, caption, words
from scenes.kit.controls import Control, choice, side_by_side, stacked
from scenes.kit.frames import chamber_badge
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS
from scenes.puzzles.layout import Layout
from scenes.stack import routes
from scenes.stack.context import Context


class PracticeScene(UntimedScene):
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
        self._new_best = self.record_time(round(self._ms))
        self._best_ms = self.history.bests().get((puzzle.kind, puzzle.known_grade))

    def verdict(self) -> Phrase:
        if self.phase is PuzzlePhase.UNSOLVED:
            return phrase("arcade.practice.solution")
        return phrase("arcade.practice.hinted" if self.hinted else "arcade.practice.solved")

    def own_controls(self, layout: Layout) -> Iterator[Control]:
        kind, grade = self.bench.puzzle.kind, self.bench.puzzle.known_grade
        for each, rect in _kind_rects(layout).items():
            pick = partial(self._choose, each, min(grade, solo_grades(each)[-1]))
            yield choice(each, rect, "", each == kind, pick)
        for step, rect in _grade_rects(layout).items():
            pick = partial(self._choose, kind, step)
            why = "" if step in solo_grades(kind) else say("arcade.practice.no_harder")
            yield replace(
                choice(f"grade-{step}", rect, str(step), step == grade, pick), refusal=why
            )
        another = partial(self._choose, kind, grade)
        yield from self.helps(layout, another, say("arcade.practice.another"))

    def draw_panels(self, canvas: Canvas, layout: Layout) -> None:
        super().draw_panels(canvas, layout)
        best = ornaments.in_seconds(self._best_ms) if self._best_ms is not None else "–"
        why_not = "no_best" if self.hinted else "seen"
        note = say(f"arcade.practice.{why_not if self.assisted else 'no_clock'}")
        panels.draw_plaque(
            canvas, layout.stake, say("arcade.your_best"), words(best, 48, METAL), note
        )
        frame = side_panel(layout)
        canvas.draw(panel(BRASS, frame.size, ornate=True), frame.center)
        if layout.is_tall:  # the heading beside the band names the kind and the grade
            return
        canvas.draw(caption(say("arcade.practice.kind"), fit=280), (frame.centerx, frame.y + 40))
        canvas.draw(caption(say("arcade.practice.grade"), fit=280), (frame.centerx, frame.y + 474))
        name = words(say(f"arcade.grades.{self.bench.puzzle.known_grade}"), 28, BRASS.soft, fit=300)
        canvas.draw(name, (frame.centerx, frame.y + 690))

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
        self._ms, self._new_best, self.is_new = 0.0, False, True
        self._best_ms = self.history.bests().get((kind, grade))
        self.set_out(make_puzzles(kind, 1, self._rng, grade, self.history.recently_shown())[0])

    def _choose(self, kind: str, grade: int) -> None:
        self.drop_puzzle(partial(self._serve, kind, grade))


def _draw_kind(canvas: Canvas, rect: FRect, kind: str, narrow: bool) -> None:
    badge, name = chamber_badge(kind, 64 if narrow else 72), say(f"chamber.{kind}")
    if narrow:
        canvas.draw(badge, (rect.centerx, rect.y + 40))
        canvas.draw(words(name, 26, fit=rect.width - 16), (rect.centerx, rect.y + 88))
    else:
        canvas.draw(badge, (rect.x + 52, rect.centery - 2))
        canvas.draw(words(name, 34, fit=rect.width - 120), (rect.x + 104, rect.centery - 2), "left")


def _kind_rects(layout: Layout) -> dict[str, FRect]:
    frame = side_panel(layout)
    if layout.is_tall:
        rects = side_by_side(
            FRect(frame.x + 18, frame.y + 16, frame.width - 36, 124), len(KINDS), 8
        )
    else:
        rects = stacked(FRect(frame.x + 20, frame.y + 72, frame.width - 40, 372), len(KINDS), 8)
    return dict(zip(KINDS, rects, strict=True))


def _grade_rects(layout: Layout) -> dict[int, FRect]:
    frame = side_panel(layout)
    grades = [*GRADES, *HARDER_GRADES]
    if layout.is_tall:
        rects = side_by_side(
            FRect(frame.x + 18, frame.y + 152, frame.width - 36, 76), len(grades), 5
        )
    else:
        usual, harder = stacked(FRect(frame.x + 18, frame.y + 504, frame.width - 36, 152), 2, 6)
        rects = side_by_side(usual, len(GRADES), 5) + side_by_side(harder, len(HARDER_GRADES), 5)
    return dict(zip(grades, rects, strict=True))
