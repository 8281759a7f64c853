"""The stars that a player has earned on the journey."""

from collections.abc import Iterable, Sequence
from datetime import date

from game.arcade.ladder import PackProgress, ladder, other_packs
from game.arcade.stars import MOST_STARS, stars_of, total_stars
from game.learn.script import lesson_name
from game.puzzles.packs import Pack
from game.solo.journey.position import GoalPosition
from game.solo.journey.stops import Lesson, PuzzleSet, Region, Stop
from game.solo.journey.stored import lesson_key, stop_key
from game.storage.history import Attempt, History


class Progress:
    def __init__(self, regions: Sequence[Region], packs: Sequence[Pack], history: History) -> None:
        self.regions = regions
        self._attempts = history.attempts()
        self.total = total_stars(self._attempts)
        standings = (*ladder(packs, self._attempts), *other_packs(packs, self._attempts))
        self.packs: dict[str, PackProgress] = {each.pack.id: each for each in standings}

    @property
    def stops(self) -> list[Stop]:
        return [stop for region in self.regions for stop in region.stops]

    def stars(self, stop: Stop) -> int:
        """Return a stop's stars. A set of puzzles has as many as the worst of its levels."""
        match stop.task:
            case Lesson(game, variant):
                return stars_of(self._attempts, lesson_key(lesson_name(game, variant)))
            case PuzzleSet(pack_id):
                return min(self.packs[pack_id].stars) if pack_id in self.packs else 0
        return stars_of(self._attempts, stop_key(stop.id))

    def region_of(self, stop: Stop) -> Region:
        return next(region for region in self.regions if stop in region.stops)

    def first_open(self, stops: Iterable[Stop]) -> Stop | None:
        return next((stop for stop in stops if not self.stars(stop)), None)

    def next_from(self, stop_id: str) -> Stop:
        """Return the first stop without a star from this one on, or else anywhere on the road."""
        stops = self.stops
        index = next((i for i, stop in enumerate(stops) if stop.id == stop_id), 0)
        return self.first_open(stops[index:] + stops) or stops[index]


class PositionTry:
    """One try at a position, stored as it is played, so that leaving it half-way still counts.

    It earns three stars if it is the first, and two if it is a later one. It earns one after any
    hint, and on a day when the answer has been shown.
    """

    def __init__(self, history: History, stop_id: str, position: GoalPosition) -> None:
        self.stars: int | None = None  # until there is a verdict
        self._history, self._key, self._position = history, stop_key(stop_id), position
        earlier = history.attempts().get(self._key, [])
        self._helped = any(each.assisted for each in earlier)
        self._answer_key = f"helped/{date.today().isoformat()}/{self._key}"
        self._knows_answer = self._answer_key in history.attempts()
        self._is_first, self._is_stored = not earlier, False
        position.match.on_change = self._follow

    @property
    def at_stake(self) -> int:
        """The stars that reaching the goal would earn."""
        if self._helped or self._knows_answer:
            return 1
        return MOST_STARS if self._is_first else 2

    def take_hint(self) -> None:
        self._helped = True
        self._store(0)

    def _follow(self) -> None:
        if (verdict := self._position.verdict) is not None:
            self.stars = verdict * self.at_stake
            if self.stars <= 1:  # the verdict shows the answer, and a retry could gain by it
                self._history.record_attempt(self._answer_key, Attempt(0, 0, True))
        if self.stars or not self._is_stored:
            self._store(self.stars or 0)

    def _store(self, stars: int) -> None:
        self._is_stored = True
        self._history.record_attempt(self._key, Attempt(stars, 0, self._helped))
