"""Keeps a station's score files in a shared folder equal to the rows that it has to share."""

from collections.abc import Callable, Collection, Iterable
from itertools import islice

from game.kiosk.score import ScoreRow
from game.kiosk.scores import Batch
from game.kiosk.share_folder import FileName, ShareFolder, Stamp
from game.kiosk.share_format import MOST_ROWS, batch_text


class OwnFiles:
    """Finds what the folder lacks from the files that are there, and never from memory.

    A kill, a full disk and a swapped memory stick therefore all heal in the same way. A file is
    never changed, only replaced by one with a new name.
    """

    def __init__(self, folder: ShareFolder, written: Callable[[FileName, Stamp], None]) -> None:
        self._folder, self._written = folder, written
        self._rows: dict[int, ScoreRow] = {}
        self._event_of: dict[int, int] = {}
        self._files: dict[FileName, Batch] = {}
        self._is_in_step = True

    def offer(self, batch: Batch) -> None:
        for row in batch.rows:
            self._rows[row.id], self._event_of[row.id] = row, batch.event
        self._is_in_step = False

    def found(self, file: FileName, batch: Batch) -> None:
        self._files[file], self._is_in_step = batch, False

    def keep_only(self, files: Collection[FileName]) -> None:
        """Forget the files that have gone or changed, so that their rows are written again."""
        for file in self._files.keys() - files:
            del self._files[file]
            self._is_in_step = False

    def write(self) -> None:
        if self._is_in_step:
            return
        # An outdated row may hold a name that staff have removed, so its file has to go.
        for file, batch in list(self._files.items()):
            rows = tuple(map(self._newest, batch.rows))
            if rows != tuple(batch.rows):
                self._replace(file, Batch(batch.event, rows))
        held = {row.id for batch in self._files.values() for row in batch.rows}
        lacking: dict[int, list[ScoreRow]] = {}
        for key in self._rows.keys() - held:
            lacking.setdefault(self._event_of[key], []).append(self._rows[key])
        for event, missing in lacking.items():
            self._add(event, missing)
        self._is_in_step = True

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
                self._replace(smallest, Batch(event, (*self._files[smallest].rows, *some)))
            else:
                self._replace(None, Batch(event, some))

    def _replace(self, old: FileName | None, batch: Batch) -> None:
        file = self._folder.new_scores_file()
        self._written(file, self._folder.write(file, batch_text(batch)))
        self._files[file] = batch
        if old:
            self._folder.delete(old)
            del self._files[old]
