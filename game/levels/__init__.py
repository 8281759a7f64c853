"""Reads the Tiled maps and the sheets in a levels folder."""

import re
import unicodedata
from decimal import Decimal

from game.base.errors import DataError
from game.base.reading import Parsed

FORMAT = 1


def check_format(node: Parsed) -> None:
    if (found := node.integer()) != FORMAT:
        raise DataError("data.unknown_format", found=found, known=FORMAT)


def integer_or_text(text: str) -> int | str:
    """Return the whole number in a cell or a property, or else its text.

    A spreadsheet may show 3 as 3,00 or 3.00E+00. Three decimals could be thousands, and 1.24E+04
    has lost digits, so both stay text.
    """
    pattern = r"[+-]?\d{1,18}([.,](\d\d?|0{4,18})|([.,]\d{1,18})?[eE][+-]?\d\d?)?"
    if re.fullmatch(pattern, text.strip()):
        value = Decimal(text.strip().replace(",", "."))
        if value == int(value) and int(value.as_tuple().exponent) <= 0:
            return int(value)
    return text


def one_line(text: str) -> str:
    """Return text with single spaces in place of control characters and line breaks."""
    spaced = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", unicodedata.normalize("NFC", text))
    return " ".join(spaced.split())


def short_line(text: str, place: str, longest: int) -> str:
    """Return a map's text as one line, or raise `DataError` with its `place` if it is too long."""
    if len(text) > longest:
        raise DataError("levels.long_name", place=place, most=longest)
    return one_line(text)
