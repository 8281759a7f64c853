"""A pane that passes every kind of input on to its workbench."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable

from pygame import Vector2

from game.storage.settings import Settings
from scenes.input.devices import Action
from scenes.kit.controls import Spot, Tip
from scenes.puzzles.benches import AnyBench
from scenes.stack.pane import Pane


class BenchPane(Pane, ABC):
    """A subclass calls `update_bench` in each frame, and tries `bench.escape()` first in `back`."""

    bench: AnyBench

    @property
    @abstractmethod
    def solving(self) -> bool:
        """Whether the player may touch the pieces now."""

    def update_bench(self, seconds: float, settings: Settings) -> None:
        self.bench.device = self.input.buttons_in_hand
        self.bench.reduced_motion = settings.reduced_motion
        self.bench.update(seconds * settings.speed, self.input.pointer.point)

    def press(self, point: Vector2) -> None:
        if self.solving:
            self.bench.press(point)
        else:
            self.bench.grab_view(point)

    def drag(self, point: Vector2) -> None:
        if self.solving:
            self.bench.drag(point)

    def release(self, point: Vector2, dragged: bool) -> None:
        if self.solving:
            self.bench.release(point, dragged)
        else:
            self.bench.cancel()

    def cancel(self) -> None:
        self.bench.cancel()

    def right_click(self, point: Vector2) -> None:
        if self.solving:
            self.bench.turn_at(point, 1)

    def wheel(self, point: Vector2, notches: int) -> None:
        if self.solving:
            self.bench.turn_at(point, -1 if notches > 0 else 1)

    def act(self, action: Action) -> None:
        if not self.solving:
            return
        target = self.focus.target(self) if self.input.navigation.in_use else None
        if target is None:
            self.bench.act(action)
        elif (name := self.bench.act_on(target.name, action)) != target.name:
            self.focus.move_to(name)

    def spots(self) -> Iterable[Spot]:
        return self.bench.spots() if self.solving else ()

    def first_focus(self) -> str | None:
        return self.bench.first_focus() if self.solving else None

    def claimed_actions(self) -> Collection[Action]:
        return self.bench.claimed_actions() if self.solving else ()

    def tips(self) -> Iterable[Tip]:
        return self.bench.tips() if self.solving and not self.bench.in_hand else ()
