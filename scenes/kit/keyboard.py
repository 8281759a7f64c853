"""The on-screen keyboard for a name, in Latin letters or Hangul."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Event, FRect

from game.base.hangul import compose
from game.base.text import current_language, say
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, words
from scenes.kit.controls import Button, Control, Style, centred_row, choice, stacked
from scenes.kit.panels import box, recess
from scenes.kit.skin import ENERGY, Skin
from scenes.kit.typed_text import showable

_DIGITS = "1234567890"
_LATIN = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM-")
_HANGUL = ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ")
_SHIFTED = str.maketrans("ㅂㅈㄷㄱㅅㅐㅔ", "ㅃㅉㄸㄲㅆㅒㅖ")
_GAP = 10
# What a real keyboard's letters type while the Hangul keys are shown: the jamo in the same place.
_QWERTY, _JAMO = "".join(_LATIN).rstrip("-"), "".join(_HANGUL)
_AS_JAMO = str.maketrans(_QWERTY.lower() + _QWERTY, _JAMO + _JAMO.translate(_SHIFTED))


class OnScreenKeyboard:
    """Holds a name as it is typed, on its own keys or on a real keyboard.

    Unless it types `capitals_only`, its Latin keys begin each word with a capital.
    """

    def __init__(
        self, refuse: Callable[[str], None], longest: int, capitals_only: bool = True
    ) -> None:
        self.keys = ""  # as they were pressed, before jamo are joined into syllables
        self.composing = ""  # the unfinished text of the system's input method
        self.hangul = current_language() == "ko"
        self._shift = False
        self._refuse = refuse
        self._longest = longest
        self._capitals_only = capitals_only

    @property
    def text(self) -> str:
        return (compose(self.keys) + self.composing)[: self._longest]

    @property
    def first_key(self) -> str:
        """The name of the first letter's button."""
        return f"key-{(_HANGUL if self.hangul else _LATIN)[0][0]}"

    def type(self, key: str) -> None:
        self._shift = False
        if len(compose(self.keys + key)) > self._longest:
            self._refuse(say("entry.full", most=self._longest))
        elif key != " " or self.keys[-1:].strip():
            self.keys += key

    def erase(self) -> None:
        self.keys = self.keys[:-1]

    def handle(self, event: Event) -> None:
        """Take a real keyboard's `TEXTINPUT`, `TEXTEDITING` or Backspace."""
        if event.type == pygame.TEXTEDITING:
            self.composing = showable(event.text, self._refuse)
        elif event.type == pygame.TEXTINPUT:
            self.composing, text = "", showable(event.text, self._refuse)
            for key in text.translate(_AS_JAMO) if self.hangul else text:
                self.type(key)
        elif event.key == pygame.K_BACKSPACE and not self.composing:
            self.erase()

    def controls(self, area: FRect) -> Iterator[Control]:
        for key, rect in self._letters(area).items():
            yield Button(f"key-{key}", rect, partial(self.type, self._in_case(key)))
        *_, low, last = stacked(area, 5, _GAP)
        wide = (area.width + _GAP) * 0.15 - _GAP
        erase = FRect(low.right - wide, low.y, wide, low.height)
        yield Button("erase", erase, self.erase, icon="erase")
        if self.hangul:
            style = Style.CHOSEN if self._shift else Style.PLAIN
            shift = FRect(low.topleft, erase.size)
            yield Button("shift", shift, self._toggle_shift, icon="shift", style=style)
        for index, script in enumerate(("latin", "hangul")):
            rect = FRect(last.x + index * (wide + _GAP), last.y, wide, last.height)
            label, use = say(f"keyboard.{script}"), partial(self._use, bool(index))
            yield choice(script, rect, label, self.hangul == index, use)
        left = last.x + 2 * (wide + _GAP)
        space = FRect(left, last.y, last.right - left, last.height)
        yield Button("space", space, partial(self.type, " "), say("keyboard.space"))

    def draw_letters(self, canvas: Canvas, area: FRect) -> None:
        """Draw the keys' letters, larger than labels, since a jamo fills only half its square."""
        for key, rect in self._letters(area).items():
            size = 48 if key.isascii() else 60
            letter = words(self._in_case(key), size, TEXT, Face.BOLD)
            canvas.draw(letter, (rect.centerx, rect.centery - 2))

    def draw_field(
        self, canvas: Canvas, skin: Skin, field: FRect, now: float, placeholder: str = ""
    ) -> None:
        """Draw the text so far with a blinking caret, or a dim placeholder while there is none."""
        canvas.draw(recess(skin, field.size, GOLD), field.center)
        name = words(self.text or placeholder, 84, TEXT, Face.BOLD, field.width - 300)
        place = canvas.draw(name, field.center, alpha=1 if self.text else 0.3)
        if now % 1.2 < 0.7:
            canvas.draw(box((5, 88), 2, ENERGY), (place.right + 8, field.centery))
        room = words(say("keyboard.room", used=len(self.text), most=self._longest), 26, skin.soft)
        canvas.draw(room, (field.right - 24, field.bottom - 32), "right")

    def _in_case(self, key: str) -> str:
        return key if self._capitals_only or not self.keys[-1:].isalpha() else key.lower()

    def _letters(self, area: FRect) -> dict[str, FRect]:
        width = (area.width + _GAP) / len(_DIGITS) - _GAP
        rects: dict[str, FRect] = {}
        lines = (_DIGITS, *(_HANGUL if self.hangul else _LATIN))
        for line, band in zip(lines, stacked(area, 5, _GAP), strict=False):
            keys = line.translate(_SHIFTED) if self._shift else line
            # The extra Latin key takes the place of Shift.
            band.x -= (width + _GAP) / 2 * (line == _LATIN[-1])
            rects.update(zip(keys, centred_row(band, len(keys), width, _GAP), strict=True))
        return rects

    def _toggle_shift(self) -> None:
        self._shift = not self._shift

    def _use(self, hangul: bool) -> None:
        self.hangul, self._shift = hangul, False
