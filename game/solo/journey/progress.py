"""The stars that a player has earned on the journey."""

from collections.abc import Iterable, Sequence
from datetime import date

from game.arcade.ladder import PackProgress, ladder, other_packs
from game.arcade.stars import MOST_STARS, stars_of, total_stars
from game.learn.script import lesson_name
from game.match.match import AnyMatch
from game.match.registry import GAMES
from game.puzzles.packs import Pack
from game.solo.journey.position import GoalPosition
from game.solo.journey.stops import Lesson, PuzzleSet, Region, Stop
from game.storage.history import Attempt, History
from game.storage.players import Players
from game.storage.settings import Settings

CLEAR_LEAD = 3  # points, for a game's third star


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
                return stars_of(self._attempts, _lesson_key(lesson_name(game, variant)))
            case PuzzleSet(pack_id):
                return min(self.packs[pack_id].stars) if pack_id in self.packs else 0
        return stars_of(self._attempts, _key(stop.id))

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
        self._history, self._key, self._position = history, _key(stop_id), position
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


def has_won_stop(history: History, stop_id: str) -> bool:
    """Return whether a position, a twist or a match has a star."""
    return bool(stars_of(history.attempts(), _key(stop_id)))


def has_finished_lesson(history: History, name: str) -> bool:
    return _lesson_key(name) in history.attempts()


def record_lesson(history: History, name: str) -> None:
    if not has_finished_lesson(history, name):
        history.record_attempt(_lesson_key(name), Attempt(MOST_STARS, 0, False))


def migrate_lessons(players: Players, settings: Settings) -> None:
    """Give the players of today the lessons that an earlier release showed as everybody's."""
    for game in GAMES:
        finished, migrated = f"tutorial.{game}.finished", f"tutorial.{game}.migrated"
        if settings.has_seen(finished) and not settings.has_seen(migrated):
            for player in players.all:
                record_lesson(players.history(player), lesson_name(game))
            settings.mark_seen(migrated)


def record_contest(history: History, match: AnyMatch, seat: int) -> int:
    """Store a stop's game, and return its stars: one for a win, two unhelped, three if clear."""
    record, scores = match.record, match.result.scores
    is_won, helped = match.seats[seat].is_human and seat in match.result.winners, record.helped
    lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
    stars = is_won * (1 if helped else MOST_STARS if lead >= CLEAR_LEAD else 2)
    history.record_attempt(_key(record.stop), Attempt(stars, 0, bool(helped)))
    return stars


def _lesson_key(name: str) -> str:
    return f"lesson/{name}"


def _key(stop_id: str) -> str:
    return f"journey/{stop_id}"
