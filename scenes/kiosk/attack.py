"""Time attack for a passer-by: each briefing ends by itself, so two taps are enough to play."""

import math

from game.base.text import Phrase, phrase
from scenes.arcade.attack import AttackScene
from scenes.arcade.puzzle_scene import PuzzlePhase

BRIEFING_SECONDS = 7


class VisitorAttack(AttackScene):
    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.phase is PuzzlePhase.BRIEFING and self.phase_seconds >= BRIEFING_SECONDS:
            self.begin()

    def record_time(self, ms: int) -> bool:
        """Store nothing, since a visitor has no earlier best to beat."""
        return False

    def prompt(self) -> Phrase:
        if self.phase is PuzzlePhase.BRIEFING:
            return phrase(
                "kiosk.briefing", seconds=math.ceil(BRIEFING_SECONDS - self.phase_seconds)
            )
        return super().prompt()
