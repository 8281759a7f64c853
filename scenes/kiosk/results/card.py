"""The card of a result, which is made to be photographed."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.base.text import phrase, say
from game.kiosk.outcome import Outcome, Part
from game.kiosk.result import RunResult
from game.kiosk.score import Score
from scenes import theme
from scenes.arcade.ornaments import counted_up, draw_fireworks
from scenes.draw.art import art
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, soft_oval
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import words
from scenes.kiosk.event import event_banner, ranking_notice
from scenes.kiosk.ranking import mode_name, name_of, spaced_code
from scenes.kit.panels import box
from scenes.kit.players import portrait
from scenes.theme import Gap, Height, IconSize, KioskSize, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Child,
    Column,
    Fitted,
    FormFactor,
    Icon,
    Image,
    Layers,
    Node,
    Painted,
    Panel,
    Paragraph,
    Recess,
    Row,
    Text,
    kind_badge,
)

_MOST_BADGES = 7
_NAME_LINES = 4.5  # the height of the longest event name, in letters of the least size
_BURSTS = 4

Clock = Callable[[], float]  # the seconds since the card appeared


def result_card(form: FormFactor, result: RunResult, name_button: Child, clock: Clock) -> Node:
    """Return the event along the top, and then what was achieved beside or above its code."""
    if result.score:
        claim = _claim(result, result.score, name_button)
    else:
        why = say("kiosk.finish.assisted" if result.outcome.assisted else "kiosk.finish.nothing")
        claim = Paragraph(why, TypeSize.FIGURE, theme.GOLD, align=Align.CENTRE, grow=1)
    column = Column(
        event_banner(result.store.config, max(KioskSize.BANNER, _NAME_LINES * form.least_text)),
        Fitted(lambda size: box(size, 1, theme.GILT), height=Gap.HAIR),
        Along(_summary(result, clock), claim, gap=Gap.WIDE if form.is_tall else Gap.LOOSE, grow=1),
        gap=Gap.TIGHT,
    )
    return Panel(column, padding=(Gap.LOOSE, Gap.USUAL), grow=1)


def code_plate(code: str) -> Node:
    figures = Text(code, KioskSize.CODE, theme.INK, Typeface.BOLD, Align.CENTRE)
    return Layers(
        Fitted(lambda size: box(size, Gap.USUAL, theme.CREAM, theme.GILT, Gap.HAIR)),
        Layers(figures, padding=(Gap.NARROW, 0)),
        most_width=Width.NARROW_DIALOG,
        height=KioskSize.BAR,
    )


def _summary(result: RunResult, clock: Clock) -> Node:
    """Lead with the points if they earned a good place, and else with what was solved."""
    outcome, place = result.outcome, result.player.place
    is_strong = bool(result.rank) or outcome.won
    face = None if place is None else Image(portrait(place, IconSize.LARGE))
    mode = Text(mode_name(outcome.mode), TypeSize.PROMPT, theme.GOLD)
    verdict = "over" if is_strong else "good" if outcome.points else "thanks"
    win = "shared" if outcome.shares_win else "won"
    verdict = say(f"kiosk.finish.{win if outcome.won else verdict}")
    total = Painted(partial(_paint_total, outcome.points, clock))
    glow = Fitted(lambda size: soft_oval(size, theme.GLOW, 0.45))
    return Column(
        Row(face, mode, pack=Align.CENTRE),
        Text(verdict, TypeSize.HEADING, align=Align.CENTRE),
        Layers(glow, total if is_strong else _solved(outcome), height=KioskSize.PORTRAIT),
        *map(_part, outcome.parts),
        gap=Gap.TIGHT,
        pack=Align.CENTRE,
        grow=1,
    )


def _solved(outcome: Outcome) -> Node:
    if not (kinds := outcome.solved[-_MOST_BADGES:]):
        return Image(shadowed(art("title/logo-hourglass", IconSize.HUGE)))
    size = min(IconSize.HUGE, Width.NARROW_DIALOG // len(kinds))
    badges = (kind_badge(kind, size) for kind in kinds)
    return Row(*badges, gap=Gap.HAIR, pack=Align.CENTRE)


def _part(part: Part) -> Node:
    label = say(f"kiosk.finish.{part.name}", count=part.times)
    points = Text(say("kiosk.points", points=part.points), TypeSize.PROMPT, theme.GOLD)
    line = Row(Text(label, TypeSize.PROMPT, face=Typeface.BODY, grow=1), points)
    return Recess(line, padding=(Gap.USUAL, 0), height=Height.TEXT_LINE + Gap.TIGHT)


def _claim(result: RunResult, score: Score, name_button: Child) -> Node:
    name = Text(name_of(score), TypeSize.TITLE, face=Typeface.BOLD) if score.name else None
    code = spaced_code(score.code, is_whole=not result.is_locked)
    advice = say("kiosk.finish.hidden" if result.is_locked else "kiosk.finish.photo")
    state = "saved" if result.saved else "unsaved"
    stored = say(f"kiosk.finish.{state}", when=f"{score.earned:%Y-%m-%d %H:%M}")
    mark, colour = ("confirm", theme.ENERGY) if result.saved else ("close", theme.BAD)
    return Column(
        Row(name, name_button, pack=Align.CENTRE),
        _standing(result, score),
        code_plate(code),
        _note("lock" if result.is_locked else "camera", advice, theme.TEXT),
        _note(mark, stored, colour),
        gap=Gap.TIGHT,
        pack=Align.CENTRE,
        grow=1,
    )


def _standing(result: RunResult, score: Score) -> Node:
    """Return the place, what a name is good for, and when the ranking ends."""
    if not result.is_in_time:
        return Paragraph(say("kiosk.finish.late"), TypeSize.PROMPT, align=Align.CENTRE)
    rank = phrase("kiosk.finish.rank", rank=result.rank or 0)
    draw = say("kiosk.finish.in_draw" if score.name else "kiosk.finish.name_enters")
    notes = [draw * result.store.config.prizes, ranking_notice(result.store, score.started)]
    return Column(
        Text(rank, TypeSize.FIGURE, align=Align.CENTRE) if result.rank else None,
        *(Paragraph(n, TypeSize.LARGE, theme.GOLD, align=Align.CENTRE) for n in notes if n),
        gap=0,
    )


def _note(mark: str, text: str, colour: str) -> Node:
    line = Paragraph(text, TypeSize.LARGE, colour)
    return Row(Icon(mark, colour=colour), line, gap=Gap.NARROW, pack=Align.CENTRE)


def _paint_total(points: int, clock: Clock, canvas: Canvas, room: FRect) -> None:
    """Paint the points as they count up, among fireworks."""
    total = counted_up(points, clock())
    canvas.draw(shadowed(words(total, KioskSize.TOTAL, theme.METAL, fit=room.width)), room.center)
    draw_fireworks(canvas, room.inflate(0, 2 * room.height), clock(), _BURSTS)
