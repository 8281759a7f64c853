"""What a visitor achieved in one run, and the points that each mode gives for it."""

from typing import NamedTuple

from game.enigma.events import RaceEnded
from game.kiosk.duel import ROUND_SECONDS, Duel
from game.kiosk.modes import PuzzleMode
from game.match.match import AnyMatch

_SCORE_PER_POINT = 100
_SCORE_PER_ROUND = 100
_SCORE_PER_SECOND = 10  # that is left of a duel's round
_SCORE_PER_PIECE = 5
_WIN_BONUS = 300
_SPEED_BONUS_SECONDS = 60  # a solution scores one for each second under this


class Part(NamedTuple):
    """One line of a score."""

    name: str  # in the catalogue, under `kiosk.finish`
    times: int
    points: int


class Outcome(NamedTuple):
    mode: str
    parts: tuple[Part, ...]
    solved: tuple[str, ...] = ()  # the kind of each puzzle that was solved
    won: bool = False
    assisted: bool = False
    shares_win: bool = False

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)


def attack_outcome(solved: tuple[str, ...], points: int) -> Outcome:
    return Outcome(PuzzleMode.TIME_ATTACK, _earned(Part("solved", len(solved), points)), solved)


def duel_outcome(duel: Duel, seat: int) -> Outcome:
    """Score a duellist by their own solving times, so that no rival's play can add to it.

    Pieces only console a player who won no round, and stay below what one round is worth.
    """
    rounds, won = duel.wins[seat], seat in duel.winners
    speed = sum(int(_SCORE_PER_SECOND * max(0, ROUND_SECONDS - each)) for each in duel.times[seat])
    is_drawn = len(duel.winners) > 1
    pieces = 0 if rounds else duel.pieces[seat]
    parts = _earned(
        Part("rounds", len(rounds), len(rounds) * _SCORE_PER_ROUND),
        Part("speed", len(rounds), speed),
        Part("pieces", pieces, min(_SCORE_PER_ROUND - 1, pieces * _SCORE_PER_PIECE)),
        Part("win", 1, won * _WIN_BONUS),
    )
    return Outcome(PuzzleMode.DUEL, parts, tuple(rounds), won, shares_win=won and is_drawn)


def match_outcome(
    mode: str, match: AnyMatch, seat: int, assisted: bool, out_of_time: bool = False
) -> Outcome:
    """Score a board game as it stands. When time is out, the one seat that is ahead has won."""
    scores = match.result.scores
    leaders = [each for each, score in enumerate(scores) if score == max(scores)]
    won = seat in match.result.winners or (out_of_time and leaders == [seat])
    races = (s.table.holdings.get(seat) for s in match.history if isinstance(s.event, RaceEnded))
    times = [(race.chamber, race.ms) for race in races if race and race.ms is not None]
    speed = sum(max(0, _SPEED_BONUS_SECONDS - ms // 1000) for _, ms in times)
    parts = _earned(
        Part("points", scores[seat], scores[seat] * _SCORE_PER_POINT),
        Part("speed", len(times), speed),
        Part("win", 1, won * _WIN_BONUS),
    )
    shares_win = won and len(match.result.winners) > 1
    return Outcome(mode, parts, tuple(kind for kind, _ in times), won, assisted, shares_win)


def _earned(*parts: Part) -> tuple[Part, ...]:
    return tuple(part for part in parts if part.points)
