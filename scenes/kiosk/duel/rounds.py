"""A duel as it is played: the workbenches, and where the current round has got to."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random

from game.kiosk.duel import ROUND_SECONDS, Duel
from game.kiosk.visit import Player
from game.storage.history import History
from scenes import sound
from scenes.kiosk.intro import Intro
from scenes.puzzles.benches import AnyBench, bench_for

_VERDICT_SECONDS = 2.5


class RoundPhase(Enum):
    INTRO = auto()
    SOLVING = auto()
    DECIDED = auto()


class Rounds:
    def __init__(self, players: Sequence[Player], seed: int, history: History | None) -> None:
        """Deal the first round. `history` tells which lessons are due; without it, none is."""
        self.players = players
        self.duel = Duel(len(players), Random(seed))
        self._history = history
        self._seconds = 0.0
        self._deal()

    @property
    def seconds_left(self) -> float:
        return max(0, ROUND_SECONDS - self.solving_seconds)

    @property
    def is_finished(self) -> bool:
        return self.duel.is_over and self.verdict_seconds >= _VERDICT_SECONDS

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self.phase is RoundPhase.INTRO:
            self.intro.update(seconds)
            if self.intro.is_over:
                self._start()
        elif self.phase is RoundPhase.SOLVING:
            self.solving_seconds += seconds
            if not self.seconds_left:
                self._decide(None)
        else:
            self.verdict_seconds += seconds
            if self.verdict_seconds >= _VERDICT_SECONDS and not self.duel.is_over:
                self._deal()

    def check(self, seat: int) -> None:
        """Give the round to a seat if its bench holds a solution."""
        if self.phase is RoundPhase.SOLVING and self.benches[seat].solution() is not None:
            self._decide(seat)

    def _deal(self) -> None:
        kind = self.duel.kind
        # A pane takes its bench's refusals over before anybody can touch it.
        self.benches: list[AnyBench] = [bench_for(p, lambda _: None) for p in self.duel.deal()]
        lesson = self._history is not None and not self._history.knows_bench(kind)
        self.intro = Intro.of(kind, lesson, countdown=True)
        self.phase = RoundPhase.INTRO
        self.winner: int | None = None
        self.solving_seconds = self.verdict_seconds = 0.0
        self._step_count = len(self.benches[0].steps_left())

    def _start(self) -> None:
        self.phase = RoundPhase.SOLVING
        sound.play(sound.Cue.HOURGLASS)
        if self._history:
            self._history.note_bench(self.duel.kind)

    def _decide(self, winner: int | None) -> None:
        self.phase, self.winner = RoundPhase.DECIDED, winner
        for bench in self.benches:
            bench.put_down()
        placed = [max(0, self._step_count - len(bench.steps_left())) for bench in self.benches]
        self.duel.end_round(winner, placed, self._seconds, self.solving_seconds)
        sound.play(sound.Cue.FAIL if winner is None else sound.Cue.SOLVE)
