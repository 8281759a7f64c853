"""The mark on a seat whose phone is away."""

from pygame import FRect, Surface

from game.base.text import say
from scenes import theme
from scenes.draw import svg
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.input.seating import Seating
from scenes.kit.controls import Tip
from scenes.kit.panels import box
from scenes.theme import IconSize
from scenes.ui.node import Node


class AwayMark(Node):
    """A layer over a seat's portrait or panel, which marks its corner while its phone is away."""

    is_still = False

    def __init__(self, seating: Seating, seat: int) -> None:
        super().__init__()
        self._seating, self._seat = seating, seat

    @property
    def _corner(self) -> FRect:
        return FRect(self.rect.topleft, (IconSize.USUAL, IconSize.USUAL))

    def paint(self, canvas: Canvas) -> None:
        if self._seating.lacks_phone(self._seat):
            canvas.draw(crossed_phone(IconSize.USUAL), self._corner.center)

    def tips(self) -> list[Tip]:
        is_due = self._seating.lacks_phone(self._seat)
        return [Tip(self._corner, say("phones.away"))] if is_due else []


@picture
def crossed_phone(pictures: PictureCache, size: float) -> Surface:
    sheet, near, far = Sheet(pictures, (size, size)), size * 0.2, size * 0.8
    sheet.draw(box((size, size), size / 2, theme.ALERT_GROUND, theme.ALERT), sheet.rect.center)
    sheet.draw(icon("phone", size * 0.7, theme.WHITE), sheet.rect.center)
    return sheet.shapes(svg.stroke(f"M{near} {far}L{far} {near}", theme.ALERT, size / 12))
