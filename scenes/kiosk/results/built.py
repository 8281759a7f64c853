"""The end of a run without a score: a picture of what was built."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.base.text import say
from game.kiosk.modes import Mode
from game.puzzles.packs import Entry
from scenes.arcade import ornaments
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, text_block
from scenes.draw.motion import progress_between
from scenes.draw.scenery import draw_inset
from scenes.kiosk.context import KioskContext
from scenes.kiosk.event import draw_event
from scenes.kiosk.exits import exit_buttons
from scenes.kiosk.routes import Play
from scenes.kiosk.scene import KioskScene
from scenes.kit import frames
from scenes.kit.controls import Control, around, centred_column, centred_row, split_bottom
from scenes.puzzles.view import BenchView
from scenes.stack import routes

_BENCH = (1080, 860)  # the least that holds any puzzle


class BuiltScene(KioskScene):
    guard_seconds = 1.0

    def __init__(
        self, context: KioskContext, mode: Mode, built: Sequence[tuple[Entry, BenchView]]
    ) -> None:
        super().__init__(context)
        self.mode, self.built = mode, [(entry, view.bench) for entry, view in built]
        self._scenery = context.scenery("enigma")

    def arrange(self) -> None:
        page, count = self.page, len(self.built)
        area = FRect(page.x, page.y + 170, page.width, page.height - 290)
        if self.is_tall:
            self._cells = centred_column(area, count, 900, 24)
        else:
            self._cells = centred_row(area, count, 592, 24)
        self._pictures = []
        for (_, bench), cell in zip(self.built, self._cells, strict=True):
            room = frames.inside_frame(self._frame(cell))
            self._pictures.append(part := self.canvas.part(room, _BENCH))
            bench.compact = True
            bench.arrange(bench.tray, part.rect)

    def controls(self) -> Iterator[Control]:
        return exit_buttons(self.context, self.footer, Play(self.mode), say("kiosk.board.again"))

    def back(self) -> None:
        self.go(routes.Title())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_event(canvas, self.page.move_to(height=120), self.store.config)
        for (entry, bench), cell, part in zip(self.built, self._cells, self._pictures, strict=True):
            frame = self._frame(cell)
            draw_inset(canvas, self._scenery, "well", frames.inside_frame(frame), 0)
            bench.draw_board(part, self.now)
            frames.draw_frame(canvas, frame)
            if entry.name:
                label = FRect(frame.bottomleft, (frame.width, cell.bottom - frame.bottom))
                canvas.draw(
                    text_block(entry.name, 48, label.size, GOLD, Face.DISPLAY), label.center
                )

    def draw_above(self, canvas: Canvas) -> None:
        for index, cell in enumerate(self._cells):
            grown = progress_between(self.seconds, 0.3 * index, 0.3 * index + 0.4)
            ornaments.draw_popping(
                canvas, ornaments.star(100), self._frame(cell).move(-40, 24).topright, grown
            )
        ornaments.draw_fireworks(canvas, self.page.inflate(-200, -300), self.seconds)

    @staticmethod
    def _frame(cell: FRect) -> FRect:
        above = split_bottom(cell, 80, 0)[1]
        return around(above.center, (min(above.width, above.height * 1.3), above.height))
