"""A kingdom's points, itemised for every player."""

from collections.abc import Iterable

from pygame import FRect

from game.amunre.table import Table
from game.base.text import say
from scenes.amunre import cards
from scenes.amunre.layout import TOP_BAR, Layout
from scenes.amunre.steps.step_view import StepView
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, paragraph, words
from scenes.draw.motion import progress_between
from scenes.draw.pictures import Picture
from scenes.kit.controls import Control, around, side_by_side
from scenes.kit.panels import panel, recess
from scenes.kit.players import level_tag, name_tag, portrait
from scenes.kit.skin import LAPIS

_HEAD = 280
_NOTE = 36
_COLUMNS = (
    ("pyramids", "pyramid"),
    ("fields", "field"),
    ("pharaoh", "pharaoh-marker"),
    ("fewest_ankhs", "ankh"),
    ("kingdom", "ornament-lotus"),
    ("total", "scarab-points"),
)


def sheet_rect(layout: Layout, table: Table) -> FRect:
    height = _HEAD + 24 + _row_height(layout) * len(table.estates) + _NOTE * len(_ties(table))
    middle = layout.screen.centerx, (TOP_BAR + layout.prompt.y) / 2
    return around(middle, (min(1680, layout.stage.width), height))


class ScoreView(StepView):
    step = "scoring"
    shows_panels = False

    def controls(self) -> Iterable[Control]:
        return self.context.continue_button(self.layout.action)

    def draw(self, canvas: Canvas) -> None:
        table = self.animation.after if self.animation else self.table
        frame, tall = sheet_rect(self.layout, table), self.layout.is_tall
        canvas.draw(panel(LAPIS, frame.size), frame.center)
        heading = say("amunre.points_of", kingdom=say(f"kingdom.{table.kingdom}"))
        title = words(heading, 56, METAL, Face.CARVED, frame.width - 80)
        canvas.draw(title, (frame.centerx, frame.y + 62))
        indent = 30 if tall else 480
        numbers = FRect(frame.x + indent, frame.y, frame.width - indent - 30, 0)
        cells = side_by_side(numbers, len(_COLUMNS), 8)
        for (key, emblem), cell in zip(_COLUMNS, cells, strict=True):
            canvas.draw(cards.emblem(emblem, 60), (cell.centerx, frame.y + 142))
            label = paragraph(say(f"points.{key}"), 23, cell.width - 8, LAPIS.soft, True, 102)
            canvas.draw(label, (cell.centerx, frame.y + 178), "top")
        line = FRect(frame.x + 24, frame.y + _HEAD, frame.width - 48, _row_height(self.layout) - 8)
        for seat in table.order:
            self._draw_row(canvas, line, cells, table, seat)
            line = line.move(0, line.height + 8)
        for index, (key, seat) in enumerate(_ties(table)):
            note = say(f"amunre.tie.{key}", name=self.context.name_of(seat))
            at = line.centerx, line.y + _NOTE * (index + 0.5)
            canvas.draw(words(note, 25, GOLD, Face.BODY, line.width), at)

    def _draw_row(
        self, canvas: Canvas, line: FRect, cells: list[FRect], table: Table, seat: int
    ) -> None:
        """Draw a seat's points, each above the count that it comes from."""
        progress, y = self.animation.progress if self.animation else 1, line.y + 44
        canvas.draw(recess(LAPIS, line.size), line.center)
        canvas.draw(portrait(seat, 68), (line.x + 48, y))
        name = name_tag(seat, self.context.name_of(seat), 34, Face.CARVED, 350)
        canvas.draw(name, (line.x + 96, y - 14), "left")
        level = level_tag(self.context.seats()[seat], LAPIS.soft)
        canvas.draw(level, (line.x + 100, y + 22), "left")
        estate, points = table.estates[seat], table.points[-1][seat]
        ankhs = cards.icon_count("ankh", estate.ankhs, 24, LAPIS.soft)
        heights = " · ".join(map(str, estate.pyramids))
        entries = (
            (_signed(points.pyramids), words(heights, 24, LAPIS.soft, fit=cells[0].width)),
            (_signed(points.fields), cards.icon_count("field", estate.fields, 24, LAPIS.soft)),
            (_signed(points.pharaoh), ankhs),
            (_signed(points.fewest_ankhs), ankhs),
            (words(f"= {points.total}", 46, GOLD), None),
            (words(str(table.scores[seat]), 56, GOLD), None),
        )
        for index, ((figure, count), cell) in enumerate(zip(entries, cells, strict=True)):
            alpha = progress_between(progress * len(entries), index, index + 1)
            canvas.draw(figure, (cell.centerx, line.bottom - (60 if count else 44)), alpha=alpha)
            if count:
                canvas.draw(count, (cell.centerx, line.bottom - 22))


def _row_height(layout: Layout) -> float:
    """On a tall table, a player's figures go beneath their name."""
    return 184 if layout.is_tall else 96


def _signed(points: int) -> Picture:
    text = f"{points:+}".replace("-", "−") if points else "0"
    return words(text, 42, "#ffb4a8" if points < 0 else TEXT if points else LAPIS.soft)


def _ties(table: Table) -> list[tuple[str, int]]:
    """List the points for ankhs that turn order settled, each with the seat that it chose."""
    ankhs = [estate.ankhs for estate in table.estates]
    chosen = (("most", table.pharaoh), ("fewest", table.fewest_ankhs))
    return [(key, seat) for key, seat in chosen if ankhs.count(ankhs[seat]) > 1]
