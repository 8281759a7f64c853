"""What can be looked up at any time: the costs and the scoring, and one player's estate."""

from game.amunre.estate import Stack
from game.amunre.table import Table
from game.base.text import say
from scenes.amunre import boards, cards, gold
from scenes.draw.effects import shadowed
from scenes.kit.skin import LAPIS
from scenes.stack.context import Context
from scenes.stack.dialog import Dialog
from scenes.stack.scene import Scene
from scenes.theme import Gap, IconSize, Width
from scenes.ui import (
    Align,
    Caption,
    Child,
    Column,
    Fitted,
    FormFactor,
    Grid,
    Image,
    Layers,
    Node,
    Recess,
    Row,
    Tool,
)

_MOST_COSTS = 16  # an edited table may be longer
_BOARD_HEIGHT = 380


def costs_button(scene: Scene, table: Table) -> Node:
    def open_reference() -> None:
        scene.push(Reference(scene.context, table), fade=False)

    return Tool("costs", say("amunre.costs"), open_reference, "learn", aside=True)


class Reference(Dialog):
    least_width = most_width = Width.WIDE_DIALOG

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context, LAPIS)
        self._table = table

    def heading(self) -> str:
        return say("amunre.reference")

    def content(self, form: FormFactor) -> Child:
        table = self._table
        counts = range(1, 1 + min(_MOST_COSTS, len(table.costs)))
        prices = [Recess(boards.price(table, count), padding=Gap.TIGHT) for count in counts]
        scoring = Column(
            Caption(say("rules.amunre.score.heading"), align=Align.CENTRE),
            *boards.scoring(),
            boards.note(say("amunre.tie_break")),
            gap=Gap.TIGHT,
            grow=1,
        )
        return Column(
            Caption(say("diagram.amunre.prices"), align=Align.CENTRE),
            Grid(*prices, columns=(len(prices) + 1) // 2, gap=Gap.TIGHT, pack=Align.CENTRE),
            Row(boards.gauge(table.flood, width=Width.BUTTON), scoring, height=_BOARD_HEIGHT),
        )


class CloseUp(Dialog):
    """One player's stacks and gold, enlarged."""

    least_width = most_width = Width.WIDE_DIALOG

    def __init__(self, context: Context, table: Table, seat: int, name: str) -> None:
        super().__init__(context, LAPIS)
        self._table, self._seat, self._name = table, seat, name

    def heading(self) -> str:
        return say("amunre.estate_of", name=self._name)

    def content(self, form: FormFactor) -> Child:
        stacks = self._table.estates[self._seat].stacks
        hand = [
            gold.GoldCard(self._seat, card) for card in gold.hand_on_show(self._table, self._seat)
        ]
        return Column(
            Row(*map(_enlarged, stacks), height=_BOARD_HEIGHT) if stacks else None,
            Layers(gold.card_row(hand), height=IconSize.HUGE),
        )


def _enlarged(pile: Stack) -> Node:
    stack = Fitted(
        lambda size: shadowed(cards.stack(pile, size[1])), ratio=cards.stack_aspect(pile)
    )
    count = Image(cards.icon_count("pyramid", pile.pyramids, IconSize.USUAL))
    return Recess(Column(Layers(stack, grow=1), count, gap=Gap.TIGHT), grow=1)
