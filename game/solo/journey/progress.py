"""The stars that a player has earned on the journey."""

from collections.abc import Iterable, Sequence

from game.arcade.ladder import PackProgress, ladder, other_packs
from game.arcade.stars import MOST_STARS, stars_of
from game.learn.script import finished_key
from game.match.match import AnyMatch
from game.puzzles.packs import Pack
from game.solo.journey.stops import Lesson, PuzzleSet, Region, Stop
from game.storage.history import Attempt, History
from game.storage.settings import Settings

CLEAR_LEAD = 3  # points, for a game's third star


class Progress:
    def __init__(
        self, regions: Sequence[Region], packs: Sequence[Pack], history: History, settings: Settings
    ) -> None:
        self.regions = regions
        self._attempts = history.attempts()
        self._settings = settings
        standings = (*ladder(packs, self._attempts), *other_packs(packs, self._attempts))
        self.packs: dict[str, PackProgress] = {each.pack.id: each for each in standings}

    @property
    def stops(self) -> list[Stop]:
        return [stop for region in self.regions for stop in region.stops]

    def stars(self, stop: Stop) -> int:
        """Return a stop's stars. A set of puzzles has as many as the worst of its levels."""
        match stop.task:
            case Lesson(game):
                return MOST_STARS * self._settings.has_seen(finished_key(game))
            case PuzzleSet(pack_id):
                return min(self.packs[pack_id].stars) if pack_id in self.packs else 0
        return stars_of(self._attempts, _key(stop.id))

    def first_open(self, stops: Iterable[Stop]) -> Stop | None:
        return next((stop for stop in stops if not self.stars(stop)), None)

    def next_from(self, stop_id: str) -> Stop:
        """Return the first stop without a star from this one on, or else anywhere on the road."""
        stops = self.stops
        index = next((i for i, stop in enumerate(stops) if stop.id == stop_id), 0)
        return self.first_open(stops[index:] + stops) or stops[index]


def record_position(history: History, stop_id: str, is_met: bool, helped: bool) -> int:
    """Store a try, and return its stars: three at the first, two later, and one after any help."""
    earlier = history.attempts().get(_key(stop_id), [])
    helped = helped or any(each.assisted for each in earlier)
    stars = is_met * (1 if helped else 2 if earlier else MOST_STARS)
    history.record_attempt(_key(stop_id), Attempt(stars, 0, helped))
    return stars


def record_contest(history: History, match: AnyMatch) -> None:
    """Store a stop's game: a star for a win, two without help, and three for a clear lead too."""
    record, (own, *rivals) = match.record, match.result.scores
    is_won = match.seats[0].is_human and 0 in match.result.winners
    stars = 1 if not record.rated else MOST_STARS if own - max(rivals) >= CLEAR_LEAD else 2
    history.record_attempt(_key(record.stop), Attempt(is_won * stars, 0, not record.rated))


def _key(stop_id: str) -> str:
    return f"journey/{stop_id}"
