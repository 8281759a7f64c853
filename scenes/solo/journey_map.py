"""The map of one region of the journey, with its road and its stops."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from pygame import FRect, Surface, Vector2

from game.solo.journey.loading import MAP_LAYER
from game.solo.journey.progress import Progress
from game.solo.journey.stops import PuzzleSet, Region, Stop
from scenes import theme
from scenes.draw import svg
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, soft_oval
from scenes.draw.painter import Sheet
from scenes.draw.pictures import Picture, PictureCache, Size, picture
from scenes.draw.rects import around
from scenes.draw.scenery import draw_inset
from scenes.kit.frames import draw_frame, medallion
from scenes.kit.panels import box, pill
from scenes.kit.skin import BRASS
from scenes.kit.stars import star_row, star_total
from scenes.solo.stop_card import emblem_of, game_mark
from scenes.theme import TypeSize
from scenes.ui import LayoutContext, Node

_STOP_SIZE = 92
TRAVELLER_SIZE = 52
_STEP = 20  # between the dots of the road


class RegionMap(Node):
    """Lays one node for each stop on the region's scenery, and joins them with a road."""

    is_still = False

    def __init__(self, region: Region, markers: Sequence[Node], now: Callable[[], float]) -> None:
        super().__init__()
        self.children, self._region, self._now = markers, region, now

    def arrange(self, context: LayoutContext) -> None:
        stretch = Vector2(self.rect.size).elementwise() / Vector2(self._region.scenery.size)
        points = [stretch.elementwise() * Vector2(stop.point) for stop in self._region.stops]
        self._road = _road(self.rect.size, tuple((point.x, point.y) for point in points))
        for marker, point in zip(self.children, points, strict=True):
            marker.place(around(self.rect.topleft + point, (_STOP_SIZE, _STOP_SIZE)), context)

    def paint(self, canvas: Canvas) -> None:
        draw_inset(canvas, self._region.scenery, MAP_LAYER, self.rect, self._now())
        canvas.draw(self._road, self.rect.center)
        draw_frame(canvas, self.rect)


def paint_stop(
    stop: Stop, progress: Progress, traveller: Picture | None, canvas: Canvas, rect: FRect
) -> None:
    """Paint a stop with its stars. The chosen one is lit, and the traveller stands at it."""
    point = Vector2(rect.center)
    if traveller:
        canvas.draw(soft_oval((220, 220), theme.ENERGY, 1), point)
        canvas.draw(box((108, 108), 54, rim=theme.WHITE, width=5), point)
    canvas.draw(medallion(emblem_of(stop, _STOP_SIZE), _STOP_SIZE), point)
    if mark := game_mark(stop, 48):
        canvas.draw(mark, point + Vector2(-38, -34))
    if stars := _stars(stop, progress):
        canvas.draw(pill(stars, BRASS.recess, BRASS.rim[0], 32), point + Vector2(0, 52))
    if traveller:
        canvas.draw(shadowed(traveller), point + Vector2(46, -46))


def _stars(stop: Stop, progress: Progress) -> Picture | None:
    """Return what a stop has added to the total of stars, if anything."""
    if isinstance(stop.task, PuzzleSet):
        standing = progress.packs.get(stop.task.pack_id)
        if standing and standing.earned:
            return star_total(standing.earned, TypeSize.CAPTION)
    stars = progress.stars(stop)
    return star_row(stars, TypeSize.SMALL) if stars else None


@picture
def _road(pictures: PictureCache, size: Size, points: tuple[tuple[float, float], ...]) -> Surface:
    """A dotted road through the points, which bows to the left and to the right by turns."""
    dots = []
    for leg, (start, end) in enumerate(pairwise(map(Vector2, points))):
        bow, count = (end - start).rotate(90) * 0.4 * (-1) ** leg, start.distance_to(end) // _STEP
        shares = (step / count for step in range(int(count)))
        dots += [start.lerp(end, share) + bow * share * (1 - share) for share in shares]
    path = "".join(svg.circle(dot.x, dot.y, 5) for dot in dots)
    return Sheet(pictures, size).shapes(svg.stroke(path, theme.INK, 4), svg.fill(path, theme.CREAM))
