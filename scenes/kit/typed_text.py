"""Filters typed and pasted text, so that a name holds only letters that the game can draw."""

import unicodedata
from collections.abc import Callable

from game.base.text import say
from scenes.draw.fonts import can_show


def showable(text: str, refuse: Callable[[str], None]) -> str:
    """Return the text without line breaks and letters that no font has. `refuse` is told why."""
    composed = unicodedata.normalize("NFC", text)  # macOS copies Hangul and accents decomposed
    letters = [" " if unicodedata.category(letter) == "Zs" else letter for letter in composed]
    if refused := [letter for letter in letters if not can_show(letter)]:
        refuse(say("entry.one_line" if refused[0].isspace() else "entry.no_font"))
    return "".join(filter(can_show, letters))
