"""The end of a rated run: its puzzles, and how each rating moved."""

from collections.abc import Sequence
from functools import partial

from game.base.text import say
from game.solo.rated_run import RatedPuzzle
from game.solo.results import RatingChange
from scenes import theme
from scenes.arcade.menu import ArcadeMenu
from scenes.kit.frames import chamber_badge
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import RatedRunOver
from scenes.theme import Gap, IconSize, TypeSize
from scenes.ui import (
    Align,
    Button,
    Caption,
    Child,
    Column,
    FormFactor,
    Grid,
    Headline,
    Icon,
    Image,
    Node,
    Panel,
    Recess,
    Row,
    Text,
    main_button,
)


class RatedRunResults(ArcadeMenu):
    emblem = "rating"
    guard_seconds = 1.0

    def __init__(self, context: Context, run: RatedRunOver) -> None:
        super().__init__(context)
        self._run = run

    def heading(self) -> str:
        puzzles = self._run.puzzles
        solved = sum(each.solved for each in puzzles)
        return say("arcade.rated.summary", solved=solved, total=len(puzzles))

    def body(self, form: FormFactor) -> Node:
        kinds = dict.fromkeys(each.puzzle.kind for each in self._run.puzzles)
        columns = 2 if form.is_tall else len(kinds)
        return Grid(*map(self._card, kinds), columns=columns, gap=Gap.WIDE)

    def buttons(self) -> Sequence[Child]:
        again = say("arcade.rated.again"), partial(self.go, routes.RatedRun())
        missed = tuple(each.puzzle for each in self._run.puzzles if not each.solved)
        if not missed:
            return (main_button("again", *again, "reset"),)
        label = say("arcade.unrated.missed", count=len(missed))
        retry = partial(self.go, routes.Unrated(missed, self._run))
        return Button("again", *again, "reset"), main_button("missed", label, retry, "puzzles")

    def _card(self, kind: str) -> Node:
        own = [each for each in self._run.puzzles if each.puzzle.kind == kind]
        change, centre = RatingChange(own[0].change.before, own[-1].change.after), Align.CENTRE
        column = Column(
            Image(chamber_badge(kind, IconSize.HUGE)),
            Headline(say(f"chamber.{kind}")),
            Caption(say("rating.own"), align=centre),
            Text(str(round(change.after.strength)), TypeSize.HUGE, theme.METAL, align=centre),
            _points(change, TypeSize.FIGURE),
            *map(_puzzle_line, own),
            gap=Gap.TIGHT,
            pack=centre,
        )
        return Panel(column, ornate=True)


def _puzzle_line(rated: RatedPuzzle) -> Node:
    mark = Icon("confirm", colour=theme.GOOD) if rated.solved else Icon("close", colour=theme.BAD)
    grade = Text(say("arcade.grade", grade=rated.puzzle.known_grade), grow=1)
    return Recess(Row(mark, grade, _points(rated.change, TypeSize.BODY)))


def _points(change: RatingChange, size: float) -> Node:
    colour = theme.BAD if change.points < 0 else theme.GOOD
    return Text(f"{change.points:+}", size, colour, align=Align.CENTRE)
