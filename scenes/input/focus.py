"""Where the keys and the gamepad are in a pane."""

from collections.abc import Iterable
from typing import Protocol

from pygame import Vector2

from scenes.input.devices import Action
from scenes.input.neighbours import FocusTarget, is_primary, nearest, neighbour
from scenes.kit.controls import ButtonControl, FocusSpot, Widget


class Focusable(Protocol):
    is_form: bool

    def controls(self) -> Iterable[Widget]: ...

    def spots(self) -> Iterable[FocusSpot]: ...

    def first_focus(self) -> str | None: ...


class Focus:
    """The focused target is remembered by name, since a pane lists its controls afresh."""

    def __init__(self) -> None:
        self._chosen: str | None = None  # None until the player or the pane has chosen
        self._last_seen: Vector2 | None = None

    def target(self, pane: Focusable) -> FocusTarget | None:
        """Return the chosen target, or else the pane's first, or else the likeliest one."""
        targets = targets_of(pane)
        return (
            _named(targets, self._chosen)
            or _named(targets, pane.first_focus())
            or _likeliest(targets, self._last_seen)
        )

    def update(self, pane: Focusable) -> None:
        """Note where the chosen target is, and drop the choice once that target has gone."""
        if self._chosen is None:
            return
        if target := _named(targets_of(pane), self._chosen):
            self._last_seen = Vector2(target.rect.center)
        else:
            self._chosen = None

    def move_to(self, name: str | None) -> None:
        """Focus a target, or with no name, go back to where the focus would start."""
        self._chosen = name

    def step(self, pane: Focusable, way: Action) -> None:
        targets, current = targets_of(pane), self.target(pane)
        if current:
            found = neighbour(targets, current.rect, way)
            if not found and pane.is_form and way in (Action.UP, Action.DOWN):
                found = _round_the_edge(targets, current, way)
            self.move_to((found or current).name)
        elif targets:
            self.move_to(targets[0].name)

    def cycle(self, pane: Focusable, step: int) -> None:
        names, current = [target.name for target in targets_of(pane)], self.target(pane)
        if names:
            index = names.index(current.name) + step if current else 0
            self.move_to(names[index % len(names)])


def targets_of(pane: Focusable) -> list[FocusTarget]:
    """List the targets in the order of Tab. Of two with one name, only the later counts."""
    listed: tuple[FocusTarget, ...] = (*pane.spots(), *pane.controls())
    return list({target.name: target for target in listed}.values())


def _round_the_edge(targets: list[FocusTarget], start: FocusTarget, way: Action) -> FocusTarget:
    """Return the target nearest to a start's column, in the row at the other end."""
    ends = min if way is Action.DOWN else max
    y = ends(target.rect.centery for target in targets)
    row = [target for target in targets if target.rect.top <= y <= target.rect.bottom]
    return nearest(row, Vector2(start.rect.centerx, y))


def _named(targets: list[FocusTarget], name: str | None) -> FocusTarget | None:
    return next((target for target in targets if target.name == name), None)


def _likeliest(targets: list[FocusTarget], last_seen: Vector2 | None) -> FocusTarget | None:
    """Return the primary button, or else the usable target nearest to where the focus was."""
    usable = [t for t in targets if not (isinstance(t, ButtonControl) and (t.aside or t.refusal))]
    if primary := next(filter(is_primary, usable), None):
        return primary
    if not usable:
        return None
    return usable[0] if last_seen is None else nearest(usable, last_seen)
