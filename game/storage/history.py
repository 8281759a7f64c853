"""One player's history: puzzle times, scores and stars, games, ratings and achievements."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.storage.background_writer import BackgroundWriter
from game.storage.database import Database

REMEMBERED_PUZZLES = 1000


def _whole(column: str) -> str:
    return f"{column} INTEGER NOT NULL CHECK (typeof({column}) = 'integer' AND {column} >= 0)"


def _real(column: str) -> str:
    return f"{column} REAL NOT NULL CHECK (abs({column}) < 1e6 AND typeof({column}) = 'real')"


_MIGRATIONS = (
    (
        f"""CREATE TABLE solves (kind TEXT NOT NULL, {_whole("grade")}, {_whole("ms")},
            mode TEXT NOT NULL, {_whole("assisted")}, {_whole("at")})""",
        "CREATE INDEX solves_by_grade ON solves (kind, grade)",
        f"""CREATE TABLE runs ({_whole("score")}, {_whole("solved")}, {_whole("streak")},
            {_whole("at")})""",
        f"""CREATE TABLE attempts (level TEXT NOT NULL, {_whole("stars")}, {_whole("ms")},
            {_whole("assisted")}, {_whole("at")})""",
        "CREATE TABLE shown (fingerprint TEXT NOT NULL UNIQUE)",
        "CREATE TABLE benches (kind TEXT NOT NULL UNIQUE)",
    ),
    (
        f"""CREATE TABLE games (game TEXT NOT NULL, deal TEXT NOT NULL, {_whole("seats")},
            {_whole("score")}, {_whole("won")}, {_whole("rated")}, {_whole("at")})""",
        f"""CREATE TABLE rivals (game TEXT NOT NULL, rival TEXT NOT NULL, {_whole("played")},
            {_whole("won")}, {_whole("won_rated")}, UNIQUE (game, rival))""",
        f"""CREATE TABLE ratings (subject TEXT NOT NULL, {_real("strength")},
            {_real("uncertainty")}, {_whole("at")})""",
        "CREATE INDEX ratings_by_subject ON ratings (subject)",
        f"CREATE TABLE achievements (name TEXT NOT NULL UNIQUE, {_whole('at')})",
    ),
    (
        "ALTER TABLE games ADD COLUMN id TEXT NOT NULL DEFAULT ''",
        "UPDATE games SET id = deal",
        "CREATE INDEX games_by_id ON games (id)",
        "ALTER TABLE ratings ADD COLUMN ticket TEXT NOT NULL DEFAULT ''",
        f"CREATE TABLE owner (name TEXT NOT NULL, portrait TEXT NOT NULL, {_whole('chosen')})",
    ),
)
_ADD_RATING = "INSERT INTO ratings VALUES (?, ?, ?, ?, ?)"
_ADD_ATTEMPT = "INSERT INTO attempts VALUES (?, ?, ?, ?, ?)"
_PLAYED = "game, deal, seats, score, won, rated, id"
_ANYBODY = ""  # the row of `rivals` that counts each game once


class AttackScore(NamedTuple):
    """A finished time attack."""

    score: int
    solved: int
    streak: int
    at: int  # seconds since 1970


class Attempt(NamedTuple):
    """A try at a level. One that was left unsolved has no stars."""

    stars: int
    ms: int
    assisted: bool


class PlayedGame(NamedTuple):
    """A finished board game."""

    game: str
    deal: str  # the same for every game that began with the same seed
    seats: int
    score: int
    won: bool
    rated: bool
    id: str = ""  # the record's, or `deal` for a game that was counted before records had one


class Wins(NamedTuple):
    played: int = 0
    won: int = 0
    won_rated: int = 0


class Rating(NamedTuple):
    strength: float
    uncertainty: float  # one standard deviation


class Owner(NamedTuple):
    """A copy of a player's row in the list of players, from which a lost list is made again."""

    name: str = ""
    portrait: str = ""
    chosen: int = 0


