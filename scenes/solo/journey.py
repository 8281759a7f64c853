"""The journey's map: one region at a time, with the chosen stop's card beside it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect, Surface, Vector2

from game.arcade.stars import MOST_STARS
from game.base.errors import DataError
from game.base.text import say
from game.solo.journey.loading import MAP_LAYER
from game.solo.journey.progress import Progress
from game.solo.journey.stops import Region, Stop
from scenes.arcade import ornaments
from scenes.arcade.page import Page
from scenes.draw import svg
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, soft_oval
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, caption, paragraph, words
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, Size, picture
from scenes.draw.scenery import draw_inset
from scenes.kit.controls import Button, Control, Style, around, side_by_side
from scenes.kit.frames import draw_frame, medallion
from scenes.kit.panels import box, panel, pill, recess
from scenes.kit.skin import BRASS, ENERGY
from scenes.solo.player_page import profile_portrait
from scenes.solo.stop_card import card_of, emblem_of, game_mark
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import ErrorDialog

_MAP_WIDTH = 1032
_STOP_SIZE = 92
_STEP = 20  # between the dots of the road


class JourneyScene(Page):
    emblem = "journey"
    help_topic = "arcade.ladder"

    def __init__(
        self, context: Context, progress: Progress, faults: Sequence[DataError], stop: Stop
    ) -> None:
        super().__init__(context)
        self.progress = progress
        self.chosen = stop
        self._faults = faults
        self._stars = {each.id: progress.stars(each) for each in progress.stops}

    @property
    def region(self) -> Region:
        return next(each for each in self.progress.regions if self.chosen in each.stops)

    def heading(self) -> str:
        return say("arcade.journey.name")

    def own_controls(self) -> Iterator[Control]:
        for index, (stop, point) in enumerate(self._points()):
            action = self._play if stop is self.chosen else partial(setattr, self, "chosen", stop)
            yield Control(f"stop-{index}", around(point, (_STOP_SIZE, _STOP_SIZE)), action)
        footer, regions = self.footer, self.progress.regions
        pager = footer.move_to(x=footer.x + 284, w=340 if self.is_tall else _MAP_WIDTH - 284)
        for way, step, rect in zip(("back", "next"), (-1, 1), side_by_side(pager, 2), strict=True):
            if 0 <= (index := regions.index(self.region) + step) < len(regions):
                label, turn = (
                    "" if self.is_tall else regions[index].title,
                    partial(self._turn, index),
                )
                yield Button(f"region-{way}", rect, turn, label, way)
        rect = footer.move_to(w=384 if self.is_tall else self._areas[1].width, right=footer.right)
        refusal = card_of(self.chosen, self.progress).refusal
        yield Button("play", rect, self._play, say("arcade.play"), "play", Style.PRIMARY, refusal)
        if self._faults:
            rect = around((self._areas[0].right - 200, self._areas[0].y + 64), (340, 72))
            label = say("journey.skipped", count=len(self._faults))
            yield Button("faults", rect, self._show_fault, label, "close", Style.DANGER)

    def draw_body(self, canvas: Canvas) -> None:
        area, card = self._areas
        self._draw_map(canvas, area)
        self._draw_card(canvas, card)
        stars = self._stars.values()
        total = ornaments.star_count(sum(stars), MOST_STARS * len(stars), 48)
        canvas.draw(total, self.header.midright, "right")

    @property
    def _areas(self) -> tuple[FRect, FRect]:
        return self.split_body(_MAP_WIDTH)

    def _points(self) -> list[tuple[Stop, Vector2]]:
        area, region = self._areas[0], self.region
        stretch = Vector2(area.size).elementwise() / Vector2(region.scenery.size)
        return [(s, area.topleft + stretch.elementwise() * Vector2(s.point)) for s in region.stops]

    def _turn(self, index: int) -> None:
        stops = self.progress.regions[index].stops
        self.chosen = self.progress.first_open(stops) or stops[0]

    def _play(self) -> None:
        if refusal := card_of(self.chosen, self.progress).refusal:
            self.refuse(refusal)
        else:
            self.go(routes.PlayStop(self.chosen.id))

    def _show_fault(self) -> None:
        self.push(ErrorDialog(self.context, self._faults[0]))

    def _draw_map(self, canvas: Canvas, area: FRect) -> None:
        region, points = self.region, self._points()
        draw_inset(canvas, region.scenery, MAP_LAYER, area, self.now)
        road = tuple((point.x - area.x, point.y - area.y) for _, point in points)
        canvas.draw(_road(area.size, road), area.center)
        draw_frame(canvas, area)
        number = self.progress.regions.index(region) + 1
        title = words(f"{number} · {region.title}", 34, METAL, fit=520)
        canvas.draw(pill(title, BRASS.panel, GOLD, 60), (area.x + 36, area.y + 62), "left")
        for stop, point in points:
            if stop is self.chosen:
                canvas.draw(soft_oval((220, 220), ENERGY, 1), point)
                canvas.draw(box((108, 108), 54, rim="#ffffff", width=5), point)
            canvas.draw(medallion(emblem_of(stop, _STOP_SIZE), _STOP_SIZE), point)
            if mark := game_mark(stop, 48):
                canvas.draw(mark, point + Vector2(-38, -34))
            if stars := self._stars[stop.id]:
                row = pill(ornaments.star_row(stars, 24), BRASS.recess, BRASS.rim[0], 32)
                canvas.draw(row, point + Vector2(0, 52))
            if stop is self.chosen:
                traveller = shadowed(profile_portrait(self.context.players.current, 52))
                canvas.draw(traveller, point + Vector2(46, -46))

    def _draw_card(self, canvas: Canvas, rect: FRect) -> None:
        card, x, room = card_of(self.chosen, self.progress), rect.centerx, rect.width - 88
        canvas.draw(panel(BRASS, rect.size, ornate=True), rect.center)
        canvas.draw(caption(card.kind, fit=room), (x, rect.y + 48))
        canvas.draw(medallion(emblem_of(self.chosen, 150), 150), (x, rect.y + 156))
        canvas.draw(words(card.name, 50, METAL, fit=room), (x, rect.y + 276))
        well = around((x, rect.y + 380), (room, 116))
        canvas.draw(recess(BRASS, well.size, GOLD), well.center)
        canvas.draw(paragraph(card.task, 30, room - 32, GOLD, True, 104, Face.BOLD), well.center)
        canvas.draw(paragraph(card.text, 26, room, centred=True, height=160), (x, rect.y + 532))
        canvas.draw(ornaments.star_row(self._stars[self.chosen.id], 56), (x, rect.y + 656))
        canvas.draw(paragraph(card.stars, 22, room, BRASS.soft, True, 68), (x, rect.y + 728))


@picture
def _road(pictures: PictureCache, size: Size, points: tuple[tuple[float, float], ...]) -> Surface:
    """A dotted road through the points, which bows to the left and to the right by turns."""
    dots = []
    for leg, (start, end) in enumerate(pairwise(map(Vector2, points))):
        bow, count = (end - start).rotate(90) * 0.4 * (-1) ** leg, start.distance_to(end) // _STEP
        shares = (step / count for step in range(int(count)))
        dots += [start.lerp(end, share) + bow * share * (1 - share) for share in shares]
    path = "".join(svg.circle(dot.x, dot.y, 5) for dot in dots)
    return Sheet(pictures, size).shapes(svg.stroke(path, "#3a1f0c", 4), svg.fill(path, "#fff3d0"))
