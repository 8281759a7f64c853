"""The flood table, drawn as a gauge in which the Nile rises."""

import math

from pygame import FRect, Surface

from game.amunre.estate import CARAVAN_GOLD, CARAVAN_LEVELS
from game.amunre.table import FLOOD_LEVELS
from game.base.text import say
from scenes.amunre import cards
from scenes.draw import svg
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import words
from scenes.draw.painter import Anchor, Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.kit.panels import box, panel
from scenes.kit.skin import LAPIS
from scenes.theme import CREAM, GILT, GOLD, INK, TEXT

_BED, _SHALLOW, _DEEP = ("#33284a", "#1c1a3c"), "#173a78", "#1468a0"
_RIVER, _CREST = ("#1c8cb8", "#1468a8", "#0e2e78"), "#dffcff"
_WAVE = 96


def offered_range(flood: tuple[int, ...], level: int) -> str:
    """Return the totals of gold that give a flood level, such as "6–10"."""
    if level == FLOOD_LEVELS[-1]:
        return f"{flood[-1]}+"
    low, high = (0, *flood)[level - 1], flood[level - 1] - 1
    return f"{low}–{high}" if low < high else str(low) if low == high else "–"


def draw_gauge(
    canvas: Canvas, rect: FRect, flood: tuple[int, ...], height: float, now: float
) -> None:
    """Draw the gauge with its water at `height`, in flood levels.

    A whole number lights that level.
    """
    canvas.draw(panel(LAPIS, rect.size), rect.center)
    title = words(say("amunre.nile"), 32, GOLD, Typeface.CARVED, rect.width - 24)
    canvas.draw(title, (rect.centerx, rect.y + 32))
    sides: tuple[tuple[str, float, Anchor], ...] = (
        ("offered", rect.x + 18, "left"),
        ("a_field", rect.right - 18, "right"),
    )
    for key, x, anchor in sides:
        heading = words(say(f"amunre.{key}"), 20, LAPIS.soft, Typeface.BODY, rect.width / 2 - 26)
        canvas.draw(heading, (x, rect.y + 70), anchor)
    well = FRect(rect.x + 10, rect.y + 90, rect.width - 20, rect.height - 100)
    canvas.draw(box(well.size, 8, _BED, LAPIS.rim[1], 1.5), well.center)
    if height:
        surface = well.bottom - 5 - well.height * height / len(FLOOD_LEVELS)
        water = _water((well.width + _WAVE, well.height + 14))
        with canvas.clipped(well.inflate(-4, -4)):
            canvas.draw(water, (well.x - now * 14 % _WAVE, surface), "topleft")
    pitch = well.height / len(FLOOD_LEVELS)
    for level in FLOOD_LEVELS:
        line = FRect(well.x, well.bottom - pitch * level, well.width, pitch)
        colour = INK if level == height else TEXT
        if level == height:
            canvas.draw(box((line.width - 10, line.height - 8), 10, GILT, CREAM), line.center)
        elif not height:
            depth = svg.mix(_SHALLOW, _DEEP, level / len(FLOOD_LEVELS))
            canvas.draw(box((line.width - 8, line.height - 5), 8, depth), line.center)
        y = line.centery - 14 * (level in CARAVAN_LEVELS)
        offered = words(offered_range(flood, level), 28, colour, fit=line.width - 90)
        canvas.draw(offered, (line.x + 16, y), "left")
        if level in CARAVAN_LEVELS:
            canvas.draw(
                cards.icon_count("caravan", f"+{CARAVAN_GOLD}", 23, colour),
                (line.x + 16, y + 30),
                "left",
            )
        canvas.draw(words(f"×{level}", 42, colour), (line.right - 16, line.centery), "right")


@picture
def _water(pictures: PictureCache, size: Size) -> Surface:
    crest = "L".join(
        f"{x} {6 + 4 * math.sin(x * math.tau / _WAVE):.1f}" for x in range(0, int(size[0]) + 4, 4)
    )
    return Sheet(pictures, size).shapes(
        svg.fill(f"M{crest}V{size[1]}H0Z", _RIVER),
        svg.stroke(f"M{crest}", _CREST, 3),
    )
