"""A game between bots for the attract loop, which resumes each time that it is shown."""

from concurrent.futures import Future
from pathlib import Path

from game.core.move import Move
from game.match.bot_worker import BotWorker
from game.match.casting import plain_bots
from game.match.match import MatchConfig, fresh_seed
from game.match.registry import GAMES


class DemoGame:
    def __init__(self, game: str, levels: Path, bot_worker: BotWorker) -> None:
        seats = tuple(plain_bots(game, GAMES[game].kiosk.demo_seats))
        self.match = MatchConfig(game, seats).deal(levels, fresh_seed())
        self._bot_worker = bot_worker
        self._pending_move: Future[Move] | None = None

    @property
    def ready_to_show(self) -> bool:
        """Whether the game is still going, and far enough on for its table to have pieces on it."""
        return self.match.round >= self.match.game.kiosk.demo_round and not self.match.over

    def next_move(self) -> Move | None:
        """Return the next bot's move, or None while it is thinking and once the game is over."""
        if self.match.over:
            return None
        pending = self._pending_move or self._bot_worker.ask(
            self.match.move_request(self.match.waiting[0])
        )
        self._bot_worker.poll()
        self._pending_move = None if pending.done() else pending
        return pending.result() if pending.done() else None

    def play_opening(self) -> None:
        """Play at most one move off screen, until the game is far enough on to be shown."""
        if not self.ready_to_show and (move := self.next_move()):
            self.match.play(move)
