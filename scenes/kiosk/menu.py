"""Where a visitor chooses what to play."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.base.text import say
from game.kiosk.modes import Mode
from scenes.draw.canvas import Canvas
from scenes.kiosk.cards import card_rects, draw_card
from scenes.kiosk.lobby import Lobby, event_logo, visitor_options
from scenes.kiosk.routes import Leaderboard, Play
from scenes.kit.controls import Button, Control, Style, around

_OPTION_WIDTH = 250


class MenuScene(Lobby):
    guard_seconds = 1.0  # the touch that ends the attract loop is often a double tap

    @property
    def _cards(self) -> dict[Mode, FRect]:
        shelf = FRect(self.page.x, self.page.y + 124, self.page.width, 752)
        return card_rects(shelf, self.store.staff.modes)

    def controls(self) -> Iterator[Control]:
        cards, footer = self._cards, self.footer
        for mode, rect in cards.items():
            play = partial(self.go, Play(mode))
            yield Control(f"card-{mode}", rect, play)
            place = around((rect.centerx, rect.bottom - 76), (min(440, rect.width - 64), 96))
            yield Button(mode, place, play, say("kiosk.menu.play"), "play", Style.PRIMARY)
        footer = footer.inflate(-276 * (len(cards) < 3), 0)
        scores = FRect(footer.topleft, (420, footer.height))
        yield Button(
            "scores", scores, partial(self.go, Leaderboard()), say("kiosk.menu.scores"), "scores"
        )
        width = _OPTION_WIDTH * (len(self.context.languages) + (len(self.context.languages) > 1))
        options = FRect(footer.right - width, footer.y, width, footer.height)
        yield from visitor_options(self.context, options)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_heading(canvas, say("kiosk.menu.heading"))
        if logo := self.store.config.logo:
            canvas.draw(event_logo(logo, (300, 96)), (self.page.right, self.page.y + 44), "right")
        for mode, rect in self._cards.items():
            draw_card(canvas, mode, rect)
