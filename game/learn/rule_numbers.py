"""The numbers that the help text quotes, taken from the game being played."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.amunre import table as amunre
from game.amunre.levels import load_tables
from game.base.errors import DataError
from game.base.paths import LEVELS
from game.base.text import say
from game.core.looks import USUAL_LOOKS, Looks
from game.enigma import GOAL, LIMIT_SECONDS
from game.enigma import table as enigma
from game.enigma.pace import usual_sand
from game.enigma.race import RELAXED_SECONDS
from game.puzzles.grading import USUAL_GRADE

_USUAL_SEATS = 3


@dataclass(frozen=True)
class RuleNumbers:
    flood: tuple[int, ...] = ()
    costs: tuple[int, ...] = ()
    duel: bool = False  # Amun-Re for two, which has no second favour
    scoring: enigma.Scoring = enigma.Scoring.OWN
    goal: int = GOAL
    sand: int = usual_sand(USUAL_GRADE)
    limit: int = LIMIT_SECONDS
    seat: int = 0  # the reader's
    looks: Looks = USUAL_LOOKS
    # A new game's flood tables, by its number of seats.
    floods: Mapping[int, tuple[int, ...]] = field(default_factory=dict, compare=False)

    @classmethod
    def usual(cls, levels: Path) -> "RuleNumbers":
        """Return a new game's numbers, or the shipped ones if edited tables are invalid."""
        try:
            tables = load_tables(levels)
        except DataError:
            tables = load_tables(LEVELS)
        return cls(tables.floods[_USUAL_SEATS], tables.costs, floods=tables.floods)

    def at_table(self, table: object, seat: int) -> "RuleNumbers":
        """Return these numbers as a table has them. Another game's changes none of them."""
        if isinstance(table, amunre.Table):
            return replace(self, flood=table.flood, costs=table.costs, duel=len(table.estates) == 2)
        if not isinstance(table, enigma.Table):
            return self
        sand, limit = table.timing.sand[seat], table.timing.limit
        return replace(
            self, scoring=table.scoring, goal=table.goal, sand=sand, limit=limit, seat=seat
        )

    def as_chosen(self, options: Mapping[str, Any], seat_count: int) -> "RuleNumbers":
        """Return these numbers with the options chosen so far on the set-up screen."""
        return replace(
            self,
            flood=self.floods.get(seat_count, self.flood),
            duel=seat_count == 2,
            scoring=enigma.Scoring(options.get("scoring", self.scoring)),
            goal=options.get("goal", self.goal),
            sand=options.get("sand", [self.sand])[0],
            limit=options.get("limit", self.limit),
        )

    @property
    def relaxed(self) -> bool:
        return self.sand >= RELAXED_SECONDS

    @property
    def values(self) -> dict[str, object]:
        """The values for the placeholders of a help text."""
        cells = say(f"learn.cells.{self.looks[self.seat].colour}")
        return {"goal": self.goal, "sand": self.sand, "limit": self.limit, "cells": cells}
