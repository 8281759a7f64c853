"""The secret offering, with the income that each flood level would bring."""

from collections.abc import Iterator
from functools import partial

from game.amunre.moves import Offer
from game.amunre.table import Table
from game.base.text import say
from game.core.move import Move
from scenes.amunre import cards, panels
from scenes.amunre.steps import boards
from scenes.amunre.steps.picking import Picking
from scenes.amunre.steps.step_view import StepContext, StepView
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, words
from scenes.kit.controls import Control, around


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
            self.picking.pick(move.gold, by_hint=True)

    def draw_own_gold(self, canvas: Canvas, table: Table) -> None:
        if self.picking:
            self.picking.draw(canvas, self.layout.own_gold)
        else:
            super().draw_own_gold(canvas, table)

    def draw(self, canvas: Canvas) -> None:
        layout, table = self.layout, self.table
        estate, offered = table.estates[layout.focus], self.picking.picked if self.picking else ()
        boards.draw_favours(canvas, layout.favours, len(table.estates))
        boards.draw_incomes(canvas, layout.incomes, table, estate, offered, self.income_heading)
        self.draw_middle(canvas)

    def draw_middle(self, canvas: Canvas) -> None:
        stage = self.layout.altar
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
