"""Building: the income, each size of build with its cost, and what the chosen one would leave."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.amunre.events import Built
from game.amunre.gold import MOST_GOLD
from game.amunre.moves import Build
from game.amunre.table import Points, Table
from game.base.text import say
from game.core.move import Move
from scenes.amunre import cards
from scenes.amunre.layout import Layout, centred_rows
from scenes.amunre.steps import income
from scenes.amunre.steps.step_view import StepContext, StepView
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, caption, words
from scenes.draw.motion import arc, progress_between
from scenes.kit.controls import Button, Control, Style, side_by_side, split_right
from scenes.kit.panels import panel, recess
from scenes.kit.skin import LAPIS

_MOST_BUTTONS = 11


def income_rect(layout: Layout) -> FRect:
    rect = FRect(layout.stage.x + 16, layout.stage.y + 16, 710, 210)
    return rect.move_to(centerx=layout.stage.centerx) if layout.is_tall else rect


class BuildView(StepView):
    step = "building"

    def __init__(self, context: StepContext, actor: int | None) -> None:
        super().__init__(context, actor)
        self.count: int | None = None  # the number of pyramids that the human has selected
        if actor is not None:
            most = max(self.table.affordable(actor))
            if self.table.in_last_kingdom or not most:  # gold is worthless at the end
                self.count = most

    def controls(self) -> Iterator[Control]:
        if self.actor is None:
            return
        table, gold = self.table, self.table.income(self.actor).total
        for count, rect in self._count_rects().items():
            too_costly = table.cost(count) > gold
            refusal = (
                say("illegal.too_dear", cost=table.cost(count), income=gold) if too_costly else ""
            )
            style = Style.CHOSEN if count == self.count else Style.PLAIN
            yield Button(
                f"build-{count}", rect, partial(self._choose, count), style=style, refusal=refusal
            )
        count = self.count or 0
        label = say("amunre.build" if count else "amunre.build_none", count=count)
        submit = partial(self.context.submit, Build(self.actor, count))
        if self.count is None:
            yield self.main_button(submit, say("amunre.build_some"), say("amunre.count_first"))
        else:
            yield self.main_button(submit, label)

    def first_focus(self) -> str | None:
        return "build-0" if self.count is None else None

    def suggest(self, move: Move) -> None:
        if isinstance(move, Build):
            self.count = move.pyramids

    def marks(self, move: Move) -> Iterator[FRect]:
        if isinstance(move, Build) and move.pyramids in self._count_rects():
            yield self._count_rects()[move.pyramids].inflate(-6, -6)

    def draw(self, canvas: Canvas) -> None:
        frame, seat = self.layout.stage, self.table.waiting[0]
        canvas.draw(panel(LAPIS, frame.size), frame.center)
        heading = say("amunre.income_of", name=self.context.name_of(seat))
        income_area = income_rect(self.layout)
        canvas.draw(
            words(heading, 36, METAL, Face.CARVED, 640), (income_area.centerx, frame.y + 42)
        )
        income.draw_income(
            canvas, income_area.inflate(-30, 0).move(0, 76), self.table.income(seat), 64
        )
        outcome = FRect(frame.x + 750, frame.y + 22, frame.width - 774, 204)
        if self.layout.is_tall:
            outcome = FRect(frame.x + 24, income_area.bottom + 10, frame.width - 48, 204)
        rest, stacks = split_right(outcome, 616, 12)
        gold, score = side_by_side(rest, 2, 12)
        draw_outcome(canvas, (stacks, gold, score), self.table, seat, self._count)
        if self.actor is None:
            for count, rect in self._count_rects().items():
                chosen = self.animation is not None and count == self._count
                canvas.draw(recess(LAPIS, rect.size, GOLD if chosen else ""), rect.center)

    def draw_above(self, canvas: Canvas) -> None:
        seat, rects = self.table.waiting[0], self._count_rects()
        for count, rect in rects.items():
            alpha = 1 if count in self.table.affordable(seat) else 0.4
            canvas.draw(
                cards.icon_count("pyramid", count, 40), (rect.centerx, rect.y + 38), alpha=alpha
            )
            cost = cards.icon_count("coin", self.table.cost(count), 28, GOLD)
            canvas.draw(cost, (rect.centerx, rect.y + 86), alpha=alpha)
        if (animation := self.animation) and (count := self._count):
            start = rects.get(count, self.layout.stage).center
            estate = self.table.estates[seat]
            for index in range(count):
                heights = estate.with_pyramids(index).pyramids
                target = self.layout.stack_rect(seat, heights.index(min(heights))).center
                share = progress_between(
                    animation.progress, 0.2 + 0.35 * index / count, 0.55 + 0.35 * index / count
                )
                if 0 < share < 1:
                    pyramid = shadowed(cards.emblem("pyramid", 54), 3, "#ffc850", 8)
                    canvas.draw(pyramid, arc(start, target, share))

    @property
    def _count(self) -> int:
        """The number of pyramids being built, or else the number selected."""
        built = self.animation.event if self.animation else None
        return built.pyramids if isinstance(built, Built) else self.count or 0

    def _choose(self, count: int) -> None:
        self.count = count

    def _count_rects(self) -> dict[int, FRect]:
        """Place a button for each count. A long cost table shows those around the chosen count."""
        frame, total = self.layout.stage, len(self.table.costs) + 1
        first = max(0, min(total - _MOST_BUTTONS, self._count - _MOST_BUTTONS // 2))
        counts = range(first, min(total, first + _MOST_BUTTONS))
        lines = 2 if self.layout.is_tall else 1
        area = FRect(
            frame.x + 24, frame.bottom - 10 - 136 * lines, frame.width - 48, 136 * lines - 12
        )
        return dict(zip(counts, centred_rows(area, len(counts), lines, 154, 13, 12), strict=True))


def draw_outcome(
    canvas: Canvas, areas: tuple[FRect, FRect, FRect], table: Table, seat: int, count: int
) -> None:
    """Draw what building would leave: the stacks, the gold and the points, each in its area."""
    before = table.estates[seat]
    after = before.with_pyramids(count)
    left = table.income(seat).total - table.cost(count)
    points = table.with_estate(seat, after).points_for(seat)
    stacks, gold, score = areas
    loses_gold = left > MOST_GOLD and not table.in_last_kingdom
    gold_note = "worthless" if table.in_last_kingdom else "lost" if loses_gold else "next_hand"
    notes = (
        (stacks, "stacks", say("amunre.lowest_stack", count=points.pyramids)),
        (gold, "gold_left", say(f"amunre.{gold_note}", gold=left - MOST_GOLD)),
        (score, "kingdom_points", _bonuses(points)),
    )
    for rect, heading, note in notes:
        is_warning = rect is gold and loses_gold
        canvas.draw(recess(LAPIS, rect.size, "#ff6a5c" if is_warning else ""), rect.center)
        canvas.draw(
            caption(say(f"amunre.{heading}"), fit=rect.width - 24), (rect.centerx, rect.y + 30)
        )
        remark = words(
            note, 23, "#ffb4a8" if is_warning else LAPIS.soft, Face.BODY, rect.width - 24
        )
        canvas.draw(remark, (rect.centerx, rect.bottom - 34))
    strip = FRect(stacks.x + 14, stacks.centery - 36, stacks.width - 28, 68)
    income.draw_stacks(canvas, strip, before.pyramids, after.pyramids, strip.width // 11.5)
    canvas.draw(cards.icon_count("coin", left, 64, TEXT), gold.center)
    canvas.draw(cards.icon_count("scarab-points", points.total, 64, GOLD), score.center)


def _bonuses(points: Points) -> str:
    earned = [key for key in ("fields", "pharaoh", "fewest_ankhs") if getattr(points, key)]
    return ", ".join(say(f"bonus.{key}") for key in earned) or say("bonus.none")
