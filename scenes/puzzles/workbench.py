"""Lays out a screen with one workbench: wide, tall, or on a phone that is held sideways."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.base.text import Phrase, say
from game.puzzles.session import PuzzlePhase
from scenes import theme
from scenes.puzzles.instructions import instructions
from scenes.puzzles.tools import tool_buttons
from scenes.puzzles.view import BenchView, is_cramped
from scenes.theme import BenchSize, Gap, Height, TypeSize
from scenes.ui import (
    Align,
    Caption,
    Child,
    Cluster,
    Column,
    FormFactor,
    Grid,
    Headline,
    Layers,
    Node,
    Painted,
    Plain,
    Prompt,
    Row,
    Tool,
    backdrop_of,
    kind_badge,
    main_button,
    spacer,
)
from scenes.ui.node import present

_SIDEWAYS_TARGETS = 3  # the width of the tools on a phone that is held sideways, in fingers


@dataclass
class Surroundings:
    """What a screen puts around its workbench. All but the prompt may be left out."""

    prompt: str | Phrase
    seat: int | None = None  # whose symbol stands in the prompt
    accent: str = ""  # a colour that makes the prompt glow
    heading: Child = None  # above the tray, one line high
    card: Child = None  # beneath the heading
    side: Child = None  # a column on the right, or a band at the top of a tall screen
    corner: Sequence[Child] = ()  # the menu, and one more button
    actions: Sequence[Child] = ()  # buttons beneath `side`, or along the foot of a tall screen
    main: Sequence[Child] = ()  # buttons in place of the tools, or of the briefing's Ready
    briefing: Child = None  # in place of the puzzle until it shows; by default its `instructions`
    over_board: Child = None
    over_tray: Child = None


def workbench(form: FormFactor, view: BenchView, around: Surroundings) -> Node:
    """Return a whole pane's tree. Its anchors are "prompt", "bench", "tray" and "side"."""
    is_sideways = form.is_private and not form.is_tall
    arrange = _sideways if is_sideways else _tall if form.is_tall else _wide
    margin = Gap.NARROW if form.is_private else Gap.WIDE
    parts = Layers(arrange(_Parts(form, view, around)), padding=margin)
    if form.is_private:
        return Plain(parts)
    backdrop = Painted(backdrop_of(view.scenery, lambda: view.now))
    return Layers(None if is_cramped(form) else backdrop, parts)


def chamber_heading(kind: str, note: str, tip: str = "") -> Node:
    """Return a kind's emblem and name, above a note such as the round or the grade."""
    size = Height.PROMPT
    name = Headline(say(f"chamber.{kind}").upper(), TypeSize.FIGURE, Align.START)
    words = Cluster(name, Caption(note, theme.MUTED), grow=1)
    return Row(kind_badge(kind, size), words, tip=tip)


class _Parts:
    def __init__(self, form: FormFactor, view: BenchView, around: Surroundings) -> None:
        self.form, self.view, self.around = form, view, around
        self.gap = Gap.NARROW if is_cramped(form) else Gap.USUAL
        self.button_height = max(Height.BUTTON, form.least_target, 2.7 * form.least_text)

    def prompt(self, height: float = 0) -> Node:
        """Return the prompt. Its height is fixed, so that no message moves the puzzle."""
        around = self.around
        prompt = Prompt(around.prompt, around.seat, around.accent, anchor="prompt")
        return Layers(prompt, height=height) if height else Layers(prompt, grow=1)

    def board(self) -> Node:
        view, around = self.view, self.around
        is_briefed = view.session.phase in (PuzzlePhase.BRIEFING, PuzzlePhase.COUNTDOWN)
        briefing = around.briefing or (instructions(self.form, view) if is_briefed else None)
        return Layers(view.board, briefing, around.over_board, grow=1)

    def tray(self) -> Node:
        return Layers(self.view.tray, self.around.over_tray, grow=1)

    def buttons(self) -> Sequence[Node]:
        session = self.view.session
        if main := present(self.around.main):
            return main
        if session.phase is PuzzlePhase.BRIEFING:
            return [main_button("ready", say("race.ready"), session.ready, "play")]
        return tool_buttons(self.view.bench, self.form) if session.solving else []

    def corner(self) -> Node:
        """Return the corner's buttons in a column's width. A last wide one takes what is left."""
        *first, last = present(self.around.corner) or [Node()]
        is_wide = first and not isinstance(last, Tool)
        return self.line([*first, Layers(last, grow=1) if is_wide else last])

    def line(self, buttons: Sequence[Child], pack: Align = Align.START) -> Node:
        """Return buttons in a row, each as high as the row."""
        tall = (Layers(each, grow=each.options.get("grow", 0)) for each in present(buttons))
        return Row(*tall, gap=Gap.TIGHT, pack=pack, height=self.button_height)


