"""A scene with a workbench on it, which passes every kind of input on."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable

from pygame import Vector2

from scenes.kit.controls import Spot, Tip
from scenes.puzzles.benches import AnyBench
from scenes.stack.scene import Scene


class BenchScene(Scene, ABC):
    """A subclass calls `update_bench` in each frame, and tries `bench.escape()` first in `back`."""

    bench: AnyBench

    @property
    @abstractmethod
    def solving(self) -> bool:
        """Whether the player may touch the pieces now."""

    def update_bench(self, seconds: float) -> None:
        focus, settings = self.app.focus, self.app.settings
        self.bench.device = "" if not focus.visible else "pad" if focus.on_pad else "keys"
        self.bench.reduced_motion = settings.reduced_motion
        self.bench.update(seconds * settings.speed, self.app.pointer.point)

    def press(self, point: Vector2) -> None:
        if self.solving:
            self.bench.press(point)

    def drag(self, point: Vector2) -> None:
        if self.solving:
            self.bench.drag(point)

    def release(self, point: Vector2, dragged: bool) -> None:
        if self.solving:
            self.bench.release(point, dragged)

    def cancel(self) -> None:
        self.bench.cancel()

    def right_click(self, point: Vector2) -> None:
        if self.solving:
            self.bench.turn_at(point, 1)

    def wheel(self, point: Vector2, notches: int) -> None:
        if self.solving:
            self.bench.turn_at(point, -1 if notches > 0 else 1)

    def key(self, key: int) -> None:
        if self.solving:
            self._select_focused_piece()
            self.bench.key(key)

    def spots(self) -> Iterable[Spot]:
        return self.bench.spots() if self.solving else ()

    def first_focus(self) -> str | None:
        return self.bench.first_focus() if self.solving else None

    def claimed_keys(self) -> Collection[int]:
        return self.bench.claimed_keys() if self.solving else ()

    def tips(self) -> Iterable[Tip]:
        return self.bench.tips() if self.solving and not self.bench.in_hand else ()

    def _select_focused_piece(self) -> None:
        """The keys that turn and flip act on what wears the ring."""
        target = self.app.focus.target(self)
        if target and self.app.focus.visible and not self.bench.in_hand:
            for piece in self.bench.pieces:
                if self.bench.spot_name(piece) == target.name:
                    self.bench.selected = piece
