"""The end of a rated run: its puzzles, and how each rating moved."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.base.text import say
from game.puzzles.protocol import Puzzle
from game.solo.rated_run import RatedPuzzle
from game.solo.results import RatingChange
from scenes import theme
from scenes.arcade.menu import MenuPage
from scenes.draw.canvas import Canvas
from scenes.kit.frames import chamber_badge
from scenes.puzzles.benches import bench_for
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
    Painted,
    Panel,
    Recess,
    Row,
    Text,
    main_button,
)

_BOARD_SIZE = 1140, 900  # at which a puzzle is laid out, before it is shrunk


class RatedRunResults(MenuPage):
    emblem = "rating"
    guard_seconds = 1.0

    def __init__(self, context: Context, run: RatedRunOver) -> None:
        super().__init__(context)
        self._run = run
        self._pictures = {each: _painter(each.puzzle) for each in run.puzzles}

    def heading(self) -> str:
        puzzles = self._run.puzzles
        solved = sum(each.solved for each in puzzles)
        return say("arcade.rated.summary", solved=solved, total=len(puzzles))

    def body(self, form: FormFactor) -> Node:
        kinds = dict.fromkeys(each.puzzle.kind for each in self._run.puzzles)
        columns = math.ceil(len(kinds) / 2) if form.is_tall else len(kinds)
        return Grid(*map(self._card, kinds), columns=columns, gap=Gap.WIDE, pack=Align.CENTRE)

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
        title = Row(
            Image(chamber_badge(kind, IconSize.LARGE)),
            Headline(say(f"chamber.{kind}"), TypeSize.LARGE),
            pack=centre,
        )
        figures = Row(
            Text(str(round(change.after.strength)), TypeSize.FIGURE, theme.METAL),
            _points(change, TypeSize.BODY),
            gap=Gap.TIGHT,
            pack=centre,
        )
        rating = Column(Caption(say("rating.own"), align=centre), figures, gap=0)
        return Panel(Column(title, rating, *map(self._puzzle, own), gap=Gap.TIGHT), ornate=True)

    def _puzzle(self, rated: RatedPuzzle) -> Node:
        mark, colour = ("confirm", theme.GOOD) if rated.solved else ("close", theme.BAD)
        grade = Text(say("arcade.grade", grade=rated.puzzle.known_grade), grow=1)
        line = Row(Icon(mark, colour=colour), grade, _points(rated.change, TypeSize.BODY))
        board = Painted(
            self._pictures[rated],
            still=True,
            grow=1,
            anchor=f"puzzle-{self._run.puzzles.index(rated)}",
        )
        return Recess(Column(board, line, gap=0), padding=Gap.TIGHT, grow=1)


def _painter(puzzle: Puzzle) -> Callable[[Canvas, FRect], None]:
    """Return a function that paints a puzzle's board in miniature, as it was dealt."""
    bench = bench_for(puzzle)

    def paint(canvas: Canvas, rect: FRect) -> None:
        small = canvas.part(rect, _BOARD_SIZE)
        bench.settle_in(small.rect)
        bench.draw_board(small, 0)

    return paint


def _points(change: RatingChange, size: float) -> Node:
    colour = theme.BAD if change.points < 0 else theme.GOOD
    return Text(f"{change.points:+}", size, colour, align=Align.CENTRE)
