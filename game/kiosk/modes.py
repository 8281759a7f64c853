"""The kiosk's modes of play, and how each is scored."""

from enum import StrEnum
from typing import NamedTuple

from game.base.text import say
from game.core.seats import Seat, SeatKind, default_name
from game.enigma.events import RaceEnded
from game.match.match import AnyMatch, MatchConfig

VISITOR = 0  # the visitor's seat
_SCORE_PER_POINT = 100
_WIN_BONUS = 300
_SPEED_BONUS_SECONDS = 60  # a solution scores one for each second under this


class Mode(StrEnum):
    TIME_ATTACK = "time_attack"
    QUICK_ENIGMA = "quick_enigma"
    ENIGMA = "enigma"
    AMUNRE = "amunre"


MINUTES = {Mode.TIME_ATTACK: 3, Mode.QUICK_ENIGMA: 6, Mode.ENIGMA: 20, Mode.AMUNRE: 20}
# For each mode: the game, the number of bots and the game's options.
_MATCHES: dict[Mode, tuple[str, int, dict[str, object]]] = {
    Mode.QUICK_ENIGMA: ("enigma", 1, {"first": VISITOR, "goal": 6, "scoring": "claim", "grade": 1}),
    Mode.ENIGMA: ("enigma", 2, {"first": VISITOR, "grade": 2}),
    Mode.AMUNRE: ("amunre", 2, {}),
}
GAME_OF = {mode: game for mode, (game, _, _) in _MATCHES.items()}


class Outcome(NamedTuple):
    """A visitor's result. Each of `parts` is a catalogue key, a count and its points."""

    mode: Mode
    parts: tuple[tuple[str, int, int], ...]
    assisted: bool
    won: bool = False

    @property
    def points(self) -> int:
        return sum(points for _, _, points in self.parts)


def match_config_for(mode: Mode, level: SeatKind) -> MatchConfig:
    game, bots, options = _MATCHES[mode]
    rivals = (Seat(default_name(seat + 1), level) for seat in range(bots))
    return MatchConfig(game, (Seat(say("kiosk.visitor"), SeatKind.HUMAN), *rivals), options)


def outcome_of(mode: Mode, match: AnyMatch, assisted: bool) -> Outcome:
    points, won = match.result.scores[VISITOR], VISITOR in match.result.winners
    parts = [("points", points, points * _SCORE_PER_POINT)]
    races = [step.table.holdings for step in match.history if isinstance(step.event, RaceEnded)]
    if times := [ms for race in races if (ms := race[VISITOR].ms) is not None]:
        parts.append(
            ("speed", len(times), sum(max(0, _SPEED_BONUS_SECONDS - t // 1000) for t in times))
        )
    if won:
        parts.append(("win", 1, _WIN_BONUS))
    return Outcome(mode, tuple(parts), assisted, won)
