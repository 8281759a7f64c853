"""The dialog in which staff type a setting, a name or a code without a real keyboard."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.base.errors import SandglassError
from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, paragraph
from scenes.kit.controls import Button, Style, Widget, side_by_side, split_top
from scenes.kit.keyboard import OnScreenKeyboard
from scenes.kit.panels import recess
from scenes.kit.skin import LAPIS
from scenes.stack.context import Context
from scenes.stack.dialogs import TALL_WIDTH, Dialog

_SIGNS = "/\\:._'&!~"


class _CasedKeyboard(OnScreenKeyboard):
    """Types capitals or small letters as it is told, since a path may need either."""

    capitals = True

    def _in_case(self, key: str) -> str:
        return key if self.capitals else key.lower()


class TextDialog(Dialog):
    """`accept` is given the text. If it raises, the dialog stays and says why."""

    size = (1500, 1056)
    tall_size = (TALL_WIDTH, 1300)
    is_form = False
    keyboard: _CasedKeyboard

    def __init__(
        self, context: Context, topic: str, text: str, longest: int, accept: Callable[[str], object]
    ) -> None:
        super().__init__(context, LAPIS, partial(say, f"kiosk.setting.{topic}.name"))
        self._topic, self._accept = topic, accept
        self.keyboard = _CasedKeyboard(self.refuse, longest)
        self.keyboard.keys = text
        self.keyboard.hangul &= topic in ("event", "player")

    @property
    def _bands(self) -> tuple[FRect, FRect, FRect]:
        """The places of the text, the signs and the letters."""
        field, rest = split_top(self.body, 260 if self.is_tall else 170, 14)
        return field, *split_top(rest, 88, 10)

    def controls(self) -> Iterator[Widget]:
        _, signs, keys = self._bands
        case, *rects, clear = side_by_side(signs, len(_SIGNS) + 2, 10)
        style = Style.CHOSEN if self.keyboard.capitals else Style.PLAIN
        yield Button("case", case, self._toggle_case, icon="shift", style=style)
        for sign, rect in zip(_SIGNS, rects, strict=True):
            yield Button(f"key-{sign}", rect, partial(self.keyboard.type, sign), sign)
        yield Button("clear", clear, self._clear, icon="bin")
        yield from self.keyboard.controls(keys)
        cancel, done = side_by_side(self.footer, 2, 24)
        yield Button("cancel", cancel, self.back, say("button.back"), "back")
        yield Button("save", done, self._finish, say("keyboard.done"), "confirm", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        field, typed = self._bands[0], self.keyboard.text
        canvas.draw(recess(self.skin, field.size, GOLD), field.center)
        text = f"{typed}|" if typed else say(f"kiosk.setting.{self._topic}.about")
        size, colour = 56 if len(text) < 40 and typed else 32, TEXT if typed else self.skin.soft
        lines = paragraph(text, size, field.width - 48, colour, True, field.height - 12, Face.BOLD)
        canvas.draw(lines, field.center)

    def draw_above(self, canvas: Canvas) -> None:
        self.keyboard.draw_letters(canvas, self._bands[2])

    def _toggle_case(self) -> None:
        self.keyboard.capitals = not self.keyboard.capitals

    def _clear(self) -> None:
        self.keyboard.keys = ""

    def _finish(self) -> None:
        try:
            self._accept(self.keyboard.text.strip())
        except SandglassError as error:
            self.refuse(str(error))
        else:
            if self.is_top:
                self.close()
