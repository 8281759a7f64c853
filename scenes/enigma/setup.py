"""Enigma's set-up, which adds the hourglass and the seats' handicaps to the usual options."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import partial
from typing import Any

from game.base.text import say, shortened
from game.enigma import GOAL
from game.enigma.pace import usual_sand
from game.enigma.race import RELAXED_SECONDS
from scenes.enigma.handicap import Handicap, HandicapDialog, sand_stepper
from scenes.stack.scene import Scene
from scenes.table.options import OptionRow, TableOptions, differing, worded_columns
from scenes.table.roster import Place, Roster
from scenes.theme import Gap
from scenes.ui import Button, Choices, Column, FormFactor, Grid

_FIRST_CUSTOM_SAND = 60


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


class EnigmaOptions(TableOptions):
    def __init__(self, game: str, roster: Roster, last: Mapping[str, Any]) -> None:
        super().__init__(game, roster, last)
        self.glass, self.custom_sand = _glass_of(last, self.values["grade"])
        self._handicaps: dict[Place, Handicap] = defaultdict(Handicap)
        for place, sand in zip(roster.places, last.get("sand", ()), strict=False):
            self._handicaps[place].sand = None if sand == self._table_sand else sand
        for place, placed in zip(roster.places, last.get("placed", ()), strict=False):
            self._handicaps[place].placed = placed

    def chosen(self) -> dict[str, Any]:
        handicaps = [self._in_effect(place) for place in self.roster.places]
        placed = [handicap.placed for handicap in handicaps]
        return {
            **super().chosen(),
            **({"limit": RELAXED_SECONDS} if self.glass is Glass.NONE else {}),
            **({"placed": placed} if any(placed) else {}),
            "sand": [self._table_sand if each.sand is None else each.sand for each in handicaps],
        }

    def applies(self, key: str) -> bool:
        return key != "pace" or bool(self.roster.opponents)

    def meaning_of(self, key: str, value: object) -> str:
        if key == "goal":
            return say("setup.full_game" if value == GOAL else "setup.short_game")
        return say(f"arcade.grades.{value}") if key == "grade" else super().meaning_of(key, value)

    def rows(self, scene: Scene, form: FormFactor) -> Iterator[OptionRow]:
        yield from super().rows(scene, form)
        names = {glass: say(f"glass.{glass}.name") for glass in Glass}
        choose_sand = partial(setattr, self, "custom_sand")
        glass = Column(
            Choices("glass", names, self.glass, partial(setattr, self, "glass")),
            sand_stepper(self.custom_sand, choose_sand) if self.glass is Glass.CUSTOM else None,
            gap=Gap.TIGHT,
        )
        meaning = say(f"glass.{self.glass}.meaning", seconds=self._table_sand)
        yield OptionRow(say("setup.glass"), meaning, glass)
        buttons = [self._handicap_button(scene, place) for place in self.roster.places]
        grid = Grid(*buttons, columns=worded_columns(form) or len(buttons), gap=Gap.TIGHT)
        yield OptionRow(say("handicap.name"), say("handicap.meaning"), grid)

    def summary(self) -> Iterator[str]:
        yield from super().summary()
        if self.glass is Glass.NONE:
            yield say("glass.none.meaning")
        elif self.glass is not Glass.GRADE:
            yield differing(say("setup.glass"), say("setup.seconds", seconds=self._table_sand))
        for place in self.roster.places:
            if label := self._in_effect(place).label:
                name = shortened(place.seat.shown_name)
                yield differing(say("handicap.heading", name=name), label)

    @property
    def _table_sand(self) -> int:
        return self.glass.seconds(self.values["grade"], self.custom_sand)

    def _in_effect(self, place: Place) -> Handicap:
        """Return a seat's handicap, without its own sand while there is no hourglass."""
        handicap = self._handicaps.get(place, Handicap())
        return Handicap(None, handicap.placed) if self.glass is Glass.NONE else handicap

    def _handicap_button(self, scene: Scene, place: Place) -> Button:
        name, label = shortened(place.seat.shown_name), self._in_effect(place).label
        sand = None if self.glass is Glass.NONE else self._table_sand
        return Button(
            f"handicap-{self.roster.places.index(place)}",
            name,
            lambda: scene.push(HandicapDialog(scene.context, name, self._handicaps[place], sand)),
            chosen=bool(label),
        )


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
