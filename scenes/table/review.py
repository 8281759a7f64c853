"""After a game: the score over time, and the decisions that cost most."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.base.text import say
from game.match.match import AnyMatch
from game.match.review import Review, ReviewEntry
from game.match.table_access import TableAccess
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, caption, paragraph, words
from scenes.draw.scenery import draw_backdrop
from scenes.kit.controls import Button, Control, Style, around, stacked
from scenes.kit.panels import box, panel, recess
from scenes.kit.players import name_tag
from scenes.kit.rounds import round_name
from scenes.stack.context import Context
from scenes.stack.scene import Scene
from scenes.table.replay import ReplayScene
from scenes.table.scene import MakeTable
from scenes.table.score_chart import ScoreChart, number_badge

_ENTRIES = 4


class ReviewScene(Scene):
    def __init__(self, context: Context, match: AnyMatch, make_table: MakeTable) -> None:
        super().__init__(context)
        self.match = match
        self.review = Review(match, context.bot_worker)
        self._make_table = make_table
        self._table = make_table(context, TableAccess(match))  # for the game's look and words
        self.skin = self._table.skin

    @property
    def entries(self) -> list[ReviewEntry]:
        """Empty until the review is complete, so that no button moves from under a finger."""
        return self.review.entries(_ENTRIES) if self.review.progress == 1 else []

    def update(self, seconds: float) -> None:
        self.review.poll()

    def stop(self) -> None:
        self.review.pause()

    def back(self) -> None:
        self.close()

    def controls(self) -> Iterable[Control]:
        for index, (entry, rect) in enumerate(zip(self.entries, self._rows, strict=False)):
            place = FRect(rect.right - 196, rect.y + 14, 180, 68)
            watch = partial(self._watch, entry)
            yield Button(f"lesson-{index}", place, watch, say("review.watch"), "play")
        place = FRect(self._page.x, self._page.bottom - 84, 320, 84)
        yield Button("back", place, self.back, say("button.back"), "back", Style.PRIMARY)

    def draw(self, canvas: Canvas) -> None:
        page, (left, right) = self._page, self._halves
        draw_backdrop(canvas, self._table.scenery, ("backdrop",), self.now)
        for rect, key in ((left, "scores"), (right, "decisions")):
            canvas.draw(panel(self.skin, rect.size, ornate=True), rect.center)
            heading = words(say(f"review.{key}"), 44, METAL, self.skin.heading, rect.width - 120)
            canvas.draw(heading, (rect.centerx, rect.y + 58))
        area = FRect(left.x + 32, left.y + 110, left.width - 64, left.height - 134)
        ScoreChart(self.match, self.review.moments, self.skin).draw(canvas, area, self.entries)
        for index, (entry, rect) in enumerate(zip(self.entries, self._rows, strict=False)):
            self._draw_entry(canvas, rect, index, entry)
        if not self.entries:
            self._draw_instead(canvas, right)
        note = words(say("review.note"), 24, TEXT, Face.BODY, page.width - 380)
        canvas.draw(note, (page.right, page.bottom - 44), "right")

    @property
    def _page(self) -> FRect:
        return around(self.screen.center, (1840, 1020))

    @property
    def _halves(self) -> tuple[FRect, FRect]:
        page = self._page
        left = FRect(page.x, page.y, 860, page.height - 108)
        return left, FRect(left.right + 24, page.y, page.width - left.width - 24, left.height)

    @property
    def _rows(self) -> list[FRect]:
        right = self._halves[1]
        area = FRect(right.x + 32, right.y + 110, right.width - 64, right.height - 144)
        return stacked(area, _ENTRIES, 12)

    def _watch(self, entry: ReviewEntry) -> None:
        self.push(ReplayScene(self.context, self.match, self._make_table, entry))

    def _draw_entry(self, canvas: Canvas, rect: FRect, index: int, entry: ReviewEntry) -> None:
        (moment, advice), table = entry, self._table
        x, y, room = rect.x + 88, rect.y + 48, rect.width - 110
        canvas.draw(recess(self.skin, rect.size), rect.center)
        canvas.draw(number_badge(index + 1, 52), (rect.x + 44, y))
        who = name_tag(moment.seat, table.name_of(moment.seat), 30, self.skin.heading, 300)
        canvas.draw(who, (x, y - 14), "left")
        when = round_name(self.match.game.name, moment.round)
        canvas.draw(caption(when, self.skin.soft, 300), (x, y + 22), "left")
        gain = words(say("review.gain", gain=advice.gain), 30, GOLD, fit=270)
        canvas.draw(gain, (rect.right - 216, y), "right")
        canvas.draw(words(table.wording(advice.what), 28, fit=room), (x, y + 64), "left")
        why = words(table.wording(advice.why), 24, self.skin.soft, Face.BODY, room)
        canvas.draw(why, (x, y + 102), "left")

    def _draw_instead(self, canvas: Canvas, rect: FRect) -> None:
        progress = self.review.progress
        key = "thinking" if progress < 1 else "flawless" if self.review.has_humans else "bots_only"
        message = paragraph(say(f"review.{key}"), 30, rect.width - 200, centred=True, height=160)
        canvas.draw(message, rect.center)
        if progress < 1:
            track = around((rect.centerx, rect.centery + 100), (560, 18))
            canvas.draw(box(track.size, 9, self.skin.recess, self.skin.rim[1]), track.center)
            with canvas.clipped(FRect(track.topleft, (track.width * progress, track.height))):
                canvas.draw(box(track.size, 9, GOLD), track.center)
