"""The modes without a clock: practice, and puzzles that are given by a code or were missed."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from game.base.text import Phrase, phrase, say
from game.puzzles.codes import code_of, has_code
from game.puzzles.grading import GRADES, HARDER_GRADES
from game.puzzles.kinds import KINDS, make_puzzles, solo_grades
from game.puzzles.protocol import Puzzle
from scenes.arcade import ornaments, panels
from scenes.arcade.code_dialog import code_text
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.puzzles.workbench import Surroundings
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import confirm
from scenes.stack.routes import Route
from scenes.theme import Gap, Height, IconSize, TypeSize
from scenes.ui import (
    Align,
    Button,
    Caption,
    Child,
    Column,
    FormFactor,
    Grid,
    Node,
    Panel,
    PanelButton,
    Row,
    Text,
    kind_badge,
    main_button,
    menu_button,
)


class UntimedScene(PuzzleScene):
    """Offers hints, the solution and the puzzle's code at any time."""

    @abstractmethod
    def onward(self) -> tuple[str, Callable[[], None]]:
        """Return the label and the action of the button that leads on from the puzzle."""

    @abstractmethod
    def way_back(self) -> Route:
        """Return where the player comes to after entering a code here."""

    def verdict(self) -> Phrase:
        if not self.session.solved:
            return phrase("arcade.practice.solution")
        return phrase(f"arcade.{self.mode}.hinted" if self.hinted else "arcade.practice.solved")

    def surroundings(self, form: FormFactor) -> Surroundings:
        label, go_on = self.onward()
        helps = (
            Button("hint", say("arcade.hint"), self.hint, "hint", aside=True),
            Button("solution", say("arcade.practice.show"), self.view.show_solution, "eye"),
            Button("next", label, partial(self.drop_puzzle, go_on), "next"),
        )
        return replace(
            super().surroundings(form),
            corner=(menu_button(self.pause), self.code_button(self.way_back())),
            actions=helps if self.solving else (),
            main=[main_button("next", label, go_on, "next")] if self.session.done else (),
        )

    def drop_puzzle(self, then: Callable[[], None]) -> None:
        """Go on, after asking if that would drop a half-built puzzle."""
        confirm(self, "drop_puzzle" if self.half_built else "", then)


class PracticeScene(UntimedScene):
    """Deals puzzles of any kind and grade."""

    mode = "practice"
    icon = "hint"

    def __init__(self, context: Context, seed: int, kind: str, grade: int) -> None:
        super().__init__(context)
        self._rng = Random(seed)
        self._last_made: dict[str, Puzzle] = {}  # by kind
        self._serve(kind, grade)

    def leave(self) -> None:
        self.go(routes.PracticeOver(self._choice))

    def way_back(self) -> Route:
        return routes.Practice(self._choice)

    def onward(self) -> tuple[str, Callable[[], None]]:
        return say("arcade.practice.another"), partial(self._serve, *self._choice)

    def solved(self) -> None:
        self.record_time(round(self.session.ms))
        self._best_ms = self.history.bests().get(self._choice)

    def surroundings(self, form: FormFactor) -> Surroundings:
        best = "–" if self._best_ms is None else ornaments.in_seconds(self._best_ms)
        note = "no_best" if self.hinted else "seen" if self.assisted else "no_clock"
        card = panels.plaque(say("arcade.your_best"), best, say(f"arcade.practice.{note}"))
        return replace(super().surroundings(form), card=card, side=self._choices(form))

    def _choices(self, form: FormFactor) -> Node:
        kinds = (self._kind_button(kind, form) for kind in KINDS)
        grades = [self._grade_button(grade) for grade in solo_grades(self._choice[0])]
        columns = len(GRADES) + len(HARDER_GRADES) * form.is_tall
        choices: list[Child] = [
            Grid(*kinds, columns=len(KINDS) if form.is_tall else 1, gap=Gap.TIGHT),
            Grid(*grades, columns=columns, gap=Gap.HAIR, pack=Align.CENTRE),
        ]
        if not form.is_tall:  # a tall screen's heading, beside them, names the kind and the grade
            name = say(f"arcade.grades.{self._choice[1]}")
            choices.insert(1, Caption(say("arcade.practice.grade", name=name), align=Align.CENTRE))
        column = Column(*choices, pack=Align.CENTRE)
        return Column(Panel(column, ornate=True, padding=Gap.USUAL, grow=form.is_tall))

    def _kind_button(self, kind: str, form: FormFactor) -> Node:
        chosen, grade = self._choice
        pick = partial(self._choose, kind, min(grade, solo_grades(kind)[-1]))
        emblem, name = kind_badge(kind, IconSize.LARGE), say(f"chamber.{kind}")
        if form.is_tall:
            face: Node = Column(emblem, Text(name, TypeSize.SMALL, align=Align.CENTRE), gap=0)
        else:
            face = Row(emblem, Text(name, TypeSize.LARGE))
        return PanelButton(kind, pick, face, padding=Gap.NARROW, chosen=kind == chosen)

    def _grade_button(self, grade: int) -> Node:
        kind, chosen = self._choice
        pick = partial(self._choose, kind, grade)
        return Button(
            f"grade-{grade}", str(grade), pick, chosen=grade == chosen, height=Height.COMPACT
        )

    def _serve(self, kind: str, grade: int) -> None:
        self._choice = kind, grade
        self._best_ms = self.history.bests().get(self._choice)
        avoid, last = self.history.recently_shown(), self._last_made.get(kind)
        (self._last_made[kind],) = make_puzzles(kind, 1, self._rng, grade, avoid, after=last)
        self.set_out(self._last_made[kind])

    def _choose(self, kind: str, grade: int) -> None:
        self.drop_puzzle(partial(self._serve, kind, grade))


class UnratedScene(UntimedScene):
    """Plays given puzzles one after another, and records nothing."""

    mode = "unrated"

    def __init__(self, context: Context, puzzles: Sequence[Puzzle], back: Route) -> None:
        super().__init__(context)
        self._puzzles, self._back = puzzles, back
        self._serve(0)

    def leave(self) -> None:
        self.go(self._back)

    def way_back(self) -> Route:
        return self._back

    def onward(self) -> tuple[str, Callable[[], None]]:
        if self._index + 1 < len(self._puzzles):
            return say("arcade.unrated.next"), partial(self._serve, self._index + 1)
        return say("keyboard.done"), self.leave

    def surroundings(self, form: FormFactor) -> Surroundings:
        place = say("arcade.unrated.place", number=self._index + 1, total=len(self._puzzles))
        card = panels.plaque(say("arcade.unrated.name"), place, say("arcade.practice.no_clock"))
        return replace(super().surroundings(form), card=card, side=self._code(form))

    def _code(self, form: FormFactor) -> Child:
        if not has_code(puzzle := self.session.puzzle):
            return None
        heading = Caption(say("code.heading"), align=Align.CENTRE)
        code = Column(heading, code_text(code_of(puzzle), TypeSize.FIGURE), pack=Align.CENTRE)
        return Column(Panel(code, ornate=True, grow=form.is_tall))

    def _serve(self, index: int) -> None:
        self._index = index
        self.set_out(self._puzzles[index])
