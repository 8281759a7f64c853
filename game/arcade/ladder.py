"""The ladder: packs in order, each unlocked by the stars earned in those before it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.arcade.stars import MOST_STARS, Attempts, stars_in, total_stars
from game.puzzles.packs import Pack


class PackProgress(NamedTuple):
    """The player's stars in one pack."""

    pack: Pack
    stars: list[int]  # by level
    missing: int = 0  # the stars still needed to open it

    @property
    def earned(self) -> int:
        return sum(self.stars)

    @property
    def possible(self) -> int:
        return MOST_STARS * len(self.stars)

    @property
    def next_level(self) -> int:
        """The index of the first level with the fewest stars."""
        return self.stars.index(min(self.stars))


def ladder(packs: Iterable[Pack], attempts: Attempts) -> list[PackProgress]:
    """Return the player's progress in each pack of the ladder.

    Unlocking a pack takes one star, earned anywhere, for each level before it, so solves with
    hints are enough. A pack that has been played stays unlocked.
    """
    rungs: list[PackProgress] = []
    missing = -total_stars(attempts)
    for pack in packs:
        if pack.rung is not None:
            stars = stars_in(attempts, pack)
            rungs.append(PackProgress(pack, stars, 0 if any(stars) else max(0, missing)))
            missing += len(stars)
    return rungs


def other_packs(packs: Iterable[Pack], attempts: Attempts) -> list[PackProgress]:
    return [PackProgress(pack, stars_in(attempts, pack)) for pack in packs if pack.rung is None]
