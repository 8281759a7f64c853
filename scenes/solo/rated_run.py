"""The rated run's screen."""

from dataclasses import replace
from random import Random

from game.base.text import Phrase, phrase, say
from game.solo.rated_run import CLOCK_MS, RUN, RatedPuzzle, puzzle_for
from game.solo.ratings import rating_of
from game.solo.results import RatingChange
from scenes import sound
from scenes.arcade import panels
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.puzzles.hourglass import GlassState
from scenes.puzzles.workbench import Surroundings
from scenes.sound import Ambience, Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import RatedRunOver
from scenes.theme import TypeSize
from scenes.ui import Align, FormFactor, Headline, Node, Row, Text, main_button

_URGENT_MS = 8000


class RatedRunScene(PuzzleScene):
    mode = "rated"
    icon = "rating"

    def __init__(self, context: Context, seed: int) -> None:
        super().__init__(context)
        self._rng = Random(seed)
        self.number = 0
        self.puzzles: list[RatedPuzzle] = []  # those that have been shown
        self._serve()

    @property
    def at_stake(self) -> bool:
        return self.solving and not self.hinted

    @property
    def change(self) -> RatingChange:
        if self.session.done:
            return self.puzzles[-1].change
        return RatingChange(self._rating, self._rating)

    def note_shown(self) -> None:
        self.puzzles.append(RatedPuzzle(self.history, self.session.puzzle))
        super().note_shown()

    def hint_warning(self) -> str:
        return "" if self.hinted else "rated_hint"

    def leave(self) -> None:
        self.go(routes.Arcade())

    def spend(self, ms: float) -> None:
        if not self._ms_left():
            sound.play(Cue.FAIL)
            self.view.show_solution()

    def solved(self) -> None:
        self.record_time(round(self.session.ms))
        if not self.hinted:
            self.puzzles[-1].solve()

    def ambience(self) -> Ambience | None:
        return Ambience.SAND if self.solving else None

    def verdict(self) -> Phrase:
        if not self.change.points:
            return phrase("arcade.rated.unrated")
        loss = "hinted" if self.session.solved else "missed"
        outcome = "solved" if self.change.points > 0 else loss
        return phrase(f"arcade.rated.{outcome}", points=abs(self.change.points))

    def watched(self) -> object:
        return super().watched(), self._is_urgent

    def surroundings(self, form: FormFactor) -> Surroundings:
        place = say("arcade.rated.place", number=self.number, total=len(RUN))
        clock = panels.seconds_left(self._ms_left, self._is_urgent)
        onward = main_button("next", say("button.continue"), self._serve, "next")
        if self.number == len(RUN):
            onward = main_button("next", say("arcade.rated.finish"), self._finish, "next")
        return replace(
            super().surroundings(form),
            card=panels.plaque(say("arcade.rated.name"), place),
            side=panels.beside_glass(form, self._glass, clock, self._rating_plaque()),
            main=[onward] if self.session.done else (),
        )

    def _rating_plaque(self) -> Node:
        label = say("arcade.rated.rating", kind=say(f"chamber.{self.session.puzzle.kind}"))
        figure = Headline(str(round(self.change.after.strength)), TypeSize.TITLE)
        moved = Text(f"{self.change.points:+}") if self.change.points else None
        return panels.plaque(label, Row(figure, moved, pack=Align.CENTRE))

    @property
    def _is_urgent(self) -> bool:
        return self.solving and self._ms_left() <= _URGENT_MS

    def _ms_left(self) -> float:
        return max(0, CLOCK_MS - self.session.ms)

    def _glass(self) -> GlassState:
        left = self._ms_left() / CLOCK_MS
        return GlassState(left, now=self.session.ms / 1000, is_urgent=self._is_urgent)

    def _serve(self) -> None:
        kind, shown = RUN[self.number], self.history.recently_shown()
        rating = rating_of(self.history, kind)
        puzzle = puzzle_for(kind, rating, self._rng, shown)
        self.number, self._rating = self.number + 1, rating
        self.set_out(puzzle, waits=self.number == 1)

    def _finish(self) -> None:
        self.go(RatedRunOver(tuple(self.puzzles)))
