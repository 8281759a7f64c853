"""Where the parts of Enigma's table lie. The map takes whatever room is spare."""

from pygame import FRect

from scenes.kit.controls import (
    grid,
    side_by_side,
    split_bottom,
    split_left,
    split_right,
    split_top,
    stacked,
)
from scenes.kit.corner import BAR_HEIGHT, MARGIN
from scenes.puzzles.layout import COLUMN, GAP

_PLAYER_HEIGHT = 198
_CHAMBER_GAP = 12
_LAYING_HEIGHT = 520  # of the tile in hand and its buttons, in a column
_BUTTONS_HEIGHT = 176
_BAND_HEIGHT = 400  # of the chambers, on a tall screen
_STRIP_HEIGHT = 112  # what they keep of it while a tile is laid


class TableLayout:
    """Players, map and chambers: from left to right, or on a tall screen from top to bottom."""

    def __init__(self, screen: FRect, seats: int) -> None:
        page = screen.inflate(-2 * MARGIN, -2 * MARGIN)
        self._is_tall = screen.height > screen.width
        middle = (
            self._arrange_bands(page, seats)
            if self._is_tall
            else self._arrange_columns(page, seats)
        )
        self.prompt, self.map = split_top(middle, BAR_HEIGHT, GAP)
        upper, self.confirm = split_top(self._buttons, self._buttons.height * 0.44, 12)
        self.turn, self.token = side_by_side(upper, 2, 12)

    def chambers(self, count: int, laying: bool) -> list[FRect]:
        """Return the chambers' panels, which make room for the hand while a tile is laid."""
        divide = side_by_side if self._is_tall else stacked
        return divide(self._beside_hand if laying else self._chambers, count, _CHAMBER_GAP)

    def _arrange_columns(self, page: FRect, seats: int) -> FRect:
        """Place all but the prompt and the map, and return the room left for them."""
        left, rest = split_left(page, COLUMN, MARGIN)
        self._chambers, middle = split_right(rest, COLUMN, MARGIN)
        self.heading, column = split_top(left, BAR_HEIGHT, GAP)
        self.players = stacked(column.move_to(h=_height_of(seats)), seats, GAP)
        laying, self._beside_hand = split_bottom(self._chambers, _LAYING_HEIGHT, GAP)
        self._buttons, self.hand = split_bottom(laying, _BUTTONS_HEIGHT, 12)
        return middle

    def _arrange_bands(self, page: FRect, seats: int) -> FRect:
        footer, rest = split_bottom(page, BAR_HEIGHT, GAP)
        self.heading, _ = split_right(footer, COLUMN)
        rows = 2 if seats > 2 else 1
        top, rest = split_top(rest, _height_of(rows), GAP)
        self.players = grid(top, 2, rows, GAP)[:seats]
        if seats % 2:
            self.players[-1].centerx = top.centerx
        self._chambers, middle = split_bottom(rest, _BAND_HEIGHT, GAP)
        self._beside_hand, laying = split_top(self._chambers, _STRIP_HEIGHT, GAP)
        self._buttons, self.hand = split_right(laying, 440, GAP)
        return middle


def _height_of(rows: int) -> float:
    return rows * (_PLAYER_HEIGHT + GAP) - GAP
