"""Enigma's set-up form: the shared rows, each seat's sand, and the scoring."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from game.enigma.game import SAND_SECONDS
from game.enigma.pace import Tempo
from game.enigma.puzzles import GRADES, USUAL_GRADE
from game.enigma.race import RELAXED_SECONDS
from game.enigma.table import Scoring
from game.match import Plan
from game.text import say
from scenes.app import App
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import caption, words
from scenes.kit.controls import Button, choice, side_by_side
from scenes.kit.form import Field
from scenes.kit.skin import BRASS
from scenes.menus.setup import SetupScene

SANDS = (10, 15, 20, 30, 45, 60, 90, 120, 180)
_SAND_X = 1316
_RIGHT_X = 1092
_GRADE_ROW = -1.75
_SCORING_ROW = 5.42


class EnigmaSetup(SetupScene):
    game = "enigma"
    skin = BRASS
    width = 1680

    def __init__(self, app: App, last: Plan | None) -> None:
        super().__init__(app, last)
        options = last.options if last else {}
        self.scoring = Scoring(options.get("scoring", Scoring.OWN))
        self.relaxed = options.get("limit") == RELAXED_SECONDS
        self.grade: int = options.get("grade", USUAL_GRADE)
        self.tempo = Tempo(options.get("pace", Tempo.LEVEL))
        known = () if self.relaxed else options.get("sand", ())
        self.sand: list[int] = [*known, *[SAND_SECONDS] * len(self.names)]

    def options(self) -> dict[str, Any]:
        relaxed = {"limit": RELAXED_SECONDS, "sand": [RELAXED_SECONDS] * self.count}
        timing = relaxed if self.relaxed else {"sand": self.sand[: self.count]}
        puzzles = {"grade": self.grade, "pace": self.tempo.value}
        return {**super().options(), "scoring": self.scoring.value, **timing, **puzzles}

    def fields(self) -> Iterable[Field]:
        yield from super().fields()
        rect = self.cell(self.count, _SAND_X, 268)
        yield choice("relaxed", rect, say("setup.relaxed"), self.relaxed, self._toggle_relaxed)
        for seat in range(0 if self.relaxed else self.count):
            less, more = self.cell(seat, _SAND_X, 76), self.cell(seat, _SAND_X + 192, 76)
            yield Button(
                f"sand-{seat}-less", less, partial(self._step_sand, seat, -1), icon="minus"
            )
            yield Button(f"sand-{seat}-more", more, partial(self._step_sand, seat, 1), icon="plus")
        rects = side_by_side(self.cell(_SCORING_ROW, 420, 648), len(Scoring), 8)
        for scoring, rect in zip(Scoring, rects, strict=True):
            label, action = say(f"scoring.{scoring}.name"), partial(self._set_scoring, scoring)
            yield choice(f"scoring-{scoring}", rect, label, self.scoring is scoring, action)
        rects = side_by_side(self.cell(_GRADE_ROW, _RIGHT_X, 492), len(GRADES), 8)
        for grade, rect in zip(GRADES, rects, strict=True):
            action = partial(self._set_grade, grade)
            yield choice(f"grade-{grade}", rect, str(grade), grade == self.grade, action)
        for icon, x, step in (("back", _RIGHT_X, -1), ("next", _RIGHT_X + 416, 1)):
            rect = self.cell(_SCORING_ROW, x, 76)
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
        self.draw_label(canvas, _SCORING_ROW, say("setup.scoring"))
        meaning = words(say(f"scoring.{self.scoring}.meaning"), 26, BRASS.soft, Face.BODY, 990)
        canvas.draw(meaning, self.cell(_SCORING_ROW + 0.74, 72, 0).midleft, "left")
        captions = (
            (_GRADE_ROW, say("setup.grade", meaning=say(f"arcade.grades.{self.grade}"))),
            (_SCORING_ROW, say("setup.pace")),
        )
        for index, text in captions:
            place = self.cell(index, _RIGHT_X + 4, 0)
            canvas.draw(caption(text, fit=488), (place.x, place.y - 18), "left")
        tempo = words(say(f"pace.{self.tempo}.name"), 32, fit=320)
        canvas.draw(tempo, self.cell(_SCORING_ROW, _RIGHT_X, 492).center)
        meaning = words(say(f"pace.{self.tempo}.meaning"), 26, BRASS.soft, Face.BODY, 492)
        canvas.draw(meaning, self.cell(_SCORING_ROW + 0.74, _RIGHT_X, 492).center)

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
