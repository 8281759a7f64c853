"""Makes it plain from across the room which of several humans has the mouse."""

from scenes import sound
from scenes.sound import Cue


class TurnChime:
    """Chimes when the turn comes to a player, but not between two decisions of their own."""

    def __init__(self) -> None:
        self._chimed: tuple[int, int] | None = None  # for a seat, after so many moves

    def follow(self, actor: int | None, moves: int) -> None:
        if actor is None:
            return
        if self._chimed not in ((actor, moves), (actor, moves - 1)):
            sound.play(Cue.YOUR_TURN)
        self._chimed = actor, moves
