"""A game in progress, without a screen: the moves, the bots, the timeline, undo and hints."""

from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from game.base.errors import IllegalMoveError, errors_shown_by
from game.base.text import say, shortened, translate_default_name
from game.core.advice import Advice
from game.core.move import Move
from game.core.opponents import Opponent
from game.core.protocol import EventT, TableT, ViewT
from game.core.seats import Level, default_name
from game.match.table_access import TableAccess
from scenes.input.devices import Device
from scenes.phones.seats import seat_guests
from scenes.stack.context import Context
from scenes.stack.routes import Overlay
from scenes.stack.scene import HelpRequest
from scenes.table.bot_moves import PendingBotMoves
from scenes.table.hint import Hint
from scenes.table.policy import TablePolicy
from scenes.table.reactions import Mood, Moods, Reactions, fitted_to
from scenes.table.timeline import Cues, EventAnimation, Timeline

BOT_PAUSE_SECONDS = 0.35  # so that the eye can follow
UNATTENDED_SECONDS = 2.5  # how long a held animation stays when only bots play
ENDING_SECONDS = 1.0

_ShownT = TypeVar("_ShownT", contravariant=True)


class Presenter(Protocol[_ShownT]):
    """What a session needs from whoever shows it."""

    @property
    def actor(self) -> int | None:
        """The human whom the screen asks for a move, where several owe one."""

    def seconds_for(self, event: _ShownT) -> float:
        """Return how long an event is shown."""

    def holds_for(self, event: _ShownT) -> bool:
        """Return whether an event stays on screen until a player goes on."""

    def cues_for(self, event: _ShownT) -> Cues: ...

    def moods_at(self, event: _ShownT) -> Moods:
        """Return how seats feel about an event, so that an opponent may remark on it."""

    def take_turns(self, rival_moves: list[Move]) -> None:
        """Play the rivals' moves, or open the screen that the next decision needs."""

    def suggest(self, move: Move) -> None:
        """Make a hinted move ready, so that the player has only to confirm it."""

    def refuse(self, reason: str) -> None: ...

    def follow_match(self) -> None:
        """Drop whatever a human had half chosen: the position, or who plays it, has changed."""

    def follow_timeline(self) -> None:
        """Bring whatever depends on the animation being shown, or on the actor, up to date."""


