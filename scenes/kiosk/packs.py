"""The organiser's packs, from which a visitor picks a puzzle."""

from collections.abc import Sequence
from functools import partial

from game.base.text import say
from game.kiosk.modes import PuzzleMode
from game.kiosk.puzzle_sets import RUN_LENGTH
from game.puzzles.packs import Pack
from scenes import theme
from scenes.arcade import ornaments
from scenes.arcade.tiles import level_emblem
from scenes.draw.fonts import Typeface
from scenes.kiosk.routes import Play
from scenes.kiosk.scene import night_page
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.scene import Scene
from scenes.theme import ArcadeSize, Gap, Height, IconSize, TypeSize
from scenes.ui import (
    Align,
    Button,
    Column,
    FormFactor,
    Image,
    Node,
    Pager,
    Paging,
    PanelButton,
    Paragraph,
    Row,
)


class PackPicker(Scene):
    back_to = routes.Title()

    def __init__(self, context: Context, packs: Sequence[Pack]) -> None:
        super().__init__(context)
        self._packs = packs
        self._show(packs[0])

    def build(self, form: FormFactor) -> Node:
        pack = self.pack
        following = self._packs[(self._packs.index(pack) + 1) % len(self._packs)]
        title = Paragraph(pack.title, TypeSize.HEADING, theme.GOLD, Typeface.DISPLAY, Align.CENTRE)
        indices = range(len(pack.entries))
        tiles = Pager(self._paging, indices, self._tile, ArcadeSize.LEVEL_TILE, gap=Gap.USUAL)
        turn = partial(self._show, following)
        footer = Row(
            Button("games", say("kiosk.board.games"), self.back, "home", grow=1),
            Button("next-pack", say("kiosk.packs.next"), turn, "puzzles", grow=1)
            if following is not pack
            else None,
            gap=Gap.WIDE,
        )
        return night_page(title, tiles, footer)

    def _show(self, pack: Pack) -> None:
        self.pack, self._paging = pack, Paging()

    def _tile(self, index: int) -> Node:
        entry = self.pack.entries[index]
        play = Play(PuzzleMode.PACKS, entries=self.pack.entries[index : index + RUN_LENGTH])
        name = Paragraph(entry.name or str(index + 1), align=Align.CENTRE, height=Height.LIST_ROW)
        grade = Image(ornaments.grade_pips(entry.puzzle.known_grade, IconSize.BADGE))
        tile = Column(level_emblem(entry, solved=True), name, grade, gap=0)
        return PanelButton(f"puzzle-{index}", partial(self.go, play), tile, padding=Gap.USUAL)
