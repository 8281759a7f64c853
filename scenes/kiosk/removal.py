"""The leaderboards as staff see them: page by page, and any score can be removed."""

from collections.abc import Callable, Iterator
from functools import partial

from game.base.text import say
from game.kiosk.modes import Mode
from game.kiosk.score import Score
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import TEXT, text_block
from scenes.kiosk.board import ROWS, BoardScene
from scenes.kiosk.context import KioskContext
from scenes.kiosk.ranking import name_of
from scenes.kit.controls import Button, Control, Style, side_by_side
from scenes.kit.skin import LAPIS
from scenes.stack.dialogs import Confirm


class RemovalScene(BoardScene):
    def __init__(self, context: KioskContext, changed: Callable[[], None]) -> None:
        super().__init__(context, list(Mode))
        self._changed = changed

    def exits(self) -> Iterator[Control]:
        for span, area in self.areas.items():
            ranking = self.rankings[span]
            for index, (rank, score) in enumerate(ranking.rows):
                rect = ranking.row_rect(area, index)
                yield Control(f"{span}-{rank}", rect, partial(self._ask, score))
        close, _, pages = side_by_side(self.footer, 3, 32)
        yield Button("close", close, self.back, say("button.back"), "back", Style.PRIMARY)
        earlier, later = side_by_side(pages, 2)
        turn = partial(self.show, self.mode)
        if self.skip:
            yield Button("page-back", earlier, partial(turn, self.skip - ROWS), icon="back")
        if len(self.rankings["event"].rows) == ROWS:
            yield Button("page-next", later, partial(turn, self.skip + ROWS), icon="next")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        middle = side_by_side(self.footer, 3, 32)[1]
        canvas.draw(
            text_block(say("kiosk.staff.pick"), 32, middle.size, TEXT, Face.BOLD), middle.center
        )

    def back(self) -> None:
        self.close()

    def _ask(self, score: Score) -> None:
        self.push(_ConfirmRemoval(self.context, score, partial(self._remove, score)))

    def _remove(self, score: Score) -> None:
        self.store.scores.remove([score])
        self.show(self.mode, self.skip)
        self._changed()


class _ConfirmRemoval(Confirm):
    def __init__(self, context: KioskContext, score: Score, agreed: Callable[[], object]) -> None:
        super().__init__(context, LAPIS, "remove_score", agreed)
        self._score = score

    def draw_message(self, canvas: Canvas, message: str) -> None:
        score = self._score
        which = say("kiosk.staff.which", name=name_of(score), points=score.points)
        super().draw_message(canvas, which)
