"""How strong each bot is, for ratings. Strengths are on Elo's scale: 400 more is odds of 10 to 1.

They are rounded from matches between bots, and the scale's origin is arbitrary.
"""

from game.core.opponents import Opponent
from game.core.seats import Level
from game.match.registry import GAMES

_FIRST_STEP, _EACH_STEP = 800, 130


def bot_strength(game: str, level: Level) -> float:
    """Return the strength of a bot's `Seat.level`. A human has none."""
    step = level.step if isinstance(level, Opponent) else GAMES[game].level_steps[level]
    return _FIRST_STEP + _EACH_STEP * (step - 1)


def closest_opponents(game: str, strength: float) -> list[Opponent]:
    """Return all opponents, the most even match for a player of this strength first."""
    return sorted(Opponent, key=lambda opponent: abs(bot_strength(game, opponent) - strength))
