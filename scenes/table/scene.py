"""What the tables of all games share: moves in, bots, the timeline, undo and the ending."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from pygame import FRect, Vector2
from pygame.typing import Point

from game.base.errors import IllegalMoveError
from game.base.text import say, shortened
from game.core.advice import Advice, Remark
from game.core.move import Move
from game.core.protocol import EventT, TableT, ViewT
from game.core.seats import Level, default_name, looks_of
from game.match.table_access import TableAccess
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.input.devices import Action, ActionEvent, Device, DeviceKind
from scenes.input.pointer import control_at
from scenes.kit.controls import Button, Control, Style, Widget
from scenes.kit.corner import corner_rect, menu_button
from scenes.phones.seats import seat_guests
from scenes.sound import Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm
from scenes.stack.phone_pane import OnPhone, PhonePane, Reply, Standby
from scenes.stack.routes import Route
from scenes.stack.scene import IdleLimit, Scene
from scenes.table.bot_moves import PendingBotMoves
from scenes.table.device_dialog import device_label
from scenes.table.hint import Hint, banner, wording
from scenes.table.reactions import Mood, Moods, Reactions
from scenes.table.timeline import Cues, EventAnimation, Timeline
from scenes.table.turn_signal import TurnSignal
from scenes.table.undo_request import UndoRequest

BOT_PAUSE_SECONDS = 0.35  # so that the eye can follow
UNATTENDED_SECONDS = 2.5  # how long a held animation stays when only bots play
ENDING_SECONDS = 1.0
# What players can do when it is not their turn.
_ANYBODYS_ACTIONS = (Action.BACK, Action.HELP, Action.EXPLAIN, Action.OTHER)
_ANYBODYS_CONTROLS = ("menu", "undo", "log", "costs")


class TableScene(Scene, ABC, Generic[ViewT, EventT, TableT]):
    def __init__(self, context: Context, match: TableAccess[ViewT, EventT, TableT]) -> None:
        super().__init__(context)
        self.match = match
        self.looks = looks_of(match.seats)
        self.scenery = context.scenery(match.game)
        self.timeline: Timeline[EventT, TableT] = Timeline()
        self.signal = TurnSignal()
        self.watching = False  # a replay makes the moves, and nobody is asked for any
        self.assisted = False  # a hint was given, or a move taken back
        self.help_is_unranked = False  # so the first hint or undo is confirmed
        self.hint = Hint()
        self.reactions = Reactions()
        if not match.length:
            greetings = ((seat, Mood.GREETING) for seat in range(len(match.seats)))
            self.reactions.offer(match.seats, greetings)
        self._prompted: int | None = None  # the human who last heard that it was their turn
        self._latest = self.table_of(match.view(None))
        self._can_undo = match.can_undo()
        self._pending_moves = PendingBotMoves(match, context.bot_worker)
        self._idle_seconds = 0.0
        self._phone_pane: PhonePane | None = None  # for the actor's decision

    @abstractmethod
    def table_of(self, view: ViewT) -> TableT: ...

    @abstractmethod
    def seconds_for(self, event: EventT) -> float:
        """Return how long an event is shown."""

    @abstractmethod
    def holds_for(self, event: EventT) -> bool:
        """Return whether an event stays on screen until a player goes on."""

    @abstractmethod
    def cues_for(self, event: EventT) -> Cues: ...

    @abstractmethod
    def moods_at(self, event: EventT) -> Moods:
        """Return how seats feel about an event, so that an opponent may remark on it."""

    @abstractmethod
    def suggest(self, move: Move) -> None:
        """Make a hinted move ready, so that the player has only to confirm it."""

    @abstractmethod
    def forget_decision(self) -> None:
        """Drop whatever a human had half chosen: the position, or who plays it, has changed."""

    def draw_move(self, canvas: Canvas, area: FRect, view: ViewT, move: Move) -> None:
        """Draw a move in the position that its seat saw, for the review.

        The area is from 240 × 160 to 260 × 280, and the drawing is clipped to it.
        """

    def make_phone_pane(self, seat: int) -> PhonePane | None:
        """Make the pane in which the actor decides on a phone, unless another scene asks for it."""
        return None

    def belongings_of(self, seat: int) -> Callable[[Canvas, FRect], None] | None:
        """Return a function that draws what a seat holds, for its phone while it waits."""
        return None

    def follow_timeline(self) -> None:
        """Bring whatever depends on the animation being shown, or on the actor, up to date."""

    @property
    def table(self) -> TableT:
        """The table as far as it has been shown."""
        animation = self.timeline.animation
        return animation.before if animation else self._latest

    @property
    def humans(self) -> list[int]:
        seats = () if self.watching else self.match.seats
        return [index for index, seat in enumerate(seats) if seat.is_human]

    @property
    def on_couch(self) -> bool:
        return len(self.humans) > 1

    @property
    def actor(self) -> int | None:
        """The human whose move the screen is waiting for. Bots that owe a move go first."""
        waiting = self.match.waiting
        if self.timeline.animation or not waiting or not set(waiting) <= set(self.humans):
            return None
        return waiting[0]

    @property
    def is_rested(self) -> bool:
        """Whether the last move has stood long enough for a bot to make the next."""
        return self._idle_seconds >= BOT_PAUSE_SECONDS

    @property
    def shows_banner(self) -> bool:
        """Whether `draw_hint` draws anything."""
        return self.hint.advice is not None or self.hint.pending

    def name_of(self, seat: int) -> str:
        """Return a seat's name, short enough to stand in a sentence and never blank."""
        return shortened(self.match.seats[seat].shown_name.strip()) or default_name(seat)

    def seat_of(self, device: Device) -> int | None:
        return self.context.window.seating.seat_of(device)

    def seat_phones(self) -> None:
        assert self.context.lobby
        seat_guests(self.context.lobby, self.context.window.seating, self.match, self.humans)

    def on_phone(self, phone: Device) -> OnPhone:
        if (seat := self.seat_of(phone)) is None or self.watching:
            return None
        if seat == self.actor and self.is_top:
            self._phone_pane = self._phone_pane or self.make_phone_pane(seat)
            if self._phone_pane:
                return self._phone_pane
        animation, waiting, reply = self.timeline.animation, self.match.waiting, None
        text = say("phone.look_up")
        if animation and animation.held and animation.progress == 1 and self.is_top:
            reply = Reply(say("button.continue"), self.go_on)
        elif waiting and seat not in waiting and not (animation and animation.held):
            key = "couch.turn" if len(waiting) == 1 else "phone.others"
            text = say(key, name=self.name_of(waiting[0]))
        return Standby(text, seat, reply, self.belongings_of(seat))

    def submit(self, move: Move) -> None:
        """Play a human's move, or say why not."""
        try:
            self.play(move)
        except IllegalMoveError as error:
            self.refuse(str(error))
        else:
            self.input.debounce()

    def play(self, move: Move) -> None:
        before = self._latest
        for step in self.match.play(move):
            seconds, held = self.seconds_for(step.event), self.holds_for(step.event)
            animation = EventAnimation(
                step.event, before, step.table, seconds, held, self.cues_for(step.event)
            )
            if self.settings.reduced_motion:
                animation.freeze()
            self.timeline.add(animation)
            before = step.table
        self._pending_moves.forget(move.seat)
        if move.seat != self._prompted:
            self._prompted = None
        self._follow_match()

    def catch_up(self) -> None:
        """Show the match as it stands, with no animation."""
        self.timeline = Timeline()
        self._pending_moves.cancel()
        self._follow_match()

    def ask_to_undo(self) -> None:
        """Take back the asker's own move. Anybody else's needs the consent of its player."""
        seat = self.match.undo_seat()
        if seat is None:
            return
        holders = self.context.window.seating.holders(self.input.device)
        is_own = holders == [seat] or (
            seat == self.actor and self._acts_for(seat, self.input.device)
        )
        if is_own or not self.on_couch:
            self.undo()
        else:
            self.push(UndoRequest(self.context, self.skin, seat, self.name_of(seat), self.undo))

    def undo(self) -> None:
        self.assisted = True
        self.match.undo()
        self.catch_up()
        self.input.debounce()

    def hint_refusal(self) -> str:
        return say("hint.not_now") if self.actor is None else ""

    def ask_for_hint(self) -> None:
        if self.actor is None or not self.match.can_advise(self.actor):
            self.refuse(say("hint.no_choice"))
        elif not self.hint.pending:
            self.hint.wait_for(self.match.request_advice(self.actor, self.context.bot_worker))

    def show_advice(self, advice: Advice | None) -> None:
        if advice is None:
            self.refuse(say("hint.failed"))
            return
        self.assisted, self.hint.advice = True, advice
        self.suggest(advice.move)

    def wording(self, remark: Remark) -> str:
        return wording(remark, self.name_of)

    def hand_over(self, seat: int, level: Level) -> None:
        self.match.hand_over(seat, level)
        self.looks = looks_of(self.match.seats)
        self._pending_moves.cancel()
        self._follow_match()

    def dismiss(self) -> None:
        """End the animation that is being held."""
        self.timeline.dismiss()
        self.follow_timeline()

    def skip(self) -> None:
        self.timeline.skip()
        self.follow_timeline()

    def go_on(self) -> None:
        self.dismiss()
        self.input.debounce()

    def bot_moves(self) -> list[Move] | None:
        """Return the moves of all the bots that owe one, or None while any is still thinking."""
        bots = (seat for seat in self.match.waiting if seat not in self.humans)
        return self._pending_moves.moves_of(bots)

    def take_turns(self, bot_moves: list[Move]) -> None:
        """Play the bots' moves. This is called once the animations have caught up."""
        if self.is_rested:
            for move in bot_moves:
                self.play(move)

    def update(self, seconds: float) -> None:
        self.reactions.update(seconds)
        if (shown := self.timeline.animation) and not shown.elapsed and not self.watching:
            self.reactions.offer(self.match.seats, self.moods_at(shown.event))
        seconds *= self.settings.speed
        self.timeline.advance(seconds)
        self.follow_timeline()
        if self.watching:
            return
        bot_moves = self.bot_moves()
        self.hint.deliver(self.show_advice)
        if animation := self.timeline.animation:
            if not self.humans and animation.elapsed > animation.seconds + UNATTENDED_SECONDS:
                self.dismiss()
        else:
            self._idle_seconds += seconds
            if self.match.over and self._idle_seconds >= ENDING_SECONDS:
                self.finish()
            elif bot_moves is not None:
                self.take_turns(bot_moves)
        self.signal.update(seconds, self.actor if self.on_couch else None)
        if self.actor not in (None, self._prompted):
            self._prompted = self.actor
            sound.play(Cue.YOUR_TURN)

    def finish(self) -> None:
        self.go(routes.GameOver(self.assisted))

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.GAME

    def stop(self) -> None:
        """Stop the bots while nobody sees the table. The same seed gives the same move later."""
        self.hint.stop_waiting()
        if not self._pending_moves.ready:
            self._pending_moves.cancel()

    def controls(self) -> Iterable[Widget]:
        return self.corner_buttons()

    def corner_buttons(self) -> Iterable[Control]:
        if self.watching:
            return
        yield menu_button(self.screen, self.back)
        buttons = (
            ("undo", self.ask_to_undo, say("undo.impossible") if not self._can_undo else ""),
            ("hint", self.ask_for_hint, self.hint_refusal()),
        )
        for index, (name, action, refusal) in enumerate(buttons, 1):
            rect, label = corner_rect(self.screen, index), say(f"button.{name}")
            yield Button(
                name,
                rect,
                partial(self._use_help, action),
                label,
                name,
                refusal=refusal,
                aside=True,
            )

    def continue_button(self, rect: FRect) -> Iterable[Control]:
        animation = self.timeline.animation
        if animation and animation.held and animation.progress == 1:
            yield Button(
                "continue", rect, self.go_on, say("button.continue"), "next", Style.PRIMARY
            )

    def draw_signal(self, canvas: Canvas, banner_at: Point) -> None:
        if (seat := self.actor) is not None:
            self.signal.draw(canvas, self.name_of(seat), banner_at)

    def draw_hint(self, canvas: Canvas, at: Point) -> None:
        if advice := self.hint.advice:
            canvas.draw(banner(self.skin, self.wording(advice.what), self.wording(advice.why)), at)
        elif self.hint.pending:
            canvas.draw(banner(self.skin, say("button.hint"), say("hint.thinking")), at)

    def admit_action(self, event: ActionEvent) -> bool:
        if event.action is Action.BACK and not self._acts_for(self.actor, event.device):
            self.go(PauseGame(self))  # and not `back`, which may drop what the actor has chosen
            return False
        return event.action in _ANYBODYS_ACTIONS or self._admit(event.device)

    def admit_press(self, device: Device, point: Vector2) -> bool:
        control = control_at(self.input.pane, point)
        return (control is not None and control.name in _ANYBODYS_CONTROLS) or self._admit(device)

    def act(self, action: Action) -> None:
        if action is Action.ACCEPT:
            self.skip()
        elif action is Action.HINT and not self.hint_refusal():
            self._use_help(self.ask_for_hint)

    def press(self, point: Vector2) -> None:
        self.skip()

    def back(self) -> None:
        self.go(PauseGame(self))

    def _acts_for(self, seat: int | None, device: Device) -> bool:
        if seat is None or not self.on_couch or self.seat_panes():
            return True
        return self.context.window.seating.may_act(seat, device)

    def _admit(self, device: Device) -> bool:
        """Return whether a device is that of the seat in turn, or else say whose turn it is."""
        if (seat := self.actor) is None:
            return True
        seating = self.context.window.seating
        if device.kind is DeviceKind.PAD:
            seating.replace_unplugged(seat, device)
        if not (admitted := self._acts_for(seat, device)):
            held = device_label(seating, seating.device_of(seat))
            self.refuse(say("couch.not_yours", name=self.name_of(seat), device=held))
        return admitted

    def _use_help(self, use: Callable[[], None]) -> None:
        if self.help_is_unranked and not self.assisted:
            self.push(Confirm(self.context, self.skin, "assist", use))
        else:
            use()

    def _follow_match(self) -> None:
        self._latest = self.table_of(self.match.view(None))
        self._can_undo = not self.watching and self.match.can_undo()
        self._idle_seconds = 0
        self._phone_pane = None
        self.hint.drop()
        self.forget_decision()
        self.follow_timeline()


AnyTableScene = TableScene[Any, Any, Any]
MakeTable = Callable[[Context, TableAccess[Any, Any, Any]], AnyTableScene]


@dataclass(frozen=True)
class PauseGame(Route):
    table: AnyTableScene
