"""How a kiosk introduces its puzzles: by showing, with little to read, and with no press needed."""

from dataclasses import dataclass

from game.base.text import Phrase, phrase, say
from game.puzzles.protocol import Puzzle
from game.puzzles.session import COUNTDOWN_SECONDS, PuzzleSession
from scenes.arcade.venue import Venue
from scenes.puzzles.benches.how_to import loop_seconds
from scenes.puzzles.instructions import instructions
from scenes.puzzles.view import BenchView
from scenes.theme import TypeSize
from scenes.ui import Child, FormFactor, Headline


@dataclass(frozen=True)
class KioskVenue(Venue):
    gives_lessons: bool = True
    keeps_times = False  # a visitor has no earlier best to beat
    is_ranked = True

    def session(self, puzzle: Puzzle, is_new_kind: bool, is_start: bool) -> PuzzleSession:
        """Return a session whose briefing, if any, ends once the hand has shown everything."""
        lesson = loop_seconds(puzzle.kind) if is_new_kind and self.gives_lessons else 0
        return PuzzleSession(puzzle, lesson, COUNTDOWN_SECONDS if is_start else 0)

    def briefing(self, form: FormFactor, view: BenchView) -> Child:
        aim = Headline(say(f"kiosk.lesson.{view.session.puzzle.kind}"), TypeSize.TITLE)
        return instructions(form, view, aim, in_words=False)

    def briefing_prompt(self) -> Phrase:
        return phrase("kiosk.built.get_ready")
