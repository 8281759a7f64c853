"""Amun-Re's table: it presents the session, and gives the input to the decision at hand."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.amunre import events
from game.amunre.drafts import forced_move
from game.amunre.events import Event
from game.amunre.table import Phase, Table, View
from game.base.text import Phrase, phrase, say
from game.core.move import Move
from game.match.table_access import TableAccess
from scenes.amunre import chrome, gold, move_picture, narration, panels, showing, stages
from scenes.amunre.decisions import FOR_PHASE
from scenes.amunre.decisions.bid import BidDecision
from scenes.amunre.decisions.cover import CoverDecision
from scenes.amunre.decisions.decision import Decision
from scenes.amunre.decisions.offer import OfferDecision, Secrecy
from scenes.amunre.decisions.pane import DecisionPane
from scenes.amunre.flights import Flights, hinted_places
from scenes.amunre.reference import CloseUp, costs_button
from scenes.amunre.showing import Showing
from scenes.amunre.together import OfferTogether, can_offer_together
from scenes.draw.canvas import Canvas
from scenes.input.devices import Action, Device
from scenes.kit.controls import Tip
from scenes.kit.players import draw_border
from scenes.sound import Music
from scenes.stack.context import Context
from scenes.stack.phone_pane import OnPhone, PhonePane, Standby
from scenes.table.log import log_button
from scenes.table.policy import TablePolicy
from scenes.table.reactions import Moods
from scenes.table.scene import Guidance, TableScene
from scenes.table.timeline import Cues
from scenes.ui import FormFactor, Node, Room, backdrop_of
from scenes.ui.tree import paint_node


class AmunReScene(TableScene[View, Event, Table]):
    kept_clear = (*TableScene.kept_clear, "lots")
    music = Music.AMUNRE

    def __init__(
        self,
        context: Context,
        match: TableAccess[View, Event, Table],
        policy: TablePolicy | None = None,
        guidance: Guidance | None = None,
    ) -> None:
        self.decision: Decision | None = None  # none while the mouse is being handed over
        self._holder: int | None = None  # who last made a move at this screen
        self._others_look_away = False  # in this offering, so they are called back for the reveal
        self._dropped_at: Vector2 | None = None
        super().__init__(context, match, policy, guidance)
        self.follow_timeline()

    def seconds_for(self, event: Event) -> float:
        return showing.seconds_for(event)

    def cues_for(self, event: Event) -> Cues:
        return showing.cues_for(event, len(self.match.seats))

    def holds_for(self, event: Event) -> bool:
        if isinstance(event, events.OfferSealed):
            return self._others_look_away and self.match.view(None).table.phase is not Phase.OFFER
        return isinstance(event, events.Flooded | events.KingdomScored)

    def moods_at(self, event: Event) -> Moods:
        return showing.moods_at(event)

    def draw_move(
        self, canvas: Canvas, area: FRect, view: View, move: Move, rival: Move | None = None
    ) -> None:
        paint_node(canvas, area, move_picture.move_picture(view.table, move), self.skin)

    @property
    def actor(self) -> int | None:
        """The human to ask. In an offering the mouse's holder is first, the next builder last."""
        if super().actor is None:
            return None
        builder = next(seat for seat in self.table.order if seat in self.session.humans)
        return min(self.match.waiting, key=lambda seat: (seat != self._holder, seat == builder))

    @property
    def showing(self) -> Showing:
        session = self.session
        seats = self.actor, session.last_mover, *session.humans, 0
        seat = next(seat for seat in seats if seat is not None)
        animation = session.timeline.animation
        return Showing(self.table, seat, session.name_of, animation, self.match.history)

    @property
    def is_handing_over(self) -> bool:
        """Whether the actor has yet to say how their offer is to be hidden."""
        return self.actor is not None and self.decision is None

    def follow_timeline(self) -> None:
        needs_hiding = self.table.phase is Phase.OFFER and self.session.on_couch
        if self.is_handing_over and not needs_hiding:
            self.decision = FOR_PHASE[self.table.phase](self, self.showing, self.submit)

    def forget_decision(self) -> None:
        self._dropped_at = (
            self.decision.dropped_at if isinstance(self.decision, BidDecision) else None
        )
        self.decision = None
        self._others_look_away &= self.table.phase is Phase.OFFER
        self.focus.move_to(None)

    def submit(self, move: Move) -> None:
        if self.session.submit(move):
            self._holder = move.seat

    def suggest(self, move: Move) -> None:
        self.focus.move_to(None)
        if self.decision:
            self.decision.suggest(move)

    def hint_refusal(self) -> str:
        if self.is_handing_over or self._secrecy is Secrecy.DISCREET:
            return say("hint.would_show")
        return super().hint_refusal()

    def take_turns(self, rival_moves: list[Move]) -> None:
        super().take_turns(rival_moves)
        if self.actor is None:
            return
        if forced := next(
            filter(None, map(partial(forced_move, self.table), self.match.waiting)), None
        ):
            self.session.play(forced)
        elif self.is_handing_over and can_offer_together(self.session):
            self.push(OfferTogether(self.session))

    def make_phone_pane(self, seat: int) -> PhonePane | None:
        return DecisionPane(self.canvas, self.showing, self.session.submit)

    def belongings_of(self, seat: int) -> Callable[[Canvas, FRect], None]:
        shown = self.showing
        table = shown.after if isinstance(shown.event, events.Flooded) else shown.table
        return partial(gold.draw_hand, seat, gold.hand_on_show(table, seat))

    def on_phone(self, phone: Device) -> OnPhone:
        shown, table = super().on_phone(phone), self.showing.after
        if isinstance(shown, Standby) and shown.seat is not None:
            own = replace(self.showing, seat=shown.seat)
            if bid := own.beating_bid:
                return replace(shown, text=say("phone.outbid", **own.words_for(bid)))
        is_offering = table.phase is Phase.OFFER and not self.session.awaits_continue
        if isinstance(shown, Standby) and is_offering and shown.seat not in table.waiting:
            return replace(shown, text=say("phone.sealed"))
        return shown

    def stop(self) -> None:
        """Drop a secret choice, since whoever uncovers the table may be somebody else."""
        super().stop()
        if self._secrecy:
            self.session.hint.drop()
            self.forget_decision()

    def lose_focus(self) -> None:
        if self._secrecy:
            self.back()

    def watched(self) -> object:
        decision = self.decision
        return (
            super().watched(),
            stages.beat(self.showing),
            decision,
            decision and decision.carried(),
        )

    def question(self) -> object:
        return super().question(), self.decision and self.decision.question()

    def build(self, form: FormFactor) -> Node:
        shown, decision = self.showing, self.decision
        stage = stages.stage_of(self.session, shown, form)
        if decision:
            stage = stage._replace(content=lambda: decision.stage(form))
        elif self.is_handing_over:
            stage = stage._replace(
                content=partial(stages.hand_over, self.session, shown, form, self._begin_offer)
            )
        table = shown.after if isinstance(shown.event, events.Dealt) else shown.table
        title, costs = (
            self.banner() or chrome.steps(table, stage.step, form),
            costs_button(self, table),
        )
        log = log_button(self, self.session, narration.describe, narration.details)
        tools = self.tools(), log, costs if form.is_tall else None
        button = decision.button() if decision else self.go_on_button()
        # During a discreet offer, a click on a panel is an answer.
        enlarge = None if self._secrecy is Secrecy.DISCREET else self._enlarge
        return chrome.page(
            backdrop_of(self.session.scenery, lambda: self.now, stage.scenery),
            chrome.top_bar(title, None if form.is_tall else costs),
            panels.small_panels(self.session, shown, form, enlarge) if stage.has_panels else None,
            Room(stage.content(), anchor="stage"),
            self._own_panel(shown, form) if stage.has_panels else None,
            chrome.bottom_bar(form, tools, *self._prompt(shown, form), button),
        )

    def draw_overlays(self, canvas: Canvas) -> None:
        Flights(canvas, self.tree, self.showing, self._dropped_at).draw()
        if self.decision and (carried := self.decision.carried()):
            canvas.draw(carried, self.input.pointer.point)
        if self.session.on_couch and self.actor is not None:
            draw_border(canvas, self.actor, canvas.rect)

    def hinted_rects(self, move: Move) -> Iterable[FRect]:
        return filter(None, map(self.tree.rect_of, hinted_places(move)))

    def usual_focus(self) -> str | None:
        return self.decision.first_focus() if self.decision else None

    def claimed_actions(self) -> Collection[Action]:
        """Claim ACCEPT while things move, so that it skips and does not open the nearest panel."""
        if self.showing.progress() < 1:
            return (Action.ACCEPT,)
        return self.decision.claimed_actions() if self.decision else ()

    def table_tips(self) -> Iterable[Tip]:
        """Show the stage's tips in a bar, since all around them is what the player compares."""
        if self._secrecy is Secrecy.DISCREET:  # a left click would pin a tip
            return
        tree = self.tree
        stage, bar = tree.rect_of("stage"), tree.rect_of("steps") or tree.rect_of("prompt")
        for tip in tree.tips():
            yield replace(tip, room=bar) if stage and stage.contains(tip.rect) else tip

    def press(self, point: Vector2) -> None:
        if self.session.timeline.animation:
            self.session.skip()
            self.input.pointer.cancel()  # the click that skips must not also act
            return
        if self.decision:
            self.decision.click(point, is_left=True)
        super().press(point)

    def right_click(self, point: Vector2) -> None:
        if self.decision:
            self.decision.click(point, is_left=False)

    def act(self, action: Action) -> None:
        super().act(action)
        if self.decision:
            self.decision.act(action)

    @property
    def _secrecy(self) -> Secrecy | None:
        """How the offer that is being chosen is hidden from the others on the couch."""
        if isinstance(self.decision, OfferDecision) and self.session.on_couch:
            return self.decision.secrecy
        return None

    def _begin_offer(self, secrecy: Secrecy) -> None:
        self.decision = OfferDecision(self, self.showing, self.submit, secrecy)
        self.settings.discreet = secrecy is Secrecy.DISCREET
        self._others_look_away |= secrecy is Secrecy.OPEN
        self.focus.move_to(None)

    def _own_panel(self, shown: Showing, form: FormFactor) -> Node:
        decision = self.decision
        hand = (decision and decision.hand(form)) or gold.resting_hand(shown)
        on_stack = decision.cover if isinstance(decision, CoverDecision) else None
        return panels.own_panel(self.session, shown, hand, on_stack)

    def _prompt(self, shown: Showing, form: FormFactor) -> tuple[Phrase, int | None]:
        if self.decision:
            return self.decision.prompt(form), shown.seat
        if self.is_handing_over:
            return phrase("amunre.prompt.hand_over", name=shown.name_of(shown.seat)), shown.seat
        return narration.commentary(shown, self.session.humans)

    def _enlarge(self, seat: int) -> None:
        self.push(CloseUp(self.context, self.table, seat, self.session.name_of(seat)), fade=False)
