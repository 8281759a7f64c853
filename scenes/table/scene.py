"""What the views of all games' tables share: the corner buttons, the banners and the phones."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name
from typing import Any, Generic, Protocol

from pygame import FRect, Vector2

from game.base.text import say
from game.core.advice import Remark
from game.core.move import Move
from game.core.protocol import EventT, TableT, ViewT
from game.core.seats import looks_of
from game.match.registry import LISTINGS
from game.match.table_access import TableAccess
from scenes import theme, ui
from scenes.draw.canvas import Canvas
from scenes.draw.fonts import Typeface
from scenes.input.devices import Action, ActionEvent, Device
from scenes.kit.controls import Tip
from scenes.stack.context import Context
from scenes.stack.phone_pane import OnPhone, PhonePane, Reply, Standby
from scenes.stack.scene import HelpRequest, IdleLimit, Scene
from scenes.table import turns
from scenes.table.assistance import ask_for_hint, ask_to_undo
from scenes.table.hint import draw_bulbs, draw_marks, wording
from scenes.table.policy import TablePolicy
from scenes.table.reactions import Moods
from scenes.table.session import TableSession
from scenes.table.timeline import Cues
from scenes.table.turn_signal import TurnChime
from scenes.theme import Gap, TypeSize
from scenes.ui import (
    Align,
    Child,
    Cluster,
    FormFactor,
    Icon,
    Node,
    Panel,
    Paragraph,
    Row,
    Tool,
    main_button,
)


class Guidance(Protocol):
    """A tutorial's hand and words over a table."""

    @property
    def is_instructing(self) -> bool: ...

    def update(self, table: Any, seconds: float) -> None: ...

    def tools(self, scene: Scene) -> Iterable[Node]: ...

    def first_focus(self, scene: Scene) -> str | None: ...

    def draw(self, scene: Scene, canvas: Canvas) -> None: ...


