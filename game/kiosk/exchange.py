"""Scores as CSV: for spreadsheets, and for other kiosks."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

from game.base.errors import DataError, naming_file
from game.base.files import write_atomically
from game.base.parsing import decode_saved
from game.kiosk.modes import Mode
from game.kiosk.names import LONGEST_NAME
from game.kiosk.scores import Score, Scores

FORMAT = 1
_COLUMNS = ("mode", "name", "points", "earned", "id", "format")
_MOST_MEGABYTES = 32
_BYTE_ORDER_MARK = "\ufeff"  # without it Excel takes UTF-8 for the system's old encoding
# The letter keeps a spreadsheet from rounding an id that happens to be all digits.
_ID = re.compile("s[0-7][0-9a-f]{15}")
_YEARS = range(1971, 3000)


def export(scores: Scores, path: Path) -> int:
    """Write the current event, and say how many scores it has."""
    rows = scores.everything()
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_COLUMNS)
    writer.writerows(
        (s.mode, _guarded(s.name), s.points, s.earned.isoformat(), f"s{s.id:016x}", FORMAT)
        for s in rows
    )
    with naming_file(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _BYTE_ORDER_MARK + text.getvalue())
    return len(rows)


def merge(scores: Scores, paths: Iterable[Path]) -> int:
    """Add exports to the current event, all or none, and say how many scores were new."""
    found = [score for path in paths for score in read_export(path)]
    before = scores.total()
    if not scores.store(found):
        raise DataError("unsaved.scores", cause=scores.trouble)
    return scores.total() - before


def read_export(path: Path) -> list[Score]:
    """As it was written, or as a spreadsheet saved it again."""
    with naming_file(path):
        with path.open("rb") as file:
            content = file.read((_MOST_MEGABYTES << 20) + 1)
        if len(content) > _MOST_MEGABYTES << 20:
            raise DataError("data.too_large", megabytes=_MOST_MEGABYTES)
        text = decode_saved(content)
        delimiter = max(",;\t", key=text.partition("\n")[0].count)
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        try:
            header = [cell.strip().lower() for cell in next(reader, [])]
            if any(header.count(column) != 1 for column in _COLUMNS):
                raise DataError("kiosk.merge.header", columns=", ".join(_COLUMNS))
            return [_score(header, row, reader.line_num) for row in reader if any(row)]
        except csv.Error as error:
            raise DataError("data.unreadable", cause=error) from error


def _guarded(name: str) -> str:
    """Only a letter is a safe start: `=1+1` would be a formula, and `007` a number."""
    return name if not name or name[0].isalpha() else f"'{name}"


def _score(header: Sequence[str], row: Sequence[str], line: int) -> Score:
    cells = dict.fromkeys(_COLUMNS, "") | dict(zip(header, row, strict=False))
    name, earned = cells["name"].removeprefix("'"), _moment(cells["earned"])
    soundness = {
        "format": cells["format"] == str(FORMAT),
        "mode": cells["mode"] in list(Mode),
        "name": len(name) <= LONGEST_NAME and name.isprintable(),
        "points": re.fullmatch("[0-9]{1,9}", cells["points"]),
        "earned": earned,
        "id": _ID.fullmatch(cells["id"]),
    }
    for column, sound in soundness.items():
        if not sound:
            raise DataError("kiosk.merge.cell", line=line, column=column, found=cells[column][:40])
    assert earned
    return Score(int(cells["id"][1:], 16), Mode(cells["mode"]), int(cells["points"]), name, earned)


def _moment(text: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    return moment if moment.tzinfo and moment.year in _YEARS else None
