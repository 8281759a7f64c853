"""Where the parts of Amun-Re's table go: top bar, panels, the step's view and the prompt."""

import math
from functools import lru_cache

from pygame import FRect, Vector2

from game.amunre.estate import STACKS
from scenes.kit.controls import around, centred_row, side_by_side, stacked
from scenes.kit.corner import BAR_HEIGHT, MARGIN, corner_rect

TOP_BAR = 80
_GAP = 8
_SMALL_HEIGHT = 216
_STANDING_HEIGHT = 244
_GOLD_HEIGHT = 172
_BOARD_HEIGHT = 392


class Layout:
    """The table's rectangles.

    `focus` is the seat in the large panel at the bottom. If several people `share` the table,
    every seat also has a small panel, which never moves. Otherwise only the rivals have one.
    """

    def __init__(self, screen: FRect, seat_count: int, focus: int, share: bool) -> None:
        self.screen, self.focus = screen, focus
        self.is_tall = tall = screen.height > screen.width
        width = 1032 if tall else 1872
        left = screen.centerx - width / 2
        self.bar = FRect(MARGIN, screen.bottom - MARGIN - BAR_HEIGHT, screen.width - 48, BAR_HEIGHT)
        self.log = corner_rect(screen, 3)
        self.costs = costs_rect(screen)
        self.action = FRect(self.bar.right - 360, self.bar.y, 360, BAR_HEIGHT)
        if tall:
            self.prompt = self.bar.move(0, -BAR_HEIGHT - _GAP)
            height = _STANDING_HEIGHT + _GOLD_HEIGHT + _GAP
            self.own = FRect(left, self.prompt.y - _GAP - height, width, height)
            self.own_gold = FRect(left + 16, self.own.bottom - 182, width - 32, _GOLD_HEIGHT)
        else:
            room = self.action.x - self.log.right
            self.prompt = FRect(self.log.right, self.bar.y, room, BAR_HEIGHT)
            self.own = FRect(left, self.bar.y - 16 - _STANDING_HEIGHT, width, _STANDING_HEIGHT)
            self.own_gold = FRect(left + 940, self.own.y + 36, 780, _GOLD_HEIGHT)

        others = [(focus + step) % seat_count for step in range(1, seat_count)]
        seats = list(range(seat_count)) if share else others
        lines = 2 if tall and len(seats) > 2 else 1
        band = FRect(left, TOP_BAR + 12, width, lines * (_SMALL_HEIGHT + _GAP) - _GAP)
        rects = centred_rows(band, len(seats), lines, 510 if tall else 456, 12, _GAP)
        self.small = dict(zip(seats, rects, strict=True))

        middle = screen.centerx, (band.bottom + self.own.y) / 2
        self.stage = stage = around(middle, (width, 748 if tall else _BOARD_HEIGHT))
        self.gauge = FRect(stage.right - 232, stage.y, 232, _BOARD_HEIGHT)
        side = 510 if tall else 540
        self.favours = FRect(stage.topleft, (side, _BOARD_HEIGHT))
        self.incomes = self.favours.move(width - side, 0)
        self.altar = around(middle, (760, stage.height - tall * (_BOARD_HEIGHT + _GAP)))
        self.altar.bottom = stage.bottom
        self.flood_gauge = FRect(self.bar.right - 300, TOP_BAR + 24, 300, _BOARD_HEIGHT)

    def gold_point(self, seat: int) -> Vector2:
        rect = self.own_gold if seat == self.focus else small_hand(self.small[seat])
        return Vector2(rect.center)

    def stack_rect(self, seat: int, stack: int) -> FRect:
        if seat == self.focus:
            return own_stack(self.own, stack)
        return small_stack(self.small[seat], stack)

    def marker_point(self, seat: int) -> Vector2:
        if seat in self.small:
            return self.small[seat].topleft + Vector2(12, 12)
        return self.own.topleft + Vector2(316, 100)


@lru_cache(maxsize=8)
def layout_for(size: tuple[float, float], seat_count: int, focus: int, share: bool) -> Layout:
    """Return a cached layout. Callers share it, so they must not change its rectangles."""
    return Layout(FRect((0, 0), size), seat_count, focus, share)


def costs_rect(screen: FRect) -> FRect:
    if screen.height > screen.width:
        return corner_rect(screen, 4)
    return FRect(screen.right - MARGIN - 170, 8, 170, TOP_BAR - 14)


def centred_rows(
    area: FRect, count: int, lines: int, widest: float, gap: float, line_gap: float
) -> list[FRect]:
    """Spread equal rectangles over centred lines. They narrow rather than overlap."""
    per_line = math.ceil(count / lines)
    width = min(widest, (area.width - gap * (per_line - 1)) / per_line)
    return [
        rect
        for index, line in enumerate(stacked(area, lines, line_gap))
        for rect in centred_row(line, min(per_line, count - index * per_line), width, gap)
    ]


def own_stack(panel: FRect, stack: int) -> FRect:
    return FRect(panel.x + 372 + stack * 184, panel.y + 16, 176, _STANDING_HEIGHT - 28)


def own_purse(panel: FRect) -> FRect:
    """Return where the large panel shows its total of gold: in the top right corner."""
    width = min(156, panel.right - own_stack(panel, STACKS - 1).right)
    return FRect(panel.right - width, panel.y + 42, width, 160)


def small_stack(panel: FRect, stack: int) -> FRect:
    return side_by_side(FRect(panel.x + 12, panel.y + 72, panel.width - 24, 52), STACKS, 6)[stack]


def small_hand(panel: FRect) -> FRect:
    return FRect(panel.x + 12, panel.y + 160, panel.width - 24, 48)
