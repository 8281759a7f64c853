"""One player's stacks and gold, enlarged."""

from functools import partial

from pygame import FRect

from game.amunre.table import Table
from game.base.text import say
from scenes.amunre import cards, panels
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.kit.controls import side_by_side
from scenes.kit.panels import recess
from scenes.kit.skin import LAPIS
from scenes.stack.context import Context
from scenes.stack.dialogs import Dialog


class CloseUp(Dialog):
    size = (1300, 900)

    def __init__(self, context: Context, table: Table, seat: int, name: str) -> None:
        super().__init__(context, LAPIS, partial(say, "amunre.estate_of", name=name))
        self._table = table
        self._seat = seat

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body, estate = self.body, self._table.estates[self._seat]
        rects = side_by_side(FRect(body.topleft, (body.width, 430)), 3)
        for rect in rects:
            canvas.draw(recess(LAPIS, rect.size), rect.center)
        height = 236 if self.is_tall else 336
        for stack, rect in zip(estate.stacks, rects, strict=False):
            canvas.draw(shadowed(cards.stack(stack, height)), (rect.centerx, rect.y + 186))
            canvas.draw(
                cards.icon_count("pyramid", stack.pyramids, 42), (rect.centerx, rect.bottom - 40)
            )
        shelf = FRect(body.x, body.y + 456, body.width, panels.OWN_CARD_HEIGHT)
        panels.draw_gold(canvas, shelf, self._seat, panels.hand_on_show(self._table, self._seat))
