"""Spells a number in Crockford's base 32, with three more characters that reveal a typo."""

import unicodedata

from game.base.errors import DataError

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LONGEST_CODE = 1000  # characters, with any spaces and dashes

_BASE = len(ALPHABET)
_CHECK_ROOM = _BASE**3
# A whole code is a multiple of this prime, which no one wrong character or swap of two can keep.
_PRIME = 32749
_GROUP = 4
_LOOKALIKES = str.maketrans("OIL", "011")
_IGNORED = ("Pd", "Cf")  # Unicode's dashes, and the invisible marks that chat programs add


def spelled(number: int) -> str:
    checked, letters = number * _CHECK_ROOM + -number * _CHECK_ROOM % _PRIME, ""
    while checked:
        checked, digit = divmod(checked, _BASE)
        letters = ALPHABET[digit] + letters
    return grouped(letters)


def number_of(code: str) -> int:
    checked = 0
    for letter in letters_of(code):
        checked = checked * _BASE + ALPHABET.index(letter)
    if checked % _PRIME or checked < _CHECK_ROOM:
        raise DataError("code.typo")
    return checked // _CHECK_ROOM


def letters_of(typed: str) -> str:
    """Return typed or pasted text in the alphabet, or raise `DataError` for a foreign character."""
    if len(typed) > LONGEST_CODE:
        raise DataError("code.too_long", most=LONGEST_CODE)
    letters = ""
    for each in unicodedata.normalize("NFKC", typed):
        if each.isspace() or each == "\N{MINUS SIGN}" or unicodedata.category(each) in _IGNORED:
            continue
        letter = each.upper().translate(_LOOKALIKES)
        if len(letter) > 1 or letter not in ALPHABET:
            raise DataError("code.foreign", letter=each if each.isprintable() else ascii(each))
        letters += letter
    return letters


def grouped(letters: str) -> str:
    return "-".join(letters[start : start + _GROUP] for start in range(0, len(letters), _GROUP))
