"""Stores the scores and play counts of every event that this station knows."""

import json
from collections.abc import Collection, Iterable, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from game.kiosk.aliases import alias_facts
from game.kiosk.events import Events
from game.kiosk.score import CODE_COUNT, ROW_COLUMNS, Score, ScoreRow, code_number
from game.kiosk.score_file import ScoreFile
from game.storage.database import Statement

_INSERT = f"""INSERT INTO scores ({ROW_COLUMNS}, event, day, player, own)
    VALUES ({", ".join("?" * (len(ScoreRow._fields) + 4))})"""
# A removed score keeps its row, so no merge brings it back.
_STORE = f"""{_INSERT} ON CONFLICT DO UPDATE
    SET name = excluded.name, player = excluded.player, own = 1
    WHERE excluded.name > name AND NOT removed AND NOT renamed"""
_RECEIVED_COLUMNS = ", ".join((*ScoreRow._fields[1:], "day", "player"))
# A score never changes its event. The condition guards the file, in which another process may
# have put something newer.
_RECEIVE = f"""{_INSERT} ON CONFLICT DO UPDATE
    SET ({_RECEIVED_COLUMNS}) = (excluded.{_RECEIVED_COLUMNS.replace(", ", ", excluded.")}),
    own = max(own, excluded.own)
    WHERE (excluded.removed, excluded.renamed, excluded.name) >= (removed, renamed, name)"""
_RENAME = """UPDATE scores SET name = ?, player = ?, renamed = max(renamed + 1, ?)
    WHERE id = ? AND NOT removed"""
_AMONG = "id IN (SELECT value FROM json_each(?))"
# Every station passes corrections on, so that a removed name leaves every file that holds it.
_TO_SHARE = "(own OR removed OR renamed)"


class ScoreBatch(NamedTuple):
    """Scores of one event."""

    event: int
    rows: Sequence[ScoreRow]