def _wide(parts: _Parts) -> Node:
    around, gap = parts.around, parts.gap
    left = Column(
        _sized(around.heading, Height.PROMPT),
        _sized(around.card, BenchSize.CARD),
        parts.tray(),
        parts.corner(),
        gap=gap,
        width=BenchSize.COLUMN,
    )
    bar = parts.line(parts.buttons(), Align.CENTRE)
    middle = Column(parts.prompt(Height.PROMPT), parts.board(), bar, gap=gap, grow=1)
    side = Layers(around.side, grow=1, anchor="side")
    has_right = around.side or present(around.actions)
    right = Column(side, *around.actions, width=BenchSize.COLUMN) if has_right else None
    return Row(left, middle, right, gap=gap)


def _tall(parts: _Parts) -> Node:
    around, form, gap = parts.around, parts.form, parts.gap
    top: list[Node]
    foot = None
    if around.side:
        names = Column(_sized(around.heading, Height.PROMPT), around.card, width=BenchSize.COLUMN)
        band = Row(names, Layers(around.side, grow=1, anchor="side"), height=BenchSize.BAND)
        top = [band, parts.prompt(Height.PROMPT)]
        foot = parts.line([*around.corner, spacer(0), *around.actions])
    elif around.heading:
        heading = Layers(around.heading, grow=1)
        top = [parts.line([heading, *around.actions, *around.corner]), parts.prompt(Height.PROMPT)]
    else:
        corner = parts.line([*around.actions, *around.corner])
        top = [Row(parts.prompt(), corner, gap=gap, height=BenchSize.PHONE_PROMPT)]
    tray_height = max(BenchSize.TRAY, 2 * form.least_target + Gap.LOOSE + Gap.TIGHT)
    tray = Layers(parts.tray(), padding=(_swipe_margin(form), 0), height=tray_height)
    return Column(
        *top, parts.board(), tray, parts.line(parts.buttons(), Align.CENTRE), foot, gap=gap
    )


def _sideways(parts: _Parts) -> Node:
    """Put the tray and the tools under the thumbs."""
    around, form, gap = parts.around, parts.form, parts.gap
    buttons, pitch = parts.buttons(), form.least_target + Gap.TIGHT
    columns = 2 if len(buttons) > 2 else 1
    rows = math.ceil(len(buttons) / columns)
    right = Column(
        parts.corner() if present(around.corner) else None,
        parts.prompt(),
        Grid(*buttons, columns=columns, gap=Gap.TIGHT, height=rows * pitch) if buttons else None,
        gap=gap,
        width=_SIDEWAYS_TARGETS * pitch,
    )
    tray = Layers(parts.tray(), width=2 * pitch + Gap.LOOSE)
    return Row(Node(width=_swipe_margin(form) - gap), tray, parts.board(), right, gap=gap)


def _swipe_margin(form: FormFactor) -> float:
    """Return the room to leave beside a tray, since a phone takes a swipe from its edge as Back."""
    return form.least_target * BenchSize.SWIPE_SHARE if form.is_private else 0


def _sized(node: Child, height: float) -> Child:
    return Layers(node, height=height) if node else None
