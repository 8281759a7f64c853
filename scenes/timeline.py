"""The state changes at once; the timeline shows what happened one beat at a time."""

from collections import deque
from dataclasses import dataclass
from typing import Generic

from game.protocol import EventT, TableT


@dataclass
class Beat(Generic[EventT, TableT]):
    event: EventT
    before: TableT
    after: TableT
    seconds: float
    held: bool  # it stays on screen, finished, until it is dismissed
    elapsed: float = 0

    @property
    def progress(self) -> float:
        return min(1, self.elapsed / self.seconds)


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
            if beat.progress == 1 and not beat.held:
                self._beats.popleft()

    def skip(self) -> None:
        if beat := self.beat:
            self.advance(beat.seconds)

    def dismiss(self) -> None:
        self._beats.popleft()