class History:
    def __init__(self, path: Path, writer: BackgroundWriter) -> None:
        self.database = Database(path, _MIGRATIONS, writer, "history")

    @property
    def revision(self) -> int:
        """A number that changes with every write."""
        return int(self.database.read("SELECT total_changes()")[0][0])

    def owner(self) -> Owner:
        return next((Owner(*row) for row in self.database.read("SELECT * FROM owner")), Owner())

    def record_owner(self, owner: Owner) -> None:
        if owner != self.owner():
            row = "INSERT INTO owner VALUES (?, ?, ?)", owner
            self.database.write_all([("DELETE FROM owner", ()), row])

    def record_solve(
        self, kind: str, grade: int, ms: int, mode: str, assisted: bool = False
    ) -> None:
        """A solve is assisted if it had a hint or a handicap, or the puzzle was seen before."""
        row = kind, grade, ms, mode, assisted, _now()
        self.database.write("INSERT INTO solves VALUES (?, ?, ?, ?, ?, ?)", *row)

    def solve_count(self) -> int:
        return int(self.database.read("SELECT count(*) FROM solves")[0][0])

    def recent_ms(self, kind: str, grade: int, count: int = 10) -> list[int]:
        """Return the latest unassisted times, the oldest first."""
        query = """SELECT ms FROM solves WHERE kind = ? AND grade = ? AND NOT assisted
            ORDER BY rowid DESC LIMIT ?"""
        return [ms for (ms,) in reversed(self.database.read(query, kind, grade, count))]

    def bests(self) -> dict[tuple[str, int], int]:
        """Return the best unassisted time of each kind and grade that has one."""
        query = "SELECT kind, grade, min(ms) FROM solves WHERE NOT assisted GROUP BY kind, grade"
        return {(kind, grade): ms for kind, grade, ms in self.database.read(query)}

    def record_run(self, score: int, solved: int, streak: int) -> None:
        self.database.write("INSERT INTO runs VALUES (?, ?, ?, ?)", score, solved, streak, _now())

    def best_runs(self, count: int = 5) -> list[AttackScore]:
        query = "SELECT score, solved, streak, at FROM runs ORDER BY score DESC, rowid LIMIT ?"
        return [AttackScore(*row) for row in self.database.read(query, count)]

    def best_score(self) -> int:
        return sum(run.score for run in self.best_runs(1))

    def record_attempt(self, level: str, attempt: Attempt) -> None:
        self.database.write(_ADD_ATTEMPT, level, *attempt, _now())

    def replace_unsolved(self, level: str, attempt: Attempt) -> None:
        """Store an attempt in place of a level's starless ones."""
        removal = "DELETE FROM attempts WHERE level = ? AND NOT stars", [level]
        self.database.write_all([removal, (_ADD_ATTEMPT, [level, *attempt, _now()])])

    def attempts(self) -> dict[str, list[Attempt]]:
        """Return every level that has been tried, with its attempts in order."""
        levels: dict[str, list[Attempt]] = {}
        query = "SELECT level, stars, ms, assisted FROM attempts ORDER BY rowid"
        for level, stars, ms, assisted in self.database.read(query):
            levels.setdefault(level, []).append(Attempt(stars, ms, bool(assisted)))
        return levels

    def record_game(self, played: PlayedGame, rivals: Iterable[str]) -> None:
        """Store a game, and add it to the totals against each rival: a level's word."""
        count = """INSERT INTO rivals VALUES (?, ?, 1, ?, ?) ON CONFLICT (game, rival) DO UPDATE SET
            played = played + 1, won = won + excluded.won,
            won_rated = won_rated + excluded.won_rated"""
        wins = played.won, played.won and played.rated
        totals = [(count, [played.game, rival, *wins]) for rival in (_ANYBODY, *rivals)]
        row = f"INSERT INTO games ({_PLAYED}, at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        self.database.write_all([(row, [*played, _now()]), *totals])

    def has_game(self, game_id: str) -> bool:
        """Return whether a game is counted. An id may begin with the deal by which it was known."""
        deal, _, _ = game_id.rpartition("/")
        query = "SELECT 1 FROM games WHERE id IN (?, ?)"
        return bool(self.database.read(query, game_id, deal or game_id))

    def first_game(self, deal: str) -> PlayedGame | None:
        query = f"SELECT {_PLAYED} FROM games WHERE deal = ? ORDER BY rowid LIMIT 1"
        return next((PlayedGame(*row) for row in self.database.read(query, deal)), None)

    def wins(self, game: str, rival: str = _ANYBODY) -> Wins:
        query = "SELECT played, won, won_rated FROM rivals WHERE game = ? AND rival = ?"
        return next((Wins(*row) for row in self.database.read(query, game, rival)), Wins())

    def latest_rated_wins(self, count: int) -> list[bool]:
        """Return whether each of the latest rated games was won."""
        query = "SELECT won FROM games WHERE rated ORDER BY rowid DESC LIMIT ?"
        return [bool(won) for (won,) in self.database.read(query, count)]

    def rated_games_since(self, at: float) -> int:
        query = "SELECT count(*) FROM games WHERE rated AND at >= ?"
        return int(self.database.read(query, int(at))[0][0])

    def record_rating(self, subject: str, rating: Rating, ticket: str = "") -> None:
        """Store a new rating for a game or a kind of puzzle. With a ticket, it can be replaced."""
        self.database.write(_ADD_RATING, subject, *rating, _now(), ticket)

    def replace_rating(self, subject: str, rating: Rating, ticket: str) -> None:
        removal = "DELETE FROM ratings WHERE subject = ? AND ticket = ?", [subject, ticket]
        self.database.write_all([removal, (_ADD_RATING, [subject, *rating, _now(), ""])])

    def ratings(self, subject: str, count: int) -> list[Rating]:
        """Return the latest ratings, the oldest first."""
        query = """SELECT strength, uncertainty FROM ratings WHERE subject = ?
            ORDER BY rowid DESC LIMIT ?"""
        return [Rating(*row) for row in reversed(self.database.read(query, subject, count))]

    def record_achievement(self, name: str) -> None:
        self.database.write("INSERT OR IGNORE INTO achievements VALUES (?, ?)", name, _now())

    def achievements(self) -> dict[str, int]:
        """Return when each achievement was earned, in seconds since 1970."""
        return dict(self.database.read("SELECT name, at FROM achievements"))

    def note_shown(self, fingerprints: Iterable[str]) -> None:
        notes = [("INSERT OR REPLACE INTO shown VALUES (?)", [each]) for each in fingerprints]
        self.database.write_all(notes)

    def has_seen(self, fingerprint: str) -> bool:
        return bool(self.database.read("SELECT 1 FROM shown WHERE fingerprint = ?", fingerprint))

    def recently_shown(self) -> frozenset[str]:
        """Return the fingerprints of recently shown puzzles, which new deals avoid."""
        query = "SELECT fingerprint FROM shown ORDER BY rowid DESC LIMIT ?"
        return frozenset(each for (each,) in self.database.read(query, REMEMBERED_PUZZLES))

    def knows_bench(self, kind: str) -> bool:
        """Return whether the player has been shown the controls for this kind of puzzle."""
        return bool(self.database.read("SELECT 1 FROM benches WHERE kind = ?", kind))

    def note_bench(self, kind: str) -> None:
        if not self.knows_bench(kind):
            self.database.write("INSERT OR IGNORE INTO benches VALUES (?)", kind)


def _now() -> int:
    return max(0, int(time.time()))
