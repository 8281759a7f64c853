"""The two moments of an offering when people who share a device all look at the screen."""

from collections.abc import Iterable, Iterator

from game.base.text import say
from scenes.amunre.steps import boards
from scenes.amunre.steps.offer import OfferView
from scenes.amunre.steps.step_view import StepView
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, words
from scenes.kit.controls import Button, Control, Style, around
from scenes.kit.panels import panel
from scenes.kit.skin import LAPIS


class ShowHandsView(StepView):
    """Before the first offer: all hands, until somebody goes on."""

    step = "offering"
    scenery = OfferView.scenery

    def controls(self) -> Iterator[Control]:
        begin, label = self.context.begin_offers, say("button.continue")
        yield Button("continue", self.layout.action, begin, label, "next", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        stage, count = self.layout.stage, len(self.table.estates)
        size = min(1400, stage.width), min(stage.height, boards.hands_height(count, 124))
        boards.draw_hands(canvas, around(stage.center, size), self.table, self.context.seats())


class LookView(StepView):
    """After the last offer: calls back those who looked away, before anything is revealed."""

    step = "offering"
    scenery = OfferView.scenery

    def controls(self) -> Iterable[Control]:
        return self.context.continue_button(self.layout.action)

    def draw(self, canvas: Canvas) -> None:
        frame = around(self.layout.stage.center, (1000, 360))
        canvas.draw(panel(LAPIS, frame.size, ornate=True), frame.center)
        canvas.draw(icon("eye", 100, GOLD), (frame.centerx, frame.y + 76))
        call = words(say("amunre.look.heading"), 104, METAL, Face.CARVED, frame.width - 80)
        canvas.draw(call, (frame.centerx, frame.y + 186))
        note = words(say("amunre.look.text"), 30, face=Face.BODY, fit=frame.width - 80)
        canvas.draw(note, (frame.centerx, frame.bottom - 66))
