"""One player's result, with the keyboard for their name."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from pygame import FRect

from game.base.text import say
from game.kiosk.names import LONGEST_NAME
from game.kiosk.result import Result
from scenes.arcade.ornaments import draw_fireworks
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import METAL, words
from scenes.kiosk.context import KioskContext
from scenes.kiosk.results import card
from scenes.kit.controls import (
    Button,
    Control,
    Style,
    around,
    side_by_side,
    split_bottom,
    split_right,
)
from scenes.kit.keyboard import OnScreenKeyboard
from scenes.stack.pane import Pane

_FOOTER = 104


class ResultPane(Pane, ABC):
    """The whole screen after a run alone, and one visitor's part of it after a run together."""

    context: KioskContext
    result: Result
    seconds = 0.0
    may_sign = True  # until its player seems to have gone

    @abstractmethod
    def exits(self, footer: FRect) -> Iterator[Button]: ...

    @property
    def asks_for_name(self) -> bool:
        return self.may_sign and self.result.score is not None and not self.result.score.name

    @property
    def _page(self) -> tuple[FRect, FRect]:
        """The footer, and the card or the keyboard above it."""
        width, height = card.TALL_SIZE if self.is_tall else card.SIZE
        return split_bottom(around(self.screen.center, (width, height + _FOOTER + 24)), _FOOTER, 24)

    @property
    def _keys(self) -> FRect:
        area = self._page[1]
        return split_bottom(area, min(800, area.height - 270))[0]

    def close_signing(self) -> None:
        """Leave the score as it is, so that whoever comes next cannot put their name to it."""
        self.may_sign, self.keyboard = False, None

    def update(self, seconds: float) -> None:
        self.seconds += seconds

    def controls(self) -> Iterator[Control]:
        footer, area = self._page
        if self.keyboard:
            yield from self.keyboard.controls(self._keys)
            skip, done = side_by_side(footer, 2, 24)
            yield Button("skip", skip, self.back, say("button.back"), "back")
            refusal = "" if self.keyboard.text.strip() else say("kiosk.name.empty")
            label = say("keyboard.done")
            yield Button("save", done, self._sign, label, "confirm", Style.PRIMARY, refusal)
            return
        name = card.CardLayout(area).name
        if self.asks_for_name:
            rect, label = around(name.center, (640, name.height)), say("kiosk.name.add")
            yield Button("name", rect, self._ask, label, "letters", Style.PRIMARY)
        elif self.may_sign and self.result.score:
            yield Button("name", split_right(name, 104)[0], self._ask, icon="letters")
        yield from self.exits(footer)

    def back(self) -> None:
        self._show_keyboard(None)

    def draw(self, canvas: Canvas) -> None:
        area = self._page[1]
        if not self.keyboard:
            layout, config = card.CardLayout(area), self.context.store.config
            card.draw_card(
                canvas, layout, config, self.result, self.seconds, not self.asks_for_name
            )
            return
        field = FRect(area.x, self._keys.y - 164, area.width, 140)
        heading = shadowed(words(say("kiosk.name.heading"), 60, METAL, fit=area.width))
        canvas.draw(heading, (area.centerx, field.y - 60))
        self.keyboard.draw_field(canvas, self.skin, field, self.context.window.now)

    def draw_above(self, canvas: Canvas) -> None:
        if self.keyboard:
            self.keyboard.draw_letters(canvas, self._keys)
        elif self.result.rank or self.result.outcome.won:
            draw_fireworks(canvas, card.CardLayout(self._page[1]).summary, self.seconds, 4)

    def _ask(self) -> None:
        keyboard = OnScreenKeyboard(self.refuse, LONGEST_NAME)
        self._show_keyboard(keyboard)
        self.focus.move_to(keyboard.first_key)

    def _show_keyboard(self, keyboard: OnScreenKeyboard | None) -> None:
        self.keyboard = keyboard
        self.focus.move_to(None)
        self.input.attach(self)  # which starts or stops a real keyboard's typing
        self.input.debounce()

    def _sign(self) -> None:
        name = self.keyboard.text.strip() if self.keyboard else ""
        if self.context.store.block_list.blocks(name):
            self.refuse(say("kiosk.name.blocked"))
        else:
            self.result.sign(name)
            self._show_keyboard(None)
