"""The standings: boards that take turns, under the event and above the latest record."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from pygame import FRect

from game.base.text import phrase, say
from game.kiosk.modes import Mode
from game.kiosk.score import Score
from game.kiosk.standings import Standings
from scenes.arcade import ornaments
from scenes.draw.art import icon
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, METAL, TEXT, row, sentence, text_block, words
from scenes.kiosk.event import draw_event
from scenes.kiosk.ranking import Ranking, name_of
from scenes.kiosk.winners import WINNERS_A_PAGE, draw_winners
from scenes.kit.controls import (
    centred_row,
    side_by_side,
    split_bottom,
    split_right,
    split_top,
    stacked,
)
from scenes.kit.panels import box, panel
from scenes.kit.skin import ALERT, GILT, INK
from scenes.menus.title_art import night_sky
from scenes.stack.context import Context
from scenes.stack.scene import Scene

PAGE_SECONDS = 12
RECORD_SECONDS = 20  # for which a new record is celebrated
REVEAL_SECONDS = 2  # between one winner and the next
_BOARDS_A_PAGE = 3
_MARGIN = 44  # a TV may crop its edges


class Page(NamedTuple):
    """Some boards, or else the winners from the one with an index."""

    modes: Sequence[Mode] = ()
    first_winner: int = 0


class StandingsScene(Scene):
    def __init__(self, context: Context, standings: Standings) -> None:
        super().__init__(context)
        self.standings = standings
        self._index, self._seconds = 0, 0.0
        self._record_seconds = float(RECORD_SECONDS)
        self._record_id: int | None = None
        self._draw = [each.id for each in standings.winners]
        self._is_revealing = False

    @property
    def page(self) -> Page:
        return self._pages[self._index]

    @property
    def revealed(self) -> int:
        """How many of the page's winners are shown."""
        return int(self._seconds / REVEAL_SECONDS) if self._is_revealing else WINNERS_A_PAGE

    def arrange(self) -> None:
        self._read()

    def update(self, seconds: float) -> None:
        standings = self.standings
        self._seconds += seconds
        self._record_seconds += seconds
        if self._revision != standings.revision:
            self._read()
            self._follow_news()
        hidden = 0 if self.page.modes else len(self._winners) * self._is_revealing
        if self._seconds >= PAGE_SECONDS + hidden * REVEAL_SECONDS and len(self._pages) > 1:
            self._turn_to((self._index + 1) % len(self._pages))

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(night_sky(canvas.rect.size), canvas.rect.center)
        event, rest = split_top(self.screen.inflate(-2 * _MARGIN, -2 * _MARGIN), 140, 16)
        news, body = split_bottom(rest, 150 if self.is_tall else 110, 20)
        if self.is_tall:
            figures, body = split_top(body, 130, 20)
        else:
            figures, event = split_right(event, 760, 24)
        draw_event(canvas, event, self.standings.store.config, centred=self.is_tall)
        self._draw_figures(canvas, figures)
        if self.page.modes:
            self._draw_boards(canvas, body)
        else:
            self._draw_draw(canvas, body)
        self._draw_news(canvas, news)

    @property
    def _winners(self) -> Sequence[Score]:
        return self.standings.winners[self.page.first_winner :][:WINNERS_A_PAGE]

    def _read(self) -> None:
        standings, modes = self.standings, self.standings.modes
        count = -(-len(modes) // _BOARDS_A_PAGE)
        each = -(-len(modes) // count)
        self._pages = [Page(modes[first : first + each]) for first in range(0, len(modes), each)]
        self._pages += [Page((), n) for n in range(0, len(standings.winners), WINNERS_A_PAGE)]
        self._index %= len(self._pages)
        length = (12, 7, 5)[each - 1] if self.is_tall else 8
        self.rankings = {mode: Ranking(standings.store, mode, None, length) for mode in modes}
        self._revision = standings.revision

    def _follow_news(self) -> None:
        """Turn to a new draw, or else to the board of a new record."""
        record, draw = self.standings.record, [each.id for each in self.standings.winners]
        if draw != self._draw and self.standings.winners:
            self._draw = draw
            self._turn_to(self._pages.index(Page()))
            self._is_revealing = True
        elif record and record.id != self._record_id:
            self._record_id, self._record_seconds = record.id, 0
            if not self._is_revealing:
                self._turn_to(next(i for i, p in enumerate(self._pages) if record.mode in p.modes))

    def _turn_to(self, index: int) -> None:
        self._index, self._seconds = index, 0
        self._is_revealing &= not self.page.modes

    def _draw_boards(self, canvas: Canvas, area: FRect) -> None:
        modes = self.page.modes
        if self.is_tall:
            rects = stacked(area, len(modes), 20)
        else:
            rects = centred_row(
                area, len(modes), min(1200, (area.width + 24) / len(modes) - 24), 24
            )
        for mode, rect in zip(modes, rects, strict=True):
            self.rankings[mode].draw(canvas, rect, say(f"kiosk.mode.{mode}.name"), self._seconds)

    def _draw_draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.draw(panel(self.skin, area.size), area.center)
        top, rest = split_top(area.inflate(-56, -40), 100, 8)
        heading = words(say("kiosk.draw.heading"), 72, METAL, fit=top.width)
        canvas.draw(shadowed(heading), top.center)
        first = self.page.first_winner + 1
        draw_winners(canvas, rest, self._winners, first, self.revealed, in_public=True)
        if self._is_revealing and 0 < self.revealed <= len(self._winners):
            since = self._seconds % REVEAL_SECONDS
            ornaments.draw_burst(canvas, rest.center, since, 600, self.revealed)

    def _draw_figures(self, canvas: Canvas, area: FRect) -> None:
        store, count = self.standings.store, self.standings.player_count
        figures = [("friends", f"{count:,}", say("kiosk.standings.players", count=count))]
        if cutoff := store.config.cutoff:
            left = cutoff.time_left(store.clock())
            if left:
                figures.append(("sand", time_left_text(left), say("kiosk.standings.left")))
            else:
                figures.append(
                    ("lock", say("kiosk.standings.final"), say("kiosk.standings.closed"))
                )
        cells = side_by_side(area, 2, 20)
        cells = [area] if self.is_tall and len(figures) == 1 else cells[-len(figures) :]
        for (mark, figure, label), cell in zip(figures, cells, strict=True):
            canvas.draw(panel(self.skin, cell.size), cell.center)
            line = row(icon(mark, 52, GOLD), words(figure, 60, TEXT, fit=cell.width - 110), gap=14)
            canvas.draw(line, (cell.centerx, cell.centery - 20))
            canvas.draw(
                words(label, 30, GOLD, fit=cell.width - 40), (cell.centerx, cell.centery + 38)
            )

    def _draw_news(self, canvas: Canvas, strip: FRect) -> None:
        record, sharing = self.standings.record, self.standings.store.sharing
        is_fresh = record and self._record_seconds < RECORD_SECONDS
        news, accent = phrase("kiosk.standings.invite"), ""
        if sharing and sharing.is_cut_off:
            news, accent, is_fresh = phrase("kiosk.standings.stale"), ALERT, False
        elif not self.page.modes and not is_fresh:
            news = phrase("kiosk.standings.claim")
        elif record:
            mode = say(f"kiosk.mode.{record.mode}.name")
            news = phrase(
                "kiosk.standings.record", mode=mode, name=name_of(record), points=record.points
            )
        ground = (
            box(strip.size, 20, GILT, "#fff8dc")
            if is_fresh
            else panel(self.skin, strip.size, accent)
        )
        canvas.draw(ground, strip.center)
        colours = (INK, INK) if is_fresh else (TEXT, GOLD)
        room = strip.inflate(-60, -8)
        line = sentence(news, 56, colours, fit=room.width)
        if self.is_tall:
            line = text_block(
                "".join(span.words for span in news), 44, room.size, colours[0], Face.BOLD
            )
        canvas.draw(line, strip.center)
        if is_fresh:
            ornaments.draw_fireworks(canvas, self.screen.inflate(-300, -300), self._record_seconds)


def time_left_text(left: timedelta) -> str:
    if left.days >= 2:
        return say("kiosk.standings.days", count=left.days)
    minutes, seconds = divmod(int(left.total_seconds()), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
