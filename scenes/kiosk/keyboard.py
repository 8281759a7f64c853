"""The on-screen keyboard for a name, in Latin letters or Hangul."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.base.hangul import compose
from game.base.text import current_language, say
from game.kiosk.names import LONGEST_NAME
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import TEXT, words
from scenes.kit.controls import Button, Control, Style, centred_row, choice, stacked

_DIGITS = "1234567890"
_LATIN = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM-")
_HANGUL = ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ")
_SHIFTED = str.maketrans("ㅂㅈㄷㄱㅅㅐㅔ", "ㅃㅉㄸㄲㅆㅒㅖ")
_GAP = 10


class Keyboard:
    def __init__(self, refuse: Callable[[str], None]) -> None:
        self.keys = ""  # as they were pressed
        self.hangul = current_language() == "ko"
        self._shift = False
        self._refuse = refuse

    @property
    def text(self) -> str:
        return compose(self.keys)

    def type(self, key: str) -> None:
        self._shift = False
        if len(compose(self.keys + key)) > LONGEST_NAME:
            self._refuse(say("entry.full", most=LONGEST_NAME))
        elif key != " " or self.keys[-1:].strip():
            self.keys += key

    def erase(self) -> None:
        self.keys = self.keys[:-1]

    def controls(self, area: FRect) -> Iterator[Control]:
        for key, rect in self._letters(area).items():
            yield Button(f"key-{key}", rect, partial(self.type, key))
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
            label, use = say(f"kiosk.name.{script}"), partial(self._use, bool(index))
            yield choice(script, rect, label, self.hangul == index, use)
        left = last.x + 2 * (wide + _GAP)
        space = FRect(left, last.y, last.right - left, last.height)
        yield Button("space", space, partial(self.type, " "), say("kiosk.name.space"))

    def draw_letters(self, canvas: Canvas, area: FRect) -> None:
        """Larger than a button's label, since a jamo fills only half of its square."""
        for key, rect in self._letters(area).items():
            size = 48 if key.isascii() else 60
            canvas.draw(words(key, size, TEXT, Face.BOLD), (rect.centerx, rect.centery - 2))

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
