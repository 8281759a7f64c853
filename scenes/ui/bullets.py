"""A bulleted list of text from the catalogue."""

from typing import Unpack

from game.base.text import Phrase
from scenes import theme
from scenes.draw.effects import rotated
from scenes.draw.pictures import Size
from scenes.kit.panels import box
from scenes.theme import Gap, TypeSize
from scenes.ui.images import Image
from scenes.ui.lines import Column, Row
from scenes.ui.node import Align, LayoutContext, Node, Options
from scenes.ui.text import Paragraph

_UNLIMITED = 10_000
_BULLET = 13


class Bullets(Node):
    """An item for each line of a text, all in the largest letters at which they fit."""

    def __init__(
        self, text: Phrase, largest: int = TypeSize.LARGE, **options: Unpack[Options]
    ) -> None:
        super().__init__(**options)
        self.items, self.largest = _lines_of(text), largest

    def content_size(self, room: Size, context: LayoutContext) -> Size:
        return self._column(self.largest).measure(room, context)

    def arrange(self, context: LayoutContext) -> None:
        for size in range(self.largest, 0, -2):
            column = self._column(size)
            height = column.measure((self.rect.width, _UNLIMITED), context)[1]
            if height <= self.rect.height + 1 or size <= context.form.least_text:
                break
        self.children = [column]
        column.place(self.rect, context)

    def _column(self, size: float) -> Column:
        bullet = rotated(box((_BULLET, _BULLET), 2, theme.GILT), 45)
        rows = (
            Row(
                Image(bullet, width=Gap.WIDE, height=size * 1.5),
                Paragraph(item, size, grow=1),
                align=Align.START,
            )
            for item in self.items
        )
        return Column(*rows, gap=size * 0.7)


def _lines_of(text: Phrase) -> list[Phrase]:
    lines: list[Phrase] = [()]
    for span in text:
        first, *others = (span._replace(words=part) for part in span.words.split("\n"))
        lines[-1] += (first,)
        lines += [(other,) for other in others]
    return lines
