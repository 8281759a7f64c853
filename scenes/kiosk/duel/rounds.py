"""A duel as it is played: a puzzle session for each duellist, round after round."""

from collections.abc import Sequence
from random import Random

from game.kiosk.duel import ROUND_SECONDS, Duel
from game.kiosk.visit import Player
from game.puzzles.session import COUNTDOWN_SECONDS, PuzzlePhase, PuzzleSession, Sand
from game.storage.history import History
from scenes import sound
from scenes.puzzles.benches import bench_for, how_to

_VERDICT_SECONDS = 2.5


class Rounds:
    """The sessions of one round start together, and end with the first solution."""

    def __init__(self, players: Sequence[Player], seed: int, history: History | None) -> None:
        """Deal the first round. `history` tells which lessons are due; without it, none is."""
        self.players = players
        self.duel = Duel(len(players), Random(seed))
        self.winner: int | None = None  # of the round
        self._history = history
        self._seconds = 0.0
        self._deal()

    @property
    def phase(self) -> PuzzlePhase:
        return self.sessions[0].phase

    @property
    def solving_seconds(self) -> float:
        return self.sessions[0].ms / 1000

    @property
    def verdict_seconds(self) -> float:
        """For how long the round has been decided."""
        return self.sessions[0].phase_seconds if self.phase is PuzzlePhase.DONE else 0

    @property
    def sand(self) -> Sand:
        if self.phase in (PuzzlePhase.BRIEFING, PuzzlePhase.COUNTDOWN):
            return Sand()
        left = max(0, ROUND_SECONDS - self.solving_seconds)
        return Sand(left if self.phase is PuzzlePhase.SOLVING else None, left / ROUND_SECONDS)

    @property
    def is_finished(self) -> bool:
        return self.duel.is_over and self.verdict_seconds >= _VERDICT_SECONDS

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        before = self.phase
        for session in self.sessions:
            session.update(seconds)
        if self.phase is PuzzlePhase.SOLVING and before is not self.phase:
            self._start()
        elif self.phase is PuzzlePhase.SOLVING and self.solving_seconds >= ROUND_SECONDS:
            sound.play(sound.Cue.FAIL)
            self.decide(None)
        elif self.verdict_seconds >= _VERDICT_SECONDS and not self.duel.is_over:
            self._deal()

    def pause(self) -> None:
        for session in self.sessions:
            session.pause()

    def decide(self, winner: int | None) -> None:
        """End the round, for a seat that has solved its puzzle or for nobody."""
        self.winner = winner
        for session in self.sessions:
            session.finish()
        placed = [max(0, self._step_count - len(bench.steps_left())) for bench in self.benches]
        self.duel.end_round(winner, placed, self._seconds, self.solving_seconds)

    def _deal(self) -> None:
        kind, puzzles = self.duel.kind, self.duel.deal()
        is_new = self._history is not None and not self._history.knows_bench(kind)
        lesson = how_to.loop_seconds(kind) if is_new else 0
        self.sessions = [PuzzleSession(puzzle, lesson, COUNTDOWN_SECONDS) for puzzle in puzzles]
        self.benches = list(map(bench_for, puzzles))
        self.winner = None
        self._step_count = len(self.benches[0].steps_left())

    def _start(self) -> None:
        sound.play(sound.Cue.HOURGLASS)
        if self._history:
            self._history.note_bench(self.duel.kind)
