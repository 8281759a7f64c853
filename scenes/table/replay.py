"""The replay viewer: a game's own table, with a bar beneath it to step, play and scrub."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.base.reading import Node
from game.base.text import say
from game.match.match import AnyMatch, Match
from game.match.review import ReviewEntry
from game.match.table_access import TableAccess
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed
from scenes.draw.lettering import GOLD, words
from scenes.input.devices import Action
from scenes.kit.controls import Button, Spot, Style, Tip, Widget
from scenes.kit.corner import MARGIN, corner_rect
from scenes.kit.panels import box, panel
from scenes.kit.skin import GILT
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.scene import Scene
from scenes.table.policy import Watching
from scenes.table.scene import MakeTable

BAR_HEIGHT = 104
_TRACK_ROW = 64  # on a tall screen, the track has a row of its own above the buttons
_PAUSE_SECONDS = 0.3
_READING_SECONDS = 2.5


class ReplayScene(Scene):
    bar_height = BAR_HEIGHT
    tall_bar_row = _TRACK_ROW

    def __init__(
        self,
        context: Context,
        whole: AnyMatch,
        make_table: MakeTable,
        entry: ReviewEntry | None = None,
    ) -> None:
        """Given an entry of the review, the replay opens at that decision."""
        super().__init__(context)
        record = whole.record
        self.match: AnyMatch = Match(replace(record, moves=(), clocks={}))
        self.playing = False
        self._clocks = record.clocks
        self._finished = whole.over
        self._moves = [self.match.game.read_move(Node(move)) for move in record.moves]
        self.table = make_table(context, TableAccess(self.match), Watching())
        self.session = self.table.session
        self.skin, self.music = self.table.skin, self.table.music
        self.looks = self.table.looks
        self._scrubbing = False
        self._idle_seconds = 0.0
        self._entry = entry
        if entry:
            self.seek(entry.moment.number)

    @property
    def track(self) -> FRect:
        bar = self._bar
        if self.is_tall:
            return FRect(bar.x + 230, bar.y + 14, bar.width - 280, _TRACK_ROW - 16)
        return FRect(bar.x + 620, bar.y + 16, bar.width - 1090, bar.height - 32)

    def arrange(self) -> None:
        self.table.place(self.canvas.part(self.screen.move_to(h=self._bar.y)))

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        animation = self.session.timeline.animation
        self._idle_seconds = 0 if animation else self._idle_seconds + seconds
        if self.playing and animation and animation.elapsed > animation.seconds + _READING_SECONDS:
            self.session.dismiss()
        elif self.playing and self._idle_seconds > _PAUSE_SECONDS:
            self._advance()

    def controls(self) -> Iterator[Widget]:
        yield from self.table.controls()
        yield Button(
            "back", corner_rect(self.table.screen, 0), self.back, say("button.back"), "back"
        )
        bar = self._bar
        top = bar.bottom - 90
        transport: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("first", "first", partial(self.seek, 0)),
            ("previous", "back", self._step_back),
            ("play", "pause" if self.playing else "play", self._toggle),
            ("next", "next", self._step),
        )
        for index, (name, icon, action) in enumerate(transport):
            yield Button(name, FRect(bar.x + MARGIN + 96 * index, top, 86, 78), action, icon=icon)
        place = FRect(bar.right - MARGIN - 400, top, 400, 78)
        if self.match.over:
            results = partial(self.go, routes.Results(self.match))
            yield Button("results", place, results, say("replay.results"), "scores", Style.PRIMARY)
        else:
            yield Button(
                "play-on", place, self._play_on, say("replay.play_on"), "play", Style.PRIMARY
            )

    def seek(self, length: int) -> None:
        self.playing = False
        length = max(0, min(len(self._moves), length))
        self.match.rewind(length)
        for move in self._moves[self.match.length : length]:
            self.match.play(move)
        self.session.catch_up()
        if self._entry and self._entry.moment.number == length:
            self.session.show_advice(self._entry.advice)

    def press(self, point: Vector2) -> None:
        self._scrubbing = self.track.inflate(48, 32).collidepoint(point)
        if self._scrubbing:
            self.drag(point)
        else:
            self.table.press(point)

    def drag(self, point: Vector2) -> None:
        if self._scrubbing:
            self.seek(round((point.x - self.track.x) / self.track.width * len(self._moves)))
        else:
            self.table.drag(point)

    def wheel(self, point: Vector2, notches: int) -> None:
        self.table.wheel(point, notches)

    def claimed_actions(self) -> Collection[Action]:
        """Claim Space to play, and the arrows to step once the focus is on the track."""
        target = self.focus.target(self)
        on_track = target is not None and target.name == "track"
        return Action.PLAY, *((Action.LEFT, Action.RIGHT) if on_track else ())

    def spots(self) -> Iterator[Spot]:
        yield Spot("track", self.track.inflate(40, -16), self._toggle)

    def first_focus(self) -> str:
        return "track"

    def act(self, action: Action) -> None:
        actions = {
            Action.LEFT: self._step_back,
            Action.RIGHT: self._step,
            Action.PLAY: self._toggle,
        }
        if action in actions:
            actions[action]()

    def back(self) -> None:
        if self._entry:
            self.close()
        else:
            self.go(routes.Saves(self._finished))

    def tips(self) -> Iterable[Tip]:
        return self.table.tips()

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        bar, track = self._bar, self.track
        canvas.draw(
            panel(self.skin, (bar.width + 64, bar.height + 32)), (bar.centerx, bar.centery + 16)
        )
        position = say("replay.position", move=self.match.length, moves=len(self._moves))
        canvas.draw(words(position, 30, fit=170), (track.x - 116, track.centery))
        reached = track.width * self.match.length / max(1, len(self._moves))
        canvas.draw(box((track.width, 14), 7, self.skin.recess, self.skin.rim[1]), track.center)
        with canvas.clipped(FRect(track.topleft, (reached, track.height))):
            canvas.draw(box((track.width, 14), 7, GOLD), track.center)
        canvas.draw(
            shadowed(box((44, 44), 22, GILT, "#fff8dc")), (track.x + reached, track.centery)
        )

    def draw_above(self, canvas: Canvas) -> None:
        self.table.draw_above(canvas)

    @property
    def _bar(self) -> FRect:
        height = BAR_HEIGHT + _TRACK_ROW * self.is_tall
        return FRect(0, self.screen.bottom - height, self.screen.width, height)

    def _play_on(self) -> None:
        """Play on from here. A race that the record left unfinished keeps the time used."""
        clocks = self._clocks if self.match.length == len(self._moves) else {}
        self.go(routes.PlayOn(Match(replace(self.match.record, clocks=clocks))))

    def _advance(self) -> None:
        self._idle_seconds = 0
        if self.match.length < len(self._moves):
            self.session.play(self._moves[self.match.length])
        else:
            self.playing = False

    def _step(self) -> None:
        self.seek(self.match.length)
        self._advance()

    def _step_back(self) -> None:
        self.seek(self.match.length - 1)

    def _toggle(self) -> None:
        if not self.playing and self.match.length == len(self._moves):
            self.seek(0)
        self.playing = not self.playing
