"""Spells a number in Crockford's base 32, with three more characters that reveal a typo."""

from game.base.base32 import BASE, decode, encode, letters_of
from game.base.errors import DataError

_CHECK_ROOM = BASE**3
# A whole code is a multiple of this prime, which no one wrong character or swap of two can keep.
_PRIME = 32749
_GROUP = 4


def spelled(number: int) -> str:
    return grouped(encode(number * _CHECK_ROOM + -number * _CHECK_ROOM % _PRIME))


def number_of(code: str) -> int:
    checked = decode(letters_of(code))
    if checked % _PRIME or checked < _CHECK_ROOM:
        raise DataError("code.typo")
    return checked // _CHECK_ROOM


def grouped(letters: str) -> str:
    return "-".join(letters[start : start + _GROUP] for start in range(0, len(letters), _GROUP))