class TableSession(Generic[ViewT, EventT, TableT]):
    def __init__(
        self,
        context: Context,
        match: TableAccess[ViewT, EventT, TableT],
        policy: TablePolicy,
        presenter: Presenter[EventT],
    ) -> None:
        self.context = context
        self.match = match
        self.policy = policy
        self.scenery = context.scenery(match.game)
        self.timeline: Timeline[EventT, TableT] = Timeline()
        self.hint = Hint()
        self.reactions = Reactions()
        self.assisted = False  # a hint was given, or a move taken back
        self.can_undo = policy.allows_undo and match.can_undo()
        self.last_mover: int | None = None  # the human who moved, or was given a hint, last
        self._presenter = presenter
        self._latest = self._public_table()
        self._pending_moves = PendingBotMoves(match, context.bot_worker)
        self._idle_seconds = 0.0
        if not match.length and policy.allows_remarks:
            greetings = ((seat, Mood.GREETING) for seat in range(len(match.seats)))
            self.reactions.offer(match.seats, greetings)

    @property
    def table(self) -> TableT:
        """The table as far as it has been shown."""
        animation = self.timeline.animation
        return animation.before if animation else self._latest

    @property
    def humans(self) -> list[int]:
        seats = () if self.policy.watching else self.match.seats
        return [index for index, seat in enumerate(seats) if seat.is_human]

    @property
    def on_couch(self) -> bool:
        return len(self.humans) > 1

    @property
    def actor(self) -> int | None:
        """The human whose move the table is waiting for. Bots that owe a move go first."""
        waiting = self.match.waiting
        if self.timeline.animation or not waiting or not set(waiting) <= set(self.humans):
            return None
        return waiting[0]

    @property
    def asked(self) -> int | None:
        """The human whom the screen asks for a move. A view may order those who owe one."""
        return self._presenter.actor

    @property
    def is_rested(self) -> bool:
        """Whether the last move has stood long enough for a bot to make the next."""
        return self._idle_seconds >= BOT_PAUSE_SECONDS

    @property
    def awaits_continue(self) -> bool:
        """Whether a held animation has played to its end."""
        animation = self.timeline.animation
        return animation is not None and animation.held and animation.progress == 1

    def help_request(self) -> HelpRequest:
        """Return what the rules should explain: to the actor, or else to the first human."""
        reader = next(iter(self.humans), 0) if self.actor is None else self.actor
        animation = self.timeline.animation
        return HelpRequest(self.match.game, self.table, reader, animation and animation.event)

    def name_of(self, seat: int) -> str:
        """Return a seat's name, short enough to stand in a sentence and never blank."""
        return shortened(self.match.seats[seat].shown_name.strip()) or default_name(seat)

    def seat_of(self, device: Device) -> int | None:
        return self.context.window.seating.seat_of(device)

    def seat_phones(self) -> None:
        assert self.context.lobby
        seat_guests(self.context.lobby, self.context.window.seating, self.match, self.humans)

    def submit(self, move: Move) -> bool:
        """Play a human's move, or say why not. Return whether it was played."""
        try:
            if objection := self.policy.objection(move):
                self._presenter.refuse(objection)
                return False
            self.play(move)
        except IllegalMoveError as error:
            self._presenter.refuse(str(error))
            return False
        return True

    def play(self, move: Move) -> None:
        """Make a move and queue its animations. An illegal one raises `IllegalMoveError`."""
        before, presenter = self._latest, self._presenter
        for step in self.match.play(move):
            seconds, held = presenter.seconds_for(step.event), presenter.holds_for(step.event)
            cues = presenter.cues_for(step.event)
            animation = EventAnimation(step.event, before, step.table, seconds, held, cues)
            if self.context.settings.reduced_motion:
                animation.freeze()
            self.timeline.add(animation)
            before = step.table
        self._pending_moves.forget(move.seat)
        if move.seat in self.humans:
            self.last_mover = move.seat
        self._follow_match()

    def play_when_rested(self, moves: list[Move]) -> None:
        if self.is_rested:
            for move in moves:
                self.play(move)

    def catch_up(self) -> None:
        """Show the match as it stands, with no animation."""
        self.timeline = Timeline()
        self._pending_moves.cancel()
        self._follow_match()

    def undo(self) -> None:
        self.assisted = True
        self.match.undo()
        self.catch_up()

    def ask_for_hint(self) -> None:
        if (seat := self.asked) is None or not self.match.can_advise(seat):
            self._presenter.refuse(say("hint.no_choice"))
        elif not self.hint.pending:
            with errors_shown_by(self._presenter.refuse):
                self.hint.wait_for(self.policy.advise(self, seat))

    def show_advice(self, advice: Advice) -> None:
        self.assisted, self.hint.advice, self.last_mover = True, advice, advice.move.seat
        self._presenter.suggest(advice.move)

    def hand_over(self, seat: int, level: Level) -> None:
        """Change who plays a seat. An opponent takes their name with them."""
        old = self.match.seats[seat]
        self.match.hand_over(seat, level)
        if old.face and old.shown_name == old.face.shown_name:
            self.match.rename(seat, self._name_for(seat, level))
        self._pending_moves.cancel()
        self._follow_match()

    def dismiss(self) -> None:
        """End the animation that is being held."""
        self.timeline.dismiss()
        self._presenter.follow_timeline()

    def dismiss_when_read(self) -> None:
        """End a held animation that has stood long enough, where nobody will press Continue."""
        animation = self.timeline.animation
        if animation and animation.elapsed > animation.seconds + UNATTENDED_SECONDS:
            self.dismiss()

    def skip(self) -> None:
        self.timeline.skip()
        self._presenter.follow_timeline()

    def pause(self) -> None:
        self.context.go(self.policy.pause(self) or PauseGame(self))

    def ask_bots(self) -> list[Move] | None:
        """Return the moves of all the bots that owe one, or None while any is still thinking."""
        bots = (seat for seat in self.match.waiting if seat not in self.humans)
        return self._pending_moves.moves_of(bots)

    def update(self, seconds: float) -> None:
        watching = self.policy.watching
        self.reactions.update(seconds)
        if (shown := self.timeline.animation) and not shown.elapsed and not watching:
            self._remark_on(shown.event)
        seconds *= self.context.settings.speed
        self.timeline.advance(seconds)
        self._presenter.follow_timeline()
        self._idle_seconds += 0 if self.timeline.animation else seconds
        if not watching:
            self._play_on()

    def stop_thinking(self) -> None:
        """Stop the bots while nobody sees the table. The same seed gives the same move later."""
        self.hint.stop_waiting()
        if not self._pending_moves.ready:
            self._pending_moves.cancel()

    def _remark_on(self, event: EventT) -> None:
        if self.policy.allows_remarks:
            moods = fitted_to(self.match.scores, self._presenter.moods_at(event))
            self.reactions.offer(self.match.seats, moods)

    def _play_on(self) -> None:
        rival_moves = self.policy.rival_moves(self)
        self.hint.deliver(self.show_advice)
        if self.timeline.animation:
            if not self.humans:
                self.dismiss_when_read()
        elif self.policy.is_finished(self):
            if self._idle_seconds >= ENDING_SECONDS or not self.match.over:
                self.policy.finish(self)
        elif rival_moves is not None:
            self._presenter.take_turns(rival_moves)

    def _name_for(self, seat: int, level: Level) -> str:
        if isinstance(level, Opponent):
            return level.shown_name
        others = (each for index, each in enumerate(self.match.seats) if index != seat)
        taken = {translate_default_name(each.name) for each in others}
        names = map(default_name, range(len(self.match.seats)))
        return next(name for name in names if name not in taken)

    def _public_table(self) -> TableT:
        view: Any = self.match.view(None)
        table: TableT = view.table
        return table

    def _follow_match(self) -> None:
        self._latest = self._public_table()
        self.can_undo = self.policy.allows_undo and self.match.can_undo()
        self._idle_seconds = 0
        self.hint.drop()
        self._presenter.follow_match()
        self._presenter.follow_timeline()


AnySession = TableSession[Any, Any, Any]


@dataclass(frozen=True)
class PauseGame(Overlay):
    session: AnySession
