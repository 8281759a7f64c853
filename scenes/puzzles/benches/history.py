"""The arrangements that a workbench has been through, for undo and redo."""

from game.puzzles.search import Placement

Snapshot = tuple[Placement | None, ...]  # for each piece in order; None while it is in the tray


class UndoHistory:
    def __init__(self, start: Snapshot) -> None:
        self._snapshots = [start]
        self._index = 0

    def record(self, snapshot: Snapshot) -> None:
        """Add an arrangement, unless it is the current one. What was undone is then forgotten."""
        if snapshot != self._snapshots[self._index]:
            self._index += 1
            self._snapshots[self._index :] = [snapshot]

    def can_step(self, way: int) -> bool:
        """Whether there is an arrangement before the current one (-1), or after it (1)."""
        return 0 <= self._index + way < len(self._snapshots)

    def step(self, way: int) -> Snapshot:
        self._index += way * self.can_step(way)
        return self._snapshots[self._index]
