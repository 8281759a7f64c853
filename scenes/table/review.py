"""After a game: the score over time, and the decisions that cost each human most."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.base.text import say
from game.core.move import Move
from game.match.match import AnyMatch
from game.match.review import Review, ReviewEntry
from game.match.table_access import TableAccess
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import GOLD, METAL, TEXT, caption, paragraph, words
from scenes.draw.scenery import draw_backdrop
from scenes.kit.controls import (
    Button,
    Control,
    Style,
    around,
    choice,
    side_by_side,
    split_bottom,
    split_left,
    split_top,
    stacked,
)
from scenes.kit.panels import box, panel, recess
from scenes.kit.players import portrait
from scenes.kit.rounds import round_name
from scenes.stack.context import Context
from scenes.stack.scene import Scene
from scenes.table.replay import ReplayScene
from scenes.table.scene import MakeTable
from scenes.table.score_chart import ScoreChart, number_badge

_ENTRIES = 3  # for each human
_PICTURE_WIDTH = 270
_TALL_PICTURE_WIDTH = 250
_HEADING_HEIGHT = 92


class ReviewScene(Scene):
    def __init__(self, context: Context, match: AnyMatch, make_table: MakeTable) -> None:
        super().__init__(context)
        self.match = match
        self.review = Review(match, context.bot_worker)
        self._make_table = make_table
        self._table = make_table(context, TableAccess(match))  # for the game's look and words
        self.skin, self.looks = self._table.skin, self._table.looks
        self.seat = next(iter(self.review.humans), None)  # whose decisions are listed

    @property
    def entries(self) -> list[ReviewEntry]:
        """The seat's entries, held back until the review ends so that no button shifts."""
        if self.seat is None or self.review.progress < 1:
            return []
        return self.review.entries(self.seat, _ENTRIES)

    def update(self, seconds: float) -> None:
        self.review.poll()

    def stop(self) -> None:
        self.review.pause()

    def back(self) -> None:
        self.close()

    def controls(self) -> Iterable[Control]:
        for seat, rect in self._tabs.items():
            name = self._table.session.name_of(seat)
            yield choice(
                f"seat-{seat}", rect, name, seat == self.seat, partial(self._select_seat, seat)
            )
        for index, (entry, rect) in enumerate(zip(self.entries, self._rows, strict=False)):
            place = FRect(rect.right - 186, rect.bottom - 82, 170, 68)
            watch = partial(self._open_replay, entry)
            yield Button(f"lesson-{index}", place, watch, say("review.watch"), "play")
        place = FRect(self._page.x, self._page.bottom - 84, 320, 84)
        yield Button("back", place, self.back, say("button.back"), "back", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        page, (chart, decisions) = self._page, self._panels
        draw_backdrop(canvas, self._table.session.scenery, ("backdrop",), self.now)
        for rect, key in ((chart, "scores"), (decisions, "decisions")):
            canvas.draw(panel(self.skin, rect.size, ornate=True), rect.center)
            heading = words(say(f"review.{key}"), 44, METAL, self.skin.heading, rect.width - 120)
            canvas.draw(heading, (rect.centerx, rect.y + 52))
        entries, scores = self.entries, ScoreChart(self.match, self.review.moments, self.skin)
        scores.draw(canvas, _below_heading(chart), entries)
        for index, (entry, rect) in enumerate(zip(entries, self._rows, strict=False)):
            self._draw_entry(canvas, rect, index, entry)
        if not entries:
            self._draw_status(canvas, decisions)
        note = paragraph(say("review.note"), 24, page.width - 350, TEXT, height=84)
        canvas.draw(note, (page.right, page.bottom - 44), "right")

    @property
    def _page(self) -> FRect:
        return around(self.screen.center, (1040, 1872) if self.is_tall else (1872, 1040))

    @property
    def _panels(self) -> tuple[FRect, FRect]:
        """The panel of the chart, and that of the decisions."""
        _, area = split_bottom(self._page, 84)
        return split_top(area, 620) if self.is_tall else split_left(area, 660)

    @property
    def _tabs(self) -> dict[int, FRect]:
        """Where each human's button lies, if there are several to choose from."""
        humans = self.review.humans
        if len(humans) < 2:
            return {}
        strip, _ = split_top(_below_heading(self._panels[1]), 68)
        return dict(zip(humans, side_by_side(strip, len(humans), 10), strict=True))

    @property
    def _rows(self) -> list[FRect]:
        area = _below_heading(self._panels[1])
        return stacked(split_top(area, 68, 12)[1] if self._tabs else area, _ENTRIES, 10)

    def _select_seat(self, seat: int) -> None:
        self.seat = seat

    def _open_replay(self, entry: ReviewEntry) -> None:
        self.push(ReplayScene(self.context, self.match, self._make_table, entry))

    def _draw_entry(self, canvas: Canvas, rect: FRect, index: int, entry: ReviewEntry) -> None:
        width = _TALL_PICTURE_WIDTH if self.is_tall else _PICTURE_WIDTH
        pictures, text = split_left(rect.inflate(-24, -24), 2 * width + 10, 20)
        played, better = side_by_side(pictures, 2, 10)
        canvas.draw(recess(self.skin, rect.size), rect.center)
        self._draw_picture(canvas, played, entry, entry.played, "played", self.skin.soft)
        self._draw_picture(canvas, better, entry, entry.advice.move, "better", GOLD)
        self._draw_explanation(canvas, text, index, entry)

    def _draw_picture(
        self, canvas: Canvas, rect: FRect, entry: ReviewEntry, move: Move, key: str, colour: str
    ) -> None:
        label, area = split_top(rect, 30, 2)
        canvas.draw(caption(say(f"review.{key}"), colour, label.width), label.center)
        canvas.draw(box(area.size, 8, self.skin.panel[1], colour), area.center)
        with canvas.clipped(inside := area.inflate(-8, -8)):
            self._table.draw_move(canvas, inside, entry.view, move)

    def _draw_explanation(
        self, canvas: Canvas, rect: FRect, index: int, entry: ReviewEntry
    ) -> None:
        moment, advice, wording = entry.moment, entry.advice, self._table.wording
        canvas.draw(number_badge(index + 1, 40), (rect.x, rect.y + 20), "left")
        when = round_name(self.match.game.name, moment.round)
        canvas.draw(
            caption(when, self.skin.soft, rect.width - 54), (rect.x + 54, rect.y + 20), "left"
        )
        lines = 2 if self.is_tall else 1
        what = paragraph(wording(advice.what), 26, rect.width, GOLD, height=38 * lines)
        top = canvas.draw(what, (rect.x, rect.y + 42), "topleft").bottom
        why = paragraph(wording(advice.why), 24, rect.width, TEXT, height=rect.bottom - 70 - top)
        canvas.draw(why, (rect.x, top), "topleft")
        canvas.draw(portrait(moment.seat, 52), (rect.x, rect.bottom - 34), "left")
        gain = words(say("review.gain", gain=advice.gain), 30, GOLD, fit=rect.width - 250)
        canvas.draw(gain, (rect.x + 64, rect.bottom - 34), "left")

    def _draw_status(self, canvas: Canvas, rect: FRect) -> None:
        """Say why no entry is listed, with a progress bar while the review runs."""
        progress = self.review.progress
        key = "thinking" if progress < 1 else "flawless" if self.review.humans else "bots_only"
        message = paragraph(say(f"review.{key}"), 30, rect.width - 200, centred=True, height=160)
        canvas.draw(message, rect.center)
        if progress < 1:
            track = around((rect.centerx, rect.centery + 100), (560, 18))
            canvas.draw(box(track.size, 9, self.skin.recess, self.skin.rim[1]), track.center)
            with canvas.clipped(FRect(track.topleft, (track.width * progress, track.height))):
                canvas.draw(box(track.size, 9, GOLD), track.center)


def _below_heading(rect: FRect) -> FRect:
    top = rect.y + _HEADING_HEIGHT
    return FRect(rect.x + 24, top, rect.width - 48, rect.bottom - 24 - top)
