"""Keeps a station's score files in a shared folder equal to the rows that it has to share."""

from collections.abc import Callable, Collection, Iterable
from itertools import islice

from game.kiosk.score import ScoreRow
from game.kiosk.scores import ScoreBatch
from game.kiosk.share_folder import FileName, ShareFolder, Stamp
from game.kiosk.share_format import MOST_ROWS, batch_text


class OwnScoreFiles:
    """Compares the rows to share with the files in the folder, and writes what is missing.

    That one rule recovers from a kill, a full disk and a swapped memory stick. A file is never
    changed, only replaced by one with a new name.
    """

    def __init__(self, folder: ShareFolder, written: Callable[[FileName, Stamp], None]) -> None:
        self._folder, self._written = folder, written
        self._rows: dict[int, ScoreRow] = {}
        self._event_of: dict[int, int] = {}
        self._files: dict[FileName, ScoreBatch] = {}
        self._is_up_to_date = True

    def offer(self, batch: ScoreBatch) -> None:
        for row in batch.rows:
            self._rows[row.id], self._event_of[row.id] = row, batch.event
        self._is_up_to_date = False

    def found(self, file: FileName, batch: ScoreBatch) -> None:
        self._files[file], self._is_up_to_date = batch, False

    def keep_only(self, files: Collection[FileName]) -> None:
        """Forget the files that have gone or changed, so that their rows are written again."""
        for file in self._files.keys() - files:
            del self._files[file]
            self._is_up_to_date = False

    def write(self) -> None:
        if self._is_up_to_date:
            return
        # An outdated row may hold a name that staff have removed, so its file has to go.
        for file, batch in list(self._files.items()):
            rows = tuple(map(self._newest, batch.rows))
            if rows != tuple(batch.rows):
                self._replace(file, ScoreBatch(batch.event, rows))
        held = {row.id for batch in self._files.values() for row in batch.rows}
        lacking: dict[int, list[ScoreRow]] = {}
        for key in self._rows.keys() - held:
            lacking.setdefault(self._event_of[key], []).append(self._rows[key])
        for event, missing in lacking.items():
            self._add(event, missing)
        self._is_up_to_date = True

    def _newest(self, row: ScoreRow) -> ScoreRow:
        offered = self._rows.get(row.id, row)
        return offered if offered != row and offered.replaces(row) else row

    def _add(self, event: int, rows: Iterable[ScoreRow]) -> None:
        """Write rows. The event's smallest file is filled up, so that there are few."""
        rest = iter(rows)
        while some := tuple(islice(rest, MOST_ROWS)):
            sizes = ((len(b.rows), file) for file, b in self._files.items() if b.event == event)
            size, smallest = min(sizes, default=(MOST_ROWS, None))
            if smallest and size + len(some) <= MOST_ROWS:
                self._replace(smallest, ScoreBatch(event, (*self._files[smallest].rows, *some)))
            else:
                self._replace(None, ScoreBatch(event, some))

    def _replace(self, old: FileName | None, batch: ScoreBatch) -> None:
        file = self._folder.new_scores_file()
        self._written(file, self._folder.write(file, batch_text(batch)))
        self._files[file] = batch
        if old:
            self._folder.delete(old)
            del self._files[old]
