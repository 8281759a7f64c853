"""Smooth shapes, written as SVG because pygame's own drawing has hard edges and no gradients."""

from collections.abc import Iterable

from pygame import Color
from pygame.typing import Point

from scenes.theme import BLACK, WHITE

Paint = str | tuple[str, ...]  # a colour, or the colours of a gradient


def mix(first: str, second: str, share: float) -> str:
    red, green, blue, _ = Color(first).lerp(second, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def lighter(colour: str, share: float) -> str:
    return mix(colour, WHITE, share)


def darker(colour: str, share: float) -> str:
    return mix(colour, BLACK, share)


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{point[0]:.2f} {point[1]:.2f}" for point in points) + "Z"


def rounded_box(x: float, y: float, width: float, height: float, radius: float) -> str:
    radius = min(radius, width / 2, height / 2)
    right, bottom, arc = x + width, y + height, f"A{radius} {radius} 0 0 1"
    return (
        f"M{x + radius} {y}H{right - radius}{arc} {right} {y + radius}V{bottom - radius}"
        f"{arc} {right - radius} {bottom}H{x + radius}{arc} {x} {bottom - radius}"
        f"V{y + radius}{arc} {x + radius} {y}Z"
    )


def cut_box(x: float, y: float, width: float, height: float, cut: float) -> str:
    """Return the path of a rectangle with its corners cut off diagonally."""
    right, bottom = x + width, y + height
    return (
        f"M{x + cut} {y}H{right - cut}L{right} {y + cut}V{bottom - cut}L{right - cut} {bottom}"
        f"H{x + cut}L{x} {bottom - cut}V{y + cut}Z"
    )


def ellipse(x: float, y: float, across: float, down: float) -> str:
    arc = f"A{across} {down} 0 1 0"
    return f"M{x - across} {y}{arc} {x + across} {y}{arc} {x - across} {y}Z"


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


def fill(path: str, paint: Paint, opacity: float = 1, *, across: bool = False) -> str:
    definition, colour = _paint(paint, across)
    return f'{definition}<path d="{path}" fill="{colour}" fill-rule="evenodd" opacity="{opacity}"/>'


def stroke(
    path: str, paint: Paint, width: float, opacity: float = 1, *, dashed: bool = False
) -> str:
    definition, colour = _paint(paint, across=False)
    dashes = f' stroke-dasharray="{width * 4} {width * 3}"' if dashed else ""
    return (
        f'{definition}<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"'
        f' stroke-linejoin="round" opacity="{opacity}"{dashes}/>'
    )


def group(transform: str, *elements: str) -> str:
    return f'<g transform="{transform}">{"".join(elements)}</g>'


def _paint(paint: Paint, across: bool) -> tuple[str, str]:
    if isinstance(paint, str):
        return "", paint
    name = f"g{hash((paint, across)):x}"
    end = 'x2="100%" y2="0%"' if across else 'x2="0%" y2="100%"'
    stops = "".join(
        f'<stop offset="{100 * index / (len(paint) - 1)}%" stop-color="{colour}"/>'
        for index, colour in enumerate(paint)
    )
    gradient = f'<linearGradient id="{name}" x1="0%" y1="0%" {end}>{stops}</linearGradient>'
    return f"<defs>{gradient}</defs>", f"url(#{name})"
