"""The organiser's packs, from which a visitor picks a puzzle."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.base.text import say
from game.kiosk.modes import Mode
from game.kiosk.puzzle_sets import RUN_LENGTH
from game.puzzles.packs import Pack
from scenes.arcade import ornaments
from scenes.arcade.tiles import emblem_of
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, text_block
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import Play
from scenes.kiosk.scene import KioskScene
from scenes.kit.controls import Button, Control, grid, side_by_side, split_bottom
from scenes.stack import routes

_PAGE = 12  # puzzles


class PacksScene(KioskScene):
    def __init__(self, context: KioskContext, packs: Sequence[Pack]) -> None:
        super().__init__(context)
        self._pages = [(p, first) for p in packs for first in range(0, len(p.entries), _PAGE)]
        self._packs = packs
        self._page = 0

    @property
    def _cells(self) -> dict[int, FRect]:
        """The place of each puzzle on the page, by its index in the pack."""
        pack, first = self._pages[self._page]
        area = FRect(self.page.x, self.page.y + 116, self.page.width, self.page.height - 240)
        cells = grid(area, 3, 4, 20) if self.is_tall else grid(area, 6, 2, 20)
        return dict(zip(range(first, len(pack.entries)), cells, strict=False))

    def controls(self) -> Iterator[Control]:
        pack, _ = self._pages[self._page]
        for index, cell in self._cells.items():
            play = Play(Mode.PACKS, entries=pack.entries[index : index + RUN_LENGTH])
            yield Button(f"puzzle-{index}", cell, partial(self.go, play))
        games, next_pack, pages = side_by_side(self.footer, 3, 32)
        yield Button("games", games, self.back, say("kiosk.board.games"), "home")
        if len(self._packs) > 1:
            following = self._packs[(self._packs.index(pack) + 1) % len(self._packs)]
            show = partial(self._turn_to, self._pages.index((following, 0)))
            yield Button("next-pack", next_pack, show, say("kiosk.packs.next"), "puzzles")
        for name, rect, step in zip(("back", "next"), side_by_side(pages, 2), (-1, 1), strict=True):
            if 0 <= self._page + step < len(self._pages):
                turn = partial(self._turn_to, self._page + step)
                yield Button(f"page-{name}", rect, turn, icon=name)

    def back(self) -> None:
        self.go(routes.Title())

    def draw_above(self, canvas: Canvas) -> None:
        pack, _ = self._pages[self._page]
        top = self.page.move_to(height=110)
        canvas.draw(
            text_block(
                pack.title, 36 if len(pack.title) > 24 else 64, top.size, GOLD, Face.DISPLAY
            ),
            top.center,
        )
        for index, cell in self._cells.items():
            entry = pack.entries[index]
            below, above = split_bottom(cell.inflate(-24, -32), 140, 0)
            canvas.draw(emblem_of(entry, solved=True), above.center)
            name = text_block(entry.name or str(index + 1), 30, (below.width, 104))
            canvas.draw(name, (below.centerx, below.y + 46))
            pips = ornaments.grade_pips(entry.puzzle.known_grade, 116)
            canvas.draw(pips, (below.centerx, below.bottom - 20))

    def _turn_to(self, page: int) -> None:
        self._page = page
