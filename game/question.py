"""All that a bot is told. A question can be sent to another process."""

from dataclasses import dataclass
from random import Random

from game.protocol import Move
from game.registry import GAMES
from game.seats import Player


@dataclass(frozen=True)
class Question:
    game: str
    view: object
    level: Player
    seed: str

    def answer(self) -> Move:
        return GAMES[self.game].bot_move(self.view, self.level, Random(self.seed))
