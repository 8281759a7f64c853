"""The drawing area of an illustration in the rules, with its background and labels."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.base.text import phrase, say
from game.learn.rule_numbers import RuleNumbers
from scenes.draw import svg
from scenes.draw.art import art, icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_grain, add_shadow, resized, soft_oval, tinted
from scenes.draw.fonts import Typeface
from scenes.draw.lettering import paragraph, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.draw.rects import around, stacked
from scenes.kit.panels import pill, recess
from scenes.kit.skin import BRASS, LAPIS, Skin
from scenes.theme import CREAM, DEEP_ENERGY, GILT, GOLD, INK, TypeSize

SIZE = (1104, 840)
RATIO = SIZE[0] / SIZE[1]
_RIM = 9
_DUSK_TINT = "#8c88c0"


class Diagram(NamedTuple):
    """The area in which an illustration is drawn. Coordinates are measured from its middle."""

    canvas: Canvas
    rect: FRect
    numbers: RuleNumbers
    now: float

    def at(self, x: float, y: float) -> Vector2:
        return self.rect.center + Vector2(x, y)

    def area(self, x: float, y: float, size: Size) -> FRect:
        return around(self.at(x, y), size)

    def put(self, sprite: Picture, x: float, y: float, alpha: float = 1) -> FRect:
        return self.canvas.draw(sprite, self.at(x, y), alpha=alpha)

    def caption(self, key: str, x: float, top: float, width: float, **values: object) -> None:
        text = paragraph(phrase(f"diagram.{key}", **values), TypeSize.BODY, width, centred=True)
        self.canvas.draw(text, self.at(x, top), "top")

    def lines(self, area: FRect, count: int, gap: float) -> list[FRect]:
        """Draw a list's sunken lines in an area, and return them."""
        lines = list(stacked(area, count, gap))
        for line in lines:
            self.canvas.draw(recess(LAPIS, line.size, LAPIS.rim[1]), line.center)
        return lines

    def arrow(self, x: float, y: float) -> None:
        self.put(icon("next", 52, GOLD), x, y)

    def label(self, key: str, x: float, y: float, target: Point | None = None) -> None:
        """Draw a gold label, with a line to `target` if there is one."""
        if target is not None:
            reach = Vector2(target) - self.at(x, y)
            self.canvas.draw(
                _leader_line(round(reach.x), round(reach.y)), self.at(x, y) + reach / 2
            )
        text = words(say(f"diagram.{key}"), 27, INK, Typeface.BOLD, 270)
        self.put(pill(text, GILT, CREAM, 52), x, y)


Illustration = Callable[[Diagram], None]


@picture
def background(pictures: PictureCache, skin: Skin) -> Surface:
    """The background of an illustration, sized to fit inside its panel's rim."""
    size = SIZE[0] - 2 * _RIM, SIZE[1] - 2 * _RIM
    if skin is BRASS:
        sheet = Sheet(pictures, size, skin.recess)
        sheet.draw_once(soft_oval((1300, 1040), DEEP_ENERGY, 0.6), sheet.rect.center)
        sheet.draw_once(tinted(art("enigma/dial", 790), opacity=0.5), sheet.rect.center)
    else:
        sheet = Sheet(pictures, size, skin.recess)
        dusk = tinted(art("amunre/backdrop-dusk", SIZE[1] / 2), _DUSK_TINT, 0.42)
        width, height = pictures.measure(dusk)
        sheet.draw_once(resized(dusk, (2 * width, 2 * height)), sheet.rect.center)
    return add_grain(sheet.surface, 10)


@picture
def _leader_line(pictures: PictureCache, across: int, down: int) -> Surface:
    sheet = Sheet(pictures, (abs(across) + 20, abs(down) + 20))
    start, end = (sheet.rect.center + Vector2(across, down) * way / 2 for way in (-1, 1))
    line = f"M{start.x} {start.y}L{end.x} {end.y}"
    sheet.shapes(svg.stroke(line, GOLD, 3), svg.fill(svg.circle(end.x, end.y, 7), CREAM))
    return add_shadow(pictures, sheet.surface, 2)
