"""Where the parts of the rule book lie, in a wide window and in a tall one."""

import math
from typing import NamedTuple

from pygame import FRect

from scenes.kit.controls import (
    around,
    centred_row,
    side_by_side,
    split_bottom,
    split_left,
    split_right,
    split_top,
    stacked,
)
from scenes.learn.rules import diagram

_BAR = 78
_TAB_GAP = 8
_TALL_CHAPTERS, _TALL_PAGES = 3, 5  # tabs on one line


class BookLayout(NamedTuple):
    chapters: list[FRect]
    illustration: FRect
    text: FRect
    pages: list[FRect]  # a tab for each page of the open chapter
    previous: FRect
    close: FRect
    next: FRect


def wide_layout(screen: FRect, chapters: int, pages: int) -> BookLayout:
    head, rest = split_top(around(screen.center, (1872, 1032)), _BAR, 18)
    foot, middle = split_bottom(rest, _BAR, 18)
    close, head = split_right(head, 240, 60)
    chapter_tabs = side_by_side(head, chapters, 12)
    illustration, text = split_left(middle, diagram.SIZE[0], 24)
    previous, rest = split_left(foot, 112, 24)
    following, line = split_right(rest, 112, 24)
    tabs = centred_row(line, pages, min(260, line.width / pages - _TAB_GAP), _TAB_GAP)
    return BookLayout(chapter_tabs, illustration, text, tabs, previous, close, following)


def tall_layout(screen: FRect, chapters: int, pages: int) -> BookLayout:
    head, rest = split_top(around(screen.center, (1032, 1872)), _height(chapters, _TALL_CHAPTERS))
    illustration, rest = split_top(rest, rest.width * diagram.SIZE[1] / diagram.SIZE[0])
    foot, rest = split_bottom(rest, _BAR)
    lines, text = split_bottom(rest, _height(pages, _TALL_PAGES))
    chapter_tabs, tabs = _tabs(head, chapters, _TALL_CHAPTERS), _tabs(lines, pages, _TALL_PAGES)
    return BookLayout(chapter_tabs, illustration, text, tabs, *side_by_side(foot, 3))


def _height(tabs: int, across: int) -> float:
    return math.ceil(tabs / across) * (_BAR + _TAB_GAP) - _TAB_GAP


def _tabs(area: FRect, count: int, across: int) -> list[FRect]:
    """Fill an area with lines of tabs. Those of a shorter last line are wider."""
    lines = stacked(area, math.ceil(count / across), _TAB_GAP)
    return [
        tab
        for index, line in enumerate(lines)
        for tab in side_by_side(line, min(across, count - index * across), _TAB_GAP)
    ]
