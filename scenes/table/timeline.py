"""The state changes at once; the timeline shows what happened one animation at a time."""

from collections import deque
from dataclasses import dataclass, field
from typing import Generic

from game.core.protocol import EventT, TableT
from scenes import sound
from scenes.sound import Cue

Cues = list[tuple[float, Cue]]  # each at so many seconds into an animation, in order

_STILL_SECONDS = 1.0


@dataclass
class EventAnimation(Generic[EventT, TableT]):
    event: EventT
    before: TableT
    after: TableT
    seconds: float
    held: bool  # it stays on screen, finished, until it is dismissed
    cues: Cues = field(default_factory=list)
    elapsed: float = 0
    rest: float = 0  # how long it stays once it is finished

    @property
    def progress(self) -> float:
        return min(1, self.elapsed / self.seconds)

    def freeze(self) -> None:
        """Show only the last picture, for long enough to read it, as reduced motion asks."""
        self.elapsed, self.rest = self.seconds, min(self.seconds, _STILL_SECONDS)


class Timeline(Generic[EventT, TableT]):
    def __init__(self) -> None:
        self._animations: deque[EventAnimation[EventT, TableT]] = deque()

    def __len__(self) -> int:
        return len(self._animations)

    @property
    def animation(self) -> EventAnimation[EventT, TableT] | None:
        return self._animations[0] if self._animations else None

    def add(self, animation: EventAnimation[EventT, TableT]) -> None:
        self._animations.append(animation)

    def advance(self, seconds: float) -> None:
        if animation := self.animation:
            animation.elapsed += seconds
            while animation.cues and animation.cues[0][0] <= animation.elapsed:
                sound.play(animation.cues.pop(0)[1])
            if animation.elapsed >= animation.seconds + animation.rest and not animation.held:
                self._animations.popleft()

    def skip(self) -> None:
        if animation := self.animation:
            animation.cues.clear()
            self.advance(animation.seconds)

    def dismiss(self) -> None:
        self._animations.popleft()
