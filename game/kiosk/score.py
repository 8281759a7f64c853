"""One score, the player whom it belongs to, and its claim code."""

import secrets
import unicodedata
from datetime import UTC, datetime, timedelta, timezone
from typing import NamedTuple

from game.base.base32 import BASE, decode, encode, letters_of
from game.base.errors import DataError

MOST_POINTS = 999_999_999
LONGEST_RUN_SECONDS = 86_400
UNIX_TIMES = range(-60_000_000_000, 250_000_000_000)  # the years 68 to 9892, for any wrong clock
CODE_LENGTH = 6
CODE_COUNT = BASE**CODE_LENGTH
_VISITOR_BITS = 33  # the rest of an id's 63, above the code
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Score(NamedTuple):
    id: int  # a visitor's number and then the code: random, so that kiosks need not agree on it
    mode: str
    points: int
    name: str  # empty until the visitor gives one
    earned: datetime
    seconds: int = 0  # how long its run took

    @classmethod
    def new(
        cls, mode: str, points: int, earned: datetime, name: str = "", visitor: int | None = None
    ) -> "Score":
        number = new_visitor_number() if visitor is None else visitor
        key = number * CODE_COUNT + secrets.randbelow(CODE_COUNT)
        return cls(key, mode, points, name, earned.replace(microsecond=0))

    @property
    def started(self) -> datetime:
        return self.earned - timedelta(seconds=self.seconds)

    @property
    def player(self) -> str:
        """What one player's scores have in common: the name, whatever its case and spaces.

        Scores without a name are matched only with those of the same visit.
        """
        name = "".join(unicodedata.normalize("NFKC", self.name).casefold().split())
        return f"={name}" if name else f"#{self.id // CODE_COUNT}"

    @property
    def code(self) -> str:
        """The end of the id, so that every kiosk and every export gives the same code."""
        return encode(self.id % CODE_COUNT).zfill(CODE_LENGTH)


class ScoreRow(NamedTuple):
    """A score as it is stored and shared, with what has been done to it."""

    id: int
    mode: str
    points: int
    name: str
    at: int  # Unix time
    zone: int  # the offset of local time, in seconds
    renamed: int = 0  # when its name was last replaced, as Unix time
    removed: int = 0
    seconds: int = 0

    @classmethod
    def of(cls, score: Score) -> "ScoreRow":
        zone = int((score.earned.utcoffset() or timedelta()).total_seconds())
        at = int(score.earned.timestamp())
        return cls(score.id, score.mode, score.points, score.name, at, zone, seconds=score.seconds)

    @property
    def score(self) -> Score:
        # Windows cannot convert a Unix time before 1970 or after 3000 by `fromtimestamp`.
        zone = timezone(timedelta(seconds=self.zone))
        earned = (_EPOCH + timedelta(seconds=self.at)).astimezone(zone)
        return Score(self.id, self.mode, self.points, self.name, earned, self.seconds)

    def replaces(self, other: "ScoreRow | None") -> bool:
        """Whether this version of a score wins. Every station decides alike, in any order.

        A removal beats a renaming, and a later renaming an earlier one. Any name sorts after none.
        """
        return other is None or self._version > other._version

    @property
    def _version(self) -> tuple[int, int, str, "ScoreRow"]:
        return self.removed, self.renamed, self.name, self


ROW_COLUMNS = ", ".join(ScoreRow._fields)


def new_visitor_number() -> int:
    return secrets.randbits(_VISITOR_BITS)


def code_number(typed: str) -> int | None:
    """Return the number that a typed claim code stands for, or None if it cannot be a code."""
    try:
        letters = letters_of(typed)
    except DataError:
        return None
    return decode(letters) if len(letters) == CODE_LENGTH else None
