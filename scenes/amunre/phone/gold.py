"""Picking gold cards on a phone: for a hand, and for the secret offer."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.amunre.gold import GOLD_CARDS, Cards, hands_worth
from game.amunre.moves import Offer, PickHand
from game.base.text import Phrase, phrase, say
from scenes.amunre.phone.base import StepPane
from scenes.amunre.steps import boards
from scenes.amunre.steps.hand import draw_total, suggestions
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import caption
from scenes.kit.controls import (
    Control,
    around,
    choice,
    grid,
    side_by_side,
    split_left,
    split_top,
    stacked,
)
from scenes.phones.layout import GAP
from scenes.stack.phone_pane import TARGET

_BOARD = (540, 392)


class _PickingPane(StepPane):
    picked: Cards = ()

    def pick(self, chosen: Cards) -> None:
        self.picked = chosen

    def toggle(self, card: int) -> None:
        """Make no sound, since the room could count an offer's cards by ear."""
        self.picked = tuple(sorted(set(self.picked) ^ {card}))


class HandPane(_PickingPane):
    def begin(self) -> None:
        hands = hands_worth(self.table.purse)
        self.picked = hands[0] if len(hands) == 1 else (0,)

    @property
    def gold(self) -> Cards:
        return GOLD_CARDS

    def prompt(self) -> Phrase:
        return phrase("amunre.prompt.hand", name=self.name_of(self.seat), purse=self.table.purse)

    def toggle(self, card: int) -> None:
        if card:
            super().toggle(card)
        else:
            self.refuse(say("illegal.hand_without_zero"))

    def controls(self) -> Iterator[Control]:
        yield from self.gold_controls(self.toggle)
        total, purse = sum(self.picked), self.table.purse
        rects = grid(self._areas()[2], 2, 2, GAP)
        for index, (hand, rect) in enumerate(zip(suggestions(purse), rects, strict=False)):
            label, pick = "+".join(map(str, hand)), partial(self.pick, hand)
            yield choice(f"suggestion-{index}", rect, label, hand == self.picked, pick)
        refusal = "" if total == purse else say("illegal.hand_total", found=total, purse=purse)
        keep = partial(self.submit, PickHand(self.seat, self.picked))
        yield self.main_button(keep, say("amunre.keep_hand"), refusal)

    def draw_body(self, canvas: Canvas) -> None:
        total, heading, _ = self._areas()
        draw_total(canvas, around(total.center, (280, 176)), sum(self.picked), self.table.purse)
        canvas.draw(caption(say("amunre.suggestions")), heading.center)
        self.draw_gold(canvas, self.picked)

    def _areas(self) -> tuple[FRect, FRect, FRect]:
        """Return the places of the total, of the suggestions' heading, and of the suggestions."""
        stage, height = self.layout.stage, 2 * TARGET + GAP + 56
        if self.is_tall:
            total, rest = split_top(stage, stage.height - height - GAP, GAP)
        else:
            total, rest = split_left(around(stage.center, (stage.width, height)), 400, GAP)
        return total, *split_top(rest, 44, 4)


class OfferingPane(_PickingPane):
    def controls(self) -> Iterator[Control]:
        yield from self.gold_controls(self.toggle)
        label = say("amunre.offer" if self.picked else "amunre.offer_some", gold=sum(self.picked))
        refusal = "" if self.picked else say("illegal.empty_offer")
        yield self.main_button(partial(self.submit, Offer(self.seat, self.picked)), label, refusal)

    def draw_body(self, canvas: Canvas) -> None:
        stage, table = self.layout.stage, self.table
        room_for_both = not self.is_tall or stage.height >= 2 * _BOARD[1]
        areas = (stacked if self.is_tall else side_by_side)(stage, 1 + room_for_both, GAP)
        incomes, *favours = (canvas.part(area, _BOARD) for area in reversed(areas))
        estate, rect = table.estates[self.seat], around(incomes.rect.center, _BOARD)
        boards.draw_incomes(incomes, rect, table, estate, self.picked, "your_income")
        for part in favours:
            boards.draw_favours(part, around(part.rect.center, _BOARD), len(table.estates))
        self.draw_gold(canvas, self.picked)
