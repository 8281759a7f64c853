"""How strong each bot is, for ratings. Strengths are on Elo's scale: 400 more is odds of 10 to 1.

They are rounded from matches between bots, and the scale's origin is arbitrary.
"""

from game.core.opponents import Opponent
from game.core.seats import Level, SeatKind

_FIRST_STEP, _EACH_STEP = 800, 130
# Where the plain levels stand among the opponents' steps.
_STEPS = {
    "enigma": {SeatKind.EASY: 0.0, SeatKind.MEDIUM: 4.0, SeatKind.HARD: 8.0},
    "amunre": {SeatKind.EASY: 2.0, SeatKind.MEDIUM: 6.5, SeatKind.HARD: 8.0},
}


def bot_strength(game: str, level: Level) -> float:
    """Return the strength of a bot's `Seat.level`. A human has none."""
    step = level.step if isinstance(level, Opponent) else _STEPS[game][level]
    return _FIRST_STEP + _EACH_STEP * (step - 1)


def closest_opponent(game: str, strength: float) -> Opponent:
    """Return the opponent who gives a player of this strength the most even game."""
    return min(Opponent, key=lambda opponent: abs(bot_strength(game, opponent) - strength))
