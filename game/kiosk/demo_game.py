"""A game between bots for the attract loop. It goes on wherever it was last left."""

from concurrent.futures import Future
from pathlib import Path

from game.core.protocol import Move
from game.core.seats import Seat, SeatKind, default_name
from game.match.bot_worker import BotWorker
from game.match.match import MatchConfig, fresh_seed

# Amun-Re's better bots would load NumPy, and keep its memory all day.
_PLAYERS = {"enigma": (SeatKind.MEDIUM, SeatKind.EASY) * 2, "amunre": (SeatKind.EASY,) * 4}
_WORTH_SEEING = {"enigma": 4, "amunre": 2}  # the first round with a table that is not bare


class DemoGame:
    def __init__(self, game: str, levels: Path, bot_worker: BotWorker) -> None:
        seats = tuple(Seat(default_name(seat), who) for seat, who in enumerate(_PLAYERS[game]))
        self.match = MatchConfig(game, seats).deal(levels, fresh_seed())
        self._bot_worker = bot_worker
        self._thought: Future[Move] | None = None

    @property
    def worth_seeing(self) -> bool:
        return self.match.round >= _WORTH_SEEING[self.match.game.name] and not self.match.over

    def next_move(self) -> Move | None:
        """A move to be played now, or None while the bot is thinking."""
        if self.match.over:
            return None
        thought = self._thought or self._bot_worker.ask(
            self.match.move_request(self.match.waiting[0])
        )
        self._bot_worker.poll()
        self._thought = None if thought.done() else thought
        return thought.result() if thought.done() else None

    def rehearse(self) -> None:
        """Get on with the opening, unseen, by at most one move."""
        if not self.worth_seeing and (move := self.next_move()):
            self.match.play(move)
