"""Crockford's base 32, in which puzzle codes and claim codes are written and typed."""

import unicodedata

from game.base.errors import DataError

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # without the letters that are mistaken for digits
BASE = len(ALPHABET)
LONGEST_CODE = 1000  # characters, with any spaces and dashes

_LOOKALIKES = str.maketrans("OIL", "011")
_IGNORED = ("Pd", "Cf")  # Unicode's dashes, and the invisible marks that chat programs add


def encode(number: int) -> str:
    letters = ""
    while number:
        number, digit = divmod(number, BASE)
        letters = ALPHABET[digit] + letters
    return letters


def decode(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * BASE + ALPHABET.index(letter)
    return number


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
