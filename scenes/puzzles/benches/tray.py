"""The tray of pieces beside a workbench, and the marks for locked pieces and mistakes."""

import math
from collections.abc import Sequence
from typing import Any

from pygame import FRect
from pygame.typing import Point

from game.base.text import say
from scenes.draw.art import art, icon
from scenes.draw.canvas import Canvas, cached_draw
from scenes.draw.effects import greyed, shadowed, silhouette, tinted
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import caption, row, words
from scenes.draw.pictures import Picture
from scenes.kit.panels import box, disc, pill, recess
from scenes.kit.skin import BRASS
from scenes.puzzles.benches.piece import Piece
from scenes.theme import ALERT_GROUND, BAD, BRASS_RIM, GOLD, INK, MUTED, NIGHT, WHITE

TEXT_SIZE = 37  # the least on a bench: 12 CSS pixels on a small phone
_GAP = 10


def is_wide(tray: FRect) -> bool:
    """Whether a tray lies beneath its bench. It then has no heading, to leave the pieces room."""
    return tray.width > tray.height


def slots(tray: FRect, rows: Sequence[int], has_heading: bool) -> list[FRect]:
    """Return a tray's slots: in the given rows beneath a heading, or else as large as can be."""
    if has_heading:
        inside = FRect(tray.x + 18, tray.y + 68, tray.width - 36, tray.height - 88)
    else:
        inside = tray.inflate(-36, -32)
        rows = _roomiest_rows(inside, sum(rows))
    width = (inside.width + _GAP) / max(rows) - _GAP
    height = (inside.height + _GAP) / len(rows) - _GAP
    return [
        FRect(x, inside.y + line * (height + _GAP), width, height)
        for line, count in enumerate(rows)
        for column in range(count)
        for x in [inside.centerx + (column - count / 2) * (width + _GAP) + _GAP / 2]
    ]


def _roomiest_rows(inside: FRect, count: int) -> Sequence[int]:
    """Share slots evenly among the number of rows that gives them the longest short side."""

    def short_side(rows: int) -> float:
        return min(inside.width / math.ceil(count / rows), inside.height / rows)

    rows = max(range(1, count + 1), key=short_side)
    return [count // rows + (line < count % rows) for line in range(rows)]


@cached_draw
def draw_heading(canvas: Canvas, tray: FRect, placed: int, needed: int) -> None:
    canvas.draw(caption(say("bench.tray")), (tray.x + 30, tray.y + 38), "left")
    count = words(
        say("bench.placed", placed=placed, needed=needed), 22, BRASS.soft, Typeface.BOLD, 190
    )
    canvas.draw(count, (tray.right - 30, tray.y + 38), "right")


def draw_slot(
    canvas: Canvas, slot: FRect, sprite: Picture, piece: Piece[Any, Any], away: bool, in_hand: bool
) -> None:
    _draw_slot(canvas, slot, sprite, piece.usable, piece.fixed, away, in_hand)


@cached_draw
def _draw_slot(
    canvas: Canvas,
    slot: FRect,
    sprite: Picture,
    usable: bool,
    fixed: bool,
    away: bool,
    in_hand: bool,
) -> None:
    if not usable:  # it has no recess, so that it looks set aside
        canvas.draw(tinted(greyed(sprite), opacity=0.2), slot.center)
        corner = slot.centerx + 30, slot.centery + 30
        canvas.draw(art("enigma/mark-unused", 24), corner, alpha=0.75)
        return
    canvas.draw(recess(BRASS, slot.size, GOLD if in_hand else ""), slot.center)
    if not away:
        canvas.draw(shadowed(sprite), slot.center)
    else:
        canvas.draw(silhouette(sprite, MUTED, 0.13), slot.center)
        mark = icon("lock" if fixed else "confirm", 30, MUTED)
        canvas.draw(icon("touch", 44, GOLD) if in_hand else mark, slot.center)


def draw_lock(canvas: Canvas, at: Point) -> None:
    canvas.draw(box((42, 42), 21, NIGHT, BRASS_RIM, 2.5), at)
    canvas.draw(icon("lock", 24, GOLD), at)


def draw_mistake(canvas: Canvas, at: Point) -> None:
    canvas.draw(mistake_mark(44), at)


def mistake_mark(size: float) -> Picture:
    return round_mark("close", size, ALERT_GROUND, WHITE)


def draw_hint_mark(canvas: Canvas, at: Point) -> None:
    canvas.draw(shadowed(round_mark("hint", 72, GOLD, INK), 0, GOLD, 14), at)


def draw_fault(canvas: Canvas, at: Point, text: str) -> None:
    message = row(icon("close", 28, BAD), words(text, TEXT_SIZE, WHITE))
    canvas.draw(pill(message, ALERT_GROUND, BAD, 56), at)


def round_mark(name: str, size: float, fill: str, ink: str) -> Picture:
    return disc(icon(name, size * 0.62, ink), size, fill, ink, size / 14)
