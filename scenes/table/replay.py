"""The replay viewer: a game's own table, with a bar beneath it to step, play and scrub."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import partial
from typing import Self

from pygame import Vector2

from game.base import reading
from game.base.text import say
from game.match.match import AnyMatch, Match
from game.match.review import ReviewEntry
from game.match.table_access import TableAccess
from scenes.draw.canvas import Canvas
from scenes.input.devices import Action
from scenes.kit.controls import FocusSpot, Tip, Widget
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.scene import HelpRequest, Scene
from scenes.table.game_screens import screens_of
from scenes.table.policy import Watching
from scenes.table.scene import AnyTableScene
from scenes.theme import Gap, Height, Width
from scenes.ui import (
    Align,
    Button,
    Column,
    FormFactor,
    LayoutContext,
    Leaf,
    Meter,
    Node,
    Panel,
    Row,
    Text,
    main_button,
    spacer,
)


class ReplayScene(Scene):
    bar_height = Height.BUTTON + 2 * Gap.TIGHT
    tall_bar_row = Height.COMPACT + Gap.TIGHT  # for the track

    def __init__(
        self,
        context: Context,
        whole: AnyMatch,
        entry: ReviewEntry | None = None,
        is_nested: bool = False,
    ) -> None:
        """A review's `entry` says where to open. A nested replay returns to the scene beneath."""
        super().__init__(context)
        record = whole.record
        seats = context.players.up_to_date(record.seats)
        self.match: AnyMatch = Match(replace(record, seats=seats, moves=(), clocks={}))
        self.playing = False
        self._whole = replace(record, seats=seats)
        self._finished = whole.over
        self._moves = [self.match.game.read_move(reading.Parsed(move)) for move in record.moves]
        self.table = screens_of(record.game).table(context, TableAccess(self.match), Watching())
        self.session = self.table.session
        self.skin, self.music = self.table.skin, self.table.music
        self.looks = self.table.looks
        self._is_nested = is_nested
        self._table_view = _TableView(self.table)
        self._track = _Track(self._scrub, self._toggle)
        self._entry = entry
        if entry:
            self.seek(entry.moment.number)

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        if self.playing:
            self.session.dismiss_when_read()
            if self.session.is_rested:
                self._advance()

    def watched(self) -> object:
        return self.match.length, self.playing

    def build(self, form: FormFactor) -> Node:
        made, total = self.match.length, len(self._moves)
        position = say("replay.position", move=made, moves=total)
        track = Row(
            Text(position, align=Align.CENTRE, least_width=Width.TOOL),
            self._track.filled(made / max(1, total)),
            grow=1,
        )
        transport = Row(
            Button("back", say("button.back"), self.back, "back", aside=True),
            Button("first", "", partial(self.seek, 0), "first"),
            Button("previous", "", self._step_back, "back"),
            Button("play", "", self._toggle, "pause" if self.playing else "play"),
            Button("next", "", self._step, "next"),
            gap=Gap.TIGHT,
        )
        if form.is_tall:
            bar: Node = Column(track, Row(transport, spacer(), self._way_on()), gap=Gap.TIGHT)
        else:
            bar = Row(transport, track, self._way_on(), gap=Gap.WIDE)
        height = self.bar_height + self.tall_bar_row * form.is_tall
        return Column(
            self._table_view, Panel(bar, padding=(Gap.WIDE, Gap.TIGHT), height=height), gap=0
        )

    def after_input(self) -> None:
        self.table.rebuild()

    def seek(self, length: int) -> None:
        self.playing = False
        length = max(0, min(len(self._moves), length))
        self.match.rewind(length)
        for move in self._moves[self.match.length : length]:
            self.match.play(move)
        self.session.catch_up()
        if self._entry and self._entry.moment.number == length:
            self.session.show_advice(self._entry.advice)

    def claimed_actions(self) -> Collection[Action]:
        """Claim Space to play, and the arrows to step once the focus is on the track."""
        target = self.focus.target(self)
        on_track = target is not None and target.name == "track"
        return Action.PLAY, *((Action.LEFT, Action.RIGHT) if on_track else ())

    def help_request(self) -> HelpRequest:
        return self.session.help_request()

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
        if self._is_nested:
            self.close()
        else:
            self.go(routes.Saves(self._finished))

    def _way_on(self) -> Node:
        if not self.match.over:
            return main_button("play-on", say("replay.play_on"), self._play_on, "play")
        results = self.close if self._is_nested else self._show_results
        return main_button("results", say("replay.results"), results, "scores")

    def _show_results(self) -> None:
        self.go(routes.Results(Match(self._whole)))

    def _scrub(self, share: float) -> None:
        self.seek(round(share * len(self._moves)))

    def _play_on(self) -> None:
        """Play on from here, with every person in their seat. An unfinished race keeps its time."""
        so_far = self.match.record
        clocks = self._whole.clocks if self.match.length == len(self._moves) else {}
        record = replace(
            self._whole, seats=so_far.reclaimed_seats, moves=so_far.moves, clocks=clocks
        )
        self.go(routes.PlayOn(Match(record)))

    def _advance(self) -> None:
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


class _TableView(Leaf):
    """A table in the top left part of another scene, where both have the same coordinates."""

    def __init__(self, table: AnyTableScene) -> None:
        super().__init__(grow=1)
        self._table = table

    def arrange(self, context: LayoutContext) -> None:
        self._table.place_if_moved(context.canvas.part(self.rect))

    def paint(self, canvas: Canvas) -> None:
        self._table.draw(canvas)

    def paint_above(self, canvas: Canvas) -> None:
        self._table.draw_above(canvas)
        self._table.draw_over_ring(canvas)

    def controls(self) -> Iterable[Widget]:
        return self._table.controls()

    def tips(self) -> Iterable[Tip]:
        return self._table.tips()

    def press(self, point: Vector2) -> None:
        self._table.press(point)

    def drag(self, point: Vector2) -> None:
        self._table.drag(point)

    def wheel(self, point: Vector2, notches: int) -> None:
        self._table.wheel(point, notches)


class _Track(Leaf):
    """A bar that shows how far the replay is, and is dragged to move it."""

    def __init__(self, scrub: Callable[[float], None], toggle: Callable[[], None]) -> None:
        super().__init__(grow=1)
        self._scrub, self._toggle = scrub, toggle

    def filled(self, share: float) -> Self:
        self.children = [Meter(share, height=Gap.WIDE)]
        return self

    def arrange(self, context: LayoutContext) -> None:
        self.children[0].place(self.rect, context)

    def spots(self) -> Iterable[FocusSpot]:
        return (FocusSpot("track", self.rect, self._toggle),)

    def press(self, point: Vector2) -> None:
        self.drag(point)

    def drag(self, point: Vector2) -> None:
        self._scrub((point.x - self.rect.x) / self.rect.width)
