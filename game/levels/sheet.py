"""A table as spreadsheets save it: any usual separator, with titles and empty rows."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from game.base.errors import DataError
from game.base.parsing import read_saved_text
from game.base.text import say

MOST_ROWS = 10_000
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20  # rows that are not empty
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_Line = tuple[int, list[str]]


@dataclass(frozen=True)
class Row:
    number: int
    header: Sequence[str]
    cells: Sequence[str]

    @property
    def place(self) -> str:
        return say("levels.line", number=self.number)

    def by_column(self) -> dict[str, str]:
        """A cell too many or too few may have shifted the others, so neither is let through."""
        width = len(self.header)
        if len(self.cells) < width or any(self.cells[width:]):
            raise DataError("data.wrong_length", place=self.place, count=width)
        return dict(zip(self.header, self.cells, strict=False))


def read_rows(path: Path, columns: Sequence[str]) -> list[Row]:
    """The rows beneath the first one that names all the columns."""
    with path.open("rb") as file:
        if file.read(4) in _WORKBOOKS:
            raise DataError("levels.workbook")
    text = read_saved_text(path)
    if not text.strip():
        raise DataError("data.empty")
    if len(text.splitlines()) > MOST_ROWS:
        raise DataError("levels.many_rows", most=MOST_ROWS)
    separator, start, header = _find_header(text, columns)
    lines = [line for line in _lines(text, separator) if line[0] > start]
    for number, cells in lines:
        if any("\n" in cell and cell.count(separator) >= len(columns) - 1 for cell in cells):
            raise DataError("levels.open_quote", number=number)
    return [Row(number, header, cells) for number, cells in lines if _as_header(cells) != header]


def _find_header(text: str, columns: Sequence[str]) -> tuple[str, int, list[str]]:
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
    source = io.StringIO(text, newline=None)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if any(cleaned := [cell.strip().strip("\ufeff\u200b\x1a") for cell in cells]):
                yield number, cleaned
            number = reader.line_num + 1
    except csv.Error as error:
        raise DataError(
            "levels.at", place=say("levels.line", number=number), cause=error
        ) from error
