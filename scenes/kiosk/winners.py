"""The list of a prize draw's winners."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.kiosk.score import Score
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, words
from scenes.kiosk.ranking import name_of, spaced_code
from scenes.kit.controls import around, centred_column, side_by_side
from scenes.kit.panels import recess
from scenes.kit.skin import LAPIS

WINNERS_A_PAGE = 12
_TALLEST_ROW, _WIDEST_ROW = 170, 1400


def draw_winners(
    canvas: Canvas,
    area: FRect,
    winners: Sequence[Score],
    first: int = 1,
    revealed: int = WINNERS_A_PAGE,
    in_public: bool = False,
) -> None:
    """Draw up to a page of winners. In public half of each code is hidden, so it still is proof."""
    across = 2 if area.width > area.height and len(winners) > WINNERS_A_PAGE / 2 else 1
    down = math.ceil(len(winners) / across)
    columns = (
        side_by_side(area, 2, 24)
        if across == 2
        else [around(area.center, (min(_WIDEST_ROW, area.width), area.height))]
    )
    rects = [rect for column in columns for rect in centred_column(column, down, _TALLEST_ROW, 12)]
    for index, (score, rect) in enumerate(zip(winners, rects, strict=False)):
        size = round(min(rect.height * 0.52, rect.width / 18))
        canvas.draw(recess(LAPIS, rect.size, GOLD * (index < revealed)), rect.center)
        canvas.draw(words(str(first + index), size, GOLD), (rect.x + size * 1.2, rect.centery))
        if index < revealed:
            code = spaced_code(f"{score.code[:3]}•••" if in_public else score.code)
            taken = canvas.draw(
                words(code, size, GOLD, Face.BOLD), (rect.right - 28, rect.centery), "right"
            )
            left = rect.x + size * 2.4
            name = words(name_of(score), size, TEXT, Face.BOLD, taken.x - left - 20)
            canvas.draw(name, (left, rect.centery), "left")
