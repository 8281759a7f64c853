"""Enigma's set-up form: the shared rows, each seat's handicap, and the options beneath them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar

from pygame import FRect

from game.base.text import say
from game.enigma import GOAL
from game.enigma.pace import Tempo, usual_sand
from game.enigma.race import RELAXED_SECONDS
from game.enigma.table import Scoring
from game.match.match import MatchConfig
from game.puzzles.grading import GRADES, USUAL_GRADE
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import caption, paragraph, words
from scenes.enigma.handicap import Handicap, HandicapDialog, sand_steps
from scenes.kit.controls import Button, Widget, choice, side_by_side
from scenes.kit.panels import box
from scenes.kit.skin import BRASS
from scenes.stack.context import Context
from scenes.table.setup import SetupScene
from scenes.table.setup_layout import LINE_HEIGHT

GOALS = (6, 10, GOAL)
_FIRST_CUSTOM_SAND = 60
_ARROW = 68
# Each option's line, x and width.
_WIDE = {
    "grade": (0, 0, 340),
    "glass": (0, 364, 330),
    "pace": (0, 718, 340),
    "goal": (0, 1082, 226),
    "scoring": (0, 1332, 440),
}
_TALL = {
    "grade": (0, 0, 460),
    "glass": (0, 484, 460),
    "goal": (1, 0, 460),
    "pace": (1, 484, 460),
    "scoring": (2, 0, 944),
}

_Option = TypeVar("_Option", bound=StrEnum)


class Glass(StrEnum):
    """How much sand the seats without a handicap have."""

    GRADE = "grade"
    RELAXED = "relaxed"
    CUSTOM = "custom"
    NONE = "none"

    def seconds(self, grade: int, custom: int = 0) -> int:
        if self is Glass.NONE:
            return RELAXED_SECONDS
        if self is Glass.CUSTOM:
            return custom
        return usual_sand(grade) * (2 if self is Glass.RELAXED else 1)


class EnigmaSetup(SetupScene):
    game = "enigma"
    skin = BRASS
    size = (1860, 1040)
    tall_height = 1880

    def __init__(self, context: Context, last: MatchConfig | None) -> None:
        super().__init__(context, last)
        options = last.options if last else {}
        self.scoring = Scoring(options.get("scoring", Scoring.OWN))
        self.grade: int = options.get("grade", USUAL_GRADE)
        self.goal: int = options.get("goal", GOAL)
        self.tempo = Tempo(options.get("pace", Tempo.MATCH))
        self.glass, self.custom_sand = _glass_of(options, self.grade)
        self.handicaps = [Handicap() for _ in self.roster.names]
        for handicap, sand in zip(self.handicaps, options.get("sand", ()), strict=False):
            handicap.sand = None if sand == self._table_sand else sand
        for handicap, placed in zip(self.handicaps, options.get("placed", ()), strict=False):
            handicap.placed = placed

    def options(self) -> dict[str, Any]:
        handicaps = [self._in_effect(seat) for seat in range(self.count)]
        placed = [handicap.placed for handicap in handicaps]
        return {
            **super().options(),
            **({"limit": RELAXED_SECONDS} if self.glass is Glass.NONE else {}),
            **({"placed": placed} if any(placed) else {}),
            "sand": [self._table_sand if each.sand is None else each.sand for each in handicaps],
            "scoring": self.scoring.value,
            "goal": self.goal,
            "grade": self.grade,
            "pace": self.tempo.value,
        }

    def controls(self) -> Iterable[Widget]:
        yield from super().controls()
        for seat in range(self.count):
            handicap, rect = self._in_effect(seat), self.layout.row(seat).extra
            edit = partial(self._edit_handicap, seat)
            yield choice(f"handicap-{seat}", rect, handicap.label, handicap != Handicap(), edit)
        yield from self._choices("grade", {grade: str(grade) for grade in GRADES})
        yield from self._arrows("glass", self._step_glass)
        if self.glass is Glass.CUSTOM:
            places = side_by_side(self._option("glass").move(0, LINE_HEIGHT + 6), 4, 6)
            yield from sand_steps(places, self.custom_sand, partial(setattr, self, "custom_sand"))
        yield from self._arrows("pace", self._step_tempo)
        yield from self._choices("goal", {goal: str(goal) for goal in GOALS})
        yield from self._choices("scoring", {each: say(f"scoring.{each}.name") for each in Scoring})

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_column_heading(canvas, self.layout.row(0).extra, say("handicap.name"))
        area = self._option("grade").union(self._option("scoring"))
        below = 60 if self.is_tall else 100
        well = FRect(area.x - 18, area.y - 54, area.width + 36, area.height + 56 + below)
        canvas.draw(box(well.size, 14, BRASS.recess, opacity=0.6), well.center)
        meanings = {
            "grade": say(f"arcade.grades.{self.grade}"),
            "glass": self._glass_meaning,
            "pace": say(f"pace.{self.tempo}.meaning"),
            "goal": say("setup.short_game" if self.goal < GOAL else "setup.full_game"),
            "scoring": say(f"scoring.{self.scoring}.meaning"),
        }
        for name, meaning in meanings.items():
            rect = self._option(name)
            canvas.draw(caption(say(f"setup.{name}"), fit=rect.width), (rect.centerx, rect.y - 26))
            if meaning:
                note = paragraph(meaning, 23, rect.width, BRASS.soft, True, height=below)
                canvas.draw(note, (rect.centerx, rect.bottom + 2 + below / 2))
        for name, value in (("glass", self.glass), ("pace", self.tempo)):
            rect = self._option(name)
            label = say(f"{name}.{value}.name", seconds=self._table_sand)
            canvas.draw(words(label, 30, fit=rect.width - 2 * _ARROW - 12), rect.center)

    @property
    def _glass_meaning(self) -> str:
        """The line beneath the glass, which is empty while the sand's buttons are there."""
        if self.glass is Glass.CUSTOM:
            return ""
        return say(f"glass.{self.glass}.meaning", seconds=self._table_sand)

    @property
    def _table_sand(self) -> int:
        return self.glass.seconds(self.grade, self.custom_sand)

    def _in_effect(self, seat: int) -> Handicap:
        """Return a seat's handicap, without its own sand while there is no hourglass."""
        handicap = self.handicaps[seat]
        return Handicap(None, handicap.placed) if self.glass is Glass.NONE else handicap

    def _option(self, name: str) -> FRect:
        line, x, width = (_TALL if self.is_tall else _WIDE)[name]
        inner, top = self.layout.inner, 1184 if self.is_tall else 720
        return FRect(inner.x + x, inner.y + top + line * 192, width, LINE_HEIGHT)

    def _choices(self, name: str, labels: Mapping[Any, str]) -> Iterable[Button]:
        """Offer the values of the attribute of this name."""
        rects = side_by_side(self._option(name), len(labels), 8)
        for (value, label), rect in zip(labels.items(), rects, strict=True):
            action = partial(setattr, self, name, value)
            yield choice(f"{name}-{value}", rect, label, getattr(self, name) == value, action)

    def _arrows(self, name: str, step: Callable[[int], None]) -> Iterable[Button]:
        area = self._option(name)
        for icon, x, way in (("back", area.x, -1), ("next", area.right - _ARROW, 1)):
            rect = FRect(x, area.y, _ARROW, area.height)
            yield Button(f"{name}-{icon}", rect, partial(step, way), icon=icon)

    def _step_glass(self, way: int) -> None:
        self.glass = _neighbour(self.glass, way)

    def _step_tempo(self, way: int) -> None:
        self.tempo = _neighbour(self.tempo, way)

    def _edit_handicap(self, seat: int) -> None:
        name, handicap = self.roster.seats()[seat].shown_name, self.handicaps[seat]
        sand = None if self.glass is Glass.NONE else self._table_sand
        self.push(HandicapDialog(self.context, name, handicap, sand))


def _glass_of(options: Mapping[str, Any], grade: int) -> tuple[Glass, int]:
    """Return an earlier table's glass and custom seconds, going by the sand of most seats."""
    if options.get("limit") == RELAXED_SECONDS:
        return Glass.NONE, _FIRST_CUSTOM_SAND
    seats = Counter(options.get("sand", ()))
    glass = max(Glass.GRADE, Glass.RELAXED, key=lambda glass: seats[glass.seconds(grade)])
    for seconds, count in seats.most_common(1):
        if count > seats[glass.seconds(grade)]:
            return Glass.CUSTOM, seconds
    return glass, _FIRST_CUSTOM_SAND


def _neighbour(option: _Option, way: int) -> _Option:
    options = list(type(option))
    return options[(options.index(option) + way) % len(options)]
