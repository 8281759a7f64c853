"""Where a visitor chooses what to play."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.kiosk.modes import Mode
from game.text import say
from scenes.draw.canvas import Canvas
from scenes.kiosk.cards import card, card_rects, draw_card
from scenes.kiosk.lobby import PAGE, Lobby, event_logo, visitor_options
from scenes.kit.controls import Button, Control, Style, around
from scenes.menus.title_art import night_sky

_OPTION_WIDTH = 250
_SHELF = FRect(0, 0, PAGE[0], 752)


class Groundwork:
    """The menu's slow pictures, painted during the attract loop so that a touch is quick."""

    def __init__(self, pixel_size: tuple[int, int], modes: Sequence[Mode]) -> None:
        self._canvas = Canvas(pixel_size)
        cards = (card(mode, rect.size) for mode, rect in card_rects(_SHELF, modes).items())
        self._unpainted = [*cards, night_sky(self._canvas.rect.size)]

    def paint_one(self) -> None:
        if self._unpainted:
            self._canvas.studio.surface(self._unpainted.pop())

    def hand_over(self, canvas: Canvas) -> None:
        if canvas.pixel_size == self._canvas.pixel_size:
            canvas.studio = self._canvas.studio


class MenuScene(Lobby):
    @property
    def _cards(self) -> dict[Mode, FRect]:
        shelf = FRect(self.page.x, self.page.y + 124, *_SHELF.size)
        return card_rects(shelf, self.booth.staff.modes)

    def controls(self) -> Iterator[Control]:
        flow, cards, footer = self.app.flow, self._cards, self.footer
        for mode, rect in cards.items():
            play = partial(flow.play, mode)
            yield Control(f"card-{mode}", rect, play)
            place = around((rect.centerx, rect.bottom - 76), (min(440, rect.width - 64), 96))
            yield Button(mode, place, play, say("kiosk.menu.play"), "play", Style.PRIMARY)
        footer = footer.inflate(-276 * (len(cards) < 3), 0)
        scores = FRect(footer.topleft, (420, footer.height))
        yield Button("scores", scores, flow.to_board, say("kiosk.menu.scores"), "scores")
        width = _OPTION_WIDTH * (len(self.app.languages) + (len(self.app.languages) > 1))
        options = FRect(footer.right - width, footer.y, width, footer.height)
        yield from visitor_options(self.app, options)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_heading(canvas, say("kiosk.menu.heading"))
        if logo := self.booth.config.logo:
            canvas.draw(event_logo(logo, (300, 96)), (self.page.right, self.page.y + 44), "right")
        for mode, rect in self._cards.items():
            draw_card(canvas, mode, rect)
