"""Keeps this station's events and scores equal to those of the others that use one folder."""

import time
from collections.abc import Callable
from pathlib import Path

from game.base.text import say
from game.kiosk import succession
from game.kiosk.event_settings import EventSettings
from game.kiosk.roster import HEARTBEAT_SECONDS, StationRoster
from game.kiosk.scores import Scores
from game.kiosk.share_folder import ShareFolder
from game.kiosk.share_format import Bulletin
from game.kiosk.share_worker import Outgoing, ShareWorker
from game.kiosk.succession import Role, Station

SLOW_SECONDS = 10  # without any progress, after which the folder counts as not answering
_CATCH_UP_PAUSE_SECONDS = 0.002
_MOST_NOTES = 8  # the latest events, whose settings and prizes are passed on


class Sharing:
    """The part of sharing that runs in the window's thread. It never touches the folder."""

    def __init__(
        self, scores: Scores, settings: EventSettings, folder: Path, describe: Callable[[], Station]
    ) -> None:
        """`describe` says what this station is at the moment."""
        self.folder = folder
        self.roster = StationRoster()
        self._scores, self._settings, self._describe = scores, settings, describe
        self._worker = ShareWorker(ShareFolder(folder, describe().name), settings.attachments)
        self._bulletins: tuple[Bulletin, ...] | None = None
        self._offer_count = self._fetched = 0
        self._was_listed = False
        self._offered_events: list[int] = []
        self._revision, self._offered_at = scores.revision, time.monotonic()
        self._worker.start()

    @property
    def has_tried(self) -> bool:
        return self._bulletins is not None or bool(self.fault)

    @property
    def is_cut_off(self) -> bool:
        return self._is_slow or bool(self._worker.status.error)

    @property
    def in_reach(self) -> list[Station]:
        """The other stations that the folder shows at the moment."""
        me = self._describe()
        return [each for each in self.roster.stations if self._is_listed and not _is_same(each, me)]

    @property
    def rivals(self) -> list[Station]:
        return succession.rivals(self._describe(), self.in_reach, self._scores.events.resolve)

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
        status = self._worker.status
        is_back, self._was_listed = status.is_listed > self._was_listed, status.is_listed
        if status.bulletins is not None and (is_back or status.bulletins != self._bulletins):
            self._hear(status.bulletins)
        if not self._worker.received.empty() and not self._scores.file.is_busy:
            self._scores.receive(self._worker.received.get())
        if status.fetched != self._fetched:
            self._fetched = status.fetched
            self._settings.refresh()
        is_due = time.monotonic() - self._offered_at >= HEARTBEAT_SECONDS
        if is_due or self._revision != self._scores.revision:
            self._offer()

    def catch_up(self) -> None:
        """Wait until all is read and written, or the folder has failed. For commands only."""
        self._offer()
        worker = self._worker
        while not self._is_slow:
            done = worker.status.offers_done
            self.update()
            if done >= self._offer_count and worker.received.empty():
                return
            time.sleep(_CATCH_UP_PAUSE_SECONDS)

    def offer_all(self) -> None:
        """Pass on every score again, since another process has added some."""
        self._offered_events = []
        self._offer()

    def close(self, leaving: bool = False) -> None:
        """Stop. A station is `leaving` if it goes on in another folder, or under another name."""
        self._offer()
        self._worker.close(leaving)

    @property
    def _is_slow(self) -> bool:
        return time.monotonic() - self._worker.last_progress > SLOW_SECONDS

    @property
    def _is_listed(self) -> bool:
        return self._worker.status.is_listed and not self._is_slow

    def _hear(self, bulletins: tuple[Bulletin, ...]) -> None:
        me, known = self._describe(), self._bulletins or ()
        for bulletin in bulletins:
            if not any(bulletin.notes == each.notes for each in known):
                for notes in bulletin.notes:
                    self._scores.events.receive(notes)
        # A bulletin in this station's name and id is its own last, unless it is written just now:
        # then another computer runs a copy of this one's data, and staff have to be told.
        listed = {(each.id, each.name) for each in self.roster.stations}

        def is_twin(other: Station) -> bool:
            is_new = self._bulletins is not None and all(other != each for each, _ in known)
            return other.role is Role.KIOSK is me.role and (is_new or (me.id, me.name) in listed)

        stations = [each for each, _ in bulletins if not _is_same(each, me) or is_twin(each)]
        self._bulletins = bulletins
        self.roster.hear(stations, me.clock)
        self._offer()

    def _settle(self) -> None:
        """Move to the event that this station belongs in, given what the others say."""
        events, others = self._scores.events, self.in_reach
        is_newcomer = events.current not in events.shared_in(self.folder.as_uri())
        # Following an event can leave the station without scores, and so free to join another.
        for _ in range(len(others) + 1):
            events.combine(succession.unstarted_events(self._describe(), others))
            me = self._describe()  # combining events may have changed its count of scores
            opening = succession.opening_to_join(me, others, events.resolve, is_newcomer)
            if opening == events.opening:
                break
            events.enter(opening)
            is_newcomer = False
        events.mark_shared_in(self.folder.as_uri())

    def _offer(self) -> None:
        """Hand the worker this station's news. It has none until it knows which event it joins."""
        scores, offer = self._scores, Outgoing()
        if self._bulletins is not None:
            if self._is_listed:
                self._settle()
            events = scores.events.shared_in(self.folder.as_uri())
            batches = scores.to_share(events, only_changed=events == self._offered_events)
            noted = dict.fromkeys([*events[-_MOST_NOTES:], scores.event])
            wanted, me = self._settings.attachment_names, self._describe()
            bulletin = Bulletin(me, tuple(map(scores.events.notes, noted)))
            offer, self._offered_events = Outgoing(bulletin, batches, wanted), events
        self._revision, self._offered_at = scores.revision, time.monotonic()
        self._offer_count += 1
        self._worker.offer(offer)


def _is_same(station: Station, other: Station) -> bool:
    return (station.id, station.name) == (other.id, other.name)
