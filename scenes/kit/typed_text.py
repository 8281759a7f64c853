"""Text as it is typed, on a pad or a real keyboard: a name, a puzzle's code or a PIN."""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto

import pygame

from game.base.base32 import letters_of
from game.base.errors import SandglassError, errors_shown_by
from game.base.hangul import compose
from game.base.text import current_language, say
from game.puzzles.codes.spelling import grouped
from scenes.draw.fonts import can_show

LATIN_ROWS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM-")
HANGUL_ROWS = ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ")
_SHIFTED = str.maketrans("ㅂㅈㄷㄱㅅㅐㅔ", "ㅃㅉㄸㄲㅆㅒㅖ")
# What a real keyboard's letters type while the Hangul keys are shown: the jamo in the same place.
_QWERTY, _JAMO = "".join(LATIN_ROWS).rstrip("-"), "".join(HANGUL_ROWS)
_AS_JAMO = str.maketrans(_QWERTY.lower() + _QWERTY, _JAMO + _JAMO.translate(_SHIFTED))
# Unicode counts the Hangul fillers as letters and the empty Braille cell as a symbol.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
_LONGEST_PIN = 12

Refuse = Callable[[str], None]


class TypedText(ABC):
    """A pane that holds one as its `keyboard` gets the real keyboard's typing."""

    def __init__(self, refuse: Refuse, keys: str = "") -> None:
        self.keys = keys  # as they were pressed, so that erasing takes back one press
        self.composing = ""  # the unfinished text of the system's input method
        self.has_caret = True  # False while the real keyboard types on another pane's pad
        self._refuse = refuse

    @property
    def text(self) -> str:
        return self.keys

    @abstractmethod
    def checked(self, keys: str) -> str:
        """Return the keys as they are kept, or raise `SandglassError` to say why they are not."""

    def type(self, key: str) -> None:
        self._replace(self.keys + key)

    def erase(self) -> None:
        self.keys = self.keys[:-1]

    def clear(self) -> None:
        self.keys = ""

    def paste(self) -> None:
        """Replace the text with the clipboard's."""
        if copied := pygame.scrap.get_text().strip():
            self._replace(copied)
        else:
            self._refuse(say("entry.nothing_copied"))

    def take_typing(self, text: str, is_finished: bool) -> None:
        """Take what a real keyboard has typed, or what its input method has so far."""
        text = showable(text, self._refuse)
        self.composing = "" if is_finished else text
        for key in self._as_keys(text) if is_finished else "":
            self.type(key)

    def _as_keys(self, typed: str) -> str:
        return typed

    def _replace(self, keys: str) -> None:
        with errors_shown_by(self._refuse):
            self.keys = self.checked(keys)


class Case(Enum):
    """Which case the pad's Latin keys type."""

    CAPITALS = auto()
    WORDS = auto()  # a capital begins each word
    FREE = auto()  # the pad has a key that switches


class NameText(TypedText):
    """A line in Latin letters or Hangul. `signs` get a row of keys of their own."""

    def __init__(
        self,
        refuse: Refuse,
        longest: int,
        case: Case = Case.CAPITALS,
        signs: str = "",
        text: str = "",
        starts_latin: bool = False,  # also in Korean, as for a code or a path
    ) -> None:
        super().__init__(refuse, text)
        self.longest, self.case, self.signs = longest, case, signs
        self.hangul = current_language() == "ko" and not starts_latin
        self.shift = False  # for the next jamo
        self.capitals = True  # if the case is free

    @property
    def text(self) -> str:
        return (compose(self.keys) + self.composing)[: self.longest]

    @property
    def letter_rows(self) -> list[str]:
        if not self.hangul:
            return list(LATIN_ROWS)
        return [row.translate(_SHIFTED) if self.shift else row for row in HANGUL_ROWS]

    @property
    def first_key(self) -> str:
        """The name of the first letter's button."""
        return f"key-{self.letter_rows[0][0]}"

    def in_case(self, key: str) -> str:
        """Return what one of the pad's keys types just now."""
        is_within_word = self.case is Case.WORDS and self.keys[-1:].isalpha()
        return key.lower() if is_within_word or not self.capitals else key

    def checked(self, keys: str) -> str:
        keys = _checked_letters(keys)
        if len(compose(keys)) > self.longest:
            raise SandglassError("entry.full", most=self.longest)
        return keys

    def type(self, key: str) -> None:
        self.shift = False
        if key != " " or self.keys[-1:].strip():
            super().type(key)

    def use_script(self, hangul: bool) -> None:
        self.hangul, self.shift = hangul, False

    def toggle_shift(self) -> None:
        self.shift = not self.shift

    def toggle_case(self) -> None:
        self.capitals = not self.capitals

    def _as_keys(self, typed: str) -> str:
        return typed.translate(_AS_JAMO) if self.hangul else typed


class CodeText(TypedText):
    """A puzzle's code. What is typed or pasted is turned into its alphabet, or refused."""

    @property
    def text(self) -> str:
        return grouped(self.keys)

    def checked(self, keys: str) -> str:
        return letters_of(keys)


class PinText(TypedText):
    def checked(self, keys: str) -> str:
        digits = unicodedata.normalize("NFKC", keys)  # an input method may type wide digits
        if not (digits.isascii() and digits.isdigit()):
            raise SandglassError("entry.digits_only")
        return digits[:_LONGEST_PIN]


def showable(text: str, refuse: Refuse) -> str:
    """Return the text without line breaks and letters that cannot be seen. `refuse` is told why."""
    letters = _normalised(text)
    if objection := next(filter(None, map(_objection_to, letters)), None):
        refuse(str(objection))
    return "".join(letter for letter in letters if not _objection_to(letter))


class MissingLetterError(SandglassError):
    """No font of the game has a character, so the message gives its Unicode name."""

    def __init__(self, letter: str) -> None:
        name = unicodedata.name(letter, "").lower() or f"U+{ord(letter):04X}"
        super().__init__("entry.no_font", character=f"“{name}”")
        self.letter = letter

    def for_browser(self) -> SandglassError:
        """Return the error with the character itself, which a phone's own fonts can show."""
        is_visible = _is_visible(self.letter)
        return SandglassError(self.key, character=f"“{self.letter}”") if is_visible else self


def checked_name(name: str) -> str:
    """Return a whole name as it is kept, or raise `SandglassError` if it cannot be shown."""
    if name and not any(_is_visible(letter) for letter in name):
        raise SandglassError("entry.invisible")
    return _checked_letters(name)


def _checked_letters(text: str) -> str:
    letters = _normalised(text)
    if objection := next(filter(None, map(_objection_to, letters)), None):
        raise objection
    return letters


def _normalised(text: str) -> str:
    composed = unicodedata.normalize("NFC", text)  # macOS copies Hangul and accents decomposed
    return "".join(" " if unicodedata.category(each) == "Zs" else each for each in composed)


def _is_visible(letter: str) -> bool:
    """Whether a character shows by itself, unlike a space, a control or a combining mark."""
    return unicodedata.category(letter)[0] in "LNPS" and letter not in _BLANKS


def _objection_to(letter: str) -> SandglassError | None:
    if can_show(letter) and letter not in _BLANKS:
        return None
    if letter.isspace():
        return SandglassError("entry.one_line")
    return MissingLetterError(letter)
