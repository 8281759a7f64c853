"""How a split screen is shared out, and where the parts of one racer's pane lie."""

from typing import NamedTuple

from pygame import FRect

from scenes.kit.controls import (
    around,
    grid,
    side_by_side,
    split_bottom,
    split_left,
    split_right,
    split_top,
    stacked,
)

_BOARD = 240  # the width of the hourglass's column, or the height of its band
_WIDE_PANE, _TALL_PANE = (1540, 1080), (1080, 1440)  # the least that holds a workbench
_MARGIN, _GAP = 20, 12
PHONE_TARGET = 133  # 44 CSS pixels, in the units of a race on a phone
_PHONE_BUTTONS = 330
_BAR, _TOOLS = 88, 96
_SIDE, _WIDE_TRAY, _MENU = 360, 232, 104


class Place(NamedTuple):
    """A pane's part of the screen, and its clockwise quarter turns."""

    area: FRect
    turns: int

    @property
    def design(self) -> tuple[int, int]:
        is_tall = (self.area.height > self.area.width) != (self.turns % 2 == 1)
        return _TALL_PANE if is_tall else _WIDE_PANE


class SplitLayout:
    """Panes of one size around the board. On a flat table each faces its nearest edge."""

    def __init__(self, screen: FRect, count: int, flat: bool) -> None:
        is_tall = screen.height > screen.width
        if count == 1:  # a lone phone's bench
            split = split_top if is_tall else split_right
            board, area = split(screen, 2 * _BOARD)
            areas, self.board = [area], board.inflate(-2 * _MARGIN, -2 * _MARGIN)
        elif count == 3:
            *areas, spare = grid(screen, 2, 2, 0)
            self.board = spare.inflate(-2 * _MARGIN, -2 * _MARGIN)
        elif is_tall:
            areas = grid(screen, count // 2, 2, 0)
            for area in areas:
                area.height -= _BOARD / 2
                area.y += _BOARD / 2 if area.y else 0
            self.board = screen.inflate(-2 * _MARGIN, _BOARD - _MARGIN - screen.height)
        else:
            areas = grid(screen, 2, count // 2, 0)
            for area in areas:
                area.width -= _BOARD / 2
                area.x += _BOARD / 2 if area.x else 0
            self.board = screen.inflate(_BOARD - _GAP - screen.width, -2 * _MARGIN)
        turns = [1, 3] if count == 2 and not is_tall else [0 if area.y else 2 for area in areas]
        flat = flat and count > 1
        self.places = [Place(area, turn * flat) for area, turn in zip(areas, turns, strict=True)]


class PaneLayout:
    def __init__(self, screen: FRect) -> None:
        top, rest = split_top(screen.inflate(-2 * _MARGIN, -2 * _MARGIN), _BAR, _GAP)
        if screen.height > screen.width:
            buttons, self.name = split_right(top, _SIDE, _GAP)
            self.menu, self.give_up = split_right(buttons, _MENU, _GAP)
            self.prompt, rest = split_top(rest, _BAR, _GAP)
            self.tools, rest = split_bottom(rest, _TOOLS, _GAP)
            self.tray, self.bench = split_bottom(rest, _WIDE_TRAY, _GAP)
        else:
            self.name, self.prompt = split_left(top, _SIDE, _GAP)
            bottom, rest = split_bottom(rest, _TOOLS, _GAP)
            buttons, self.tools = split_left(bottom, _SIDE, _GAP)
            self.tray, self.bench = split_left(rest, _SIDE, _GAP)
            self.menu, self.give_up = split_left(buttons, _MENU, _GAP)
        self.main = around(self.tools.center, (560, self.tools.height))
        self.answers = side_by_side(self.tools, 2)


class PhoneRaceLayout(PaneLayout):
    """It has no room for a name. Held sideways, a phone has its tray and tools under the thumbs."""

    def __init__(self, screen: FRect) -> None:
        page = screen.inflate(-2 * _GAP, -2 * _GAP)
        self._is_tall = screen.height > screen.width
        if self._is_tall:
            top, rest = split_top(page, PHONE_TARGET + 24, _GAP)
            buttons, self.prompt = split_right(top, _PHONE_BUTTONS, _GAP)
            self.tools, rest = split_bottom(rest, PHONE_TARGET + 12, _GAP)
            self.tray, self.bench = split_bottom(rest, 2 * PHONE_TARGET + 48, _GAP)
            self.main, self.answers = self.tools, side_by_side(self.tools, 2)
        else:
            self.tray, rest = split_left(page, 3 * PHONE_TARGET + 56, _GAP)
            side, self.bench = split_right(rest, 3 * PHONE_TARGET + 2 * _GAP, _GAP)
            buttons, side = split_top(side, PHONE_TARGET, _GAP)
            self.tools, self.prompt = split_bottom(side, 3 * PHONE_TARGET + 2 * _GAP, _GAP)
            self.answers = stacked(self.tools, 2)
            self.main = self.answers[1]
        self.menu, self.give_up = split_right(buttons, PHONE_TARGET, _GAP)

    def tool_rects(self, count: int) -> list[FRect]:
        if self._is_tall:
            return side_by_side(self.tools, count, _GAP)
        *tools, undo, reset = grid(self.tools, 2, 3, _GAP)
        return [*tools[: count - 2], undo, reset]
