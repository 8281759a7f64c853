from pygame import FRect, Vector2


def to_pixel(viewport, point):
    """Map a point in design units to a window pixel, as the reverse of `Viewport.to_design`."""
    offset = Vector2(point) * viewport.scale - Vector2(viewport.size) / 2
    return offset.rotate(90 * viewport.turns) + FRect(viewport.bounds).center
