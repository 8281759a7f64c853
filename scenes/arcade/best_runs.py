"""The list of a player's best time attacks."""

from collections.abc import Sequence
from datetime import date
from typing import Unpack

from game.base.text import say
from game.storage.history import AttackScore
from scenes import theme
from scenes.arcade import ornaments
from scenes.draw.lettering import words
from scenes.kit.frames import medallion
from scenes.kit.skin import BRASS
from scenes.theme import Gap, IconSize, TypeSize
from scenes.ui import (
    Align,
    Caption,
    Cluster,
    Column,
    Headline,
    Image,
    Node,
    Options,
    Panel,
    Recess,
    Row,
    Text,
)

BEST_RUNS = 6
_VACANT_OPACITY = 0.35


def best_runs(
    runs: Sequence[AttackScore], newest: int | None = None, **options: Unpack[Options]
) -> Node:
    """Return the list. `newest` is the place of the run that has just ended."""
    lines = (
        _line(place, runs[place] if place < len(runs) else None, place == newest)
        for place in range(BEST_RUNS)
    )
    heading = Caption(say("arcade.scores.runs"), align=Align.CENTRE)
    return Panel(Column(heading, *lines, gap=Gap.TIGHT), ornate=True, **options)


def _line(place: int, run: AttackScore | None, is_new: bool) -> Node:
    number = words(str(place + 1), TypeSize.LARGE, theme.TEXT if place else theme.METAL)
    medal = Image(medallion(number, IconSize.LARGE), alpha=1 if run else _VACANT_OPACITY)
    line = Row(medal, *(_figures(run, is_new) if run else ()))
    return Recess(line, rim=theme.GOLD if is_new else "", padding=(Gap.USUAL, 0), grow=1)


def _figures(run: AttackScore, is_new: bool) -> tuple[Node, Node]:
    when = (
        say("arcade.scores.this_run") if is_new else ornaments.in_words(date.fromtimestamp(run.at))
    )
    details = Cluster(
        Text(say("arcade.scores.solved", count=run.solved), TypeSize.SMALL, align=Align.END),
        Text(when, TypeSize.CAPTION, theme.GOLD if is_new else BRASS.soft, align=Align.END),
    )
    points = say("arcade.points", points=run.score)
    return Headline(points, TypeSize.FIGURE, Align.START, grow=1), details
