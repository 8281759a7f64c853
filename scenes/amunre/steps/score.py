"""A kingdom's points, itemised for every player."""

from collections.abc import Iterable

from pygame import FRect

from game.base.text import say
from scenes.amunre import cards
from scenes.amunre.layout import TOP_BAR
from scenes.amunre.steps.step_view import StepView
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, paragraph, words
from scenes.draw.motion import progress_between
from scenes.kit.controls import Control, around, side_by_side
from scenes.kit.panels import panel, recess
from scenes.kit.players import level_tag, name_tag, portrait
from scenes.kit.skin import LAPIS

_ROW = 96
_HEAD = 290
_COLUMNS = (
    ("pyramids", "pyramid"),
    ("fields", "field"),
    ("pharaoh", "pharaoh-marker"),
    ("fewest_ankhs", "ankh"),
    ("kingdom", "ornament-lotus"),
    ("total", "scarab-points"),
)


class ScoreView(StepView):
    step = "scoring"
    shows_panels = False

    def controls(self) -> Iterable[Control]:
        return self.context.continue_button(self.layout.action)

    def draw(self, canvas: Canvas) -> None:
        table = self.animation.after if self.animation else self.table
        progress = self.animation.progress if self.animation else 1
        middle = self.layout.screen.centerx, (TOP_BAR + self.layout.bar.y) / 2
        frame = around(middle, (1680, _HEAD + 24 + _ROW * len(table.estates)))
        canvas.draw(panel(LAPIS, frame.size), frame.center)
        heading = say("amunre.points_of", kingdom=say(f"kingdom.{table.kingdom}"))
        canvas.draw(words(heading, 56, METAL, Face.CARVED, 1400), (frame.centerx, frame.y + 62))
        cells = side_by_side(FRect(frame.x + 480, frame.y, frame.width - 510, 0), len(_COLUMNS), 8)
        for (key, emblem), cell in zip(_COLUMNS, cells, strict=True):
            canvas.draw(cards.emblem(emblem, 60), (cell.centerx, frame.y + 158))
            label = paragraph(say(f"points.{key}"), 23, cell.width - 8, LAPIS.soft, centred=True)
            canvas.draw(label, (cell.centerx, frame.y + 200), "top")
        for place, seat in enumerate(table.order):
            y, points = frame.y + _HEAD + _ROW * (place + 0.5), table.points[-1][seat]
            canvas.draw(recess(LAPIS, (frame.width - 48, _ROW - 8)), (frame.centerx, y))
            canvas.draw(portrait(seat, 68), (frame.x + 72, y))
            name = name_tag(seat, self.context.name_of(seat), 34, Face.CARVED, 350)
            canvas.draw(name, (frame.x + 120, y - 14), "left")
            level = level_tag(self.context.seats()[seat], LAPIS.soft)
            canvas.draw(level, (frame.x + 124, y + 22), "left")
            items = (points.pyramids, points.fields, points.pharaoh, points.fewest_ankhs)
            figures = [
                words(
                    f"{item:+}".replace("-", "−") if item else "–",
                    42,
                    "#ffb4a8" if item < 0 else TEXT,
                )
                for item in items
            ]
            figures += (
                words(f"= {points.total}", 46, GOLD),
                words(str(table.scores[seat]), 56, GOLD),
            )
            for index, (figure, cell) in enumerate(zip(figures, cells, strict=True)):
                alpha = progress_between(progress * len(figures), index, index + 1)
                canvas.draw(figure, (cell.centerx, y), alpha=alpha)
