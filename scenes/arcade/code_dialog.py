"""The dialogs that show a puzzle's code, and that take one to play."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from game.base.errors import DataError
from game.base.text import say
from game.puzzles.codes import code_of, puzzle_of
from game.puzzles.protocol import Puzzle
from scenes.arcade.code_keyboard import CodeKeyboard
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, paragraph
from scenes.kit.controls import Button, Style, Widget, side_by_side, split_top
from scenes.kit.panels import recess
from scenes.kit.skin import BRASS
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import TALL_WIDTH, Dialog

_FIELD_HEIGHT = 140


def draw_code(canvas: Canvas, rect: FRect, code: str, size: float, colour: str = GOLD) -> None:
    """Draw a code with spaces for its dashes, so that a long one wraps between its groups."""
    text = paragraph(code.replace("-", " "), size, rect.width, colour, True, rect.height, Face.BOLD)
    canvas.draw(text, rect.center)


class CodeDialog(Dialog):
    size = (1100, 520)

    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context, BRASS, partial(say, "code.heading"))
        self.code = code_of(puzzle)
        self._copied = False

    def controls(self) -> Iterable[Widget]:
        close, enter, copy = side_by_side(self.footer, 3, 20)
        yield Button("close", close, self.back, say("button.close"))
        ask = partial(self.close_then, partial(self.push, EnterCodeDialog(self.context), False))
        yield Button("enter", enter, ask, say("code.enter"), "keys")
        label, icon = (
            (say("code.copied"), "confirm") if self._copied else (say("code.copy"), "copy")
        )
        yield Button("copy", copy, self._copy, label, icon, Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        field, below = split_top(self.body, _FIELD_HEIGHT)
        canvas.draw(recess(BRASS, field.size), field.center)
        draw_code(canvas, field.inflate(-40, -12), self.code, 56)
        note = paragraph(say("code.about"), 28, below.width, TEXT, True, below.height)
        canvas.draw(note, below.center)

    def _copy(self) -> None:
        pygame.scrap.put_text(self.code)
        self._copied = True


class EnterCodeDialog(Dialog):
    size = (1100, 900)
    tall_size = (TALL_WIDTH, 900)
    is_form = False
    keyboard: CodeKeyboard

    def __init__(self, context: Context) -> None:
        super().__init__(context, BRASS, partial(say, "code.enter"))
        self.keyboard = CodeKeyboard(self.refuse)

    @property
    def _areas(self) -> tuple[FRect, FRect]:
        return split_top(self.body, _FIELD_HEIGHT, 24)

    def controls(self) -> Iterable[Widget]:
        yield from self.keyboard.controls(self._areas[1])
        back, paste, play = side_by_side(self.footer, 3, 20)
        yield Button("cancel", back, self.back, say("button.back"), "back")
        yield Button("paste", paste, self.keyboard.paste, say("code.paste"), "paste")
        why = "" if self.keyboard.text else say("code.empty")
        yield Button("play", play, self._play, say("arcade.play"), "play", Style.PRIMARY, why)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        field, typed = self._areas[0], self.keyboard.text
        canvas.draw(recess(BRASS, field.size, GOLD), field.center)
        if typed:
            draw_code(canvas, field.inflate(-40, -12), typed, 56, TEXT)
        else:
            prompt = paragraph(say("code.empty"), 32, field.width - 40, BRASS.soft, True)
            canvas.draw(prompt, field.center)

    def draw_above(self, canvas: Canvas) -> None:
        self.keyboard.draw_letters(canvas, self._areas[1])

    def _play(self) -> None:
        try:
            puzzle = puzzle_of(self.keyboard.keys)
        except DataError as error:
            self.refuse(str(error))
            return
        if puzzle.solve() is None:
            self.refuse(say("code.unsolvable"))
        else:
            self.go(routes.Unrated((puzzle,), routes.Practice()))
