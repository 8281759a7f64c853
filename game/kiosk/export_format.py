"""The columns of an export, and reading one as it was written or as a spreadsheet saved it."""

import re
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from game.base.errors import DataError, naming_file
from game.base.text import say
from game.kiosk.events import read_id, written_id
from game.kiosk.modes import ranked_modes
from game.kiosk.names import LONGEST_NAME
from game.kiosk.prizes import PrizeState
from game.kiosk.score import LONGEST_RUN_SECONDS, MOST_POINTS, UNIX_TIMES, Score, ScoreRow
from game.levels import one_line
from game.levels.sheet import SheetRow, read_rows

FORMAT = 2
_FIRST_COLUMNS = ("mode", "name", "points", "earned", "id", "format")
COLUMNS = (*_FIRST_COLUMNS, "code", "rank", "prize", "started", "event", "changed", "replaces")
_MOST_MEGABYTES = 32
_MOST_ROWS = 1_000_000
# The letter keeps a spreadsheet from rounding an id that happens to be all digits.
_ID = re.compile("s[0-7][0-9a-f]{15}")
_CHANGE = re.compile(r"|removed|renamed (\d{1,12})")


class ExportLine(NamedTuple):
    row: ScoreRow
    event: int | None = None  # format 1 does not say
    prize: PrizeState | None = None
    replaces: int | None = None  # the score of the absent winner whose prize this was


def written_score_id(key: int) -> str:
    return f"s{key:016x}"


def cells(line: ExportLine, rank: int | None = None) -> list[str]:
    row, score = line.row, line.row.score
    # Only a letter is a safe start for a name: `=1+1` would be a formula, and `007` a number.
    name = score.name if not score.name or score.name[0].isalpha() else f"'{score.name}"
    # A code such as `012345` or `12E345` would be taken for a number, too.
    code = f"'{score.code}" if re.fullmatch(r"\d+(E\d+)?", score.code) else score.code
    return [
        score.mode,
        name,
        "" if row.removed else str(score.points),
        score.earned.isoformat(),
        written_score_id(score.id),
        str(FORMAT),
        "" if row.removed else code,
        str(rank or ""),
        line.prize or "",
        score.started.isoformat(),
        "" if line.event is None else written_id(line.event),
        "removed" if row.removed else f"renamed {row.renamed}" if row.renamed else "",
        "" if line.replaces is None else written_score_id(line.replaces),
    ]


def read_export(path: Path) -> list[ExportLine]:
    with naming_file(path):
        return [_line(row) for row in read_rows(path, _FIRST_COLUMNS, _MOST_MEGABYTES, _MOST_ROWS)]


def _line(row: SheetRow) -> ExportLine:
    if row.integer_or_text("format") not in range(1, FORMAT + 1):
        _score(row, is_removed=False)  # a row whose cells have shifted is named by the first
        raise _bad_cell(row, "format", known=FORMAT)
    if not (change := _CHANGE.fullmatch(_optional(row, "changed"))):
        raise _bad_cell(row, "changed")
    is_removed = change[0] == "removed"
    stored = ScoreRow.of(_score(row, is_removed))
    event, prize = _optional(row, "event"), _optional(row, "prize")
    if event and read_id(event) is None:
        raise _bad_cell(row, "event")
    if prize and prize not in list(PrizeState):
        raise _bad_cell(row, "prize", options=", ".join(PrizeState))
    if (absent := _optional(row, "replaces")) and not _ID.fullmatch(absent):
        raise _bad_cell(row, "replaces")
    replaces = int(absent[1:], 16) if absent else None
    stored = stored._replace(renamed=int(change[1] or 0), removed=int(is_removed))
    return ExportLine(stored, read_id(event), PrizeState(prize) if prize else None, replaces)


def _score(row: SheetRow, is_removed: bool) -> Score:
    if (mode := row.text("mode").lower()) not in ranked_modes():
        raise _bad_cell(row, "mode", options=", ".join(ranked_modes()))
    name = "" if is_removed else one_line(row.text("name").removeprefix("'"))
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise _bad_cell(row, "name", most=LONGEST_NAME)
    points = 0 if is_removed else row.integer_or_text("points")
    if isinstance(points, str) or not 0 <= points <= MOST_POINTS:
        raise _bad_cell(row, "points", most=MOST_POINTS)
    earned = _time(row, "earned")
    length = earned - _time(row, "started") if _optional(row, "started") else timedelta()
    if not 0 <= (seconds := int(length.total_seconds())) <= LONGEST_RUN_SECONDS:
        raise _bad_cell(row, "started")
    if not _ID.fullmatch(score_id := row.text("id").lower()):
        raise _bad_cell(row, "id")
    return Score(int(score_id[1:], 16), mode, points, name, earned, seconds)


def _time(row: SheetRow, column: str) -> datetime:
    try:
        time = datetime.fromisoformat(row.text(column))
        if time.tzinfo and int(time.timestamp()) in UNIX_TIMES:
            return time.replace(microsecond=0)
    except ValueError:
        pass
    raise _bad_cell(row, column)


def _optional(row: SheetRow, column: str) -> str:
    return row.text(column).lower() if column in row.header else ""


def _bad_cell(row: SheetRow, column: str, **values: object) -> DataError:
    wanted = say(f"kiosk.merge.wanted.{column}", **values)
    found = one_line(row.text(column))[:40]
    return DataError("kiosk.merge.cell", line=row.number, column=column, found=found, wanted=wanted)
