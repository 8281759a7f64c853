"""Which target of the focus lies next in a direction."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from scenes.input.devices import DIRECTIONS, Action
from scenes.kit.controls import ButtonControl, FocusSpot, Style, Widget

FocusTarget = Widget | FocusSpot

_OUT_OF_LINE = 3  # a step to the side counts as this many ahead
_OFF_CENTRE = 0.2


def neighbour(targets: Sequence[FocusTarget], start: FRect, way: Action) -> FocusTarget | None:
    """Return the nearest target that way, preferring those in the same row or column.

    Sideways, one in the same row comes first however far it is. Down into a row of tools leads
    to the gold button, if that row has one.
    """
    costs = [(_cost(start, target.rect, DIRECTIONS[way]), target) for target in targets]
    ahead = [(cost, target) for cost, target in costs if cost is not None]
    if way in (Action.LEFT, Action.RIGHT):
        ahead = [each for each in ahead if _shares_row(start, each[1].rect)] or ahead
    found = min(ahead, key=lambda pair: pair[0])[1] if ahead else None
    if way is Action.DOWN and isinstance(found, ButtonControl) and found.aside:
        beside = (each for _, each in ahead if _shares_row(found.rect, each.rect))
        return next(filter(is_primary, beside), found)
    return found


def is_primary(target: FocusTarget | None) -> bool:
    return isinstance(target, ButtonControl) and target.look is Style.PRIMARY


def nearest(targets: Sequence[FocusTarget], point: Vector2) -> FocusTarget:
    return min(targets, key=lambda target: point.distance_to(target.rect.center))


def _shares_row(start: FRect, end: FRect) -> bool:
    return end.top < start.centery < end.bottom


def _cost(start: FRect, end: FRect, direction: tuple[int, int]) -> float | None:
    along, across = (0, 1) if direction[0] else (1, 0)
    offset = Vector2(end.center) - start.center
    ahead, aside = offset[along] * direction[along], abs(offset[across])
    gap_ahead = ahead - (start.size[along] + end.size[along]) / 2
    gap_aside = aside - (start.size[across] + end.size[across]) / 2
    # What stands beside the start is not also above it, however its middle lies.
    if ahead < 1 or (gap_aside > -1 and gap_ahead < -min(start.size[along], end.size[along]) / 2):
        return None
    out_of_line = _OUT_OF_LINE * (gap_aside + 40) if gap_aside > -1 else 0
    return max(0, gap_ahead) + out_of_line + _OFF_CENTRE * (ahead + aside)
