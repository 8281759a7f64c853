"""Where the parts of Amun-Re's table go: top bar, rivals, the step's view, own panel, prompt."""

from functools import lru_cache

from pygame import FRect, Vector2

from scenes.kit.controls import around, centred_row
from scenes.kit.corner import BAR_HEIGHT, MARGIN, corner_rect

TOP_BAR = 80
_GAP = 16
_PAGE_WIDTH = 1872
_RIVAL_SIZE = (456, 196)
_OWN_HEIGHT = 244
_STAGE_HEIGHT = 392


class Layout:
    """The table's rectangles. `focus` is the seat whose panel is at the bottom."""

    def __init__(self, screen: FRect, seat_count: int, focus: int) -> None:
        self.screen, self.focus = screen, focus
        left = screen.centerx - _PAGE_WIDTH / 2
        self.bar = FRect(MARGIN, screen.bottom - MARGIN - BAR_HEIGHT, screen.width - 48, BAR_HEIGHT)
        self.log = corner_rect(screen, 3)
        self.action = FRect(self.bar.right - 360, self.bar.y, 360, BAR_HEIGHT)
        self.prompt = FRect(self.log.right, self.bar.y, self.action.x - self.log.right, BAR_HEIGHT)
        self.own = FRect(left, self.bar.y - _GAP - _OWN_HEIGHT, _PAGE_WIDTH, _OWN_HEIGHT)
        self.own_gold = FRect(left + 940, self.own.y + 36, 780, 172)
        band = FRect(left, TOP_BAR + _GAP, _PAGE_WIDTH, _RIVAL_SIZE[1])
        others = [(focus + step) % seat_count for step in range(1, seat_count)]
        rects = centred_row(band, len(others), _RIVAL_SIZE[0], _GAP)
        self.rivals = dict(zip(others, rects, strict=True))
        middle = screen.centerx, (band.bottom + self.own.y) / 2
        self.stage = around(middle, (_PAGE_WIDTH, _STAGE_HEIGHT))
        self.gauge = FRect(self.stage.right - 232, self.stage.y, 232, _STAGE_HEIGHT)

    def gold_point(self, seat: int) -> Vector2:
        if seat == self.focus:
            return Vector2(self.own_gold.center)
        return self.rivals[seat].topleft + Vector2(320, 158)

    def stack_rect(self, seat: int, stack: int) -> FRect:
        if seat == self.focus:
            return own_stack(self.own, stack)
        return rival_stack(self.rivals[seat], stack)

    def marker_point(self, seat: int) -> Vector2:
        if seat == self.focus:
            return self.own.topleft + Vector2(316, 100)
        return self.rivals[seat].topright + Vector2(-140, 38)


@lru_cache(maxsize=8)
def layout_for(size: tuple[float, float], seat_count: int, focus: int) -> Layout:
    """Return a cached layout. Callers share it, so they must not change its rectangles."""
    return Layout(FRect((0, 0), size), seat_count, focus)


def own_stack(panel: FRect, stack: int) -> FRect:
    return FRect(panel.x + 372 + stack * 184, panel.y + 16, 176, panel.height - 28)


def rival_stack(panel: FRect, stack: int) -> FRect:
    return FRect(panel.x + 12 + stack * 62, panel.y + 84, 58, 100)
