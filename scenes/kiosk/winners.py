"""The list of a prize draw's winners, as the public sees it."""

from collections.abc import Sequence

from game.kiosk.score import Score
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kiosk.ranking import name_of, spaced_code
from scenes.theme import Gap, IconSize, KioskSize, TypeSize, Width
from scenes.ui import Align, FormFactor, Grid, Node, Recess, Row, Text

WINNERS_A_PAGE = 12


def winner_list(form: FormFactor, winners: Sequence[Score], first: int, revealed: int) -> Node:
    """Return up to a page of winners. Half of each code is hidden, so that it still is proof."""
    is_crowded = len(winners) > WINNERS_A_PAGE / 2
    columns = 2 if is_crowded and not form.is_tall else 1
    size = TypeSize.FIGURE if is_crowded or form.is_tall else TypeSize.TITLE
    rows = [_row(first + n, score, size, n < revealed) for n, score in enumerate(winners)]
    width, height = Width.WIDE_DIALOG * columns, KioskSize.WINNER_ROW * len(rows) / columns
    return Grid(
        *rows, columns=columns, gap=Gap.NARROW, most_width=width, most_height=height, grow=1
    )


def _row(number: int, score: Score, size: float, is_revealed: bool) -> Node:
    name = Text(name_of(score), size, face=Typeface.BOLD, grow=1)
    code = Text(spaced_code(score.code, is_whole=False), size, theme.GOLD, Typeface.BOLD)
    place = Text(str(number), size, theme.GOLD, align=Align.CENTRE, least_width=IconSize.LARGE)
    line = Row(place, *((name, code) if is_revealed else ()))
    return Recess(line, rim=theme.GOLD * is_revealed, padding=(Gap.WIDE, 0))