class TableScene(Scene, ABC, Generic[ViewT, EventT, TableT]):
    """Presents a `TableSession`, whose `Presenter` explains the first of these methods."""

    def __init__(
        self,
        context: Context,
        match: TableAccess[ViewT, EventT, TableT],
        policy: TablePolicy | None = None,
        guidance: Guidance | None = None,
    ) -> None:
        super().__init__(context)
        # `screens_of` would be a circle of imports, since a `GameScreens` names this class.
        self.skin = resolve_name(LISTINGS[match.game].screens).skin
        self.session = TableSession(context, match, policy or TablePolicy(), self)
        self.match = match
        self.guidance = guidance
        self.looks = looks_of(match.seats)
        self._chime = TurnChime()
        self._phone_pane: PhonePane | None = None  # for the actor's decision
        self._phone_scores = match.scores

    @abstractmethod
    def seconds_for(self, event: EventT) -> float: ...

    def holds_for(self, event: EventT) -> bool:
        return False

    def cues_for(self, event: EventT) -> Cues:
        return []

    def moods_at(self, event: EventT) -> Moods:
        return []

    def suggest(self, move: Move) -> None: ...

    def forget_decision(self) -> None:
        """Drop whatever a human had half chosen."""

    def follow_timeline(self) -> None: ...

    def follow_match(self) -> None:
        self.looks = looks_of(self.match.seats)
        self._phone_pane = None
        self.forget_decision()

    def take_turns(self, rival_moves: list[Move]) -> None:
        self.session.play_when_rested(rival_moves)

    def draw_move(
        self, canvas: Canvas, area: FRect, view: ViewT, move: Move, rival: Move | None = None
    ) -> None:
        """Draw a move in the position that its seat saw, framed like the `rival` move beside it."""

    @abstractmethod
    def make_phone_pane(self, seat: int) -> PhonePane | None:
        """Make the pane in which the actor decides on a phone, unless another scene asks for it."""

    def belongings_of(self, seat: int) -> Callable[[Canvas, FRect], None] | None:
        """Return a function that draws what a seat holds, for its phone while it waits."""
        return None

    def wording(self, remark: Remark) -> str:
        return wording(remark, self.session.name_of)

    def hint_refusal(self) -> str:
        return say("hint.not_now") if self.actor is None else ""

    def table_tips(self) -> Iterable[Tip]:
        return super().tips()

    def usual_focus(self) -> str | None:
        return None

    def hinted_rects(self, move: Move) -> Iterable[FRect]:
        """Return what to touch, to make a hint's move."""
        return ()

    def draw_overlays(self, canvas: Canvas) -> None:
        """Draw what lies above the buttons, but beneath a tutorial's hand."""
        super().draw_above(canvas)

    @property
    def table(self) -> TableT:
        return self.session.table

    @property
    def actor(self) -> int | None:
        """The human whom the screen asks for a move."""
        return self.session.actor

    @property
    def form(self) -> FormFactor:
        """On a couch the device in hand is the actor's, whoever pressed something last."""
        form, seating = super().form, self.context.window.seating
        held = None if self.actor is None else seating.device_of(self.actor)
        if held is None or not self.session.on_couch or seating.is_unplugged(held):
            return form
        return replace(form, device=held if held.has_buttons else None)

    def submit(self, move: Move) -> None:
        self.session.submit(move)

    def go_on(self) -> None:
        self.session.dismiss()

    def watched(self) -> object:
        session = self.session
        animation, hint = session.timeline.animation, session.hint
        shown = len(session.timeline), animation and animation.progress == 1
        match = self.match.length, self.match.seats, self.actor, session.last_mover
        return match, shown, hint.advice, hint.pending, hint.has_failed

    def question(self) -> object:
        """Leave bots' moves out, so that a click can always skip their animation."""
        decision = None if self.actor is None else (self.match.length, self.actor)
        return decision, self.session.awaits_continue

    def tools(self) -> Row:
        """Return the menu button, and those for the kinds of help that the table allows."""
        return Row(*self.guidance.tools(self) if self.guidance else self._tools(), gap=Gap.TIGHT)

    def banner(self) -> Child:
        """Return the hint, or else a position's goal. A view gives it room of its own."""
        if advice := self.session.hint.advice:
            return _banner("hint", self.wording(advice.what), self.wording(advice.why))
        if self.session.hint.pending:
            return _banner("hint", say("button.hint"), say("hint.thinking"))
        if self.session.hint.has_failed:
            return _banner("hint", say("hint.failed"), say("hint.try_again"))
        goal = self.session.policy.goal()
        return _banner("journey", goal, say("journey.goal")) if goal else None

    def go_on_button(self) -> Child:
        """Return the Continue button, once a held animation has played."""
        if not self.session.awaits_continue:
            return None
        return main_button("continue", say("button.continue"), self.go_on, "next")

    def on_phone(self, phone: Device) -> OnPhone:
        session = self.session
        if (seat := session.seat_of(phone)) is None or session.policy.watching:
            return None
        if seat == self.actor and self.is_top:
            self._phone_pane = self._phone_pane or self.make_phone_pane(seat)
            if self._phone_pane:
                return self._phone_pane
        animation, waiting, reply = session.timeline.animation, self.match.waiting, None
        text = say("phone.look_up")
        if session.awaits_continue and self.is_top:
            reply = Reply(say("button.continue"), self.go_on)
        elif waiting and seat not in waiting and not (animation and animation.held):
            key = "couch.turn" if len(waiting) == 1 else "phone.others"
            text = say(key, name=session.name_of(waiting[0]))
        if not animation:  # a phone must not give away what the big screen has yet to show
            self._phone_scores = self.match.scores
        return Standby(text, seat, reply, self.belongings_of(seat), self._phone_scores)

    def update(self, seconds: float) -> None:
        self.session.update(seconds)
        self._chime.follow(self.actor, self.match.length)
        if self.guidance:
            self.guidance.update(self, seconds)

    def help_request(self) -> HelpRequest:
        return self.session.help_request()

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.GAME

    def stop(self) -> None:
        self.session.stop_thinking()

    def tips(self) -> Iterable[Tip]:
        """List no tips during a tutorial's instruction, which they would cover."""
        return () if self.guidance and self.guidance.is_instructing else self.table_tips()

    def first_focus(self) -> str | None:
        return (self.guidance and self.guidance.first_focus(self)) or self.usual_focus()

    def draw_above(self, canvas: Canvas) -> None:
        self.draw_overlays(canvas)
        reactions = self.session.reactions
        if reactions.text and (name := self.tree.rect_of(f"name-{reactions.seat}")):
            reactions.draw(canvas, name)
        draw_marks(canvas, self._hint_marks())
        if self.guidance:
            self.guidance.draw(self, canvas)

    def draw_over_ring(self, canvas: Canvas) -> None:
        draw_bulbs(canvas, self._hint_marks())

    def players_with(self, device: Device) -> list[str]:
        session, seating = self.session, self.context.window.seating
        return [session.name_of(seat) for seat in session.humans if seating.may_act(seat, device)]

    def admit_action(self, event: ActionEvent) -> bool:
        return turns.admit_action(self, self.session, self.actor, event)

    def admit_press(self, device: Device, point: Vector2) -> bool:
        return turns.admit_press(self, self.session, self.actor, device, point)

    def act(self, action: Action) -> None:
        if action is Action.ACCEPT:
            self.session.skip()
        elif action is Action.HINT and not self.session.policy.allows_hints:
            self.refuse(say("hint.none_here"))
        elif action is Action.HINT and (refusal := self.hint_refusal()):
            self.refuse(refusal)
        elif action is Action.HINT:
            ask_for_hint(self, self.session)

    def press(self, point: Vector2) -> None:
        self.session.skip()
        super().press(point)

    def back(self) -> None:
        self.session.pause()

    def _hint_marks(self) -> Iterable[FRect]:
        advice = self.session.hint.advice
        return self.hinted_rects(advice.move) if advice else ()

    def _tools(self) -> Iterator[Node]:
        session, policy = self.session, self.session.policy
        if not policy.watching:
            yield ui.menu_button(session.pause)
        if policy.allows_undo:
            refusal = "" if session.can_undo else say("undo.impossible")
            undo = partial(ask_to_undo, self, session)
            yield Tool("undo", say("button.undo"), undo, "undo", refusal=refusal, aside=True)
        if policy.allows_hints:
            hint, refusal = partial(ask_for_hint, self, session), self.hint_refusal()
            yield Tool("hint", say("button.hint"), hint, "hint", refusal=refusal, aside=True)


def _banner(emblem: str, what: str, why: str) -> Node:
    lines = Cluster(
        Paragraph(what, TypeSize.BODY, theme.GOLD, Typeface.BOLD), Paragraph(why, TypeSize.SMALL)
    )
    row = Row(Icon(emblem), lines, pack=Align.CENTRE)
    return Panel(row, accent=theme.GLOW, padding=(Gap.WIDE, Gap.HAIR), anchor="banner")


AnyTableScene = TableScene[Any, Any, Any]
