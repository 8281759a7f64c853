"""The three columns of Enigma's and the arcade's screens. The middle one takes the spare width."""

from pygame import FRect

from scenes.kit.corner import BAR_HEIGHT, MARGIN, corner_rect

COLUMN = 360
GAP = 16


class Layout:
    def __init__(self, screen: FRect) -> None:
        page = screen.inflate(-2 * MARGIN, -2 * MARGIN)
        side = COLUMN + MARGIN
        top = page.y + BAR_HEIGHT + GAP
        bar = page.bottom - BAR_HEIGHT
        self.heading = FRect(page.x, page.y, COLUMN, BAR_HEIGHT)
        self.prompt = FRect(page.x + side, page.y, page.width - 2 * side, BAR_HEIGHT)
        self.left = FRect(page.x, top, COLUMN, bar - GAP - top)
        self.stake = FRect(self.left.topleft, (COLUMN, 148))
        self.tray = FRect(page.x, self.stake.bottom + GAP, COLUMN, self.left.height - 148 - GAP)
        self.right = FRect(page.right - COLUMN, page.y, COLUMN, page.height)
        self.map = FRect(self.prompt.x, top, self.prompt.width, page.bottom - top)
        self.bench = FRect(self.prompt.x, top, self.prompt.width, self.left.height)
        self.tools = FRect(self.prompt.x, bar, self.prompt.width, BAR_HEIGHT)
        self.beside_menu = corner_rect(screen, 1).union(corner_rect(screen, 2))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and vars(self) == vars(other)
