"""Building: the income, each size of build with its cost, and what the chosen one would leave."""

from collections.abc import Callable
from functools import partial

from game.amunre.drafts import BuildDraft
from game.amunre.events import Built
from game.base.text import say
from scenes import theme
from scenes.amunre import boards, cards
from scenes.amunre.decisions.decision import Decision
from scenes.amunre.showing import Showing
from scenes.draw.pictures import Picture, Size
from scenes.kit.skin import LAPIS
from scenes.theme import Gap, Height, TypeSize
from scenes.ui import (
    Align,
    Along,
    Button,
    Child,
    Column,
    Fitted,
    FormFactor,
    Grid,
    Headline,
    Image,
    Layers,
    Node,
    Panel,
    Recess,
    Row,
    Text,
)

_MOST_COUNTS = 11  # a longer cost table shows those around the chosen count
_UNAFFORDABLE = 0.4  # the opacity of a count that costs too much
_COUNT_HEIGHT = 112


def build_stage(showing: Showing, form: FormFactor) -> Node:
    """Return the sheet of a player who is watched while they build."""
    draft = BuildDraft(showing.table, showing.table.waiting[0])
    draft.count = showing.event.pyramids if isinstance(showing.event, Built) else None

    def plate(count: int) -> Node:
        return Recess(rim=theme.GOLD if count == draft.count else "", anchor=f"build-{count}")

    return _sheet(showing, form, draft, plate)


class BuildDecision(Decision):
    draft_type = BuildDraft
    draft: BuildDraft

    def stage(self, form: FormFactor) -> Node:
        draft = self.draft

        def plate(count: int) -> Node:
            chosen, refusal = count == draft.count, draft.refusal_of(count)
            # The focus starts on 0, from which pressing on and on must not lead to building.
            action = self.focus_confirm if chosen and count else partial(draft.choose, count)
            return Button(f"build-{count}", "", action, chosen=chosen, refusal=refusal)

        return _sheet(self.showing, form, draft, plate)

    def button(self) -> Child:
        count = self.draft.count
        key = "build_some" if count is None else "build" if count else "build_none"
        return self.confirm_button(say(f"amunre.{key}", count=count))

    def first_focus(self) -> str | None:
        return "build-0" if self.draft.count is None else None


def _sheet(
    showing: Showing, form: FormFactor, draft: BuildDraft, plate: Callable[[int], Node]
) -> Node:
    """Return the building sheet. `plate` makes what lies beneath the price of a count."""
    table, seat = draft.table, draft.seat
    income = Column(
        Headline(say("amunre.income_of", name=showing.name_of(seat)), TypeSize.PROMPT),
        boards.income_sum(
            table.income(seat), TypeSize.HEADING if form.is_private else TypeSize.TITLE
        ),
        gap=Gap.TIGHT,
        pack=Align.CENTRE,
        anchor="income",
    )
    total, affordable = len(table.costs) + 1, table.affordable(seat)
    first = max(0, min(total - _MOST_COUNTS, (draft.count or 0) - _MOST_COUNTS // 2))
    counts = [
        Layers(
            plate(count),
            Column(
                boards.price(table, count, 1 if count in affordable else _UNAFFORDABLE),
                Node(height=Gap.USUAL),  # for the bar that marks the chosen plate
                gap=0,
                pack=Align.CENTRE,
            ),
            height=_COUNT_HEIGHT,
        )
        for count in range(first, min(total, first + _MOST_COUNTS))
    ]
    columns = (_MOST_COUNTS + 1) // 2 if form.is_tall else _MOST_COUNTS
    line = Column if form.is_tall and form.is_private else Row
    rest = Row(_gold(draft), _points(draft), gap=Gap.TIGHT, grow=4)
    outcome = line(_stacks(draft), rest, gap=Gap.TIGHT, grow=1)
    return Panel(
        Column(
            Along(income, outcome, grow=1),
            Grid(*counts, columns=columns, gap=Gap.TIGHT, pack=Align.CENTRE),
        ),
        padding=Gap.USUAL,
    )


def _stacks(draft: BuildDraft) -> Node:
    before, after = draft.estate, draft.estate.with_pyramids(draft.count or 0)

    def tile(index: int, size: Size) -> Picture:
        return cards.stack_tile(
            before.stacks[index], size, after.pyramids[index] - before.pyramids[index]
        )

    tiles = (Fitted(partial(tile, index), grow=1) for index in range(len(before.stacks)))
    figure = Row(*tiles, gap=Gap.HAIR, most_height=Height.LIST_ROW)
    return _result("stacks", figure, say("amunre.lowest_stack", count=min(after.pyramids)), grow=4)


def _gold(draft: BuildDraft) -> Node:
    key = "worthless" if draft.table.in_last_kingdom else "lost" if draft.gold_lost else "next_hand"
    figure = Image(cards.icon_count("coin", draft.gold_left, TypeSize.HEADING))
    return _result(
        "gold_left", figure, say(f"amunre.{key}", gold=draft.gold_lost), is_warning=key == "lost"
    )


def _points(draft: BuildDraft) -> Node:
    built = draft.estate.with_pyramids(draft.count or 0)
    points = draft.table.with_estate(draft.seat, built).points_for(draft.seat)
    earned = [key for key in ("fields", "pharaoh", "fewest_ankhs") if getattr(points, key)]
    figure = Image(cards.icon_count("scarab-points", points.total, TypeSize.HEADING, theme.GOLD))
    return _result(
        "kingdom_points", figure, ", ".join(say(f"bonus.{key}") for key in earned or ["none"])
    )


def _result(key: str, figure: Node, remark: str, is_warning: bool = False, grow: float = 1) -> Node:
    lines = Column(
        Text(say(f"amunre.{key}"), TypeSize.SMALL, theme.CAPTION, align=Align.CENTRE),
        Layers(figure, grow=1),
        boards.note(remark, theme.BAD if is_warning else LAPIS.soft),
        gap=Gap.HAIR,
    )
    return Recess(lines, rim=theme.ALERT if is_warning else "", padding=Gap.TIGHT, grow=grow)
