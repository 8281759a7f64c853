"""What Amun-Re's panes on a phone share: the public table, and a row of gold cards to tap."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from pygame import FRect

from game.amunre.gold import Cards
from game.amunre.table import Table
from game.base.text import Phrase, phrase
from game.core.move import Move
from scenes.amunre import cards, panels
from scenes.amunre.layout import centred_rows
from scenes.amunre.steps.picking import draw_tick
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, tinted
from scenes.kit.controls import Control, around
from scenes.phones.layout import DecisionPane, PhoneLayout

_MOST_IN_A_LINE = 7  # of a tall pane
_CARD_PITCH = 116


class StepPane(DecisionPane):
    """It is given no view but the public table, so no other seat's secret can reach its phone."""

    def __init__(
        self,
        canvas: Canvas,
        seat: int,
        play: Callable[[Move], object],
        table: Table,
        name_of: Callable[[int], str],
    ) -> None:
        super().__init__(canvas, seat, play)
        self.table = table
        self.name_of = name_of
        self.begin()

    def begin(self) -> None:
        """Make the choice that the pane starts with."""

    @property
    def gold(self) -> Cards:
        """The cards that are laid out to be tapped."""
        return self.table.estates[self.seat].hand

    def arrange(self) -> None:
        self.layout = PhoneLayout(self.screen, self._lines)

    def prompt(self) -> Phrase:
        return phrase(f"amunre.prompt.{self.table.phase}", name=self.name_of(self.seat))

    def gold_controls(self, tap: Callable[[int], object]) -> Iterator[Control]:
        for card, rect in self._gold_rects().items():
            yield Control(f"gold-{card}", rect, partial(tap, card))

    def draw_gold(self, canvas: Canvas, picked: Collection[int]) -> None:
        for card, rect in self._gold_rects().items():
            sprite = cards.gold(
                self.seat, card, min(rect.height, rect.width / cards.GOLD_ASPECT) - 12
            )
            if card in picked:
                canvas.draw(shadowed(sprite, 4, "#ffc040", 8), rect.center)
                draw_tick(canvas, (rect.x + 22, rect.y + 22))
            else:
                canvas.draw(tinted(sprite, "#d8d4e4") if picked else sprite, rect.center)

    @property
    def _lines(self) -> int:
        return 2 if self.is_tall and len(self.gold) > _MOST_IN_A_LINE else 1

    def _gold_rects(self) -> dict[int, FRect]:
        rects = centred_rows(self.layout.choices, len(self.gold), self._lines, _CARD_PITCH, 0, 0)
        return dict(zip(self.gold, rects, strict=True))


def draw_hand(table: Table, seat: int, canvas: Canvas, area: FRect) -> None:
    """Draw a seat's gold cards for a phone that waits."""
    if hand := panels.hand_on_show(table, seat):
        height = min(area.height, 150, area.width / len(hand) / cards.GOLD_ASPECT - 8) // 1
        panels.draw_gold(canvas, around(area.center, (area.width, height)), seat, hand)
