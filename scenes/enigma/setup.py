"""Enigma's set-up form: the shared rows, each seat's sand, and the options beneath them."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from pygame import FRect

from game.base.text import say
from game.enigma.pace import Tempo, usual_sand
from game.enigma.race import RELAXED_SECONDS
from game.enigma.table import Scoring
from game.match.match import MatchConfig
from game.puzzles.grading import GRADES, USUAL_GRADE
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import caption, paragraph, words
from scenes.kit.controls import Button, Widget, choice, side_by_side
from scenes.kit.panels import box
from scenes.kit.skin import BRASS
from scenes.stack.context import Context
from scenes.table.setup import SetupScene

SANDS = (10, 15, 20, 30, 45, 60, 90, 120, 180)
_SAND_X = 1316
_OPTIONS_ROW = 5.75
_OPTION_COLUMNS = {"grade": (0, 420), "scoring": (460, 640), "pace": (1140, 444)}  # x and width


class EnigmaSetup(SetupScene):
    game = "enigma"
    skin = BRASS
    size = (1680, 1040)

    def __init__(self, context: Context, last: MatchConfig | None) -> None:
        super().__init__(context, last)
        options = last.options if last else {}
        self.scoring = Scoring(options.get("scoring", Scoring.OWN))
        self.relaxed = options.get("limit") == RELAXED_SECONDS
        self.grade: int = options.get("grade", USUAL_GRADE)
        self.tempo = Tempo(options.get("pace", Tempo.LEVEL))
        known = () if self.relaxed else options.get("sand", ())
        self.sand: list[int] = [*known, *[usual_sand(self.grade)] * len(self.names)]

    def options(self) -> dict[str, Any]:
        relaxed = {"limit": RELAXED_SECONDS, "sand": [RELAXED_SECONDS] * self.count}
        timing = relaxed if self.relaxed else {"sand": self.sand[: self.count]}
        puzzles = {"grade": self.grade, "pace": self.tempo.value}
        return {**super().options(), "scoring": self.scoring.value, **timing, **puzzles}

    def controls(self) -> Iterable[Widget]:
        yield from super().controls()
        rect = self.cell(self.count, _SAND_X, 268)
        yield choice("relaxed", rect, say("setup.relaxed"), self.relaxed, self._toggle_relaxed)
        for seat in range(0 if self.relaxed else self.count):
            less, more = self.cell(seat, _SAND_X, 76), self.cell(seat, _SAND_X + 192, 76)
            yield Button(
                f"sand-{seat}-less", less, partial(self._step_sand, seat, -1), icon="minus"
            )
            yield Button(f"sand-{seat}-more", more, partial(self._step_sand, seat, 1), icon="plus")
        rects = side_by_side(self._option("scoring"), len(Scoring), 8)
        for scoring, rect in zip(Scoring, rects, strict=True):
            label, action = say(f"scoring.{scoring}.name"), partial(self._set_scoring, scoring)
            yield choice(f"scoring-{scoring}", rect, label, self.scoring is scoring, action)
        rects = side_by_side(self._option("grade"), len(GRADES), 8)
        for grade, rect in zip(GRADES, rects, strict=True):
            action = partial(self._set_grade, grade)
            yield choice(f"grade-{grade}", rect, str(grade), grade == self.grade, action)
        pace = self._option("pace")
        for icon, x, step in (("back", pace.x, -1), ("next", pace.right - 76, 1)):
            rect = FRect(x, pace.y, 76, pace.height)
            yield Button(f"pace-{icon}", rect, partial(self._step_tempo, step), icon=icon)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_column_heading(canvas, _SAND_X, say("setup.sand"))
        for seat in range(self.count):
            text = say(
                "setup.no_limit" if self.relaxed else "setup.seconds", seconds=self.sand[seat]
            )
            seconds = words(text, 32, fit=250 if self.relaxed else 108)
            canvas.draw(seconds, self.cell(seat, _SAND_X, 268).center)
        self._draw_options(canvas)

    def _option(self, name: str) -> FRect:
        return self.cell(_OPTIONS_ROW, *_OPTION_COLUMNS[name])

    def _draw_options(self, canvas: Canvas) -> None:
        line = self.line(_OPTIONS_ROW)
        well = FRect(line.x - 20, line.y - 56, line.width + 40, 204)
        canvas.draw(box(well.size, 14, BRASS.recess, opacity=0.6), well.center)
        meanings = {
            "grade": say(f"arcade.grades.{self.grade}"),
            "scoring": say(f"scoring.{self.scoring}.meaning"),
            "pace": say(f"pace.{self.tempo}.meaning"),
        }
        for name, meaning in meanings.items():
            rect = self._option(name)
            canvas.draw(caption(say(f"setup.{name}"), fit=rect.width), (rect.centerx, rect.y - 26))
            note = paragraph(meaning, 23, rect.width, BRASS.soft, True, height=66)
            canvas.draw(note, (rect.centerx, rect.bottom + 38))
        tempo = words(say(f"pace.{self.tempo}.name"), 32, fit=276)
        canvas.draw(tempo, self._option("pace").center)

    def _set_grade(self, grade: int) -> None:
        self.grade = grade

    def _step_tempo(self, step: int) -> None:
        tempos = list(Tempo)
        self.tempo = tempos[(tempos.index(self.tempo) + step) % len(tempos)]

    def _step_sand(self, seat: int, direction: int) -> None:
        beyond = [sand for sand in SANDS[::direction] if (sand - self.sand[seat]) * direction > 0]
        self.sand[seat] = beyond[0] if beyond else self.sand[seat]

    def _toggle_relaxed(self) -> None:
        self.relaxed = not self.relaxed

    def _set_scoring(self, scoring: Scoring) -> None:
        self.scoring = scoring
