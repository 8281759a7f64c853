"""The nodes that show a `TypedText`: its field, and its pad of keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Unpack

from pygame import FRect

from game.base.base32 import ALPHABET
from game.base.text import say
from scenes import theme
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import words
from scenes.draw.pictures import Size
from scenes.kit.panels import box
from scenes.kit.typed_text import Case, CodeText, NameText, TypedText
from scenes.theme import Gap, Height, IconSize, TypeSize
from scenes.ui.boxes import Recess
from scenes.ui.buttons import Button
from scenes.ui.images import Image
from scenes.ui.lines import Row
from scenes.ui.node import Align, LayoutContext, Node, Options
from scenes.ui.text import Paragraph, Text

_DIGITS = "1234567890"
_KEY_SIZE = 116, 100
_WIDE_KEY = 1.5  # in letter keys
_LONGEST_LINE = 24  # characters; a longer text wraps, in smaller letters
_CARET = box((4, TypeSize.TITLE), 2, theme.ENERGY)
_DOT = box((IconSize.SMALL, IconSize.SMALL), IconSize.SMALL / 2, theme.GOLD)


def typed_field(typed: TypedText, placeholder: str = "", is_hidden: bool = False) -> Node:
    """Return the text so far with a caret, or a dim placeholder while there is none."""
    text, shown = typed.text, Node()
    if not text:
        shown = Paragraph(placeholder, TypeSize.PROMPT, theme.MUTED, align=Align.CENTRE)
    elif is_hidden:
        shown = Row(*(Image(_DOT) for _ in text), gap=Gap.TIGHT)
    elif len(text) > _LONGEST_LINE:
        shown = Paragraph(text, TypeSize.BODY, face=Typeface.BOLD, align=Align.CENTRE)
    else:
        shown = Text(text, TypeSize.TITLE, face=Typeface.BOLD)
    room = None
    if isinstance(typed, NameText):
        room = Text(say("keyboard.room", used=len(text), most=typed.longest), colour=theme.MUTED)
    line = Row(
        shown,
        Image(_CARET) if typed.has_caret and (text or not placeholder) else None,
        gap=Gap.TIGHT,
        pack=Align.CENTRE,
        grow=1,
    )
    return Recess(
        Row(line, room), rim=theme.GOLD, height=Height.LIST_ROW + Gap.WIDE, anchor="typed-field"
    )


def key_pad(typed: TypedText, **options: Unpack[Options]) -> Node:
    """Return the keys that can type the text. A letter's button is named `key-LETTER`."""
    erase = Button("erase", "", typed.erase, "erase")
    clear = Button("clear", "", typed.clear, "bin")
    if isinstance(typed, NameText):
        return _KeyPad(_name_keys(typed, erase, clear), **options)
    if isinstance(typed, CodeText):
        *rows, last = (
            _letters(ALPHABET[at : at + 10], typed) for at in range(0, len(ALPHABET), 10)
        )
        return _KeyPad([*rows, [*last, _Key(clear, 4), _Key(erase, 4)]], **options)
    rows = [_letters(digits, typed) for digits in ("123", "456", "789")]
    return _KeyPad([*rows, [_Key(erase), *_letters("0", typed), _Key(clear)]], **options)


class _Key(NamedTuple):
    button: Button
    span: float = 1  # its width, in letter keys


def _name_keys(name: NameText, erase: Button, clear: Button) -> list[list[_Key]]:
    def switch(key: str, is_on: bool, action: Callable[[], None], label: str = "") -> Button:
        return Button(key, label, action, "" if label else "shift", chosen=is_on)

    *rows, low = (_letters(row, name, name.in_case) for row in (_DIGITS, *name.letter_rows))
    if name.hangul:
        low.insert(0, _Key(switch("shift", name.shift, name.toggle_shift), _WIDE_KEY))
    latin, hangul = (
        switch(script, name.hangul == on, partial(name.use_script, on), say(f"keyboard.{script}"))
        for script, on in (("latin", False), ("hangul", True))
    )
    space = Button("space", say("keyboard.space"), partial(name.type, " "))
    last = [_Key(latin, _WIDE_KEY), _Key(hangul, _WIDE_KEY), _Key(space, 10 - 2 * _WIDE_KEY)]
    extras = _letters(name.signs, name)
    if name.case is Case.FREE:
        extras = [_Key(switch("case", name.capitals, name.toggle_case)), *extras, _Key(clear)]
    return [*([extras] if extras else []), *rows, [*low, _Key(erase, _WIDE_KEY)], last]


def _letters(keys: str, typed: TypedText, in_case: Callable[[str], str] = str) -> list[_Key]:
    return [_Key(_Letter(key, in_case(key), typed)) for key in keys]


class _Letter(Button):
    """A key whose letter is larger than a label, since a jamo fills only half its square."""

    def __init__(self, key: str, letter: str, typed: TypedText) -> None:
        super().__init__(f"key-{key}", "", partial(typed.type, letter))
        size = TypeSize.FIGURE if letter.isascii() else TypeSize.HEADING
        self._letter = words(letter, size, theme.TEXT, Typeface.BOLD)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.draw(self._letter, self.rect.move(0, -2).center)


class _KeyPad(Node):
    """Centred rows of keys, in which every letter key has the same size."""

    def __init__(self, rows: Sequence[Sequence[_Key]], **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self.children = [key.button for row in rows for key in row]
        self._rows = rows
        self._columns = max(map(_span, rows))

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        width, height = (max(side, context.form.least_target) + Gap.TIGHT for side in _KEY_SIZE)
        return self._columns * width - Gap.TIGHT, len(self._rows) * height - Gap.TIGHT

    def arrange(self, context: LayoutContext) -> None:
        across = (self.rect.width + Gap.TIGHT) / self._columns
        down = (self.rect.height + Gap.TIGHT) / len(self._rows)
        for index, row in enumerate(self._rows):
            x = self.rect.x + (self._columns - _span(row)) / 2 * across
            for button, span in row:
                size = span * across - Gap.TIGHT, down - Gap.TIGHT
                button.place(FRect((x, self.rect.y + index * down), size), context)
                x += span * across


def _span(row: Sequence[_Key]) -> float:
    return sum(key.span for key in row)
