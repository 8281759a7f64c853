"""Keeps this station's scores equal to those of the others that use one folder."""

import time
from pathlib import Path

from game.base.text import say
from game.kiosk.scores import Draw, Scores
from game.kiosk.share_folder import Batch, ShareFolder
from game.kiosk.share_worker import ShareWorker

SLOW_SECONDS = 10  # without any progress, after which the folder counts as not answering
_CATCH_UP_PAUSE_SECONDS = 0.002


class Sharing:
    """The frames' side of sharing. It touches only the database, and never the folder."""

    def __init__(self, scores: Scores, folder: Path, station: str) -> None:
        self.folder, self.station = folder, station
        self._scores = scores
        self._worker = ShareWorker(ShareFolder(folder, station))
        self._offer_count = 0
        self._offered: tuple[int, Draw] | None = None  # the event's number, and its draw
        self._revision = scores.revision
        self._offer()
        self._worker.start()

    @property
    def stations(self) -> tuple[str, ...]:
        """The other stations that have written to the folder."""
        return self._worker.status.stations

    @property
    def has_tried(self) -> bool:
        return bool(self._worker.status.offers_done or self.stations or self.fault)

    @property
    def is_cut_off(self) -> bool:
        return self._is_slow or bool(self._worker.status.error)

    @property
    def fault(self) -> str:
        """Why scores may not be travelling, or "" if they are."""
        status = self._worker.status
        if self._is_slow:
            return say("kiosk.share.slow", folder=self.folder)
        if status.error:
            return say("kiosk.share.failed", folder=self.folder, cause=status.error)
        return say("kiosk.share.unreadable", count=status.unreadable) if status.unreadable else ""

    def update(self) -> None:
        """Take in one file at most, and pass on this station's changes. Call it in each frame."""
        if not self._worker.received.empty() and not self._scores.is_busy:
            self._receive(self._worker.received.get())
        if self._revision != self._scores.revision:
            self._offer()

    def catch_up(self) -> None:
        """Wait until all is read and written, or the folder has failed. For commands only."""
        self._offer(always=True)
        worker = self._worker
        while worker.status.offers_done < self._offer_count or not worker.received.empty():
            if self._is_slow:
                return
            self.update()
            time.sleep(_CATCH_UP_PAUSE_SECONDS)

    def close(self, wait: bool = True) -> None:
        self._offer()
        self._worker.close(wait)

    @property
    def _is_slow(self) -> bool:
        return time.monotonic() - self._worker.last_progress > SLOW_SECONDS

    def _receive(self, batch: Batch) -> None:
        scores = self._scores
        if batch.began > scores.began(self.folder):
            scores.follow_event(self.folder, batch.began)
        if batch.began == scores.began(self.folder):
            scores.receive(batch.rows)
            if batch.draw > scores.draw:
                scores.store_draw(batch.draw)

    def _offer(self, always: bool = False) -> None:
        scores, self._revision = self._scores, self._scores.revision
        is_same_event = self._offered and self._offered[0] == scores.event
        rows = scores.take_changed_rows() if is_same_event else scores.own_rows()
        if always or rows or self._offered != (scores.event, scores.draw):
            self._offered = scores.event, scores.draw
            self._offer_count += 1
            self._worker.offer(Batch(scores.began(self.folder), scores.draw, tuple(rows)))
