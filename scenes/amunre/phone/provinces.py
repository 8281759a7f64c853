"""Provinces on a phone: bidding on one, and choosing the stack that it covers."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.amunre.estate import STACKS
from game.amunre.moves import Bid, Cover
from game.base.text import Phrase, phrase, say
from scenes.amunre import cards
from scenes.amunre.layout import centred_rows
from scenes.amunre.phone.base import StepPane
from scenes.amunre.steps import lots
from scenes.amunre.steps.cover import draw_choice
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.kit.controls import Control, around, side_by_side, split_left, stacked
from scenes.phones.layout import GAP

_LOT = FRect(12, 14, 252, 392)
_LOT_WITH_GLOW = (276, 416)


class BidPane(StepPane):
    """As at the table, a tap on a gold card and one on a province make the bid."""

    def begin(self) -> None:
        self.picked = self.gold[0] if len(self.gold) == 1 else None

    def arrange(self) -> None:
        """The pane needs no main button, so the cards take its room."""
        super().arrange()
        layout = self.layout
        if self.is_tall:
            layout.choices.bottom = layout.body.bottom
            layout.stage.height = layout.choices.y - GAP - layout.stage.y
        else:
            layout.choices.width = layout.body.width

    def prompt(self) -> Phrase:
        key = "bid" if self.picked is None else "bid_with"
        return phrase(f"amunre.prompt.{key}", name=self.name_of(self.seat), gold=self.picked)

    def controls(self) -> Iterator[Control]:
        yield from self.gold_controls(self._pick)
        for index, rect in enumerate(self._lot_rects()):
            yield Control(f"lot-{index}", rect, partial(self._bid, index))

    def draw_body(self, canvas: Canvas) -> None:
        table = self.table
        for lot, area in zip(table.lots, self._lot_rects(), strict=True):
            part = canvas.part(area, _LOT_WITH_GLOW)
            rect = around(part.rect.center, _LOT.size)
            lots.draw_card(part, rect, lot, self.picked)
            lots.draw_gains(part, rect, table, self.seat, lot.card)
            lots.draw_slot(part, rect, table, lot, self.picked, self.name_of)
        self.draw_gold(canvas, () if self.picked is None else (self.picked,))

    def _lot_rects(self) -> list[FRect]:
        count = len(self.table.lots)
        lines = 2 if self.is_tall and count > 2 else 1
        stage = self.layout.stage
        area = around(stage.center, (stage.width, min(stage.height, 500 * lines)))
        return centred_rows(area, count, lines, 340, 0, 0)

    def _pick(self, card: int) -> None:
        self.picked = card

    def _bid(self, province: int) -> None:
        if self.picked is None:
            self.refuse(say("amunre.card_first"))
        else:
            self.submit(Bid(self.seat, province, self.picked))


class CoverPane(StepPane):
    def prompt(self) -> Phrase:
        province = cards.name_of(self.table.lot_of(self.seat).card)
        return phrase("amunre.prompt.cover", name=self.name_of(self.seat), province=province)

    def controls(self) -> Iterator[Control]:
        for stack, rect in enumerate(self._areas()[1]):
            yield Control(f"cover-{stack}", rect, partial(self.submit, Cover(self.seat, stack)))

    def draw_body(self, canvas: Canvas) -> None:
        new, choices = self._areas()
        card = cards.province(
            self.table.lot_of(self.seat).card, new.width / cards.PROVINCE_ASPECT // 1
        )
        canvas.draw(shadowed(card), new.center)
        for stack, rect in enumerate(choices):
            part = canvas.part(rect, (440, 260))
            draw_choice(part, part.rect, self.table, self.seat, stack, 48)

    def _areas(self) -> tuple[FRect, list[FRect]]:
        """Return the place of the new province, and that of each stack."""
        new, rest = split_left(self.layout.body, 180, GAP)
        if self.is_tall:
            area = around(rest.center, (rest.width, min(rest.height, 960)))
            return new, stacked(area, STACKS, GAP)
        return new, side_by_side(around(rest.center, (rest.width, 240)), STACKS, GAP)
