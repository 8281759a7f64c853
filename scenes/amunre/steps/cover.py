"""Choosing which stack a new province covers, with what each choice would leave."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.amunre.estate import STACKS
from game.amunre.moves import Cover
from game.amunre.table import Table
from game.base.text import Phrase, phrase, say
from game.core.move import Move
from scenes.amunre import cards
from scenes.amunre.steps.auction import AuctionView
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, tinted
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, caption, row, words
from scenes.kit.controls import Control, Tip, around, side_by_side, stacked
from scenes.kit.panels import panel, recess
from scenes.kit.skin import ENERGY, LAPIS


class CoverView(AuctionView):
    """Extends the auction's view, which is drawn instead while a bot chooses its stack."""

    def press(self, point: object) -> None:
        """Ignore the press, with which the auction's view would pick up a gold card."""

    def release(self, point: object, dragged: bool) -> None:
        """Ignore the release, with which the auction's view would place a bid."""

    def prompt(self, seat: int) -> Phrase:
        province = cards.name_of(self.table.lot_of(seat).card)
        return phrase("amunre.prompt.cover", name=self.context.name_of(seat), province=province)

    def controls(self) -> Iterator[Control]:
        if self.actor is not None:
            for stack, rect in enumerate(self._choice_rects()):
                cover = partial(self.context.submit, Cover(self.actor, stack))
                yield Control(f"cover-{stack}", rect, cover)
                yield Control(f"stack-{stack}", self.layout.stack_rect(self.actor, stack), cover)

    def first_focus(self) -> str | None:
        uncovered = self.table.estates[self.table.waiting[0]].uncovered(self.table.kingdom)
        return f"cover-{uncovered[0]}"

    def tips(self) -> Iterator[Tip]:
        return super().tips() if self.actor is None else iter(())

    def suggest(self, move: Move) -> None:
        if isinstance(move, Cover):
            self.context.focus.move_to(f"cover-{move.stack}")

    def marks(self, move: Move) -> Iterator[FRect]:
        if isinstance(move, Cover):
            in_replay = self.actor is None
            stack = self.layout.stack_rect(move.seat, move.stack)
            yield stack if in_replay else self._choice_rects()[move.stack].inflate(-8, -8)

    def draw(self, canvas: Canvas) -> None:
        if self.actor is None:
            super().draw(canvas)
            return
        frame, card = self._frame, self.table.lot_of(self.actor).card
        canvas.draw(panel(LAPIS, frame.size), frame.center)
        canvas.draw(
            caption(say("amunre.new_province"), fit=280), (frame.x + 160, frame.centery - 162)
        )
        new_card = shadowed(cards.province(card, 300), 6)
        canvas.draw(new_card, (frame.x + 160, frame.centery + 20))
        canvas.draw(icon("next", 56, GOLD), (frame.x + 322, frame.centery + 20))
        for stack, rect in enumerate(self._choice_rects()):
            draw_choice(
                canvas, rect, self.table, self.actor, stack, 48 if self.layout.is_tall else 70
            )

    @property
    def _frame(self) -> FRect:
        stage = self.layout.stage
        return around(stage.center, (min(1760, stage.width), stage.height))

    def _choice_rects(self) -> list[FRect]:
        frame = self._frame
        area = FRect(frame.x + 370, frame.y + 20, frame.width - 390, frame.height - 40)
        return (stacked if self.layout.is_tall else side_by_side)(area, STACKS)


def draw_choice(
    canvas: Canvas, rect: FRect, table: Table, seat: int, stack: int, foot: float
) -> None:
    """Draw a stack with what covering it would change, above a label that is `foot` high."""
    estate = table.estates[seat]
    can_cover = stack in estate.uncovered(table.kingdom)
    art = rect.move_to(h=rect.height - foot)
    sprite, x = cards.stack(estate.stacks[stack], art.height - 24), rect.centerx + 53
    canvas.draw(recess(LAPIS, rect.size, GOLD if can_cover else ""), rect.center)
    canvas.draw(
        shadowed(sprite if can_cover else tinted(sprite, "#8a86a0")),
        (rect.x + rect.width * 0.32, art.centery + 6),
    )
    status = say("amunre.cover_this" if can_cover else "amunre.covered_already")
    label = words(status, 28, GOLD if can_cover else LAPIS.soft, Face.BOLD, rect.width - 30)
    canvas.draw(label, (rect.centerx, (art.bottom + rect.bottom) / 2 - 4))
    if not can_cover:
        return
    after = estate.covered(stack, table.lot_of(seat).card)
    changes = (
        ("field", estate.fields, after.fields),
        ("ankh", estate.ankhs, after.ankhs),
        ("caravan", estate.caravans, after.caravans),
        ("pyramid", estate.pyramids[stack], after.pyramids[stack]),
    )
    for index, (name, old, new) in enumerate(changes):
        colour = ENERGY if new > old else "#ffb4a8" if new < old else TEXT
        y = art.centery + 6 + (index - 1.5) * art.height * 0.225
        canvas.draw(cards.emblem(name, 36), (x + 16, y))
        change = row(
            words(str(old), 28),
            icon("next", 20, LAPIS.soft),
            words(str(new), 34, colour),
            gap=5,
        )
        canvas.draw(change, (x + 46, y), "left")
