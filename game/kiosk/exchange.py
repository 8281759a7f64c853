"""Exports scores as CSV for spreadsheets and other kiosks, and merges such files."""

import csv
import io
import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.base.errors import DataError, naming_file
from game.base.files import move, move_aside, remove_leftovers, write_atomically
from game.base.text import say
from game.kiosk.boards import Boards
from game.kiosk.export_format import COLUMNS, ExportLine, cells, read_export, written_score_id
from game.kiosk.prizes import Prizes, PrizeState
from game.kiosk.score import ScoreRow
from game.kiosk.scores import Scores
from game.levels import one_line

_BYTE_ORDER_MARK = "\ufeff"  # without it Excel takes UTF-8 for the system's code page


class ExportResult(NamedTuple):
    written: int
    old_file: Path | None  # where the file that was there went, if it had to be kept


class Conflict(NamedTuple):
    """Two versions of one score that disagree. The one that was here first is kept."""

    file: Path
    kept: ScoreRow
    ignored: ScoreRow

    def __str__(self) -> str:
        kept, ignored = (", ".join(cells(ExportLine(row))[:4]) for row in (self.kept, self.ignored))
        score_id = written_score_id(self.kept.id)
        return say("kiosk.merge.conflict", file=self.file, id=score_id, kept=kept, ignored=ignored)


class MergeResult(NamedTuple):
    added: int
    renamed: int  # known scores whose name was filled in, restored or changed by staff
    conflicts: Sequence[Conflict]
    removed: int = 0
    elsewhere: int = 0  # of those added, the scores that belong to other events than the current

    def __str__(self) -> str:
        others = self._asdict() | {"added": 0, "conflicts": len(self.conflicts)}
        counts = {"done": self.added} | {key: count for key, count in others.items() if count}
        return ". ".join(say(f"kiosk.merge.{key}", count=count) for key, count in counts.items())


def export(events: Iterable[Boards], path: Path) -> ExportResult:
    """Write events as CSV. A file at `path` that holds other scores is renamed and kept."""
    ranked = [pair for boards in events for pair in _lines_with_ranks(boards)]
    rows = [line.row for line, _ in ranked]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([COLUMNS, *itertools.starmap(cells, ranked)])
    with naming_file(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        remove_leftovers(path.parent)
        old_file = move_aside(path, "old") if _would_lose_scores(path, rows) else None
        try:
            write_atomically(path, _BYTE_ORDER_MARK + text.getvalue())
        except OSError:
            if old_file:
                move(old_file, path)
            raise
    return ExportResult(sum(not row.removed for row in rows), old_file)


def merge(scores: Scores, paths: Iterable[Path]) -> MergeResult:
    """Add exports to the events that they belong to. If one has a fault, nothing is added."""
    lines = [(path, *pair) for path in paths for pair in _with_events(scores, read_export(path))]
    stored = scores.rows_by_id([line.row.id for *_, line in lines])
    changed: dict[int, tuple[int, ScoreRow]] = {}
    prizes: dict[int, dict[int, PrizeState]] = {}
    conflicts = []
    for path, event, (row, _, prize, _) in lines:
        known = changed[row.id][1] if row.id in changed else stored.get(row.id)
        if prize:
            prizes.setdefault(event, {})[row.id] = prize
        if known is None or _corrects(row, known) or (row != known and _restores(row, known)):
            changed[row.id] = event, row
        elif not (_corrects(known, row) or known.removed or _includes(known, row)):
            conflicts.append(Conflict(path, known, row))
    scores.adopt(changed.values())
    replaces = {line.row.id: line.replaces for *_, line in lines if line.replaces is not None}
    for event, states in prizes.items():
        Prizes(scores, event).adopt(states, replaces)
    if not scores.file.flush():
        raise DataError("unsaved.scores", cause=scores.file.write_error)
    new = [event for event, row in changed.values() if row.id not in stored and not row.removed]
    known_rows = [row for _, row in changed.values() if row.id in stored]
    removed = sum(row.removed for row in known_rows)
    elsewhere = sum(event != scores.event for event in new)
    unique = list(dict.fromkeys(conflicts))
    return MergeResult(len(new), len(known_rows) - removed, unique, removed, elsewhere)


def _lines_with_ranks(boards: Boards) -> Iterator[tuple[ExportLine, int | None]]:
    prizes = Prizes(boards.scores, boards.event).all()
    won = {each.score.id: (each.state, each.replaces) for each in prizes}
    ranks = boards.listed_ranks()
    for row in boards.scores.rows_of(boards.event):
        yield ExportLine(row, boards.event, *won.get(row.id, ())), ranks.get(row.id)


def _with_events(scores: Scores, lines: Sequence[ExportLine]) -> Iterator[tuple[int, ExportLine]]:
    """Give each line its event: the current one, unless it is known or the file has several."""
    has_several = len({line.event for line in lines} - {None}) > 1
    for line in lines:
        if line.event is not None and (has_several or line.event in scores.events):
            yield scores.events.resolve(line.event), line
        else:
            yield scores.event, line


def _corrects(row: ScoreRow, other: ScoreRow) -> bool:
    """Whether staff removed or renamed a score after the other version of it."""
    return not other.removed and (bool(row.removed) or row.renamed > other.renamed)


def _restores(row: ScoreRow, known: ScoreRow) -> bool:
    return not known.removed and row.renamed == known.renamed and _includes(row, known)


def _includes(row: ScoreRow, other: ScoreRow) -> bool:
    """Whether `other` is the same score, with the same name, no name or a damaged one.

    A spreadsheet that saves in a code page writes `?` for each letter that the page lacks.
    """
    if (row.mode, row.points, row.at) != (other.mode, other.points, other.at):
        return False
    name, other_name = one_line(row.name), one_line(other.name)
    letters = itertools.zip_longest(name, other_name)
    return not other_name or all(ours and theirs in (ours, "?") for ours, theirs in letters)


def _would_lose_scores(path: Path, rows: Iterable[ScoreRow]) -> bool:
    """Whether replacing a file with these rows would lose something."""
    if not path.is_file() or not path.stat().st_size:
        return False
    by_id = {row.id: row for row in rows}

    def is_kept(old: ScoreRow) -> bool:
        new = by_id.get(old.id)
        return new is not None and bool(new.removed or _corrects(new, old) or _includes(new, old))

    try:
        return not all(is_kept(line.row) for line in read_export(path))
    except DataError:
        return True
