"""Reads a CSV file as spreadsheets save it: any usual separator, with titles and empty rows."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from game.base.errors import DataError
from game.base.parsing import decode_text
from game.base.reading import MAX_FILE_MEGABYTES, read_bytes
from game.base.text import say
from game.levels import integer_or_text

MOST_ROWS = 10_000
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20  # rows that are not empty
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_INVISIBLE = "\ufeff\u200b\x1a"
# Such as 2,400 or 2 400 or 2.400,00. The decimal mark differs from the one between the groups.
_GROUPED_NUMBER = re.compile(r"([1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3}){0,4})(?:(?!\2)[.,]0+)?")

_Line = tuple[int, list[str]]  # its number in the file, and its cells


@dataclass(frozen=True, slots=True)
class SheetRow:
    number: int
    header: Sequence[str]
    cells: Sequence[str]
    separator: str

    @property
    def place(self) -> str:
        return say("levels.line", number=self.number)

    def text(self, column: str) -> str:
        """Return a cell without the spaces around it, or "" if the row ends before it."""
        index = self.header.index(column)
        return self.cells[index] if index < len(self.cells) else ""

    def integer_or_text(self, column: str) -> int | str:
        """Return a cell's whole number, or else its text. Raise if it could be two numbers."""
        cell = self.text(column)
        # Sheets that are separated by semicolons come from places with a decimal comma.
        decimal_marks = ".," if self.separator == ";" else "."
        if re.fullmatch(rf"[1-9]\d{{0,2}}[{decimal_marks}]000", cell):
            small = int(cell[:-4])
            place = f"{self.place}.{column}"
            raise DataError(
                "levels.ambiguous_number", place=place, found=cell, small=small, large=small * 1000
            )
        if grouped := _GROUPED_NUMBER.fullmatch(cell):
            return int(re.sub(r"\D", "", grouped[1]))
        return integer_or_text(cell)

    def check_width(self) -> None:
        """Refuse a row with a cell too many or too few, which may have shifted the others."""
        width = len(self.header)
        if len(self.cells) < width or any(self.cells[width:]):
            raise DataError("data.wrong_length", place=self.place, count=width)


def read_rows(
    path: Path,
    columns: Sequence[str],
    megabytes: int = MAX_FILE_MEGABYTES,
    most_rows: int = MOST_ROWS,
) -> list[SheetRow]:
    """Return the rows beneath the header, which is the first row that names all the columns."""
    content = read_bytes(path, megabytes)
    if content.startswith(_WORKBOOK_SIGNATURES):
        raise DataError("levels.workbook")
    text = decode_text(content)
    if not text.strip():
        raise DataError("data.empty")
    if max(text.count("\n"), text.count("\r")) > most_rows:
        raise DataError("levels.many_rows", most=most_rows)
    separator, start, header = _find_header(text, columns)
    lines = [line for line in _lines(text, separator) if line[0] > start]
    for number, cells in lines:
        if any("\n" in cell and cell.count(separator) >= len(columns) - 1 for cell in cells):
            raise DataError("levels.open_quote", number=number)
    return [
        SheetRow(number, header, cells, separator)
        for number, cells in lines
        if _as_header(cells) != header  # files that were pasted together repeat it
    ]


def _find_header(text: str, columns: Sequence[str]) -> tuple[str, int, list[str]]:
    """Return the separator, the header's line number and its column names."""
    candidates = []
    for separator in _SEPARATORS:
        for number, cells in islice(_lines(text, separator), _HEADER_WITHIN):
            candidates.append((separator, number, _as_header(cells)))
    best = max(candidates, key=lambda each: len({*columns} & {*each[2]}), default=(",", 1, []))
    if wrong := [column for column in columns if best[2].count(column) != 1]:
        raise DataError("levels.header", number=best[1], columns=", ".join(wrong))
    return best


def _as_header(cells: list[str]) -> list[str]:
    names = [cell.lower() for cell in cells]
    while not names[-1]:
        names.pop()
    return names


def _lines(text: str, separator: str) -> Iterator[_Line]:
    """Yield the rows that are not empty, with their cells trimmed."""
    source = io.StringIO(text, newline=None)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if any(trimmed := [cell.strip().strip(_INVISIBLE).strip() for cell in cells]):
                yield number, trimmed
            number = reader.line_num + 1
    except csv.Error as error:
        raise DataError(
            "levels.at", place=say("levels.line", number=number), cause=error
        ) from error
