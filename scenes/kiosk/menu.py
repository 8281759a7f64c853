"""The menu in which a visitor chooses what to play."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.base.text import say
from game.kiosk.modes import GAME_OF, MOST_VISITORS, Mode, ranked_among
from scenes.draw.canvas import Canvas
from scenes.kiosk.cards import button_rect, card_rects, draw_card
from scenes.kiosk.event import event_logo
from scenes.kiosk.routes import Gather, Leaderboard, Play, TurnScreen
from scenes.kiosk.scene import StaffCornerScene, visitor_options
from scenes.kit.controls import Button, Control, Style, split_left, split_right

_OPTION_WIDTH = 250


class MenuScene(StaffCornerScene):
    guard_seconds = 1.0  # the touch that ends the attract loop is often a double tap

    @property
    def _cards(self) -> dict[Mode, FRect]:
        top = self.page.y + (196 if self.is_tall else 108)
        area = FRect(self.page.x, top, self.page.width, self.footer.y - 24 - top)
        return card_rects(area, self.store.config.modes, 752)

    def controls(self) -> Iterator[Control]:
        cards, footer = self._cards, self.footer
        for mode, rect in cards.items():
            play = partial(self.go, Play(mode))
            yield Control(f"card-{mode}", rect, play)
            place = button_rect(rect)
            if mode in GAME_OF:
                friends, place = split_right(place, 128, 10)
                gather, label = partial(self.go, Gather(mode)), f"2–{MOST_VISITORS}"
                yield Button(f"{mode}-together", friends, gather, label, "friends")
            yield Button(mode, place, play, say("kiosk.menu.play"), "play", Style.PRIMARY)
        if len(cards) < 3 and not self.is_tall:
            footer = footer.inflate(-276, 0)
        scores, rest = split_left(footer, 340 if self.is_tall else 420)
        if ranked_among(self.store.config.modes):
            show = partial(self.go, Leaderboard())
            yield Button("scores", scores, show, say("kiosk.menu.scores"), "scores")
        if self.settings.flat_table:
            # It lies at the far edge, where those who would want it stand.
            corner = FRect(self.page.right - 110, self.page.y, 110, 92)
            yield Button("turn", corner, partial(self.go, TurnScreen(1)), icon="turn-right")
        width = _OPTION_WIDTH * (len(self.context.languages) + (len(self.context.languages) > 1))
        options, _ = split_right(rest, min(width, rest.width))
        yield from visitor_options(self.context, options)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_heading(canvas, say("kiosk.menu.heading"))
        if logo := self.store.config.logo:
            page, picture = self.page, event_logo(logo, (300, 96))
            if self.is_tall:
                canvas.draw(picture, (page.centerx, page.y + 140))
            else:
                canvas.draw(
                    picture, (page.right - 130 * self.settings.flat_table, page.y + 44), "right"
                )
        for mode, rect in self._cards.items():
            draw_card(canvas, mode, rect, has_button=True)
