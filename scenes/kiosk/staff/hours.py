"""The chart of plays by hour."""

from collections.abc import Sequence

from pygame import FRect

from game.base.text import say
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import TEXT, words
from scenes.kit.controls import side_by_side
from scenes.kit.panels import box
from scenes.kit.skin import GILT, LAPIS


def draw_hours(canvas: Canvas, area: FRect, counts: Sequence[int]) -> None:
    total = words(say("kiosk.staff.played", count=sum(counts)), 28, TEXT, Face.BOLD, 500)
    canvas.draw(total, (area.x + 4, area.y + 6), "left")
    floor, tallest = area.bottom - 36, area.height - 110
    for hour, column in enumerate(side_by_side(area, len(counts), 8)):
        x, count = column.centerx, counts[hour]
        height = max(4, round(tallest * count / max(1, *counts)))
        bar = box((column.width, height), min(6, height / 2), GILT if count else LAPIS.button[0])
        canvas.draw(bar, (x, floor), "bottom")
        canvas.draw(words(f"{hour:02}", 22, LAPIS.soft), (x, floor + 22))
        if count:
            canvas.draw(words(str(count), 24, fit=column.width + 6), (x, floor - height - 18))
