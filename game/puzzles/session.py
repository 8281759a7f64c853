"""One player's attempt at one puzzle: briefing, countdown, solving and done.

The race, the duel, the arcade and the tutorial all keep one for each workbench. Whoever keeps it
decides when time runs out, and what a solution earns.
"""

import math
from enum import Enum, auto
from typing import NamedTuple

from game.puzzles.protocol import Puzzle

UNTIL_READY = math.inf  # a briefing that waits for the player
COUNTDOWN_SECONDS = 3
WARNING_SECONDS = 10
# A stored clock runs ahead of the real one, so that even killing the game gives no time back.
SAVED_AHEAD_MS = 1000


class PuzzlePhase(Enum):
    BRIEFING = auto()
    COUNTDOWN = auto()
    SOLVING = auto()
    DONE = auto()


class Sand(NamedTuple):
    """What an hourglass and its clock show."""

    seconds: float | None = None  # that are left, or None while no end is in sight
    share: float | None = None  # of the sand that is still to fall, or None until the flip

    @property
    def is_urgent(self) -> bool:
        return self.seconds is not None and self.seconds <= WARNING_SECONDS


class PuzzleSession:
    """The phase and clock of an attempt. A pause hides the puzzle, so it gives no free time."""

    def __init__(self, puzzle: Puzzle, briefing: float = 0, countdown: float = 0) -> None:
        """Start a session whose briefing and countdown last so many seconds. 0 leaves one out."""
        self.puzzle = puzzle
        self.phase = PuzzlePhase.BRIEFING
        self.phase_seconds = 0.0  # for which the phase has lasted
        self.ms = 0.0  # spent on solving
        self.answer: object | None = None  # the solution that ended it
        self.hinted = False
        self.paused = False
        self._briefing, self._countdown = briefing, countdown
        if not briefing:
            self.ready()

    @property
    def solving(self) -> bool:
        return self.phase is PuzzlePhase.SOLVING

    @property
    def done(self) -> bool:
        return self.phase is PuzzlePhase.DONE

    @property
    def solved(self) -> bool:
        return self.answer is not None

    @property
    def shows_puzzle(self) -> bool:
        return self.done or (self.solving and not self.paused)

    @property
    def countdown_left(self) -> float:
        """The seconds until the puzzle shows, during the countdown."""
        return self._countdown - self.phase_seconds

    def ready(self) -> None:
        """End the briefing."""
        if self.phase is PuzzlePhase.BRIEFING:
            self._enter(PuzzlePhase.COUNTDOWN if self._countdown else PuzzlePhase.SOLVING)

    def pause(self) -> None:
        """Hide an unsolved puzzle until the next `update`."""
        self.paused = True

    def count_down_again(self) -> None:
        """Go back to the countdown after an interruption, keeping the time that was spent."""
        if self.phase in (PuzzlePhase.COUNTDOWN, PuzzlePhase.SOLVING):
            self._countdown = COUNTDOWN_SECONDS
            self._enter(PuzzlePhase.COUNTDOWN)

    def update(self, seconds: float) -> None:
        """Let time pass. A phase that ends hands none of its time on to the next."""
        self.paused = False
        self.phase_seconds += seconds
        if self.solving:
            self.ms += seconds * 1000
        elif self.phase is PuzzlePhase.COUNTDOWN and self.countdown_left <= 0:
            self._enter(PuzzlePhase.SOLVING)
        elif self.phase is PuzzlePhase.BRIEFING and self.phase_seconds >= self._briefing:
            self.ready()

    def finish(self, answer: object | None = None) -> None:
        """End the session with a solution, or unsolved. Once it has ended, this does nothing."""
        if not self.done:
            self.answer = answer
            self._enter(PuzzlePhase.DONE)

    def _enter(self, phase: PuzzlePhase) -> None:
        self.phase, self.phase_seconds = phase, 0
