"""Personal bests: time attacks, and times by kind and grade with a chart of the latest."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median

from pygame import FRect

from game.base.text import say
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, typical_seconds
from game.storage.history import Score
from scenes.arcade import chart, ornaments
from scenes.arcade.page import Page
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, caption, paragraph, words
from scenes.kit.controls import Button, Control, choice, side_by_side, split_top, stacked
from scenes.kit.frames import chamber_badge, medallion
from scenes.kit.panels import panel, recess
from scenes.kit.skin import BRASS
from scenes.stack import routes
from scenes.stack.context import Context

BEST_RUNS = 6
_RUNS_WIDTH = 540


class ScoresScene(Page):
    """The body of a tab of the player's page, which gives it its heading."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._runs, self._bests = self.history.best_runs(BEST_RUNS), self.history.bests()
        charted = (each for each in self._bests if each[1] in GRADES)
        self._choose(*next(charted, (next(iter(KINDS)), GRADES[0])))

    def own_controls(self) -> Iterator[Control]:
        for (kind, grade), rect in self._cells().items():
            ms, chosen = self._bests.get((kind, grade)), (kind, grade) == self.chosen
            label = "–" if ms is None else ornaments.in_seconds(ms)
            yield choice(f"{kind}-{grade}", rect, label, chosen, partial(self._choose, kind, grade))
        rect = FRect(self.footer.right - 440, self.footer.y, 440, self.footer.height)
        practise = partial(self.go, routes.Practice(self.chosen))
        yield Button("practise", rect, practise, say("arcade.scores.practise"), "play")

    def draw_body(self, canvas: Canvas) -> None:
        runs, board = self.split_body(_RUNS_WIDTH)
        if aside := self.history.database.set_aside:
            strip = self.footer.move(300, 0)
            if self.is_tall:
                strip, runs = split_top(runs, strip.height)
            note = say("database.set_aside", file=aside.name)
            text = paragraph(note, 24, 940, "#ffb4a8", height=strip.height)
            canvas.draw(text, strip.midleft, "left")
        draw_best_runs(canvas, runs, self._runs)
        canvas.draw(panel(BRASS, board.size, ornate=True), board.center)
        canvas.draw(
            caption(say("arcade.scores.times"), fit=210), (board.x + 40, board.y + 44), "left"
        )
        for (kind, grade), rect in self._cells().items():
            if kind == next(iter(KINDS)):
                label = caption(say("arcade.grade", grade=grade), BRASS.soft, rect.width)
                canvas.draw(label, (rect.centerx, board.y + 44))
            if grade == GRADES[0]:
                canvas.draw(chamber_badge(kind, 62), (board.x + 64, rect.centery))
                name = words(say(f"chamber.{kind}"), 30, fit=150)
                canvas.draw(name, (board.x + 106, rect.centery), "left")
        self._draw_latest(canvas, FRect(board.x + 32, board.y + 462, board.width - 64, 302))

    def _cells(self) -> dict[tuple[str, int], FRect]:
        _, board = self.split_body(_RUNS_WIDTH)
        lines = stacked(FRect(board.x + 272, board.y + 72, board.width - 304, 316), len(KINDS), 8)
        return {
            (kind, grade): rect
            for kind, line in zip(KINDS, lines, strict=True)
            for grade, rect in zip(GRADES, side_by_side(line, len(GRADES), 8), strict=True)
        }

    def _choose(self, kind: str, grade: int) -> None:
        self.chosen = kind, grade
        self.times = self.history.recent_ms(kind, grade, chart.BARS)

    def _draw_latest(self, canvas: Canvas, area: FRect) -> None:
        kind, grade = self.chosen
        title = say("arcade.scores.chart", kind=say(f"chamber.{kind}"), grade=grade)
        canvas.draw(words(title, 30, GOLD, fit=area.width - 440), (area.x + 8, area.y - 32), "left")
        canvas.draw(recess(BRASS, area.size), area.center)
        if not self.times:
            empty = words(say("arcade.scores.no_times"), 28, BRASS.soft, Face.BODY, area.width - 60)
            canvas.draw(empty, area.center)
            return
        middle = words(say("arcade.scores.median", seconds=median(self.times) / 1000), 28, fit=400)
        canvas.draw(middle, (area.right - 8, area.y - 32), "right")
        goal = 1000 * typical_seconds(kind, grade)
        chart.draw_chart(canvas, area, self.times, self._bests[self.chosen], goal)


def draw_best_runs(
    canvas: Canvas, rect: FRect, runs: Sequence[Score], newest: int | None = None
) -> None:
    canvas.draw(panel(BRASS, rect.size, ornate=True), rect.center)
    canvas.draw(
        caption(say("arcade.scores.runs"), fit=rect.width - 80), (rect.centerx, rect.y + 44)
    )
    lines = stacked(
        FRect(rect.x + 28, rect.y + 76, rect.width - 56, rect.height - 104), BEST_RUNS, 8
    )
    for place, line in enumerate(lines):
        canvas.draw(recess(BRASS, line.size, GOLD if place == newest else ""), line.center)
        badge = medallion(words(str(place + 1), 34, TEXT if place else METAL), 72)
        canvas.draw(badge, (line.x + 52, line.centery), alpha=1 if place < len(runs) else 0.35)
        if place < len(runs):
            _draw_run(canvas, line, runs[place], place == newest)


def _draw_run(canvas: Canvas, line: FRect, run: Score, is_new: bool) -> None:
    points = words(say("arcade.points", points=run.score), 48, METAL, fit=190)
    canvas.draw(points, (line.x + 104, line.centery), "left")
    year, month, day = time.localtime(run.at)[:3]
    when = say(
        "arcade.scores.this_run" if is_new else "arcade.date", year=year, month=month, day=day
    )
    solved = words(say("arcade.scores.solved", count=run.solved), 26, fit=160)
    canvas.draw(solved, (line.right - 20, line.centery - 18), "right")
    date = words(when, 22, GOLD if is_new else BRASS.soft, Face.BODY, 160)
    canvas.draw(date, (line.right - 20, line.centery + 18), "right")