class Scores:
    """The score database. Unless it says otherwise, a method is about the current event."""

    def __init__(self, path: Path) -> None:
        self.file = ScoreFile(path)
        self.events = Events(self.file)
        self._changed_ids: set[int] = set()
        if migrated := self._rows("player IS NULL"):
            sql = "UPDATE scores SET player = ? WHERE id = ? AND player IS NULL"
            self.file.write(*((sql, (row.score.player, row.id)) for row in migrated))

    @property
    def event(self) -> int:
        return self.events.current

    @property
    def revision(self) -> int:
        return self.file.revision

    def store(self, scores: Iterable[Score]) -> bool:
        """Add scores or fill in their names, and return whether they are safely on the disk."""
        rows = map(ScoreRow.of, scores)
        return self._change({row.id: (_STORE, _values(row, self.event, True)) for row in rows})

    def rename(self, scores: Collection[Score], name: str, now: datetime) -> bool:
        """Rename scores. If other scores keep the old name, it is noted as the player's alias."""
        ids = {score.id for score in scores}
        namesakes = {score.player: score for score in scores}.values()
        staying = {s.player for each in namesakes for s in self.of_player(each) if s.id not in ids}
        self.events.set_facts(alias_facts(each for each in scores if each.player in staying))
        renamed = (score._replace(name=name) for score in scores)
        at = int(now.timestamp())
        return self._change({s.id: (_RENAME, (name, s.player, at, s.id)) for s in renamed})

    def remove(self, scores: Iterable[Score]) -> bool:
        sql = "UPDATE scores SET removed = 1, name = '', player = '' WHERE id = ?"
        return self._change({score.id: (sql, (score.id,)) for score in scores})

    def receive(self, batch: ScoreBatch) -> None:
        """Store another station's rows that are new or newer, without waiting for the disk."""
        here = self.rows_by_id([row.id for row in batch.rows])
        event, new = self.events.add(batch.event), []
        for row in batch.rows:
            if row.replaces(here.get(row.id)):
                here[row.id] = row
                new.append((_RECEIVE, _values(row, event, own=False)))
                self._changed_ids.add(row.id)
        if new:
            self.file.write(*new)

    def adopt(self, rows: Iterable[tuple[int, ScoreRow]]) -> bool:
        """Store merged rows, each with its event, as if they had been made here."""
        add = self.events.add
        return self._change({r.id: (_RECEIVE, _values(r, add(e), own=True)) for e, r in rows})

    def to_share(self, events: Collection[int], only_changed: bool) -> list[ScoreBatch]:
        """Return the rows that this station passes on: all, or those changed since last asked."""
        ids, self._changed_ids = self._changed_ids, set()
        if only_changed and not ids:
            return []
        # The plus keeps SQLite from walking the event's index when it has ids to look up.
        where, values = (f"{_AMONG} AND +event", [_json(ids)]) if only_changed else ("event", [])
        found = (
            ScoreBatch(e, self._rows(f"{where} = ? AND {_TO_SHARE}", *values, e)) for e in events
        )
        return [batch for batch in found if batch.rows]

    def count_play(self, began: datetime) -> None:
        sql = "INSERT INTO plays VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1"
        self.file.write((sql, (self.event, began.toordinal(), began.hour)))

    def plays_by_hour(self, day: date | None) -> list[int]:
        sql = """SELECT hour, sum(count) FROM plays
            WHERE event = ? AND day BETWEEN ? AND ? GROUP BY hour"""
        first, last = (day or date.min).toordinal(), (day or date.max).toordinal()
        counts = dict(self.file.read(sql, self.event, first, last))
        return [counts.get(hour, 0) for hour in range(24)]

    def rows_of(self, event: int) -> list[ScoreRow]:
        """Return an event's rows in the order of its boards, and then the removed ones."""
        return self._rows("event = ? ORDER BY removed, mode, points DESC, at, day, id", event)

    def rows_by_id(self, ids: Collection[int]) -> dict[int, ScoreRow]:
        """Return rows of any event, also removed ones."""
        return {row.id: row for row in self._rows(_AMONG, _json(ids))}

    def with_ids(self, ids: Collection[int]) -> list[Score]:
        """Return scores of any event in the order of their ids, without the removed ones."""
        found = self.rows_by_id(ids)
        return [found[key].score for key in ids if key in found and not found[key].removed]

    def with_code(self, typed: str) -> list[Score]:
        """Return the scores with a claim code. Two may have the same, though hardly ever."""
        return self._current(f"id % {CODE_COUNT} = ? ORDER BY at", code_number(typed))

    def event_with_code(self, typed: str) -> int | None:
        """Return an event that has a score with a claim code, looking through all of them."""
        sql = f"SELECT event FROM scores WHERE id % {CODE_COUNT} = ? AND NOT removed"
        return next((event for (event,) in self.file.read(sql, code_number(typed))), None)

    def of_player(self, score: Score) -> list[Score]:
        return self._current("player = ?", score.player)

    def total(self, event: int | None = None) -> int:
        sql = "SELECT count(*) FROM scores WHERE event = ? AND removed = 0"
        return int(self.file.read(sql, self.event if event is None else event)[0][0])

    def made_here(self) -> int:
        """Count the scores that were earned or merged at this station.

        While any is left, removed ones count too, so that a removal never hides a new score.
        """
        sql = "SELECT count(*) FROM scores INDEXED BY {} WHERE event = ? AND own AND {}"
        kept, removed = (
            int(self.file.read(sql.format(*each), self.event)[0][0])
            for each in (("made_here", "NOT removed"), ("players", "removed = 1"))
        )
        return kept + removed if kept else 0

    def first_and_last(self, event: int) -> list[Score]:
        """Return an event's earliest score and its latest, or none if it is empty."""
        where = "event = ? AND removed = 0 ORDER BY at {} LIMIT 1"
        ends = (self._rows(where.format(order), event) for order in ("ASC", "DESC"))
        return [row.score for rows in ends for row in rows]

    def close(self) -> None:
        self.file.close()

    def _change(self, statements: dict[int, Statement]) -> bool:
        """Run a statement for each score's id, and wait for the disk."""
        self.file.write(*statements.values())
        self._changed_ids.update(statements)
        return self.file.flush()

    def _current(self, where: str, *values: object) -> list[Score]:
        rows = self._rows(f"event = ? AND removed = 0 AND {where}", self.event, *values)
        return [row.score for row in rows]

    def _rows(self, where: str, *values: object) -> list[ScoreRow]:
        sql = f"SELECT {ROW_COLUMNS} FROM scores WHERE {where}"
        return [ScoreRow(*row) for row in self.file.read(sql, *values)]


def _values(row: ScoreRow, event: int, own: bool) -> tuple[object, ...]:
    score = row.score
    return *row, event, score.earned.toordinal(), score.player, own


def _json(ids: Iterable[int]) -> str:
    return json.dumps(list(ids))
