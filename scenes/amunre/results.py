"""The end of a game of Amun-Re: the winner's name is carved on the pyramid wall."""

from pygame import FRect, Surface

from game.amunre.events import Event
from game.amunre.table import Table, View
from game.base.text import say
from scenes.amunre import cards
from scenes.amunre.scene import AmunReScene
from scenes.draw import svg
from scenes.draw.canvas import Canvas
from scenes.draw.effects import add_grain, silhouette, soft_oval
from scenes.draw.fonts import Face
from scenes.draw.lettering import words
from scenes.draw.motion import progress_between
from scenes.draw.painter import Sheet
from scenes.draw.pictures import PictureCache, picture
from scenes.kit.controls import around
from scenes.kit.players import portrait
from scenes.table.results import Column, ResultsScene

_CUT = "#4a240c"
_SLOPE = 1.45  # across, for each unit down
_COURSE = 52
_HIGHEST_WALL = 760


class AmunReResults(ResultsScene[View, Event, Table]):
    table = AmunReScene

    def breakdown(self) -> list[Column]:
        table = self.match.view(None).table
        kingdoms = (
            Column(say(f"results.kingdom.{kingdom}"), [each.total for each in points])
            for kingdom, points in enumerate(table.points)
        )
        pyramids = [sum(estate.pyramids) for estate in table.estates]
        return [Column(say("results.pyramids"), pyramids), *kingdoms]

    def draw_honours(self, canvas: Canvas, area: FRect) -> None:
        winner, x = self.result.winners[0], area.centerx
        height = min(area.height, _HIGHEST_WALL)
        top = area.bottom - height
        canvas.draw(soft_oval((1100, 700), "#ffc870", 0.8), (x, top + 120))
        canvas.draw(_wall(height + 20), (x, top), "top")
        size = max(64, min(220, (height - 300) * 0.55))
        canvas.draw(portrait(winner, size), (x, area.bottom - 300), "bottom")
        canvas.draw(cards.emblem("ornament-winged-sun", 64), (x, area.bottom - 262))
        name = _carved(self.match.seats[winner].shown_name, 104, 640)
        cartouche = around((x, area.bottom - 146), (760, 140))
        canvas.draw(_cartouche(), cartouche.center)
        cut = around(cartouche.center, canvas.pictures.measure(name))
        share = progress_between(self.seconds, 0.4, 2.2)
        cut.width *= share
        with canvas.clipped(cut):
            canvas.draw(name, cartouche.center)
        if 0 < share < 1:
            canvas.draw(soft_oval((120, 160), "#fff8dc", 1), cut.midright)
        verdict = say(f"amunre.ending.{self._won_by(winner)}")
        canvas.draw(words(verdict, 30, _CUT, Face.BOLD, 1000), (x, area.bottom - 42))

    def _won_by(self, winner: int) -> str:
        table = self.match.view(None).table
        ranks = [(s, sum(e.pyramids)) for s, e in zip(table.scores, table.estates, strict=True)]
        return "order" if ranks.count(ranks[winner]) > 1 else "tie" if self.tied else "won"


@picture
def _wall(pictures: PictureCache, height: float) -> Surface:
    middle = height * _SLOPE
    sheet = Sheet(pictures, (2 * middle, height))
    outline = svg.polygon([(middle, 0), (2 * middle, height), (0, height)])
    joints = "".join(
        f"M0 {y}H{2 * middle}"
        + "".join(f"M{x} {y}v{_COURSE}" for x in range(y // _COURSE % 2 * 65, int(2 * middle), 130))
        for y in range(_COURSE * 2, int(height), _COURSE)
    )
    cap = svg.polygon([(middle, 0), (middle + 104 * _SLOPE, 104), (middle - 104 * _SLOPE, 104)])
    sheet.shapes(
        svg.fill(outline, ("#fbdca0", "#f4c888", "#dc9c60")),
        svg.stroke(joints, "#8a5428", 2, 0.28),
        svg.fill(cap, ("#fff8dc", "#f0c25a", "#b87a22")),
    )
    sheet.keep_inside(outline)
    return add_grain(sheet.surface, 22)


@picture
def _cartouche(pictures: PictureCache) -> Surface:
    ring = svg.rounded_box(6, 6, 748, 126, 63)
    return Sheet(pictures, (760, 140)).shapes(
        svg.group("translate(0 3)", svg.stroke(ring, "#fff0c8", 7)),
        svg.fill(ring, ("#e8b474", "#f8d498")),
        svg.stroke(ring, _CUT, 6, 0.85),
    )


@picture
def _carved(pictures: PictureCache, name: str, size: float, fit: float) -> Surface:
    letters = words(name, size, _CUT, Face.CARVED, fit)
    width, height = pictures.measure(letters)
    sheet = Sheet(pictures, (width + 8, height))
    sheet.draw(silhouette(letters, "#fff6dc"), (sheet.rect.centerx + 2, sheet.rect.centery + 3))
    sheet.draw(letters, sheet.rect.center)
    return sheet.surface
