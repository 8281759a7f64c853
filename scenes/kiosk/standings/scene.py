"""The standings: boards that take turns, under the event and above the latest record."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.base.text import phrase, say
from game.kiosk.score import Score
from game.kiosk.standings import Standings
from scenes import theme
from scenes.arcade import ornaments
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.kiosk.event import event_banner
from scenes.kiosk.ranking import Ranking, mode_name, name_of
from scenes.kiosk.routes import ShutDown
from scenes.kiosk.scene import bold_heading
from scenes.kiosk.winners import WINNERS_A_PAGE, winner_list
from scenes.kit.panels import box
from scenes.menus.title_art import paint_night
from scenes.stack.context import Context
from scenes.stack.scene import Scene
from scenes.theme import Gap, Height, KioskSize, TypeSize, Width
from scenes.ui import (
    Align,
    Aligned,
    Along,
    Button,
    Cluster,
    Column,
    Fitted,
    FormFactor,
    Icon,
    Layers,
    Node,
    Painted,
    Panel,
    Paragraph,
    Row,
    Text,
)

PAGE_SECONDS = 12
RECORD_SECONDS = 20  # for which a new record is celebrated
REVEAL_SECONDS = 2  # between one winner and the next
_CLOSE_BUTTON_SECONDS = 5
_BOARDS_A_PAGE = 3
_WIDE_ROWS, _TALL_ROWS = 8, (12, 7, 5)  # on a tall screen, by the number of boards


class Slide(NamedTuple):
    """Some boards, or else the winners from the one with an index."""

    modes: Sequence[str] = ()
    first_winner: int = 0


class StandingsScene(Scene):
    def __init__(self, context: Context, standings: Standings) -> None:
        super().__init__(context)
        self.standings = standings
        self._index, self._seconds = 0, 0.0
        self._record_seconds = float(RECORD_SECONDS)
        self._record_id: int | None = None
        self._known = {each.id for each in standings.winners}  # winners that need no revealing
        self._close_seconds = 0.0  # for which the button that closes the screen stays
        self._read()

    @property
    def slide(self) -> Slide:
        return self._slides[self._index]

    @property
    def revealed(self) -> int:
        """How many of the slide's winners are shown: the known ones, and then one at a time."""
        new = [index for index, each in enumerate(self._winners) if each.id not in self._known]
        due = int(self._seconds / REVEAL_SECONDS)
        return new[due] if due < len(new) else len(self._winners)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._record_seconds += seconds
        self._close_seconds -= seconds
        if self._revision != self.standings.revision:
            self._read()
            self._follow_news()
        new = {each.id for each in self._winners} - self._known
        if self._seconds >= PAGE_SECONDS + len(new) * REVEAL_SECONDS:
            self._known |= new
            self._turn_to((self._index + 1) % len(self._slides))

    def press(self, point: Vector2) -> None:
        self._close_seconds = _CLOSE_BUTTON_SECONDS

    def watched(self) -> object:
        news = self._is_record_fresh, self._is_stale, self._figures()
        return self._revision, self._index, self.revealed, news, self._close_seconds > 0

    def build(self, form: FormFactor) -> Node:
        align = Align.CENTRE if form.is_tall else Align.START
        banner = Layers(event_banner(self.standings.store.config, align=align), grow=1)
        figures = Row(*(_figure(*each) for each in self._figures()), pack=Align.CENTRE)
        height = (KioskSize.BANNER + Gap.WIDE) * (2 if form.is_tall else 1)
        body = self._boards(form) if self.slide.modes else self._prize_draw(form)
        page = Column(Along(banner, figures, height=height), body, self._news(form))
        close = Button("close", say("button.close"), partial(self.go, ShutDown()), "close")
        return Layers(
            Painted(paint_night),
            Layers(page, padding=Gap.LOOSE),  # a TV may crop its edges
            Painted(self._paint_fireworks),
            Aligned(close, Align.END, Align.END, Gap.LOOSE) if self._close_seconds > 0 else None,
        )

    @property
    def _winners(self) -> Sequence[Score]:
        first = self.slide.first_winner
        return [] if self.slide.modes else self.standings.winners[first : first + WINNERS_A_PAGE]

    @property
    def _is_stale(self) -> bool:
        return self.standings.is_stale

    @property
    def _is_record_fresh(self) -> bool:
        is_recent = self._record_seconds < RECORD_SECONDS
        return bool(self.standings.record) and is_recent and not self._is_stale

    def _read(self) -> None:
        standings, modes = self.standings, self.standings.modes
        count = -(-len(modes) // _BOARDS_A_PAGE)
        each = -(-len(modes) // count)
        self._slides = [Slide(modes[first : first + each]) for first in range(0, len(modes), each)]
        self._slides += [Slide((), n) for n in range(0, len(standings.winners), WINNERS_A_PAGE)]
        self._index %= len(self._slides)
        self._revision = standings.revision
        self._rankings: dict[tuple[str, int], Ranking] = {}

    def _follow_news(self) -> None:
        """Turn to new winners, or else to the board of a new record."""
        record, winners = self.standings.record, self.standings.winners
        self._known &= {each.id for each in winners}
        new = [index for index, each in enumerate(winners) if each.id not in self._known]
        if new and all(each.id in self._known for each in self._winners):
            self._turn_to(self._slides.index(Slide((), new[0] - new[0] % WINNERS_A_PAGE)))
        elif record and record.id != self._record_id:
            self._record_id, self._record_seconds = record.id, 0
            if not new:
                self._turn_to(next(i for i, s in enumerate(self._slides) if record.mode in s.modes))

    def _turn_to(self, index: int) -> None:
        self._index, self._seconds = index, 0

    def _boards(self, form: FormFactor) -> Node:
        modes = self.slide.modes
        length = _TALL_ROWS[len(modes) - 1] if form.is_tall else _WIDE_ROWS
        return Along(*(self._ranking(mode, length).build() for mode in modes), grow=1)

    def _ranking(self, mode: str, length: int) -> Ranking:
        """Return a board, which is read only once although the countdown rebuilds the tree."""
        if (mode, length) not in self._rankings:
            self._rankings[mode, length] = Ranking(self.standings.store, mode, None, length)
        return self._rankings[mode, length]

    def _prize_draw(self, form: FormFactor) -> Node:
        winners = winner_list(form, self._winners, self.slide.first_winner + 1, self.revealed)
        return Panel(
            Column(bold_heading(say("kiosk.draw.heading"), TypeSize.TITLE), winners), grow=1
        )

    def _figures(self) -> list[tuple[str, str, str]]:
        """Return the icon, the figure and the label of the players and of the time left."""
        store, count = self.standings.store, self.standings.player_count
        figures = [("friends", f"{count:,}", say("kiosk.standings.players", count=count))]
        cutoff = store.config.cutoff
        if cutoff and (left := cutoff.time_left(store.clock())):
            figures.append(("sand", time_left_text(left), say("kiosk.standings.left")))
        elif self.standings.last_games.are_awaited(store.clock()):
            figures.append(("sand", say("kiosk.standings.last"), say("kiosk.standings.playing")))
        elif cutoff:
            figures.append(("lock", say("kiosk.standings.final"), say("kiosk.standings.closed")))
        return figures

    def _news(self, form: FormFactor) -> Node:
        record, is_fresh = self.standings.record, self._is_record_fresh
        news = phrase("kiosk.standings.invite")
        if self._is_stale:
            news = phrase("kiosk.standings.stale")
        elif not self.slide.modes and not is_fresh:
            news = phrase("kiosk.standings.claim")
        elif record:
            mode, name = mode_name(record.mode), name_of(record)
            news = phrase("kiosk.standings.record", mode=mode, name=name, points=record.points)
        colour, emphasis = (theme.INK, theme.INK) if is_fresh else (theme.TEXT, theme.GOLD)
        line = Paragraph(news, TypeSize.FIGURE, colour, Typeface.BOLD, Align.CENTRE, emphasis)
        gilt = Fitted(lambda size: box(size, Gap.USUAL, theme.GILT, theme.CREAM))
        ground = gilt if is_fresh else Panel(accent=theme.ALERT * self._is_stale)
        height = KioskSize.BAR if form.is_tall else Height.LIST_ROW
        return Layers(ground, Layers(line, padding=(Gap.WIDE, Gap.HAIR)), height=height)

    def _paint_fireworks(self, canvas: Canvas, room: FRect) -> None:
        new = sum(each.id not in self._known for each in self._winners)
        step, since = divmod(self._seconds, REVEAL_SECONDS)
        if 0 < step <= new:
            ornaments.draw_burst(canvas, room.center, since, Width.NARROW_DIALOG, int(step))
        if self._is_record_fresh:
            ornaments.draw_fireworks(canvas, room.scale_by(0.8), self._record_seconds)


def _figure(mark: str, figure: str, label: str) -> Node:
    column = Cluster(
        Row(Icon(mark), Text(figure, TypeSize.HEADING), pack=Align.CENTRE),
        Text(label, colour=theme.GOLD, align=Align.CENTRE),
    )
    return Panel(column, padding=(Gap.USUAL, Gap.HAIR), least_width=Width.MAIN_BUTTON)


def time_left_text(left: timedelta) -> str:
    if left.days >= 2:
        return say("kiosk.standings.days", count=left.days)
    minutes, seconds = divmod(int(left.total_seconds()), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
