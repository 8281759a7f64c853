"""A piece on a workbench, and the tools that turn it."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from pygame import Vector2

from game.puzzles.search import Placement
from scenes.draw.motion import approach

PoseT = TypeVar("PoseT")
PlaceT = TypeVar("PlaceT")

PLAYER_SPEED, HINT_SPEED = 20, 7  # flight speeds of the player's own moves, and of hints


@dataclass(eq=False)
class Piece(Generic[PoseT, PlaceT]):
    name: str
    pose: PoseT
    place: PlaceT | None = None  # None while it is in the tray
    usable: bool = True
    fixed: bool = False  # it started in place, and stays there
    drawn_at: Vector2 | None = None  # while it is flying to where it belongs
    spin: float = 0  # degrees that it has yet to turn on screen
    speed: float = PLAYER_SPEED

    @property
    def movable(self) -> bool:
        return self.usable and not self.fixed

    @property
    def placement(self) -> Placement:
        return Placement(self.name, self.pose, self.place)

    def fly(self, seconds: float, home: Callable[[], Vector2]) -> None:
        """Move the piece's picture toward its place, and turn it toward its pose, for one frame."""
        share = approach(seconds, self.speed)
        self.spin = 0 if abs(self.spin) < 6 else self.spin * (1 - share)
        if self.drawn_at is not None:
            self.drawn_at = self.drawn_at.lerp(goal := home(), share)
            if self.drawn_at.distance_to(goal) < 3 and not self.spin:
                self.drawn_at, self.speed = None, PLAYER_SPEED


class PieceTool(NamedTuple, Generic[PoseT]):
    name: str
    change: Callable[[PoseT], PoseT]
    degrees: float = 0
    refusal: str = ""  # catalogue key of the notice for a pose that it cannot change


def turning_tools(clockwise: Callable[[PoseT], PoseT]) -> list[PieceTool[PoseT]]:
    def anticlockwise(pose: PoseT) -> PoseT:
        return clockwise(clockwise(clockwise(pose)))

    return [PieceTool("turn_left", anticlockwise, -90), PieceTool("turn_right", clockwise, 90)]


def tools_between(
    tools: Sequence[PieceTool[PoseT]], start: PoseT, goal: PoseT
) -> list[PieceTool[PoseT]]:
    """Return the shortest sequence of tools that turns one pose into another."""
    routes: dict[PoseT, list[PieceTool[PoseT]]] = {start: []}
    queue = deque([start])
    while goal not in routes:
        pose = queue.popleft()
        for tool in tools:
            if (changed := tool.change(pose)) not in routes:
                routes[changed] = [*routes[pose], tool]
                queue.append(changed)
    return routes[goal]
