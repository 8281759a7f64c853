"""A few puzzles in a row with no clock and no score: a pack's, or the family's."""

from collections.abc import Sequence
from dataclasses import replace

from game.base.text import Phrase, phrase, say
from game.puzzles.packs import Entry
from scenes import theme
from scenes.arcade.panels import fireworks
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.arcade.tiles import level_emblem
from scenes.arcade.venue import Venue
from scenes.draw.fonts import Typeface
from scenes.kiosk.routes import EndRun
from scenes.kit.stars import star
from scenes.puzzles.view import BenchView
from scenes.puzzles.workbench import Surroundings
from scenes.stack.context import Context
from scenes.theme import Gap, IconSize, TypeSize
from scenes.ui import Across, Align, Column, FormFactor, Image, Node, Panel, Paragraph


class BuildingScene(PuzzleScene):
    mode = "level"
    help_topic = "arcade.ladder"
    admiring_seconds = 2.4  # for which a finished puzzle stays

    def __init__(self, context: Context, entries: Sequence[Entry], venue: Venue) -> None:
        super().__init__(context, venue)
        self.entries = entries
        self.built: list[tuple[Entry, BenchView]] = []
        self._index = 0
        self.set_out(self.entry.puzzle)

    @property
    def entry(self) -> Entry:
        return self.entries[self._index]

    def solved(self) -> None:
        self.built.append((self.entry, self.view))

    def leave(self) -> None:
        self.go(EndRun())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.session.solved and self.session.phase_seconds >= self.admiring_seconds:
            if len(self.built) == len(self.entries):
                self.leave()
            else:
                self._index += 1
                self.set_out(self.entry.puzzle)

    def verdict(self) -> Phrase:
        return phrase("kiosk.built.heading")

    def surroundings(self, form: FormFactor) -> Surroundings:
        name = self.entry.name or say(f"chamber.{self.entry.puzzle.kind}")
        title = Paragraph(name, TypeSize.FIGURE, theme.GOLD, Typeface.DISPLAY, Align.CENTRE)
        return replace(
            super().surroundings(form),
            heading=None,
            card=Panel(title, padding=Gap.USUAL, grow=1),
            side=Across(*map(self._step, range(len(self.entries)))),
            over_board=fireworks(self.animated_seconds, 3) if self.session.solved else None,
            over_tray=None,
        )

    def picture_of(self, entry: Entry, is_built: bool) -> Node:
        return level_emblem(entry, is_built)

    def _step(self, index: int) -> Node:
        is_built = index < len(self.built)
        mark = Image(star(IconSize.LARGE, is_built))
        column = Column(self.picture_of(self.entries[index], is_built), mark, gap=Gap.TIGHT)
        accent = theme.ENERGY if index == self._index else ""
        return Panel(column, accent=accent, padding=Gap.USUAL, grow=1)
