"""The panel in which Amun-Re's flood and cost tables are set."""

from collections.abc import Callable
from functools import partial

from game.amunre import SEAT_COUNTS
from game.amunre.levels import Tables
from game.amunre.setup import LONGEST_COSTS
from game.amunre.table import FLOOD_LEVELS
from game.base.reading import LARGEST_INTEGER
from game.base.text import say
from game.core.seats import with_item
from game.editor.trial import USUAL_SEATS
from scenes.editor.changes import counter
from scenes.theme import EditorSize, Gap, Height, TypeSize
from scenes.ui import (
    Button,
    Caption,
    Choices,
    Column,
    FormFactor,
    Grid,
    Layers,
    Node,
    Options,
    Pager,
    Paging,
    Panel,
    Paragraph,
    Row,
    Text,
)


class TablesPanel:
    def __init__(self, change: Callable[[Tables], None]) -> None:
        self._change = change
        self._tab, self._seats, self._paging = "flood", USUAL_SEATS, Paging()

    def node(self, form: FormFactor, tables: Tables) -> Node:
        tabs = {name: say(f"editor.tables.{name}") for name in ("flood", "costs")}
        choose = partial(setattr, self, "_tab")
        width, height = EditorSize.TABLES
        size: Options = {"height": height} if form.is_tall else {"width": width}
        column = Column(
            Choices("table", tabs, self._tab, choose, height=Height.COMPACT),
            *(self._flood(tables) if self._tab == "flood" else self._costs(tables)),
            gap=Gap.NARROW,
        )
        return Panel(column, padding=Gap.USUAL, **size)

    def _flood(self, tables: Tables) -> list[Node]:
        flood, seats = tables.floods[self._seats], {count: str(count) for count in SEAT_COUNTS}

        def set_total(index: int, total: int) -> None:
            floods = tables.floods | {self._seats: with_item(flood, index, total)}
            self._change(tables._replace(floods=floods))

        def row(index: int) -> Node:
            below, _, above = (-1, *flood, LARGEST_INTEGER)[index : index + 3]
            allowed, level = range(below + 1, above), FLOOD_LEVELS[index + 1]
            reasons = (
                say("editor.tables.above", level=level - 1) if index else "",
                say("editor.tables.below", level=level + 1) if index + 1 < len(flood) else "",
            )
            change = partial(set_total, index)
            total = counter(f"flood-{level}", flood[index], allowed, change, reasons=reasons)
            return _labelled(say("editor.tables.level", level=level), total)

        for_all = tables._replace(floods=dict.fromkeys(SEAT_COUNTS, flood))
        share, is_shared = partial(self._change, for_all), for_all == tables
        refusal = say("editor.tables.is_for_all") if is_shared else ""
        choose = partial(setattr, self, "_seats")
        return [
            Caption(say("editor.tables.seats")),
            Choices("seats", seats, self._seats, choose, height=Height.COMPACT),
            Paragraph(say("editor.tables.about_flood"), TypeSize.SMALL),
            *map(row, range(len(flood))),
            Button("for-all", say("editor.tables.for_all"), share, refusal=refusal),
        ]

    def _costs(self, tables: Tables) -> list[Node]:
        costs = tables.costs

        def set_costs(costs: tuple[int, ...]) -> None:
            self._change(tables._replace(costs=costs))

        def row(index: int) -> Node:
            def set_cost(cost: int) -> None:
                set_costs(with_item(costs, index, cost))

            cost = counter(f"cost-{index + 1}", costs[index], range(LARGEST_INTEGER - 1), set_cost)
            return _labelled(say("editor.tables.pyramids", count=index + 1), cost)

        longer = partial(set_costs, (*costs, max(costs, default=0) + len(costs) + 1))
        full = say("editor.full") if len(costs) >= LONGEST_COSTS else ""
        last = "" if len(costs) > 1 else say("editor.lowest")
        lengths = Grid(
            Button("fewer", say("editor.remove"), partial(set_costs, costs[:-1]), refusal=last),
            Button("more", say("editor.add"), longer, refusal=full),
            columns=2,
            height=Height.COMPACT,
        )
        rows = range(len(costs))
        return [Pager(self._paging, rows, row, (0, Height.COMPACT), name="costs"), lengths]


def _labelled(label: str, stepper: Node) -> Node:
    return Row(Text(label, grow=1), Layers(stepper, width=EditorSize.STEPPER), gap=Gap.TIGHT)
