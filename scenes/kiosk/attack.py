"""Time attack for a passer-by: each briefing ends by itself, so two taps are enough to play."""

import math

from game.base.text import Phrase, phrase
from scenes.arcade.attack import AttackScene
from scenes.arcade.puzzle_scene import PuzzlePhase

BRIEFING_SECONDS = 7


class VisitorAttack(AttackScene):
    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.stage is PuzzlePhase.BRIEFING and self.in_stage >= BRIEFING_SECONDS:
            self._begin()

    def prompt(self) -> Phrase:
        if self.stage is PuzzlePhase.BRIEFING:
            return phrase("kiosk.briefing", seconds=math.ceil(BRIEFING_SECONDS - self.in_stage))
        return super().prompt()
