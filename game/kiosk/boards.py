"""The leaderboards of an event, which list each player's best score once."""

from datetime import date, datetime

from game.kiosk.cutoff import Cutoff
from game.kiosk.score import ROW_COLUMNS, Score, ScoreRow
from game.kiosk.scores import Scores

_ORDER = "points DESC, at, day, id"  # of equal scores the earlier comes first


class Boards:
    """Ranks the runs that started before the cut-off. A `day` narrows a board to that date."""

    def __init__(self, scores: Scores, event: int, cutoff: Cutoff | None = None) -> None:
        self.scores, self.event = scores, event
        self._cutoff = cutoff

    def is_open(self, when: datetime) -> bool:
        """Whether a run that starts at this time is ranked."""
        return not self._cutoff or bool(self._cutoff.time_left(when))

    def best(self, mode: str, day: date | None, count: int, skip: int = 0) -> list[Score]:
        ranked = f"{self._ranked(day)} AND mode = ?1"
        sql = f"""SELECT {ROW_COLUMNS} FROM scores AS listed WHERE {ranked} AND id = (
            SELECT id FROM scores WHERE {ranked} AND player = listed.player ORDER BY {_ORDER})
            ORDER BY {_ORDER} LIMIT ?2 OFFSET ?3"""
        return self._select(sql, mode, count, skip)

    def best_of_player(self, score: Score, day: date | None) -> Score | None:
        """Return the score under which the player of `score` is listed in its mode."""
        sql = f"""SELECT {ROW_COLUMNS} FROM scores
            WHERE {self._ranked(day)} AND mode = ? AND player = ? ORDER BY {_ORDER} LIMIT 1"""
        return next(iter(self._select(sql, score.mode, score.player)), None)

    def size(self, mode: str, day: date | None) -> int:
        return self._count_players(f"{self._ranked(day)} AND mode = ?", mode)

    def rank(self, score: Score, day: date | None) -> int:
        """Return a score's place. A better score of the same player counts as ahead of it."""
        ahead = "points >= ?2 AND (points > ?2 OR (at, day, id) < (?3, ?4, ?5))"
        place = int(score.earned.timestamp()), score.earned.toordinal(), score.id
        where = f"{self._ranked(day)} AND mode = ?1 AND {ahead}"
        return 1 + self._count_players(where, score.mode, score.points, *place)

    def listed_ranks(self) -> dict[int, int]:
        """Return the place of each score that stands on a board of the whole event, by its id."""
        sql = f"""SELECT id, row_number() OVER (PARTITION BY mode ORDER BY {_ORDER}) FROM (
            SELECT *, row_number() OVER (PARTITION BY mode, player ORDER BY {_ORDER}) AS place
            FROM scores WHERE {self._ranked(None)}) WHERE place = 1"""
        return dict(self.scores.file.read(sql))

    def player_count(self) -> int:
        return self._count_players(self._ranked(None))

    def has_other_days(self, day: date) -> bool:
        """Whether the board of one date may differ from that of the whole event."""
        sql = f"SELECT 1 FROM scores WHERE {self._ranked(None)} AND day != ? LIMIT 1"
        return bool(self.scores.file.read(sql, day.toordinal()))

    def named_players(self) -> list[Score]:
        """Return the highest score of each player who gave a name, in the order of the names."""
        sql = f"""SELECT {ROW_COLUMNS} FROM (
            SELECT *, row_number() OVER (PARTITION BY player ORDER BY {_ORDER}) AS place
            FROM scores WHERE {self._ranked(None)} AND name != '')
            WHERE place = 1 ORDER BY player"""
        return self._select(sql)

    def _ranked(self, day: date | None) -> str:
        conditions = [f"event = {self.event}", "removed = 0"]
        if day:
            conditions.append(f"day = {day.toordinal()}")
        if self._cutoff:
            conditions.append(self._cutoff.condition)
        return " AND ".join(conditions)

    def _count_players(self, where: str, *values: object) -> int:
        sql = f"SELECT count(*) FROM (SELECT DISTINCT player FROM scores WHERE {where})"
        return int(self.scores.file.read(sql, *values)[0][0])

    def _select(self, sql: str, *values: object) -> list[Score]:
        return [ScoreRow(*row).score for row in self.scores.file.read(sql, *values)]
