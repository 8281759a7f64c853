"""The end of a run without a score: a picture of what was built."""

from collections.abc import Sequence

from game.base.text import say
from game.kiosk.modes import PuzzleMode
from game.puzzles.packs import Entry
from scenes import theme
from scenes.arcade import panels
from scenes.arcade.panels import fireworks
from scenes.draw.fonts import Typeface
from scenes.draw.motion import progress_between
from scenes.kiosk.animals import is_animal, living_figure
from scenes.kiosk.context import KioskContext
from scenes.kiosk.event import event_banner
from scenes.kiosk.exits import exit_row
from scenes.kiosk.routes import Play
from scenes.kiosk.scene import KioskScene, night_page
from scenes.kit.stars import star
from scenes.puzzles.view import BenchView
from scenes.stack import routes
from scenes.theme import Gap, Height, IconSize, KioskSize, TypeSize
from scenes.ui import Align, Along, Column, FormFactor, Layers, Node, Painted, Paragraph, Row

_STAR_DELAY, _STAR_SECONDS = 0.3, 0.4


class BuiltScene(KioskScene):
    guard_seconds = 1.0
    back_to = routes.Title()

    def __init__(
        self, context: KioskContext, mode: str, built: Sequence[tuple[Entry, BenchView]]
    ) -> None:
        super().__init__(context)
        self.mode, self.built = mode, built

    def build(self, form: FormFactor) -> Node:
        pictures = (self._picture(index, *each) for index, each in enumerate(self.built))
        return night_page(
            event_banner(self.store.config),
            Layers(Along(*pictures, gap=Gap.WIDE), fireworks(lambda: self.seconds), grow=1),
            exit_row(self.context, Play(self.mode), say("kiosk.board.again")),
        )

    def _picture(self, index: int, entry: Entry, view: BenchView) -> Node:
        def grown() -> float:
            return progress_between(self.seconds - _STAR_DELAY * index, 0, _STAR_SECONDS)

        size, board = IconSize.BADGE, view.board.rect
        picture: Node = Painted(view.paint_likeness)
        if self.mode == PuzzleMode.FAMILY and is_animal(entry):
            picture = living_figure(entry, view, lambda: self.now)
        likeness = Layers(picture, ratio=board.width / board.height if board else 1)
        name = Paragraph(entry.name, TypeSize.FIGURE, theme.GOLD, Typeface.DISPLAY, Align.CENTRE)
        prize = panels.popping(star(size), grown, width=size, height=size)
        label = Row(prize, name if entry.name else None, pack=Align.CENTRE, height=Height.LIST_ROW)
        return Column(likeness, label, pack=Align.CENTRE, grow=1, most_width=KioskSize.BUILT)
