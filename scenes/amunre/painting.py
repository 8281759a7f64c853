"""A province's painting: its landscape, with a sky and landmarks that follow from its symbols."""

import re

from pygame import Surface

from game.amunre.estate import Province
from game.base.paths import ASSETS
from scenes.draw import svg
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture

_SIDE = 200  # of a landscape's file
_SKIES = (  # from the top down to the horizon
    ("#2f86c8", "#8fd0ec", "#f4f4d8"),
    ("#5a3a86", "#e8765a", "#ffc66e"),
    ("#141c56", "#46428e", "#d08aa0"),
    ("#2c8c94", "#a8dcc0", "#ffeaa8"),
    ("#7a5cb0", "#f0a8b8", "#ffe4c4"),
)
_LIT_STONE, _SHADED_STONE, _GILDING = "#ffe2a8", "#a8685c", "#ffd04a"
_CROPS, _FURROW = ("#4f9a3a", "#e6bc4c"), "#2c5424"
_PYRAMIDS = ((38, 46), (168, 34), (104, 26))  # how far across each stands, and its height
_OBELISKS = ((184, 78), (16, 66), (163, 54))
_MOST_PLOTS = 7


@picture
def painting(pictures: PictureCache, card: Province, size: float) -> Surface:
    """Pyramids stand on the horizon, an obelisk for each ankh, and a plot for each field."""
    path = ASSETS / "art" / "amunre" / f"landscape-{card.shown_landscape}.svg"
    _, _, scene = path.read_text(encoding="utf-8").replace("</svg>", "").partition(">")
    mood = 2 * card.fields + 3 * card.ankhs + card.pyramids + card.kingdom
    sky = iter(_SKIES[mood % len(_SKIES)])
    # The sky's gradient comes first in each file.
    scene = re.sub(r'(?<=stop-color=")#\w+', lambda _: next(sky), scene, count=3)
    scene = re.sub(r"<!-- horizon (\d+) -->", lambda at: _pyramids(card, int(at[1])), scene)
    is_mirrored = (card.fields + card.kingdom) % 2
    placing = f"scale({size / _SIDE})" + f" translate({_SIDE} 0) scale(-1 1)" * is_mirrored
    whole = svg.group(placing, scene, _obelisks(card.ankhs), _plots(card.fields))
    return Sheet(pictures, (size, size)).shapes(whole)


def _pyramids(card: Province, ground: float) -> str:
    count = card.pyramids - (card.shown_landscape == "necropolis")  # which shows one anyway
    shapes: list[str] = []
    for x, height in _PYRAMIDS[: max(0, count)]:
        peak, left = (x, ground - height), (x - 0.8 * height, ground)
        shapes += (
            svg.fill(svg.polygon([peak, (x + 0.8 * height, ground), left]), _SHADED_STONE),
            svg.fill(svg.polygon([peak, (x + 0.2 * height, ground), left]), _LIT_STONE),
        )
    return "".join(shapes)


def _obelisks(count: int) -> str:
    shapes: list[str] = []
    ground = _SIDE - 22
    for x, height in _OBELISKS[:count]:
        top = ground - height
        shapes += (
            svg.fill(f"M{x - 7} {ground}L{x - 4} {top}H{x + 4}L{x + 7} {ground}Z", _SHADED_STONE),
            svg.fill(f"M{x - 7} {ground}L{x - 4} {top}H{x + 1}V{ground}Z", _LIT_STONE),
            svg.fill(f"M{x - 4} {top}L{x} {top - 9}L{x + 4} {top}Z", _GILDING),
            svg.fill(svg.rounded_box(x - 9, ground, 18, 5, 1), _SHADED_STONE),
        )
    return "".join(shapes)


def _plots(count: int) -> str:
    """Lay plots side by side in the foreground. More of them reach further back."""
    shapes: list[str] = []
    count = min(count, _MOST_PLOTS)
    back, width = _SIDE - 22 - 3 * count, 42
    for index in range(count):
        left = width * (index - count / 2)
        near = [(_SIDE / 2 + x, _SIDE) for x in (left, left + width)]
        far = [(_SIDE / 2 + 0.62 * x, back) for x in (left + width, left)]
        plot = svg.polygon([*near, *far])
        shapes += svg.fill(plot, _CROPS[index % 2]), svg.stroke(plot, _FURROW, 1.5, 0.6)
    return "".join(shapes)
