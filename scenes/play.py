"""What the tables of all games share: moves in, bots, the timeline, pausing and the ending."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import Generic

from pygame import FRect, Vector2

from game.errors import IllegalMoveError
from game.match import Match
from game.protocol import EventT, Move, TableT, ViewT
from game.text import say
from scenes.app import App
from scenes.kit.controls import Button, Control
from scenes.menus.dialogs import Pause, confirm_leaving
from scenes.scene import Scene
from scenes.timeline import Beat, Timeline

MARGIN = 24
BAR_HEIGHT = 80
BOT_PAUSE_SECONDS = 0.35  # so that the eye can follow
UNATTENDED_SECONDS = 2.5  # how long a held beat stays when only bots play


def menu_button(scene: Scene, action: Callable[[], None]) -> Button:
    """In the same corner on every table."""
    rect = FRect(MARGIN, scene.screen.bottom - MARGIN - BAR_HEIGHT, 172, BAR_HEIGHT)
    return Button("menu", rect, action, say("button.menu"), "menu")


class PlayScene(Scene, ABC, Generic[ViewT, EventT, TableT]):
    def __init__(self, app: App, match: Match[ViewT, EventT, TableT]) -> None:
        super().__init__(app)
        self.match = match
        self.scenery = app.flow.scenery(match.game.name)
        self.timeline: Timeline[EventT, TableT] = Timeline()
        self._latest = self.table_of(match.view(None))
        self._thoughts: dict[int, Future[Move]] = {}
        self._idle_seconds = 0.0

    @abstractmethod
    def table_of(self, view: ViewT) -> TableT: ...

    @abstractmethod
    def seconds_for(self, event: EventT) -> float:
        """How long an event is shown."""

    def holds_for(self, event: EventT) -> bool:
        """Whether an event stays until a player goes on."""
        return False

    @property
    def table(self) -> TableT:
        """The table as far as it has been shown."""
        beat = self.timeline.beat
        return beat.before if beat else self._latest

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.match.seats) if seat.is_human]

    @property
    def actor(self) -> int | None:
        """The human whose move the screen is waiting for. Bots that owe a move go first."""
        waiting = self.match.waiting
        if self.timeline.beat or not waiting or not set(waiting) <= set(self.humans):
            return None
        return waiting[0]

    def name_of(self, seat: int) -> str:
        return self.match.seats[seat].name

    def submit(self, move: Move) -> bool:
        """Play a human's move, or say why not."""
        try:
            self.play(move)
        except IllegalMoveError as error:
            self.app.refuse(str(error))
            return False
        self.app.settle()
        return True

    def play(self, move: Move) -> None:
        before = self._latest
        for step in self.match.play(move):
            seconds, held = self.seconds_for(step.event), self.holds_for(step.event)
            self.timeline.add(Beat(step.event, before, step.table, seconds, held))
            before = step.table
        self._latest = self.table_of(self.match.view(None))
        self._thoughts.pop(move.seat, None)
        self._idle_seconds = 0

    def bot_moves(self) -> list[Move] | None:
        """The moves of all the bots that owe one, or None while any is still thinking."""
        for seat in self.match.waiting:
            if seat not in self._thoughts and seat not in self.humans:
                self._thoughts[seat] = self.app.flow.thinker.ask(self.match.question(seat))
        self.app.flow.thinker.poll()
        thoughts = self._thoughts.values()
        return [each.result() for each in thoughts] if all(t.done() for t in thoughts) else None

    def take_turns(self, bot_moves: list[Move]) -> None:
        """The screen has caught up, and the bots are ready."""
        if self._idle_seconds >= BOT_PAUSE_SECONDS:
            for move in bot_moves:
                self.play(move)

    def update(self, seconds: float) -> None:
        self.timeline.advance(seconds)
        bot_moves = self.bot_moves()
        if beat := self.timeline.beat:
            if not self.humans and beat.elapsed > beat.seconds + UNATTENDED_SECONDS:
                self.timeline.dismiss()
            return
        self._idle_seconds += seconds
        if self.match.over:
            self.app.flow.to_results(self.match)
        elif bot_moves is not None:
            self.take_turns(bot_moves)

    def controls(self) -> Iterable[Control]:
        yield menu_button(self, self.back)

    def press(self, point: Vector2) -> None:
        self.timeline.skip()

    def back(self) -> None:
        self.app.push(Pause(self.app, self.skin, self.match))

    def ask_to_quit(self) -> None:
        confirm_leaving(self.app, self.skin, "quit", self.app.quit)
