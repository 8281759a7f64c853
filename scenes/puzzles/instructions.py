"""What stands in for a puzzle until it shows: its rule, its controls and the countdown."""

import math
from functools import partial

from pygame import FRect

from game.base.text import say
from game.puzzles.session import PuzzlePhase, PuzzleSession
from scenes import theme
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, soft_oval
from scenes.draw.lettering import words
from scenes.draw.motion import progress_between
from scenes.kit import frames
from scenes.kit.skin import BRASS
from scenes.puzzles.benches import how_to
from scenes.puzzles.view import BenchView, is_cramped
from scenes.theme import BenchSize, Gap, IconSize, TypeSize
from scenes.ui import (
    Align,
    Child,
    Column,
    Fitted,
    FormFactor,
    Headline,
    Icon,
    Image,
    Layers,
    Node,
    Painted,
    Paragraph,
    Row,
)

_SHADE = 0.9  # behind the text


def instructions(
    form: FormFactor, view: BenchView, heading: Child = None, in_words: bool = True
) -> Node:
    """Return a heading and the rule, above the countdown or else a show of the controls.

    Without `in_words` there is only the heading to read.
    """
    kind, is_roomy = view.session.puzzle.kind, not is_cramped(form)
    emblem = Image(frames.chamber_badge(kind, IconSize.BADGE)) if is_roomy else None
    rule = Paragraph(say(f"bench.{kind}.rule"), TypeSize.LARGE, align=Align.CENTRE)
    how = Paragraph(say(f"bench.{kind}.how"), colour=BRASS.soft, align=Align.CENTRE)
    shows_how = in_words and is_roomy and view.bench.device is None
    column = Column(
        heading or emblem,
        rule if in_words else None,
        Layers(_middle(view, in_words), height=BenchSize.HOW_TO),
        Layers(how, most_width=BenchSize.BETWEEN_GEARS) if shows_how else None,
        gap=Gap.WIDE,
        pack=Align.CENTRE,
        most_width=BenchSize.INSTRUCTIONS,
    )
    shade = Fitted(lambda size: soft_oval(size, theme.NIGHT, _SHADE))
    return Layers(shade, column, padding=Gap.WIDE)


def aim(form: FormFactor, emblem: Node, text: str) -> Node:
    """Return what a briefing says in the empty tray: a picture of the mode, and its aim."""
    said = Paragraph(text, align=Align.CENTRE)
    line = Row if form.is_tall else Column
    return Layers(line(emblem, said, gap=Gap.WIDE, pack=Align.CENTRE), padding=Gap.WIDE)


def mode_emblem(icon: str, name: str) -> Node:
    """Return a mode's icon above its name, for `aim`."""
    title = Headline(name, TypeSize.PROMPT)
    picture = Icon(icon, IconSize.BADGE)
    return Column(picture, title, pack=Align.CENTRE, most_width=BenchSize.COLUMN)


def countdown(session: PuzzleSession) -> Node:
    return Painted(partial(_paint_countdown, session))


def _middle(view: BenchView, captions: bool) -> Node:
    if view.session.phase is PuzzlePhase.COUNTDOWN:
        return countdown(view.session)
    return Painted(partial(_paint_how_to, view, captions))


def _paint_how_to(view: BenchView, captions: bool, canvas: Canvas, rect: FRect) -> None:
    part = canvas.part(rect, (how_to.SIZE[0] + Gap.USUAL, how_to.SIZE[1] + Gap.USUAL))
    kind, seconds = view.session.puzzle.kind, view.session.phase_seconds
    how_to.draw_how_to(part, part.rect.center, kind, seconds, view.bench.device, captions)


def _paint_countdown(session: PuzzleSession, canvas: Canvas, rect: FRect) -> None:
    seconds = session.countdown_left
    figure = shadowed(words(str(math.ceil(seconds)), BenchSize.COUNTDOWN, theme.METAL), 6)
    canvas.draw(figure, rect.center, alpha=1 - 0.8 * progress_between(-seconds % 1, 0.6, 1))
