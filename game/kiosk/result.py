"""A player's finished run: its stored score, its name and its place."""

from game.kiosk.outcome import Outcome
from game.kiosk.score import Score
from game.kiosk.store import KioskStore
from game.kiosk.visit import Player

_PODIUM = 3


class Result:
    """Stores the score at once, so that walking away loses only the name."""

    def __init__(self, store: KioskStore, outcome: Outcome, player: Player) -> None:
        self.outcome, self.player = outcome, player
        self.earned = store.clock()
        self.score: Score | None = None  # a run with help, or without points, has none
        self.saved = True
        self.is_in_time = store.boards.is_open(self.earned)
        self.rank: int | None = None  # today's, if it is one to be proud of
        self._store = store
        if outcome.points and not outcome.assisted:
            mode, points = outcome.mode, outcome.points
            self.score = Score.new(mode, points, self.earned, player.name, player.number)
            self.saved = store.scores.store([self.score])

    def find_rank(self) -> None:
        """Look the place up. Call it once all scores of the same game are stored."""
        self.rank = None
        if self.score and self.is_in_time:
            boards, day = self._store.boards, self.earned.date()
            rank = boards.rank(self.score, day)
            is_best = boards.best_of_player(self.score, day) == self.score
            if is_best and is_worth_showing(rank, boards.size(self.score.mode, day)):
                self.rank = rank

    def sign(self, name: str) -> None:
        """Put a name to the score, and to the player's next ones."""
        if not self.score or name == self.score.name:
            return
        scores, named = self._store.scores, self.score._replace(name=name)
        # A first name is no renaming, so it cannot overrule the staff's.
        if self.score.name:
            self.saved = scores.rename([named], name, self._store.clock())
        else:
            self.saved = scores.store([named])
        self.score, self.player.name = named, name
        self.find_rank()


def is_worth_showing(rank: int, count: int) -> bool:
    """Whether a place is the first, in the upper half, or on the podium without being the last."""
    return rank == 1 or 2 * rank <= count or (rank <= _PODIUM and rank < count)
