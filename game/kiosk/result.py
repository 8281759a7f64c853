"""A player's finished run: its stored score, its name and its place."""

from datetime import datetime
from typing import Self

from game.base.errors import DataError
from game.kiosk.names import numbered_names
from game.kiosk.outcome import Outcome, Part
from game.kiosk.score import CODE_COUNT, LONGEST_RUN_SECONDS, Score, code_number
from game.kiosk.store import KioskStore
from game.kiosk.visit import Player

_PODIUM = 3


class RunResult:
    def __init__(
        self, store: KioskStore, outcome: Outcome, player: Player, score: Score | None
    ) -> None:
        self.store, self.outcome, self.player = store, outcome, player
        self.score = score  # a run with help, or without points, has none
        self.saved = True
        self.is_in_time = not score or store.boards.is_open(score.started)
        self.rank: int | None = None  # on today's board, if `is_worth_showing`
        self._visitor = player.number

    @classmethod
    def earned(cls, store: KioskStore, outcome: Outcome, player: Player, started: datetime) -> Self:
        """Store a run's score at once, so that walking away loses only the name."""
        if not outcome.points or outcome.assisted:
            return cls(store, outcome, player, None)
        score = Score.new(outcome.mode, outcome.points, store.clock(), player.name, player.number)
        seconds = int(score.earned.timestamp()) - int(started.timestamp())
        score = score._replace(seconds=max(0, min(LONGEST_RUN_SECONDS, seconds)))
        result = cls(store, outcome, player, score)
        result.saved = store.scores.store([score])
        return result

    @classmethod
    def claimed(cls, store: KioskStore, code: str, player: Player) -> Self:
        """Return the result that has a claim code and no name yet, or raise `DataError`."""
        if not (found := store.scores.with_code(code)):
            raise DataError("kiosk.staff.no_code", code=code)
        rows = store.scores.rows_by_id([each.id for each in found]).values()
        score = next((row.score for row in rows if not row.name and not row.renamed), None)
        if score is None:
            raise DataError("kiosk.name.has_one")
        result = cls(store, Outcome(score.mode, (Part("total", 1, score.points),)), player, score)
        result.find_rank()
        return result

    @property
    def is_locked(self) -> bool:
        """Whether the player seemed to leave, so that naming the score needs its claim code."""
        return self._visitor != self.player.number

    def unlock(self, code: str) -> None:
        if not self.score or code_number(code) != self.score.id % CODE_COUNT:
            raise DataError("kiosk.name.wrong_code")
        self._visitor = self.player.number

    def find_rank(self) -> None:
        """Set `rank`. Call it once all scores of the same game are stored."""
        self.rank = None
        if self.score and self.is_in_time:
            boards, day = self.store.boards, self.score.earned.date()
            rank = boards.rank(self.score, day)
            is_best = boards.best_of_player(self.score, day) == self.score
            if is_best and is_worth_showing(rank, boards.size(self.score.mode, day)):
                self.rank = rank

    def namesake(self, name: str) -> Score | None:
        """Return the latest score under a name, unless the player has used that name already."""
        if not self.score:
            return None
        known = self.store.scores.of_player(self.score._replace(name=name))
        visits = {self.player.number, self.score.id // CODE_COUNT}
        if any(each.id // CODE_COUNT in visits for each in known):
            return None
        return max(known, key=lambda each: each.earned, default=None)

    def free_name(self, name: str) -> str:
        """Return a name with the lowest number after it that nobody has taken."""
        return next(each for each in numbered_names(name) if not self.namesake(each))

    def sign(self, name: str) -> None:
        """Give the score a name, which the player's later scores get too."""
        if not self.score or name == self.score.name:
            return
        scores, named = self.store.scores, self.score._replace(name=name)
        # A first name is no renaming, so it cannot overrule the staff's.
        if self.score.name:
            self.saved = scores.rename([self.score], name, self.store.clock())
        else:
            self.saved = scores.store([named])
        self.score, self.player.name = named, name
        self.find_rank()


def is_worth_showing(rank: int, count: int) -> bool:
    """Whether a place is the first, in the upper half, or on the podium without being the last."""
    return rank == 1 or 2 * rank <= count or (rank <= _PODIUM and rank < count)
