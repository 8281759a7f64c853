"""Where the keyboard and the gamepad are. It is kept by name, since controls are listed afresh."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from pygame import Vector2

from scenes.input.neighbours import Target, nearest, neighbour
from scenes.kit.controls import Button, Style
from scenes.stack.scene import Scene


@dataclass
class _Place:
    chosen: str | None = None  # until the player or the scene chooses, the focus finds its own way
    last_seen: Vector2 | None = None


class Focus:
    def __init__(self) -> None:
        self.visible = False  # a key or a pad was used more lately than the mouse or a finger
        self.on_pad = False  # and it was a pad, so prompts should name its buttons
        self._places: WeakKeyDictionary[Scene, _Place] = WeakKeyDictionary()

    def target(self, scene: Scene) -> Target | None:
        targets, place = targets_of(scene), self._place(scene)
        target = _named(targets, place.chosen)
        if target is None:
            place.chosen = None
            return _named(targets, scene.first_focus()) or _natural(targets, place.last_seen)
        place.last_seen = Vector2(target.rect.center)
        return target

    def move_to(self, scene: Scene, name: str | None) -> None:
        """With no name, the focus goes back to where it would start."""
        self._place(scene).chosen = name

    def step(self, scene: Scene, key: int) -> None:
        targets, current = targets_of(scene), self.target(scene)
        if current:
            self.move_to(scene, (neighbour(targets, current.rect, key) or current).name)
        elif targets:
            self.move_to(scene, targets[0].name)

    def cycle(self, scene: Scene, step: int) -> None:
        names, current = [target.name for target in targets_of(scene)], self.target(scene)
        if names:
            index = names.index(current.name) + step if current else 0
            self.move_to(scene, names[index % len(names)])

    def _place(self, scene: Scene) -> _Place:
        return self._places.setdefault(scene, _Place())


def targets_of(scene: Scene) -> list[Target]:
    """In the order of Tab. Of two with one name, only the later can take the focus."""
    listed: tuple[Target, ...] = (*scene.spots(), *scene.controls(), *scene.fields())
    return list({target.name: target for target in listed}.values())


def is_primary(target: Target | None) -> bool:
    return isinstance(target, Button) and target.look is Style.PRIMARY


def _named(targets: list[Target], name: str | None) -> Target | None:
    return next((target for target in targets if target.name == name), None)


def _natural(targets: list[Target], last_seen: Vector2 | None) -> Target | None:
    """The primary button, or else what is usable and nearest to where the focus last was."""
    usable = [t for t in targets if not (isinstance(t, Button) and (t.aside or t.refusal))]
    if primary := next(filter(is_primary, usable), None):
        return primary
    if not usable:
        return None
    return usable[0] if last_seen is None else nearest(usable, last_seen)
