"""Which parts of the window differ between two frames."""

from pygame import Rect, Surface

Bounds = tuple[int, int, int, int]
# A surface, its x and y, its alpha, the part of the window that it shows in, and its blend flags.
Item = tuple[Surface, int, int, int, Bounds, int]

_PATCH_COST = 4000  # the pixels that could be repainted in the time of one more patch
_MOST_CHANGES = 400


def damage(before: list[Item], after: list[Item], window: Rect) -> list[Rect]:
    """Return rectangles that cover every difference between two frames. They may overlap."""
    changed = set(after).symmetric_difference(before)
    if len(changed) > _MOST_CHANGES:
        return [window]
    was, now = ([item for item in items if item not in changed] for items in (before, after))
    if was != now:
        changed.update(_reordered(was, now))
    patches: list[Rect] = []
    for patch in sorted(map(Rect, {item[4] for item in changed}), key=_area, reverse=True):
        _add(patch, patches)
    return [window] if sum(map(_area, patches)) > _area(window) else patches


def _reordered(was: list[Item], now: list[Item]) -> list[Item]:
    """Return the items from the first difference between two lists to the last."""
    for _ in range(2):
        pairs = enumerate(zip(was, now, strict=False))
        same = next((n for n, (old, new) in pairs if old != new), min(len(was), len(now)))
        was, now = was[same:][::-1], now[same:][::-1]
    return was + now


def _add(patch: Rect, patches: list[Rect]) -> None:
    """Add a patch, merged with a neighbour where one is less work to repaint than two."""
    for index in patch.inflate(64, 64).collidelistall(patches):
        both = patch.union(patches[index])
        if _area(both) <= _area(patch) + _area(patches[index]) + _PATCH_COST:
            del patches[index]
            _add(both, patches)
            return
    patches.append(patch)


def _area(rect: Rect) -> int:
    return rect.width * rect.height
