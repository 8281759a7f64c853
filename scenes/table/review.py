"""After a game: the score over time, and each human's costliest decisions, one at a time."""

from functools import partial

from pygame import FRect

from game.base.text import say
from game.core.move import Move
from game.match.match import AnyMatch
from game.match.review import Review, ReviewEntry
from game.match.table_access import TableAccess
from scenes import theme
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.kit.players import symbol
from scenes.stack.context import Context
from scenes.stack.scene import Pop, Scene
from scenes.table.game_screens import screens_of
from scenes.table.policy import Watching
from scenes.table.replay import ReplayScene
from scenes.table.score_chart import ScoreChart
from scenes.theme import Gap, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Caption,
    Child,
    Choices,
    Column,
    Flow,
    FormFactor,
    Headline,
    Image,
    Meter,
    Node,
    Page,
    Painted,
    Panel,
    Paragraph,
    Recess,
    Row,
    Text,
    backdrop_of,
    main_button,
)

_ENTRIES = 3  # for each human


class ReviewScene(Scene):
    back_to = Pop()

    def __init__(self, context: Context, match: AnyMatch) -> None:
        super().__init__(context)
        self.match = match
        self.review = Review(match, context.bot_worker)
        self._screens = screens_of(match.game.name)
        self._table = self._screens.table(context, TableAccess(match), Watching())  # for its art
        self.skin, self.looks = self._table.skin, self._table.looks
        self.seat = next(iter(self.review.humans), None)  # whose decisions are listed
        self.shown = 0  # which of them is pictured

    @property
    def entries(self) -> list[ReviewEntry]:
        """The seat's entries, held back until the review ends so that no button shifts."""
        if self.seat is None or self.review.progress < 1:
            return []
        return self.review.entries(self.seat, _ENTRIES)

    def update(self, seconds: float) -> None:
        self.review.poll()

    def watched(self) -> object:
        return self.review.progress

    def stop(self) -> None:
        self.review.pause()

    def build(self, form: FormFactor) -> Node:
        entries = self.entries
        decisions = Column(
            Headline(say("review.decisions"), TypeSize.FIGURE),
            self._seat_tabs(),
            self._decisions(entries) if entries else self._status(),
        )
        note = say("review.partial" if entries and self.review.is_partial else "review.note")
        note = note if self.review.is_measured else ""
        return Page(
            Along(self._chart(entries), Panel(decisions, ornate=True, grow=5), grow=1),
            Row(
                main_button("back", say("button.back"), self.back, "back"),
                Paragraph(note, TypeSize.SMALL, align=Align.END, grow=1),
            ),
            backdrop=backdrop_of(self._table.session.scenery, lambda: self.now),
            most_width=Width.WIDE_PAGE,
        )

    def _chart(self, entries: list[ReviewEntry]) -> Node:
        name_of, marked = self._table.session.name_of, [entry.moment for entry in entries]
        legend = (
            Row(Image(symbol(seat, IconSize.SMALL)), Text(name_of(seat), TypeSize.SMALL))
            for seat in range(len(self.match.seats))
        )
        chart = Column(
            Headline(say(f"review.axis.{self.match.game.name}"), TypeSize.LARGE),
            ScoreChart(self.match, self.review.moments, marked, self.skin),
            Flow(*legend, gap=Gap.WIDE, pack=Align.CENTRE),
        )
        return Panel(chart, ornate=True, grow=2)

    def _seat_tabs(self) -> Child:
        names = {seat: self._table.session.name_of(seat) for seat in self.review.humans}
        return Choices("seat", names, self.seat, self._select_seat) if len(names) > 1 else None

    def _decisions(self, entries: list[ReviewEntry]) -> Node:
        tabs = {
            index: f"{index + 1} · {self._screens.round_name(entry.moment.round)}"
            for index, entry in enumerate(entries)
        }
        entry, wording = entries[self.shown], self._table.wording
        words = Column(
            Paragraph(wording(entry.advice.what), TypeSize.LARGE, theme.GOLD, Typeface.BOLD),
            Paragraph(wording(entry.advice.why)),
            gap=Gap.HAIR,
            grow=1,
        )
        better = say("review.better", gain=entry.advice.gain)
        watch = Button("watch", say("review.watch"), partial(self._open_replay, entry), "play")
        return Column(
            Choices("lesson", tabs, self.shown, partial(setattr, self, "shown")),
            Along(
                self._picture(entry, entry.played, say("review.played"), self.skin.soft),
                self._picture(entry, entry.advice.move, better, theme.GOLD),
                grow=1,
            ),
            Row(words, watch),
            grow=1,
        )

    def _picture(self, entry: ReviewEntry, move: Move, label: str, colour: str) -> Node:
        rival = entry.advice.move if move is entry.played else entry.played

        def paint(canvas: Canvas, area: FRect) -> None:
            with canvas.clipped(area):
                self._table.draw_move(canvas, area, entry.view, move, rival=rival)

        picture = Recess(Painted(paint, still=True), rim=colour, padding=Gap.TIGHT, grow=1)
        return Column(Caption(label, colour, Align.CENTRE), picture, gap=Gap.HAIR, grow=1)

    def _status(self) -> Node:
        """Say why no entry is listed, with a progress bar while the review runs."""
        progress = self.review.progress
        verdict = "partial" if self.review.is_partial else "flawless"
        verdict = verdict if self.review.is_measured else "unmeasured"
        key = "thinking" if progress < 1 else verdict if self.review.humans else "bots_only"
        return Column(
            Paragraph(say(f"review.{key}"), TypeSize.LARGE, align=Align.CENTRE),
            Meter(progress, width=Width.NARROW_DIALOG) if progress < 1 else None,
            pack=Align.CENTRE,
            grow=1,
        )

    def _select_seat(self, seat: int) -> None:
        self.seat, self.shown = seat, 0

    def _open_replay(self, entry: ReviewEntry) -> None:
        self.push(ReplayScene(self.context, self.match, entry=entry, is_nested=True))
