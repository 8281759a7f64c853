"""The reveal: offers turn over, the Nile rises, favours fly, and every income is spelled out."""

import math
from collections.abc import Iterable

from pygame import FRect, Vector2

from game.amunre.estate import CARAVAN_GOLD, CARAVAN_LEVELS
from game.amunre.events import Flooded
from game.amunre.table import Table
from game.base.text import say
from scenes.amunre import cards, nile, panels
from scenes.amunre.layout import TOP_BAR, Layout, centred_rows
from scenes.amunre.steps import income
from scenes.amunre.steps.step_view import StepView
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, soft_oval
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, row, words
from scenes.draw.motion import arc, ease, progress_between
from scenes.kit.controls import Control, side_by_side
from scenes.kit.panels import box, dim_overlay, flipping
from scenes.kit.skin import INK, LAPIS

_PANEL_HEIGHT = 240
ALTAR_HEIGHT = 232  # with the cards on it
_CARD_HEIGHT = 128
_CARDS_A_LINE = 4
# The parts of the reveal, as shares of it.
_TURNING, _RISING, _FAVOURS = (0.05, 0.35), (0.35, 0.6), (0.6, 0.95)


def panel_rects(layout: Layout, count: int) -> list[FRect]:
    """Place the players' panels. Each has room for an altar above it."""
    band = layout.own.move_to(h=_PANEL_HEIGHT).move_to(bottom=layout.own.bottom)
    if not layout.is_tall:
        return centred_rows(band, count, 1, 456, 12, 0)
    pitch, lines = _PANEL_HEIGHT + ALTAR_HEIGHT, (count + 1) // 2
    bands = (band.move(0, -pitch * line) for line in reversed(range(lines)))
    rects = [rect for each in bands for rect in side_by_side(each, 2, 12)]
    if count % 2:
        del rects[1]  # the gauge may be there
    return rects


