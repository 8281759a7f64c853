"""Exports scores as CSV for spreadsheets and other kiosks, and merges such files."""

import csv
import io
import itertools
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.base.errors import DataError, naming_file
from game.base.files import move, write_atomically
from game.base.text import say
from game.kiosk.modes import RANKED, Mode
from game.kiosk.names import LONGEST_NAME
from game.kiosk.score import MOST_POINTS, Score
from game.kiosk.scores import Scores
from game.levels import one_line
from game.levels.sheet import Row, read_rows

FORMAT = 1
_COLUMNS = ("mode", "name", "points", "earned", "id", "format")
_MOST_MEGABYTES = 32
_MOST_ROWS = 1_000_000
_BYTE_ORDER_MARK = "\ufeff"  # without it Excel takes UTF-8 for the system's code page
# The letter keeps a spreadsheet from rounding an id that happens to be all digits.
_ID = re.compile("s[0-7][0-9a-f]{15}")
_YEARS = range(1971, 3000)


class ExportResult(NamedTuple):
    written: int
    old_file: Path | None  # where the file that was there went, if it had to be kept


class Conflict(NamedTuple):
    """Two versions of one score that disagree. The one that was here first is kept."""

    file: Path
    kept: Score
    ignored: Score

    def __str__(self) -> str:
        kept, ignored = (", ".join(_cells(score)[:4]) for score in (self.kept, self.ignored))
        score_id = _written_id(self.kept)
        return say("kiosk.merge.conflict", file=self.file, id=score_id, kept=kept, ignored=ignored)


class MergeResult(NamedTuple):
    added: int
    renamed: int  # known scores whose missing or damaged name was filled in
    conflicts: Sequence[Conflict]

    def __str__(self) -> str:
        others = {"renamed": self.renamed, "conflicts": len(self.conflicts)}
        counts = {"done": self.added} | {key: count for key, count in others.items() if count}
        return ". ".join(say(f"kiosk.merge.{key}", count=count) for key, count in counts.items())


def export(scores: Scores, path: Path) -> ExportResult:
    """Write the current event. A file at `path` that holds anything more is kept beside it."""
    current = scores.all_scores()
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_COLUMNS, *map(_cells, current)])
    with naming_file(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        old_file = _move_aside(path) if _holds_more(path, current) else None
        try:
            write_atomically(path, _BYTE_ORDER_MARK + text.getvalue())
        except OSError:
            if old_file:
                move(old_file, path)
            raise
    return ExportResult(len(current), old_file)


def merge(scores: Scores, paths: Iterable[Path]) -> MergeResult:
    """Add exports to the current event. If one has a fault, nothing is added."""
    stored, settled = scores.by_id(), scores.removed_ids() | scores.renamed_ids()
    changed: dict[int, Score] = {}
    conflicts = []
    for path in paths:
        for score in read_export(path):
            known = changed.get(score.id) or stored.get(score.id)
            if score.id in settled or (known and _covers(known, score)):
                continue
            if known is None or _covers(score, known):
                changed[score.id] = score
            else:
                conflicts.append(Conflict(path, known, score))
    if not scores.store(changed.values()):
        raise DataError("unsaved.scores", cause=scores.write_error)
    renamed = len(changed.keys() & stored.keys())
    return MergeResult(len(changed) - renamed, renamed, list(dict.fromkeys(conflicts)))


def read_export(path: Path) -> list[Score]:
    """Read an export as it was written, or as a spreadsheet saved it again."""
    with naming_file(path):
        return [_score(row) for row in read_rows(path, _COLUMNS, _MOST_MEGABYTES, _MOST_ROWS)]


def _covers(score: Score, other: Score) -> bool:
    """Whether `other` is the same score, with the same name, no name or a damaged one.

    A spreadsheet that saves in a code page writes `?` for each letter that the page lacks.
    """
    if score._replace(name="") != other._replace(name=""):
        return False
    name, other_name = one_line(score.name), one_line(other.name)
    letters = itertools.zip_longest(name, other_name)
    return not other_name or all(ours and theirs in (ours, "?") for ours, theirs in letters)


def _holds_more(path: Path, scores: Iterable[Score]) -> bool:
    """Whether replacing a file with these scores would lose something."""
    if not path.is_file() or not path.stat().st_size:
        return False
    by_id = {score.id: score for score in scores}
    try:
        return not all(old.id in by_id and _covers(by_id[old.id], old) for old in read_export(path))
    except DataError:
        return True


def _move_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}.old-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    move(path, aside)
    return aside


def _written_id(score: Score) -> str:
    return f"s{score.id:016x}"


def _cells(score: Score) -> tuple[str, ...]:
    # Only a letter is a safe start: `=1+1` would be a formula, and `007` a number.
    name = score.name if not score.name or score.name[0].isalpha() else f"'{score.name}"
    earned = score.earned.isoformat()
    return score.mode, name, str(score.points), earned, _written_id(score), str(FORMAT)


def _score(row: Row) -> Score:
    def bad_cell(column: str, **values: object) -> DataError:
        wanted = say(f"kiosk.merge.wanted.{column}", **values)
        found = one_line(row.text(column))[:40]
        return DataError(
            "kiosk.merge.cell", line=row.number, column=column, found=found, wanted=wanted
        )

    if (mode := row.text("mode").lower()) not in RANKED:
        raise bad_cell("mode", options=", ".join(RANKED))
    name = one_line(row.text("name").removeprefix("'"))
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise bad_cell("name", most=LONGEST_NAME)
    points = row.integer_or_text("points")
    if isinstance(points, str) or not 0 <= points <= MOST_POINTS:
        raise bad_cell("points", most=MOST_POINTS)
    if not (earned := _parse_time(row.text("earned"))):
        raise bad_cell("earned")
    if not _ID.fullmatch(score_id := row.text("id").lower()):
        raise bad_cell("id")
    if row.integer_or_text("format") != FORMAT:
        raise bad_cell("format", known=FORMAT)
    return Score(int(score_id[1:], 16), Mode(mode), points, name, earned)


def _parse_time(text: str) -> datetime | None:
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        return None
    return time.replace(microsecond=0) if time.tzinfo and time.year in _YEARS else None
