"""The state changes at once; the timeline shows what happened one beat at a time."""

from collections import deque
from dataclasses import dataclass, field
from typing import Generic

from game.protocol import EventT, TableT
from scenes import sound
from scenes.sound import Cue

Cues = list[tuple[float, Cue]]  # each at so many seconds into a beat, in order

_STILL_SECONDS = 1.0


@dataclass
class Beat(Generic[EventT, TableT]):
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
        """For reduced motion: only the last picture, for long enough to read it."""
        self.elapsed, self.rest = self.seconds, min(self.seconds, _STILL_SECONDS)


class Timeline(Generic[EventT, TableT]):
    def __init__(self) -> None:
        self._beats: deque[Beat[EventT, TableT]] = deque()

    def __len__(self) -> int:
        return len(self._beats)

    @property
    def beat(self) -> Beat[EventT, TableT] | None:
        return self._beats[0] if self._beats else None

    def add(self, beat: Beat[EventT, TableT]) -> None:
        self._beats.append(beat)

    def advance(self, seconds: float) -> None:
        if beat := self.beat:
            beat.elapsed += seconds
            while beat.cues and beat.cues[0][0] <= beat.elapsed:
                sound.play(beat.cues.pop(0)[1])
            if beat.elapsed >= beat.seconds + beat.rest and not beat.held:
                self._beats.popleft()

    def skip(self) -> None:
        if beat := self.beat:
            beat.cues.clear()
            self.advance(beat.seconds)

    def dismiss(self) -> None:
        self._beats.popleft()