class FloodView(StepView):
    step = "offering"
    scenery = ("backdrop", "temple")
    shows_panels = False

    def controls(self) -> Iterable[Control]:
        return self.context.continue_button(self.layout.action)

    def draw(self, canvas: Canvas) -> None:
        animation, layout = self.animation, self.layout
        assert animation and isinstance(animation.event, Flooded)
        flood, table, progress = animation.event, animation.after, animation.progress
        count = len(table.estates)
        turns = {
            seat: progress_between(
                progress_between(progress, *_TURNING), rank / count, (rank + 1) / count
            )
            for rank, seat in enumerate(table.order)
        }
        shown = [sum(flood.offers[seat]) for seat in table.order if turns[seat] > 0.5]
        rise = ease(progress_between(progress, *_RISING))
        if layout.is_tall:  # the temple then fills the window, behind all the figures
            below = layout.screen.move(0, TOP_BAR + 5)
            canvas.draw(dim_overlay(below.size, 0.55), below.center)
        self._draw_total(canvas, table, shown, rise == 1)
        nile.draw_gauge(
            canvas, layout.flood_gauge, table.flood, table.level * rise, self.context.now()
        )
        for seat, rect in zip(table.order, panel_rects(layout, count), strict=True):
            self._draw_altar(
                canvas, rect, flood, seat, turns[seat], progress_between(progress, *_FAVOURS)
            )
            self._draw_panel(canvas, rect, seat, rise == 1, progress >= _FAVOURS[1])

    def _draw_total(self, canvas: Canvas, table: Table, shown: list[int], risen: bool) -> None:
        layout = self.layout
        left = layout.bar.x + 16
        sun = layout.flood_gauge.x - 96 if layout.is_tall else layout.screen.centerx, TOP_BAR + 92
        canvas.draw(soft_oval((1100, 420), "#140e38", 0.85), (left + 200, 190))
        canvas.draw(
            shadowed(words(say("amunre.nile_rises"), 66, METAL, Face.CARVED, 530), 3),
            (left - 9, 140),
            "left",
        )
        if len(shown) > 1:
            sums = say("amunre.offer_sum", terms=" + ".join(map(str, shown)), total=sum(shown))
            canvas.draw(words(sums, 38, fit=540), (left, 206), "left")
        if risen:
            key = "caravans_pay" if table.level in CARAVAN_LEVELS else "caravans_idle"
            pay = say(f"amunre.{key}", level=table.level, gold=CARAVAN_GOLD)
            canvas.draw(words(pay, 27, TEXT, Face.BODY, 540), (left, 256), "left")
        disc = box((148, 148), 74, ("#fffbe6", "#ffd870", "#f0a638"), "#fff8dc", 4)
        canvas.draw(shadowed(disc, 2, "#ffd070", 20), sun)
        canvas.draw(words(str(sum(shown)), 80, INK, fit=116), (sun[0], sun[1] - 10))
        canvas.draw(
            words(say("amunre.offered"), 22, "#4a2c0a", Face.BOLD, 110), (sun[0], sun[1] + 38)
        )

    def _draw_altar(
        self, canvas: Canvas, panel: FRect, flood: Flooded, seat: int, turn: float, flight: float
    ) -> None:
        favour, offer = flood.favours[seat], flood.offers[seat]
        altar = canvas.draw(cards.emblem("altar", 74), (panel.centerx, panel.y - 14), "bottom")
        if flight > 0:
            rank = {3: "first", 2: "second", 1: "other", 0: "none"}[favour]
            verdict = words(say(f"amunre.favour.{rank}"), 24, LAPIS.soft, Face.BODY, 150)
            label = row(verdict, cards.icon_count("pyramid", f"+{favour}", 28, GOLD), gap=14)
            canvas.draw(label, (altar.centerx, altar.y + 49))
        face_up = offer if turn > 0.5 else offer[:1]
        shelf = FRect(panel.x, altar.y - _CARD_HEIGHT + 4, altar.right - 84 - panel.x, _CARD_HEIGHT)
        for card, rect in zip(face_up, _offer_rects(shelf, len(face_up)), strict=True):
            front, back = cards.gold(seat, card, rect.height), cards.gold_back(seat, rect.height)
            canvas.draw(shadowed(flipping(front, back, rect.size, turn), 3), rect.center)
        door = self.layout.screen.centerx, self.layout.screen.height * 0.39
        for index in range(favour):
            if share := progress_between(flight, 0.2 * index, 0.2 * index + 0.6):
                rest = Vector2(altar.right - 50, altar.y - 22 - 42 * index)
                canvas.draw(
                    shadowed(cards.emblem("pyramid", 54), 3, "#ffc850", 8),
                    arc(door, rest, share, 110),
                )

    def _draw_panel(
        self, canvas: Canvas, rect: FRect, seat: int, risen: bool, favoured: bool
    ) -> None:
        assert self.animation
        before, after = self.animation.before, self.animation.after
        panels.draw_header(canvas, rect, before, seat, self.context.seats()[seat])
        if seat == after.pharaoh:
            canvas.draw(panels.pharaoh_marker(44), (rect.x + 16, rect.y + 8))
        if risen:
            line = FRect(rect.x + 12, rect.y + 92, rect.width - 24, 0)
            income.draw_income(canvas, line, after.income(seat), min(46, rect.width / 9.5))
        old, new = before.estates[seat].pyramids, after.estates[seat].pyramids
        strip = FRect(rect.x + 12, rect.bottom - 54, rect.width - 24, 42)
        income.draw_stacks(canvas, strip, old, new if favoured else old, 28)


def _offer_rects(shelf: FRect, count: int) -> list[FRect]:
    """Stand cards on a shelf, as large as they can be without overlapping."""
    lines = 1 if count <= _CARDS_A_LINE else 2
    widest = (shelf.width + 4) / math.ceil(count / lines) - 4
    height = int(min(widest / cards.GOLD_ASPECT, shelf.height / lines))
    area = shelf.move_to(h=height * lines).move_to(bottom=shelf.bottom)
    return centred_rows(area, count, lines, height * cards.GOLD_ASPECT, 4, 0)
