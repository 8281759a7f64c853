"""A decision in a pane of its own: on a phone, or in a corner of the split screen."""

from collections.abc import Callable, Collection

from pygame import Vector2

from game.core.move import Move
from scenes.amunre import gold
from scenes.amunre.decisions import FOR_PHASE
from scenes.amunre.decisions.decision import Decision
from scenes.amunre.showing import Showing
from scenes.draw.canvas import Canvas
from scenes.input.devices import Action, Device
from scenes.kit.players import seat_colour
from scenes.stack.phone_pane import Carried, PhonePane
from scenes.theme import Gap, IconSize
from scenes.ui import Column, FormFactor, Layers, Node, Plain, Prompt, Row

_CARD_LINE = 128  # at which a card is wide enough for a finger


class DecisionPane(PhonePane):
    def __init__(
        self,
        canvas: Canvas,
        showing: Showing,
        play: Callable[[Move], object],
        devices: Collection[Device] = (),
    ) -> None:
        super().__init__(devices, canvas)
        self.seat = showing.seat
        self.decision = self.make_decision(showing, play)

    def make_decision(self, showing: Showing, play: Callable[[Move], object]) -> Decision:
        return FOR_PHASE[showing.table.phase](self, showing, play)

    def build(self, form: FormFactor) -> Node:
        """Put the cards and the button at the bottom, near the thumbs."""
        decision, accent = self.decision, seat_colour(self.canvas, self.seat)
        prompt = Prompt(decision.prompt(form), self.seat, accent)
        stage, hand, button = (
            Layers(decision.stage(form), grow=1),
            decision.hand(form),
            decision.button(),
        )
        if form.is_tall:
            lines = gold.lines_for(len(decision.draft.estate.hand), form)
            held = hand and Layers(hand, height=IconSize.HUGE if lines == 1 else 2 * _CARD_LINE)
            page = Column(prompt, stage, held, button, gap=Gap.TIGHT)
        else:
            held = hand and Layers(hand, grow=1)
            foot = Row(held, button, height=_CARD_LINE) if hand else None
            page = Column(
                Row(Layers(prompt, grow=1), None if hand else button), stage, foot, gap=Gap.TIGHT
            )
        return Plain(page, padding=(Gap.WIDE, Gap.TIGHT))

    def watched(self) -> object:
        return self.decision.carried()

    def question(self) -> object:
        return self.decision.question()

    def carried(self) -> Carried | None:
        picture = self.decision.carried()
        return Carried(picture, self.input.pointer.point) if picture else None

    def first_focus(self) -> str | None:
        return self.decision.first_focus()

    def claimed_actions(self) -> Collection[Action]:
        return self.decision.claimed_actions()

    def act(self, action: Action) -> None:
        self.decision.act(action)

    def press(self, point: Vector2) -> None:
        self.decision.click(point, is_left=True)
        super().press(point)

    def right_click(self, point: Vector2) -> None:
        self.decision.click(point, is_left=False)
