"""The secret offering, with the income that each flood level would bring."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.amunre.gold import after_spending
from game.amunre.moves import Offer
from game.amunre.table import Table
from game.base.text import say
from game.core.move import Move
from scenes.amunre import cards, nile, panels
from scenes.amunre.steps.picking import Picking
from scenes.amunre.steps.step_view import StepContext, StepView
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, caption, paragraph, words
from scenes.kit.controls import Control, around, stacked
from scenes.kit.panels import panel, recess
from scenes.kit.skin import LAPIS

_SIDE_WIDTH = 540


class OfferView(StepView):
    step = "offering"
    scenery = ("backdrop", "temple")
    income_heading = "your_income"

    def __init__(self, context: StepContext, actor: int | None) -> None:
        super().__init__(context, actor)
        seat = self.actor
        self.picking = None if seat is None else Picking(seat, self.table.estates[seat].hand)

    def controls(self) -> Iterator[Control]:
        if picking := self.picking:
            yield from picking.controls(self.layout.own_gold)
            submit = partial(self.context.submit, Offer(picking.seat, picking.picked))
            refusal = "" if picking.picked else say("illegal.empty_offer")
            label = say(
                "amunre.offer" if picking.picked else "amunre.offer_some", gold=sum(picking.picked)
            )
            yield self.main_button(submit, label, refusal)

    def first_focus(self) -> str | None:
        return None if self.picking and self.picking.picked else "gold-0"

    def suggest(self, move: Move) -> None:
        if isinstance(move, Offer) and self.picking:
            self.picking.picked = move.gold

    def draw_own_gold(self, canvas: Canvas, table: Table) -> None:
        if self.picking:
            self.picking.draw(canvas, self.layout.own_gold)
        else:
            super().draw_own_gold(canvas, table)

    def draw(self, canvas: Canvas) -> None:
        stage = self.layout.stage
        self._draw_favours(canvas, FRect(stage.topleft, (_SIDE_WIDTH, stage.height)))
        self._draw_incomes(
            canvas, FRect(stage.right - _SIDE_WIDTH, stage.y, _SIDE_WIDTH, stage.height)
        )
        self.draw_middle(canvas)

    def draw_middle(self, canvas: Canvas) -> None:
        stage = self.layout.stage
        altar = canvas.draw(
            shadowed(cards.emblem("altar", 130), 3), (stage.centerx, stage.bottom - 62)
        )
        # One face-down card stands for an offer of any size.
        table = self.animation.after if self.animation else self.table
        sealed = [seat for seat in table.order if seat not in table.waiting]
        shelf = around((altar.centerx, altar.y - 52), (560, 128))
        for seat, rect in zip(sealed, panels.gold_rects(shelf, len(sealed)), strict=True):
            canvas.draw(shadowed(cards.gold_back(seat, 128)), rect.center)
        count = say("amunre.sealed", sealed=len(sealed), total=len(table.estates))
        canvas.draw(words(count, 28, GOLD, Face.BOLD, 460), (altar.centerx, altar.centery + 22))

    def _draw_favours(self, canvas: Canvas, rect: FRect) -> None:
        canvas.draw(panel(LAPIS, rect.size), rect.center)
        canvas.draw(
            words(say("amunre.favours"), 36, METAL, Face.CARVED, 480), (rect.centerx, rect.y + 38)
        )
        ranks = ("first", "other") if len(self.table.estates) == 2 else ("first", "second", "other")
        prizes = {"first": 3, "second": 2, "other": 1}
        lines = stacked(FRect(rect.x + 20, rect.y + 74, rect.width - 40, 198), len(ranks), 6)
        for rank, line in zip(ranks, lines, strict=True):
            canvas.draw(recess(LAPIS, line.size), line.center)
            label = words(say(f"amunre.rank.{rank}"), 26, TEXT, Face.BODY, 360)
            canvas.draw(label, (line.x + 18, line.centery), "left")
            prize = cards.icon_count("pyramid", f"+{prizes[rank]}", 34, GOLD)
            canvas.draw(prize, (line.right - 18, line.centery), "right")
        note = paragraph(say("amunre.offering_note"), 22, rect.width - 60, LAPIS.soft, centred=True)
        canvas.draw(note, (rect.centerx, rect.bottom - 60))

    def _draw_incomes(self, canvas: Canvas, rect: FRect) -> None:
        table, estate = self.table, self.table.estates[self.layout.focus]
        offered = self.picking.picked if self.picking else ()
        estate = replace(estate, hand=after_spending(estate.hand, offered))
        canvas.draw(panel(LAPIS, rect.size), rect.center)
        canvas.draw(
            words(say("amunre.nile"), 36, METAL, Face.CARVED, 480), (rect.centerx, rect.y + 38)
        )
        columns = rect.x + 104, rect.x + 250, rect.right - 116
        for key, x in zip(("all_offer", "flood", self.income_heading), columns, strict=True):
            canvas.draw(caption(say(f"amunre.{key}"), fit=190), (x, rect.y + 88))
        lines = stacked(FRect(rect.x + 20, rect.y + 110, rect.width - 40, 266), len(nile.LEVELS), 6)
        for level, line in zip(reversed(nile.LEVELS), lines, strict=True):
            # One's own offer alone may already rule the low levels out.
            alpha = 1 if level >= table.flood_level(sum(offered)) else 0.35
            cells = (
                words(nile.offered_range(table.flood, level), 30, fit=160),
                words(f"×{level}", 36, nile.WATER),
                cards.icon_count("coin", estate.income(level).total, 38, GOLD),
            )
            canvas.draw(recess(LAPIS, line.size), line.center)
            for cell, x in zip(cells, columns, strict=True):
                canvas.draw(cell, (x, line.centery), alpha=alpha)
