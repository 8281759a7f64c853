"""Picking a hand of gold cards that adds up to the purse."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.amunre.events import HandPicked
from game.amunre.gold import GOLD_CARDS, Cards, hands_worth
from game.amunre.moves import PickHand
from game.base.text import Phrase, phrase, say
from game.core.move import Move
from scenes.amunre import cards, panels
from scenes.amunre.layout import centred_rows
from scenes.amunre.steps.picking import Picking
from scenes.amunre.steps.step_view import StepContext, StepView
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, caption, words
from scenes.draw.motion import progress_between
from scenes.kit.controls import Button, Control, Style, around, centred_row
from scenes.kit.panels import flipping, panel, recess
from scenes.kit.skin import ENERGY, LAPIS

_MOST_SUGGESTIONS = 4
_CARD_HEIGHT = 176


def suggestions(purse: int) -> list[Cards]:
    """Return a few hands worth the purse, ranging from many small cards to few large ones."""
    hands = hands_worth(purse)[::-1]
    count = min(_MOST_SUGGESTIONS, len(hands))
    return [hands[index * (len(hands) - 1) // max(1, count - 1)] for index in range(count)]


def draw_total(canvas: Canvas, rect: FRect, total: int, purse: int) -> None:
    comparison = "exact" if total == purse else "short" if total < purse else "over"
    colour = {"exact": ENERGY, "short": GOLD, "over": "#ffb4a8"}[comparison]
    canvas.draw(recess(LAPIS, rect.size, colour), rect.center)
    canvas.draw(words(f"{total} / {purse}", 60, fit=230), (rect.centerx, rect.y + 66))
    note = words(say(f"amunre.total.{comparison}", gold=abs(purse - total)), 26, colour, fit=230)
    canvas.draw(note, (rect.centerx, rect.y + 132))


class HandView(StepView):
    step = "building"

    def __init__(self, context: StepContext, actor: int | None) -> None:
        super().__init__(context, actor)
        hands = hands_worth(self.table.purse)
        picked = hands[0] if len(hands) == 1 else (0,)
        self.picking = None if actor is None else Picking(actor, GOLD_CARDS, picked)

    def prompt(self, seat: int) -> Phrase:
        return phrase("amunre.prompt.hand", name=self.context.name_of(seat), purse=self.table.purse)

    def controls(self) -> Iterator[Control]:
        if not (picking := self.picking):
            return
        zero, *others = picking.controls(self._cards_area)
        refuse_zero = partial(self.context.refuse, say("illegal.hand_without_zero"))
        yield Control(zero.name, zero.rect, refuse_zero)
        yield from others
        hands = suggestions(self.table.purse)
        for index, (hand, rect) in enumerate(
            zip(hands, self._suggestion_rects(len(hands)), strict=True)
        ):
            style = Style.CHOSEN if hand == picking.picked else Style.PLAIN
            label, action = " + ".join(map(str, hand)), partial(picking.pick, hand)
            yield Button(f"suggestion-{index}", rect, action, label, style=style)
        total, purse = sum(picking.picked), self.table.purse
        refusal = "" if total == purse else say("illegal.hand_total", found=total, purse=purse)
        submit = partial(self.context.submit, PickHand(picking.seat, picking.picked))
        yield self.main_button(submit, say("amunre.keep_hand"), refusal)

    def first_focus(self) -> str | None:
        return (
            None
            if self.picking and sum(self.picking.picked) == self.table.purse
            else "suggestion-0"
        )

    def suggest(self, move: Move) -> None:
        if isinstance(move, PickHand) and self.picking:
            self.picking.pick(move.gold, by_hint=True)

    def draw(self, canvas: Canvas) -> None:
        frame, purse = self._frame, self.table.purse
        canvas.draw(panel(LAPIS, frame.size), frame.center)
        seat = self.table.waiting[0]
        heading = say("amunre.hand_of", name=self.context.name_of(seat))
        canvas.draw(words(heading, 40, METAL, Face.CARVED, 1000), (frame.centerx, frame.y + 38))
        if self.picking is None:
            self._draw_reveal(canvas, seat)
            return
        self.picking.draw(canvas, self._cards_area)
        label, total = caption(say("amunre.suggestions"), fit=200), sum(self.picking.picked)
        total_box = FRect(frame.right - 290, self._cards_area.y - 10, 256, _CARD_HEIGHT)
        if self.layout.is_tall:
            total_box.midtop = frame.centerx, frame.y + 290
            canvas.draw(label, (frame.centerx, frame.bottom - 236))
        else:
            canvas.draw(label, (frame.x + 40, frame.bottom - 62), "left")
        draw_total(canvas, total_box, total, purse)

    @property
    def _frame(self) -> FRect:
        stage = self.layout.stage
        return around(stage.center, (min(1620, stage.width), stage.height))

    @property
    def _cards_area(self) -> FRect:
        frame = self._frame
        if self.layout.is_tall:
            return FRect(frame.x + 20, frame.y + 116, frame.width - 40, 144)
        return FRect(frame.x + 40, frame.y + 100, 1250, _CARD_HEIGHT)

    def _suggestion_rects(self, count: int) -> list[FRect]:
        frame = self._frame
        if self.layout.is_tall:
            area = FRect(frame.x + 30, frame.bottom - 208, frame.width - 60, 184)
            return centred_rows(area, count, 2, 440, 14, 14)
        line = FRect(frame.x + 250, frame.bottom - 96, frame.width - 280, 72)
        return centred_row(line, count, 320, 14)

    def _draw_reveal(self, canvas: Canvas, seat: int) -> None:
        """Draw all nine gold cards face down, and turn over those that the seat has picked."""
        animation, height = self.animation, self._cards_area.height
        picked = (
            animation.after.estates[seat].hand
            if animation and isinstance(animation.event, HandPicked)
            else ()
        )
        area = around((self._frame.centerx, self._frame.centery + 24), self._cards_area.size)
        for card, rect in zip(GOLD_CARDS, panels.gold_rects(area, len(GOLD_CARDS)), strict=True):
            turn = (
                progress_between(animation.progress, 0, 0.35) if animation and card in picked else 0
            )
            front, back = cards.gold(seat, card, height), cards.gold_back(seat, height)
            sprite = flipping(front, back, rect.size, turn)
            canvas.draw(sprite, (rect.centerx, rect.centery - 18 * turn))
