"""Gold cards that are picked by tapping them, for a hand or for an offering."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.amunre.gold import Cards
from scenes import sound
from scenes.amunre import cards, panels
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, tinted
from scenes.kit.controls import Control
from scenes.kit.panels import box
from scenes.kit.skin import GILT, INK
from scenes.sound import Cue

_RISE = 18


class Picking:
    def __init__(self, seat: int, available: Cards, picked: Cards = ()) -> None:
        self.seat = seat
        self.available = available
        self.picked = picked
        self._hinted: set[int] = set()  # picked by a hint, and not tapped since

    def pick(self, chosen: Cards, by_hint: bool = False) -> None:
        self.picked, self._hinted = chosen, set(chosen if by_hint else ())

    def toggle(self, card: int) -> None:
        """Pick or drop a card. The first tap on a hinted card keeps it, as it follows the hint."""
        if card in self._hinted:
            self._hinted.remove(card)
        else:
            self.picked = tuple(sorted(set(self.picked) ^ {card}))
        sound.play(Cue.PICK_UP)

    def controls(self, area: FRect) -> Iterator[Control]:
        for card, rect in zip(
            self.available, panels.gold_rects(area, len(self.available)), strict=True
        ):
            yield Control(f"gold-{card}", rect.inflate(0, 2 * _RISE), partial(self.toggle, card))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        for card, rect in zip(
            self.available, panels.gold_rects(area, len(self.available)), strict=True
        ):
            sprite = cards.gold(self.seat, card, area.height)
            if card in self.picked:
                canvas.draw(shadowed(sprite, 6, "#ffc040", 8), (rect.centerx, rect.centery - _RISE))
                draw_tick(canvas, (rect.x + 14, rect.y - _RISE + 8))
            else:
                canvas.draw(
                    shadowed(tinted(sprite, "#d0ccdc") if self.picked else sprite), rect.center
                )


def draw_tick(canvas: Canvas, at: tuple[float, float]) -> None:
    canvas.draw(box((42, 42), 21, GILT, "#fff8dc"), at)
    canvas.draw(icon("confirm", 26, INK), at)
