"""Offering while others watch the screen.

The cards come up one at a time. The left button offers one and the right button keeps it, and
the screen moves on in the same way for both. A left click on the word for keeping keeps it too.
"""

from collections.abc import Collection, Iterator
from functools import partial

from pygame import FRect, Vector2

from game.amunre.moves import Offer
from game.amunre.table import Table
from game.base.text import Phrase, phrase, say
from scenes.amunre import cards, panels
from scenes.amunre.answers import OFFERS, Answers
from scenes.amunre.steps.offer import OfferView
from scenes.amunre.steps.step_view import StepContext
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, paragraph, words
from scenes.input.devices import Action
from scenes.kit.controls import Button, Control, around
from scenes.kit.panels import panel, recess
from scenes.kit.skin import LAPIS


class DiscreetOfferView(OfferView):
    income_heading = "income_unoffered"

    def __init__(self, context: StepContext, actor: int | None) -> None:
        super().__init__(context, actor)
        assert self.actor is not None
        self.picking = None
        self._seat = self.actor
        self._answers = Answers(self.table.estates[self._seat].hand)

    def prompt(self, seat: int) -> Phrase:
        key = "discreet_done" if self._done else "discreet"
        return phrase(f"amunre.prompt.{key}", name=self.context.name_of(seat))

    def controls(self) -> Iterator[Control]:
        """List no buttons until the end, since pressing one would give the left click away."""
        if not self._done:
            return
        stage = self.layout.altar
        again = around((stage.centerx, stage.bottom - 62), (300, 72))
        yield Button("again", again, self._answers.clear, say("discreet.again"), "reset")
        submit = partial(self.context.submit, Offer(self._seat, self._answers.offer))
        yield self.main_button(submit, say("discreet.seal"))

    def press(self, point: Vector2) -> None:
        self._answer(not self._side("right").collidepoint(point))

    def right_click(self) -> None:
        self._answer(False)

    def claimed_actions(self) -> Collection[Action]:
        return () if self._done else tuple(OFFERS)

    def act(self, action: Action) -> None:
        if action in OFFERS:
            self._answer(OFFERS[action])
            self.context.input.debounce()  # a held direction must not answer for the next card too

    def draw_own_gold(self, canvas: Canvas, table: Table) -> None:
        hand, height = table.estates[self._seat].hand, panels.OWN_CARD_HEIGHT
        for card, rect in zip(
            hand, panels.gold_rects(self.layout.own_gold, len(hand)), strict=True
        ):
            sprite = (
                cards.gold_back(self._seat, height)
                if card in self._answers.answered
                else cards.gold(self._seat, card, height)
            )
            canvas.draw(shadowed(sprite), rect.center)

    def draw_middle(self, canvas: Canvas) -> None:
        frame = self.layout.altar
        canvas.draw(panel(LAPIS, frame.size), frame.center)
        if (asked := self._answers.asked) is None:
            note = paragraph(say("discreet.done"), 30, 660, centred=True)
            canvas.draw(note, (frame.centerx, frame.y + 150))
            return
        card = cards.gold(self._seat, asked, 230)
        canvas.draw(shadowed(card, 6, "#ffc040"), (frame.centerx, frame.y + 136))
        for side in ("left", "right"):
            plate = self._side(side)
            x = plate.centerx
            canvas.draw(recess(LAPIS, plate.size), plate.center)
            canvas.draw(icon(f"mouse-{side}", 110, GOLD), (x, frame.y + 90))
            canvas.draw(
                words(say(f"discreet.{side}.button"), 26, face=Face.BODY, fit=230),
                (x, frame.y + 170),
            )
            canvas.draw(words(say(f"discreet.{side}.does"), 38, GOLD, fit=230), (x, frame.y + 214))
        note = paragraph(say("discreet.how"), 24, 700, LAPIS.soft, centred=True)
        canvas.draw(note, (frame.centerx, frame.bottom - 52))

    @property
    def _done(self) -> bool:
        return self._answers.asked is None

    def _side(self, side: str) -> FRect:
        frame = self.layout.altar
        x = frame.x + 150 if side == "left" else frame.right - 150
        return around((x, frame.y + 136), (250, 230))

    def _answer(self, offered: bool) -> None:
        if not self._done:
            self._answers.give(offered)
            if self._done:
                self.context.input.debounce()
