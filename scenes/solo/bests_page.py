"""The tab of a player's bests: time attacks, and times by kind and grade with a chart."""

from collections.abc import Sequence
from functools import partial
from statistics import median

from pygame import FRect

from game.base.text import say
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS, typical_seconds
from scenes import theme
from scenes.arcade import ornaments
from scenes.arcade.best_runs import BEST_RUNS, best_runs
from scenes.draw.canvas import Canvas
from scenes.solo import times_chart
from scenes.solo.player_page import PlayerPage
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.theme import Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Caption,
    Child,
    Column,
    FormFactor,
    Node,
    Painted,
    Panel,
    Paragraph,
    Recess,
    Row,
    Tabular,
    Text,
    kind_badge,
)


class BestsPage(PlayerPage):
    tab = "bests"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._runs, self._bests = self.history.best_runs(BEST_RUNS), self.history.bests()
        charted = (each for each in self._bests if each[0] in KINDS and each[1] in GRADES)
        self._choose(*next(charted, (next(iter(KINDS)), GRADES[0])))

    def body(self, form: FormFactor) -> Node:
        times = Column(self._table(), self._chart_heading(), Recess(self._chart(), grow=1))
        board = Panel(times, ornate=True, grow=1.3 if form.is_tall else 2.2)
        return Along(best_runs(self._runs, grow=1), board, gap=Gap.WIDE)

    def note(self) -> Child:
        if aside := self.history.database.set_aside:
            return Paragraph(say("database.set_aside", file=aside.name), TypeSize.SMALL, theme.BAD)
        return None

    def buttons(self) -> Sequence[Child]:
        practise = partial(self.go, routes.Practice(self.chosen))
        return (Button("practise", say("arcade.scores.practise"), practise, "play"),)

    def _choose(self, kind: str, grade: int) -> None:
        self.chosen = kind, grade
        self.times = self.history.recent_ms(kind, grade, times_chart.BARS)

    def _table(self) -> Node:
        soft = self.skin.soft
        grades = (Caption(say("arcade.grade", grade=each), soft, Align.CENTRE) for each in GRADES)
        return Tabular(
            [Caption(say("arcade.scores.times")), *grades],
            *([_kind_label(kind), *(self._cell(kind, each) for each in GRADES)] for kind in KINDS),
            growing=range(1, len(GRADES) + 1),
            gap=Gap.TIGHT,
        )

    def _cell(self, kind: str, grade: int) -> Node:
        ms = self._bests.get((kind, grade))
        return Button(
            f"{kind}-{grade}",
            "–" if ms is None else ornaments.in_seconds(ms),
            partial(self._choose, kind, grade),
            chosen=(kind, grade) == self.chosen,
            height=Height.COMPACT,
            least_width=Width.TOOL,
        )

    def _chart_heading(self) -> Node:
        kind, grade = self.chosen
        title = say("arcade.scores.chart", kind=say(f"chamber.{kind}"), grade=grade)
        middle = self.times and say("arcade.scores.median", seconds=median(self.times) / 1000)
        return Row(Text(title, colour=theme.GOLD, grow=1), Text(middle) if middle else None)

    def _chart(self) -> Node:
        if self.times:
            return Painted(self._paint_chart, still=True)
        return Paragraph(say("arcade.scores.no_times"), colour=self.skin.soft, align=Align.CENTRE)

    def _paint_chart(self, canvas: Canvas, rect: FRect) -> None:
        goal = 1000 * typical_seconds(*self.chosen)
        times_chart.draw_chart(canvas, rect, self.times, self._bests[self.chosen], goal)


def _kind_label(kind: str) -> Node:
    badge = kind_badge(kind, IconSize.LARGE)
    return Row(badge, Text(say(f"chamber.{kind}")), gap=Gap.TIGHT)
