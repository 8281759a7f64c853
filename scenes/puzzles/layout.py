"""Where the parts of a screen with one workbench lie. The bench takes whatever room is spare."""

from pygame import FRect

from scenes.kit.corner import BAR_HEIGHT, MARGIN, corner_rect

COLUMN = 360
GAP = 16
_STAKE_HEIGHT = 148
_WIDE_TRAY_HEIGHT = 232
_TALL_TOOLS_HEIGHT = 96


class Layout:
    """Three columns on a wide screen, and bands from top to bottom on a tall one.

    `right` holds the clock and the rivals: a column, or on a tall screen a band at the top right.
    """

    def __init__(self, screen: FRect) -> None:
        page = screen.inflate(-2 * MARGIN, -2 * MARGIN)
        self.is_tall = screen.height > screen.width
        self.heading = FRect(page.x, page.y, COLUMN, BAR_HEIGHT)
        self.stake = FRect(page.x, self.heading.bottom + GAP, COLUMN, _STAKE_HEIGHT)
        self.beside_menu = corner_rect(screen, 1).union(corner_rect(screen, 2))
        if self.is_tall:
            self._arrange_bands(page)
        else:
            self._arrange_columns(page)
        self.left = self.stake.union(self.tray)
        self.map = self.bench.union(self.tools)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and vars(self) == vars(other)

    def _arrange_columns(self, page: FRect) -> None:
        side, bar = COLUMN + MARGIN, page.bottom - BAR_HEIGHT
        self.prompt = FRect(page.x + side, page.y, page.width - 2 * side, BAR_HEIGHT)
        self.right = FRect(page.right - COLUMN, page.y, COLUMN, page.height)
        self.tools = FRect(self.prompt.x, bar, self.prompt.width, BAR_HEIGHT)
        self.tray = _between(self.stake, bar)
        self.bench = _between(self.prompt, bar)

    def _arrange_bands(self, page: FRect) -> None:
        side = COLUMN + GAP
        self.right = FRect(page.x + side, page.y, page.width - side, self.stake.bottom - page.y)
        self.prompt = FRect(page.x, self.stake.bottom + GAP, page.width, BAR_HEIGHT)
        self.tools = FRect(page.x, 0, page.width, _TALL_TOOLS_HEIGHT)
        self.tools.bottom = self.beside_menu.y - GAP
        self.tray = FRect(page.x, 0, page.width, _WIDE_TRAY_HEIGHT)
        self.tray.bottom = self.tools.y - GAP
        self.bench = _between(self.prompt, self.tray.y)

    @property
    def footer(self) -> FRect:
        """The rest of the menu button's row, which only a tall screen leaves free."""
        return FRect(self.right.x, self.beside_menu.y, self.right.width, BAR_HEIGHT)


def _between(above: FRect, below: float) -> FRect:
    """Return the room under a rectangle and above a height, less a gap at either end."""
    return FRect(above.x, above.bottom + GAP, above.width, below - above.bottom - 2 * GAP)
