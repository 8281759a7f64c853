"""Building on a phone: the income, a counter for the pyramids, and what they would leave."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.amunre.gold import Cards
from game.amunre.moves import Build
from game.base.text import say
from scenes.amunre import cards
from scenes.amunre.phone.base import StepPane
from scenes.amunre.steps import income
from scenes.amunre.steps.build import draw_outcome
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, row
from scenes.kit.controls import Button, Control, around, side_by_side, split_top
from scenes.kit.panels import panel
from scenes.phones.layout import ACTION_HEIGHT, GAP

_INCOME_HEIGHT = 150
_OUTCOME_HEIGHT = 204


class BuildPane(StepPane):
    def begin(self) -> None:
        self._most = max(self.table.affordable(self.seat))
        self.count = self._most if self.table.in_last_kingdom else 0  # gold is then worthless

    @property
    def gold(self) -> Cards:
        return ()

    def controls(self) -> Iterator[Control]:
        table, count = self.table, self.count
        fewer, _, more = self._counter()
        at_least = "" if count else say("phone.build_fewest")
        yield Button("fewer", fewer, partial(self._change, -1), icon="minus", refusal=at_least)
        too_many = ""
        if count == len(table.costs):
            too_many = say("illegal.build_too_many", most=count)
        elif count == self._most:
            gold = table.income(self.seat).total
            too_many = say("illegal.too_dear", cost=table.cost(count + 1), income=gold)
        yield Button("more", more, partial(self._change, 1), icon="plus", refusal=too_many)
        label = say("amunre.build" if count else "amunre.build_none", count=count)
        yield self.main_button(partial(self.submit, Build(self.seat, count)), label)

    def draw_body(self, canvas: Canvas) -> None:
        table, stage = self.table, self.layout.stage
        height = (
            _INCOME_HEIGHT + GAP + (2 * _OUTCOME_HEIGHT + GAP if self.is_tall else _OUTCOME_HEIGHT)
        )
        top, outcome = split_top(around(stage.center, (stage.width, height)), _INCOME_HEIGHT, GAP)
        canvas.draw(panel(self.skin, top.size), top.center)
        sum_area = around(top.center, (min(760, top.width - 30), 116))
        income.draw_income(canvas, sum_area, table.income(self.seat), 60)
        if self.is_tall:
            stacks, rest = split_top(outcome, _OUTCOME_HEIGHT, GAP)
            gold, score = side_by_side(rest, 2, GAP)
        else:
            stacks, gold, score = side_by_side(outcome, 3, GAP)
        draw_outcome(canvas, (stacks, gold, score), table, self.seat, self.count)
        pyramids = cards.icon_count("pyramid", self.count, 56)
        cost = cards.icon_count("coin", table.cost(self.count), 44, GOLD)
        canvas.draw(row(pyramids, cost, gap=28), self._counter()[1].center)

    def _counter(self) -> tuple[FRect, FRect, FRect]:
        line = around(self.layout.choices.center, (680, ACTION_HEIGHT))
        return line.move_to(w=170), line, line.move_to(w=170).move_to(right=line.right)

    def _change(self, step: int) -> None:
        self.count += step
