"""The parts of the balance whose size depends on the puzzle or the window."""

from pygame import Surface, Vector2

from scenes.draw import svg
from scenes.draw.art import art
from scenes.draw.effects import resized
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.theme import BRASS_RIM, DARK_SLATE, LIGHT_BRASS, PAPER_RIM, SLATE

CHAIN = 262
CUP_WIDTHS = {1: 240, 2: 200, 3: 134}  # by the number of cups on the side
CUP_PITCHES = {1: 0, 2: 224, 3: 140}


@picture
def floor(pictures: PictureCache, size: Size) -> Surface:
    return Sheet(pictures, size).shapes(
        svg.fill(svg.cut_box(0, 0, *size, 0), (SLATE, DARK_SLATE)),
        svg.fill(svg.cut_box(0, 0, size[0], 3, 0), BRASS_RIM, 0.6),
    )


@picture
def hanger(pictures: PictureCache, cups: int) -> Surface:
    """The yoke and the chains from which one side's cups hang."""
    width, pitch = CUP_WIDTHS[cups], CUP_PITCHES[cups]
    sheet = Sheet(pictures, (480, CHAIN + 24))
    links = _chain(Vector2(240, 0), Vector2(240, 44 if cups == 2 else 76))
    for index in range(cups):
        top = Vector2(240 + (index - (cups - 1) / 2) * pitch, 76)
        for side in (-1, 1):
            links += _chain(top, Vector2(top.x + side * width * 0.465, CHAIN + width * 0.08))
    sheet.shapes(*links)
    if cups > 1:
        yoke = resized(art("enigma/balance-yoke", 80), (pitch * (cups - 1) * 260 / 224, 60))
        sheet.draw(yoke, (240, 26), "top")
    return sheet.surface


def _chain(start: Vector2, end: Vector2) -> list[str]:
    count, angle = int(start.distance_to(end) / 11), Vector2(0, 1).angle_to(end - start)
    ring, bar = (
        svg.stroke(svg.ellipse(0, 0, 3.6, 7), LIGHT_BRASS, 2),
        svg.stroke("M0 -7V7", PAPER_RIM, 3),
    )
    points = (start.lerp(end, (index + 0.5) / count) for index in range(count))
    return [
        svg.group(f"translate({x:.1f} {y:.1f}) rotate({angle:.1f})", ring if index % 2 else bar)
        for index, (x, y) in enumerate(points)
    ]
