"""How long bots take over a puzzle. It is a model: no people were timed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import product
from random import Random
from statistics import NormalDist, fmean, geometric_mean, median

from game.core.opponents import Opponent
from game.core.seats import Level, SeatKind
from game.enigma import CHAMBERS
from game.puzzles.kinds import typical_seconds

RECENT_TIMES = 5
SPREAD = 0.35  # of the logarithm of a time
_QUANTILES = [math.exp(NormalDist(0, SPREAD).inv_cdf((i + 0.5) / 7)) for i in range(7)]


def usual_sand(grade: int) -> int:
    """Return the default seconds of sand, which are one typical solving time at the grade."""
    return round(fmean(typical_seconds(kind, grade) for kind in CHAMBERS))


class Tempo(StrEnum):
    """The setting for how quickly bots solve puzzles."""

    LEVEL = "level"  # each bot's speed follows its playing strength
    SLOW = "slow"
    STEADY = "steady"
    QUICK = "quick"
    MATCH = "match"


_OF_LEVEL = {SeatKind.EASY: Tempo.SLOW, SeatKind.HARD: Tempo.QUICK}
# A multiple of the puzzle's typical time, and the chance of not solving it at all.
_MODELS = {
    Tempo.SLOW: (2.4, 0.15),
    Tempo.STEADY: (1.5, 0.08),
    Tempo.QUICK: (0.9, 0.04),
    Tempo.MATCH: (2.0, 0.08),  # until the player has a time
}
_OF_OPPONENT = (
    (1.9, 0.11),
    (1.8, 0.10),
    (1.6, 0.08),
    (1.4, 0.07),
    (1.2, 0.05),
    (1.05, 0.05),
    (0.95, 0.04),
    _MODELS[Tempo.QUICK],
)


@dataclass(frozen=True)
class Pace:
    """The model of the bots' solving times, with the human times that `Tempo.MATCH` follows."""

    tempo: Tempo = Tempo.LEVEL
    followed: tuple[int, ...] = ()  # the seats whose times are matched
    recent: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # their ms, by kind

    def after(self, seat: int, kind: str, ms: int) -> "Pace":
        if seat not in self.followed:
            return self
        times = (*self.recent.get(kind, ()), ms)[-RECENT_TIMES:]
        return replace(self, recent={**self.recent, kind: times})

    def median_seconds(self, level: Level, kind: str, grade: int) -> float:
        """Return a bot's median time. To match a kind with no human time, use the other kinds."""
        known = {
            each: max(1, median(times) / 1000) / typical_seconds(each, grade)
            for each, times in self.recent.items()
            if times and self.tempo is Tempo.MATCH
        }
        usual = geometric_mean(known.values()) if known else self._model(level)[0]
        return known.get(kind, usual) * typical_seconds(kind, grade)

    def draw_ms(self, level: Level, kind: str, grade: int, rng: Random) -> int | None:
        """Draw a random solving time, or None if the bot fails."""
        if rng.random() < self._model(level)[1]:
            return None
        return round(1000 * self.median_seconds(level, kind, grade) * rng.lognormvariate(0, SPREAD))

    def chance(self, level: Level, kind: str, grade: int, limit: int, sand: int) -> float:
        """Return the chance of solving in time against a Medium bot, as a view names no rivals."""
        own = self.median_seconds(level, kind, grade)
        rival = fmean(self.median_seconds(SeatKind.MEDIUM, each, grade) for each in CHAMBERS)
        races = [(own * ours, rival * theirs) for ours, theirs in product(_QUANTILES, repeat=2)]
        in_time = fmean(min(race) <= limit and race[0] <= race[1] + sand for race in races)
        return in_time * (1 - self._model(level)[1])

    def _model(self, level: Level) -> tuple[float, float]:
        if self.tempo is not Tempo.LEVEL:
            return _MODELS[self.tempo]
        if isinstance(level, Opponent):
            return _OF_OPPONENT[level.step - 1]
        return _MODELS[_OF_LEVEL.get(level, Tempo.STEADY)]
