"""The end of a game: who won, where the points came from, and what to do next."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar, Generic, NamedTuple

from pygame import FRect

from game.base.text import current_language, say
from game.core.protocol import EventT, TableT, ViewT
from game.core.seats import looks_of
from game.match.match import Match
from game.solo.results import Earned
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Face
from scenes.draw.lettering import GOLD, TEXT, caption, row, words
from scenes.draw.pictures import Picture
from scenes.draw.scenery import draw_backdrop
from scenes.input.devices import Device
from scenes.kit.controls import (
    Button,
    Style,
    Widget,
    around,
    grid,
    side_by_side,
    split_bottom,
    split_top,
)
from scenes.kit.panels import panel, pill, recess
from scenes.kit.players import level_tag, name_tag, portrait, symbol
from scenes.sound import Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.phone_pane import Standby
from scenes.stack.scene import Scene
from scenes.table.reactions import Mood, bubble, remark_key
from scenes.table.review import ReviewScene
from scenes.table.scene import AnyTableScene

_SETTLED_SECONDS = 60
_ROW = 66
_NAMES_WIDTH = 590
_HEADINGS_HEIGHT = 84
_BUTTON_HEIGHT = 84
_TALL_HONOURS = 640


class Column(NamedTuple):
    heading: str
    values: Sequence[object]  # by seat


class ResultsScene(Scene, ABC, Generic[ViewT, EventT, TableT]):
    is_form = True
    guard_seconds = 1.0
    table: ClassVar[type[AnyTableScene]]

    def __init__(
        self,
        context: Context,
        match: Match[ViewT, EventT, TableT],
        tally: Counter[int],
        earned: Mapping[int, Earned],
    ) -> None:
        super().__init__(context)
        self.match = match
        self.looks = looks_of(match.seats)
        self.result = match.result
        self.scenery = context.scenery(match.game.name)
        self.earned = earned
        self.seconds = 0.0
        self.music = self.table.music
        self._wins = [tally[seat] for seat in range(len(match.seats))] if tally else []
        self._breakdown_cache: dict[str, list[Column]] = {}  # by language

    @property
    def columns(self) -> list[Column]:
        if (language := current_language()) not in self._breakdown_cache:
            self._breakdown_cache[language] = self.breakdown()
        wins = [Column(say("results.tally"), self._wins)] if self._wins else []
        return [*self._breakdown_cache[language], self._points, *wins]

    @property
    def _points(self) -> Column:
        return Column(say("results.points"), self.result.scores)

    @abstractmethod
    def breakdown(self) -> list[Column]: ...

    @abstractmethod
    def draw_honours(self, canvas: Canvas, area: FRect) -> None:
        """Celebrate the winners in the space above the table."""

    def portrait_of(self, seat: int, size: float) -> Picture:
        return portrait(seat, size)

    @property
    def tied(self) -> bool:
        """Whether a tie-break, and not the points, chose the winner."""
        scores = self.result.scores
        return scores.count(max(scores)) > len(self.result.winners)

    @property
    def _page(self) -> FRect:
        if not self.is_tall:
            return around(self.screen.center, (1800, 1032))
        height = _TALL_HONOURS + self._sheet_height + 20 + self._buttons_height
        return around(self.screen.center, (1032, height))

    @property
    def honours(self) -> FRect:
        """The space above the table."""
        _, above_buttons = split_bottom(self._page, self._buttons_height, 20)
        return split_bottom(above_buttons, self._sheet_height, 0)[1]

    @property
    def _row_height(self) -> float:
        """On a tall screen, a seat's numbers have a line of their own under its name."""
        return _ROW * (2 if self.is_tall else 1)

    @property
    def _sheet_height(self) -> float:
        return _HEADINGS_HEIGHT + self._row_height * len(self.match.seats)

    @property
    def _buttons_height(self) -> float:
        return 4 * _BUTTON_HEIGHT if self.is_tall else _BUTTON_HEIGHT

    def _button_rects(self) -> list[FRect]:
        area, _ = split_bottom(self._page, self._buttons_height)
        if not self.is_tall:
            return side_by_side(area, 5, 16)
        again, rest = split_top(area, area.height / 3)
        change, watch, title, review = grid(rest, 2, 2)
        return [title, change, again, watch, review]

    def update(self, seconds: float) -> None:
        if not self.seconds:
            sound.play(Cue.WIN)
        self.seconds += seconds + self.settings.reduced_motion * _SETTLED_SECONDS

    def controls(self) -> Iterable[Widget]:
        rematch = self.match.rematch()
        # Review lies where a table has Continue, since a late click on it loses nothing.
        title, change, again, watch, review = self._button_rects()
        stop = self.match.record.stop
        way_out = (say("journey.to_map"), "journey") if stop else (say("pause.leave"), "home")
        yield Button("title", title, self.back, *way_out)
        set_up = partial(self.go, routes.Setup(rematch.game, rematch))
        yield Button("change", change, set_up, say("results.change"), "settings")
        play = partial(self.go, routes.PlayStop(stop) if stop else routes.NewGame(rematch))
        yield Button("again", again, play, say("results.again"), "reset", Style.PRIMARY)
        replay = partial(self.go, routes.Replay(self.match))
        yield Button("replay", watch, replay, say("results.replay"), "play")
        yield Button("review", review, self._review, say("results.review"), "hint")

    def draw(self, canvas: Canvas) -> None:
        honours = self.honours
        sheet = FRect(honours.bottomleft, (honours.width, self._sheet_height))
        draw_backdrop(canvas, self.scenery, ("backdrop",), self.now)
        self.draw_honours(canvas, honours)
        canvas.draw(panel(self.skin, sheet.size, ornate=True), sheet.center)
        self._draw_table(canvas, sheet.inflate(-56, 0))
        self._draw_ratings(canvas, honours)
        self._draw_last_word(canvas, honours)

    def on_phone(self, phone: Device) -> Standby | None:
        if (seat := self.context.window.seating.seat_of(phone)) is None:
            return None
        key = "phone.won" if seat in self.result.winners else "phone.over"
        return Standby(say(key, count=self.result.scores[seat]), seat)

    def back(self) -> None:
        self.go(routes.Journey() if self.match.record.stop else routes.Title())

    def _review(self) -> None:
        self.push(ReviewScene(self.context, self.match))

    def _draw_ratings(self, canvas: Canvas, area: FRect) -> None:
        for line, (seat, earned) in enumerate(self.earned.items()):
            content = row(symbol(seat, 34), words(earned.note, 22, TEXT, Face.BOLD, 420))
            sprite = pill(content, self.skin.recess, GOLD, 56)
            canvas.draw(sprite, (area.x, area.y + 36 + 64 * line), "left")

    def _draw_last_word(self, canvas: Canvas, area: FRect) -> None:
        """Let the opponent who did best have a word, in the top right corner."""
        named = {i: seat.opponent for i, seat in enumerate(self.match.seats) if seat.opponent}
        if not named:
            return
        winners, scores = self.result.winners, self.result.scores
        seat = max(named, key=lambda each: (each in winners, scores[each]))
        text = say(remark_key(named[seat], Mood.WON if seat in winners else Mood.LOST))
        room = FRect(area.right - 280, area.y + 8, 280, 84)
        canvas.draw(self.portrait_of(seat, 84), room.midleft, "right")
        canvas.draw(bubble(text, room.size), room.center)

    def _draw_table(self, canvas: Canvas, area: FRect) -> None:
        indent = 0 if self.is_tall else _NAMES_WIDTH
        numbers = FRect(area.x + indent, area.y, area.width - indent, 0)
        columns, points = self.columns, self._points
        cells = side_by_side(numbers, len(columns), 8)
        for column, cell in zip(columns, cells, strict=True):
            canvas.draw(caption(column.heading, fit=cell.width), (cell.centerx, area.y + 38))
        winners, scores = self.result.winners, self.result.scores
        ranking = sorted(range(len(scores)), key=lambda seat: (seat not in winners, -scores[seat]))
        for place, seat in enumerate(ranking):
            line = FRect(
                area.x, area.y + 64 + self._row_height * place, area.width, self._row_height
            )
            rim = GOLD if seat in winners else ""
            canvas.draw(recess(self.skin, (line.width, line.height - 6), rim), line.center)
            self._draw_player(canvas, line.move_to(w=indent or line.width, h=_ROW), seat)
            y = line.bottom - _ROW / 2 - 4 * self.is_tall
            for column, cell in zip(columns, cells, strict=True):
                size, colour = (46, GOLD) if column == points else (32, TEXT)
                value = words(str(column.values[seat]), size, colour, fit=cell.width)
                canvas.draw(value, (cell.centerx, y))

    def _draw_player(self, canvas: Canvas, rect: FRect, seat: int) -> None:
        who, y = self.match.seats[seat], rect.centery + 4 * self.is_tall
        canvas.draw(self.portrait_of(seat, 56), (rect.x + 38, y))
        name = name_tag(seat, who.shown_name, 34, self.skin.heading, rect.width - 230)
        canvas.draw(name, (rect.x + 74, y), "left")
        canvas.draw(level_tag(who, self.skin.soft), (rect.right - 140, y), "left")
