"""The pad for a name, placed by hand."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.base.text import say
from scenes import theme
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import words
from scenes.kit import controls
from scenes.kit.controls import Style
from scenes.kit.panels import box, recess
from scenes.kit.skin import Skin
from scenes.kit.typed_text import LATIN_ROWS, Case, NameText

_DIGITS = "1234567890"


class OnScreenKeyboard(NameText):
    """A name with a pad that is placed by hand, for screens that have no tree yet."""

    def __init__(
        self, refuse: Callable[[str], None], longest: int, capitals_only: bool = True
    ) -> None:
        super().__init__(refuse, longest, Case.CAPITALS if capitals_only else Case.WORDS)

    def _in_case(self, key: str) -> str:
        return self.in_case(key)

    def controls(self, area: FRect) -> Iterator[controls.Control]:
        for key, rect in self._letters(area).items():
            yield controls.Button(f"key-{key}", rect, partial(self.type, self._in_case(key)))
        *_, low, last = controls.stacked(area, 5, 10)
        wide = (area.width + 10) * 0.15 - 10
        erase = FRect(low.right - wide, low.y, wide, low.height)
        yield controls.Button("erase", erase, self.erase, icon="erase")
        if self.hangul:
            style = Style.CHOSEN if self.shift else Style.PLAIN
            shift = FRect(low.topleft, erase.size)
            yield controls.Button("shift", shift, self.toggle_shift, icon="shift", style=style)
        for index, script in enumerate(("latin", "hangul")):
            rect = FRect(last.x + index * (wide + 10), last.y, wide, last.height)
            label, use = say(f"keyboard.{script}"), partial(self.use_script, bool(index))
            yield controls.choice(script, rect, label, self.hangul == index, use)
        left = last.x + 2 * (wide + 10)
        space = FRect(left, last.y, last.right - left, last.height)
        yield controls.Button("space", space, partial(self.type, " "), say("keyboard.space"))

    def draw_letters(self, canvas: Canvas, area: FRect) -> None:
        """Draw the keys' letters, larger than labels, since a jamo fills only half its square."""
        for key, rect in self._letters(area).items():
            size = 48 if key.isascii() else 60
            letter = words(self._in_case(key), size, theme.TEXT, Face.BOLD)
            canvas.draw(letter, (rect.centerx, rect.centery - 2))

    def draw_field(
        self, canvas: Canvas, skin: Skin, field: FRect, now: float, placeholder: str = ""
    ) -> None:
        """Draw the text so far with a blinking caret, or a dim placeholder while there is none."""
        canvas.draw(recess(skin, field.size, theme.GOLD), field.center)
        name = words(self.text or placeholder, 84, theme.TEXT, Face.BOLD, field.width - 300)
        place = canvas.draw(name, field.center, alpha=1 if self.text else 0.3)
        if now % 1.2 < 0.7:
            canvas.draw(box((5, 88), 2, theme.ENERGY), (place.right + 8, field.centery))
        room = words(say("keyboard.room", used=len(self.text), most=self.longest), 26, skin.soft)
        canvas.draw(room, (field.right - 24, field.bottom - 32), "right")

    def _letters(self, area: FRect) -> dict[str, FRect]:
        width = (area.width + 10) / len(_DIGITS) - 10
        rects: dict[str, FRect] = {}
        lines = (_DIGITS, *self.letter_rows)
        for line, band in zip(lines, controls.stacked(area, 5, 10), strict=False):
            keys = line
            # The extra Latin key takes the place of Shift.
            band.x -= (width + 10) / 2 * (line == LATIN_ROWS[-1])
            rects.update(zip(keys, controls.centred_row(band, len(keys), width, 10), strict=True))
        return rects
