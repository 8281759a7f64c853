"""Has Medium bots play the player's deck and the shipped one in turns, and counts what happens."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, fields, replace
from functools import reduce
from operator import add
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.amunre.deck_counts import DeckCounts
from game.amunre.table import FLOOD_LEVELS
from game.base.paths import LEVELS
from game.core.seats import SeatKind, seats_for
from game.enigma.levels import load_tiles
from game.enigma.table import Scoring
from game.enigma.trial import DeckReport, TrialGame, deal_without_puzzles, play_trial
from game.match.bot_worker import BotWorker
from game.match.match import Match, MatchConfig
from game.match.record import Record

GAMES_PER_DECK = 100
USUAL_SEATS = 4
_MOVES_PER_TASK = 20  # a whole game of Amun-Re could outlast a task's time on a slow computer


class Figure(NamedTuple):
    name: str
    value: float
    number: int = 0  # of the flood level or the place that it is about
    is_share: bool = True


@dataclass(frozen=True)
class TrialTask:
    """A game for the bots' process. The answer is its counts, or the task that goes on with it."""

    game: str
    levels: Path
    seat_count: int
    scoring: Scoring
    seed: int
    so_far: Record | None = None

    def answer(self) -> object:
        if self.game == "enigma":
            rng = Random(f"deck {self.seed}")
            deck, start = load_tiles(self.levels, self.seat_count, self.scoring)
            state = deal_without_puzzles(deck, start, self.seat_count, self.scoring, rng)
            return play_trial(state, rng)
        config = MatchConfig(self.game, seats_for([SeatKind.MEDIUM] * self.seat_count))
        match = Match(self.so_far) if self.so_far else config.deal(self.levels, self.seed)
        for _ in range(_MOVES_PER_TASK):
            match.play(match.move_request(match.waiting[0]).answer())
            if match.over:
                counts = DeckCounts()
                counts.add(match.history)
                return counts
        return replace(self, so_far=match.record)

    def quick_answer(self) -> None:
        """Leave out a game that took too long."""


class Trial:
    """A running trial. Both decks get the same seeds; `own` and `shipped` hold their results."""

    def __init__(self, game: str, levels: Path, seat_count: int, scoring: Scoring) -> None:
        self.game, self.seat_count, self.scoring = game, seat_count, scoring
        self.own: list[object] = []
        self.shipped: list[object] = []
        self.tried = 0
        self._turns = (levels, self.own), (LEVELS, self.shipped)
        self._playing: Future[object] | None = None

    @property
    def progress(self) -> float:
        return self.tried / (len(self._turns) * GAMES_PER_DECK)

    @property
    def played(self) -> int:
        """The number of games that both decks have had. Only those are counted."""
        return min(len(self.own), len(self.shipped))

    def advance(self, worker: BotWorker) -> None:
        """Start the next game, or take the result of the one being played. Never blocks."""
        if self.progress >= 1:
            return
        seed, turn = divmod(self.tried, len(self._turns))
        levels, results = self._turns[turn]
        task = TrialTask(self.game, levels, self.seat_count, self.scoring, seed)
        self._playing = self._playing or worker.ask(task)
        worker.poll()
        if not self._playing.done():
            return
        if isinstance(answer := self._playing.result(), TrialTask):
            self._playing = worker.ask(answer)
            return
        self._playing, self.tried = None, self.tried + 1
        if answer is not None:
            results.append(answer)
        else:  # it took too long, so this seed is left out for both decks
            del self.own[len(self.shipped) :]
            self.tried = (seed + 1) * len(self._turns)

    def stop(self) -> None:
        if self._playing:
            self._playing.cancel()
        self._playing = None

    def figures(self) -> list[tuple[Figure, Figure]]:
        """Return each count for the player's deck and for the shipped one, once both have any."""
        if not self.played:
            return []
        count = _FIGURES[self.game]
        own, shipped = (count(games[: self.played], self.seat_count) for _, games in self._turns)
        return list(zip(own, shipped, strict=True))


def _enigma_figures(games: Sequence[TrialGame], seat_count: int) -> list[Figure]:
    report = DeckReport.of(games)
    wins = (
        sum(1 / len(game.winners) for game in games if seat in game.winners)
        for seat in range(seat_count)
    )
    return [
        Figure("small", report.small_share),
        Figure("large", report.large_share),
        Figure("rounds", report.median_rounds, is_share=False),
        *(Figure("wins", won / len(games), place) for place, won in enumerate(wins, 1)),
    ]


def _amunre_figures(games: Sequence[DeckCounts], seat_count: int) -> list[Figure]:
    sums = (reduce(add, (getattr(game, f.name) for game in games)) for f in fields(DeckCounts))
    counts = DeckCounts(*sums)
    return [
        *(Figure("flood", counts.flood_share(level), level) for level in FLOOD_LEVELS),
        Figure("caravans", counts.caravan_share),
        Figure("ties", counts.tie_share),
        Figure("empty_hands", counts.empty_hand_share),
        *(Figure("wins", counts.win_share(place), place + 1) for place in range(seat_count)),
    ]


_FIGURES: dict[str, Callable[[Sequence[Any], int], list[Figure]]] = {
    "enigma": _enigma_figures,
    "amunre": _amunre_figures,
}
