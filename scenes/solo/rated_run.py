"""The rated run's screen."""

from collections.abc import Iterator
from random import Random

from game.base.text import Phrase, phrase, say
from game.solo.rated_run import CLOCK_MS, RUN, RatedPuzzle, puzzle_for
from game.solo.ratings import rating_of
from game.solo.results import RatingChange
from scenes import sound
from scenes.arcade import attack_panels, ornaments, panels
from scenes.arcade.puzzle_scene import PuzzlePhase, PuzzleScene
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import METAL, words
from scenes.kit.controls import Control
from scenes.puzzles.layout import Layout
from scenes.sound import Ambience, Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm

_URGENT_MS = 8000


class RatedRunScene(PuzzleScene):
    mode = "rated"
    rated: RatedPuzzle | None
    ms: float  # spent on the puzzle at hand

    def __init__(self, context: Context, seed: int) -> None:
        super().__init__(context)
        self._rng = Random(seed)
        self.number = 0
        self._serve()

    @property
    def at_stake(self) -> bool:
        return self.solving and not self.hinted

    @property
    def change(self) -> RatingChange:
        if self.rated and not self.solving:
            return self.rated.change
        return RatingChange(self._rating, self._rating)

    def note_shown(self) -> None:
        self.rated = RatedPuzzle(self.history, self.bench.puzzle)
        super().note_shown()

    def hint(self) -> None:
        if self.hinted:
            super().hint()
        else:
            self.push(Confirm(self.context, self.skin, "rated_hint", super().hint), fade=False)

    def leave(self) -> None:
        self.go(routes.Arcade())

    def spend(self, ms: float) -> None:
        self.ms = min(CLOCK_MS, self.ms + ms)
        if self.ms == CLOCK_MS:
            sound.play(Cue.FAIL)
            self.enter(PuzzlePhase.UNSOLVED)
            self.bench.demonstrate()

    def solved(self) -> None:
        self.record_time(round(self.ms))
        if self.rated and not self.hinted:
            self.rated.solve()

    def ambience(self) -> Ambience | None:
        return Ambience.SAND if self.solving else None

    def verdict(self) -> Phrase:
        if not self.change.points:
            return phrase("arcade.rated.unrated")
        outcome = "solved" if self.change.points > 0 else "missed"
        return phrase(f"arcade.rated.{outcome}", points=abs(self.change.points))

    def own_controls(self, layout: Layout) -> Iterator[Control]:
        if self.solving:
            yield self.hint_button(layout.beside_menu)
        elif not self.awaits_ready:
            is_last = self.number == len(RUN)
            label = say("arcade.rated.finish" if is_last else "button.continue")
            yield self.main_button("next", self._finish if is_last else self._serve, label, "next")

    def draw_panels(self, canvas: Canvas, layout: Layout) -> None:
        super().draw_panels(canvas, layout)
        place = words(say("arcade.rated.place", number=self.number, total=len(RUN)), 40, METAL)
        panels.draw_plaque(canvas, layout.stake, say("arcade.rated.name"), place)
        left, seconds = CLOCK_MS - self.ms, self.ms / 1000
        is_urgent = self.solving and left <= _URGENT_MS
        attack_panels.draw_glass(canvas, layout, left / CLOCK_MS, 1 + seconds, is_urgent, seconds)
        attack_panels.draw_seconds(canvas, layout, left, is_urgent)
        rating = words(str(round(self.change.after.strength)), 48 if layout.is_tall else 76, METAL)
        note = f"{self.change.points:+}" if self.change.points else ""
        rect = attack_panels.under_clock(layout, 184)
        panels.draw_plaque(canvas, rect, say("rating.own"), rating, note)

    def draw_above(self, canvas: Canvas) -> None:
        super().draw_above(canvas)
        if self.phase is PuzzlePhase.SOLVED:
            line = say("arcade.with_hint") if self.hinted else ornaments.in_seconds(self.ms)
            tray = self.layout.tray
            panels.draw_triumph(canvas, tray, panels.tick(), line, "", self.animated_seconds)

    def _serve(self) -> None:
        kind, shown = RUN[self.number], self.history.recently_shown()
        rating = rating_of(self.history, kind)
        puzzle = puzzle_for(kind, rating, self._rng, shown)
        self.number, self.ms, self._rating = self.number + 1, 0.0, rating
        self.rated = None
        self.set_out(puzzle)
        self.input.debounce()

    def _finish(self) -> None:
        self.go(routes.PlayerResults(self.bench.puzzle.kind))
