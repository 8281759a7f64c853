"""What differs between playing puzzles at home and at a kiosk."""

from game.base.text import Phrase, phrase
from game.puzzles.protocol import Puzzle
from game.puzzles.session import UNTIL_READY, PuzzleSession
from scenes.puzzles.view import BenchView
from scenes.ui import Child, FormFactor


class Venue:
    """At home, a briefing waits for the player, times are kept, and a pause costs nothing."""

    keeps_times = True
    is_ranked = False  # whether strangers' scores are compared, so that a pause must not help

    def session(self, puzzle: Puzzle, is_new_kind: bool, is_start: bool) -> PuzzleSession:
        """Return a puzzle's session. `is_start` is true when a run begins or is resumed."""
        return PuzzleSession(puzzle, briefing=UNTIL_READY if is_new_kind else 0)

    def briefing(self, form: FormFactor, view: BenchView) -> Child:
        """Return what stands in for a puzzle until it shows. None is the usual instructions."""
        return None

    def briefing_prompt(self) -> Phrase:
        return phrase("arcade.briefing")


HOME = Venue()
