"""Where the parts of the set-up form lie. In a tall window each seat takes two lines."""

from typing import NamedTuple

from pygame import FRect

from scenes.kit.controls import side_by_side

LINE_HEIGHT = 72
_LINE_PITCH = 80
_TALL_SEAT_PITCH = 180
_MARGIN = 44


class SeatRow(NamedTuple):
    portrait: FRect
    name: FRect
    player: FRect
    device: FRect
    first: FRect
    extra: FRect  # for a game's own option


class SetupLayout(NamedTuple):
    frame: FRect
    is_tall: bool

    @property
    def inner(self) -> FRect:
        return self.frame.inflate(-2 * _MARGIN, 0)

    @property
    def counts(self) -> FRect:
        return self._cell(
            self.frame.y + 122, 260 if self.is_tall else 410, 400 if self.is_tall else 560
        )

    @property
    def clear_wins(self) -> FRect:
        return self._cell(self.counts.y, self.inner.width - 268, 268)

    @property
    def footer(self) -> tuple[FRect, FRect, FRect]:
        """The places of Back, the rules and Start."""
        line = FRect(self.inner.x, self.frame.bottom - 120, self.inner.width, 84)
        back, rules = side_by_side(FRect(line.topleft, (540 if self.is_tall else 600, 84)), 2)
        return back, rules, FRect(line.right - 384, line.y, 384, line.height)

    @property
    def note(self) -> FRect:
        """The room for a note on edited levels."""
        _, rules, start = self.footer
        if self.is_tall:
            return FRect(self.inner.x, start.y - 70, self.inner.width, 62)
        return FRect(rules.right + 20, start.y - 6, start.x - rules.right - 40, 96)

    def row(self, index: int) -> SeatRow:
        """Return a seat's row. The one after the last seat is for joining and drawing lots."""
        if self.is_tall:
            y = self.frame.y + 232 + index * _TALL_SEAT_PITCH
            below = y + _LINE_PITCH
            cells = (y, 84, 364), (below, 84, 560), (y, 460, 300), (y, 772, 172), (below, 656, 288)
        else:
            y = self.frame.y + 248 + index * _LINE_PITCH
            cells = (y, 84, 310), (y, 410, 560), (y, 986, 300), (y, 1302, 170), (y, 1488, 284)
        return SeatRow(self._cell(y, 0, LINE_HEIGHT), *(self._cell(*cell) for cell in cells))

    def phones(self, index: int) -> FRect:
        """Return the place of Use phones: beside the heading, or else in the row for joining."""
        if self.is_tall:
            return self.row(index).device
        return self._cell(self.frame.y + 36, self.inner.width - 300, 300)

    def how_to_join(self, index: int) -> FRect:
        row = self.row(index)
        return row.player.union(row.extra if self.is_tall else row.device)

    def _cell(self, y: float, x: float, width: float) -> FRect:
        return FRect(self.inner.x + x, y, width, LINE_HEIGHT)
