"""Requests to the bots. Each holds only a seat's view, and can be sent to another process."""

from dataclasses import dataclass
from random import Random

from game.core.advice import Advice
from game.core.move import Move
from game.core.seats import Level
from game.match.registry import GAMES


@dataclass(frozen=True)
class MoveRequest:
    """A request for a bot's move."""

    game: str
    view: object
    level: Level
    seed: str

    def answer(self) -> Move:
        return GAMES[self.game].bot_move(self.view, self.level, Random(self.seed))

    def quick_answer(self) -> Move:
        return GAMES[self.game].quick_move(self.view, self.level, Random(self.seed))


@dataclass(frozen=True)
class AdviceRequest:
    """A request for Hard's move, and for its gain over the move that was `played`, if any."""

    game: str
    view: object
    seed: str
    played: Move | None = None

    def answer(self) -> Advice | None:
        return GAMES[self.game].advise(self.view, Random(self.seed), self.played)

    def quick_answer(self) -> None:
        """Give no advice, since a weaker bot's would mislead."""
