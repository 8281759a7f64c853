"""The ladder: packs in order, each opened by the stars earned below it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.arcade.stars import MOST_STARS, Attempts, stars_in
from game.puzzles.packs import Pack


class Standing(NamedTuple):
    """How far the player has come in a pack."""

    pack: Pack
    stars: list[int]  # by level
    missing: int = 0  # the stars still needed to open it

    @property
    def earned(self) -> int:
        return sum(self.stars)

    @property
    def possible(self) -> int:
        return MOST_STARS * len(self.stars)


def ladder(packs: Iterable[Pack], attempts: Attempts) -> list[Standing]:
    """A rung asks one star for each level below it, so hints alone can climb to the top.

    A rung that has been played stays open, even if a new pack is put in beneath it.
    """
    rungs: list[Standing] = []
    missing = 0
    for pack in packs:
        if pack.rung is not None:
            stars = stars_in(attempts, pack)
            rungs.append(Standing(pack, stars, 0 if any(stars) else max(0, missing)))
            missing += len(stars) - sum(stars)
    return rungs


def other_packs(packs: Iterable[Pack], attempts: Attempts) -> list[Standing]:
    return [Standing(pack, stars_in(attempts, pack)) for pack in packs if pack.rung is None]
