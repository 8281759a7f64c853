"""Amun-Re's table: everybody's panels, the prompt, and the view of the current step."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial

from pygame import FRect, Vector2

from game.amunre import events
from game.amunre.events import Event
from game.amunre.legality import legal_moves
from game.amunre.table import Phase, Table, View
from game.base.text import phrase, say
from game.core.advice import Remark
from game.core.move import Move
from game.match.table_access import TableAccess
from scenes.amunre import cards, chrome, move_picture, narration, panels, phone, steps
from scenes.amunre.close_up import CloseUp
from scenes.amunre.layout import Layout, layout_for
from scenes.amunre.phone.base import draw_hand
from scenes.amunre.reference import Reference
from scenes.amunre.steps.auction import BID_SECONDS, KNOCK_SECONDS
from scenes.amunre.steps.discreet import DiscreetOfferView
from scenes.amunre.steps.gathering import LookView, ShowHandsView
from scenes.amunre.steps.offer import OfferView
from scenes.amunre.steps.step_view import StepContext, StepView
from scenes.amunre.tips import panel_tips
from scenes.amunre.together.scene import OfferTogether, own_devices
from scenes.draw.canvas import Canvas
from scenes.draw.motion import arc, progress_between
from scenes.draw.scenery import draw_backdrop
from scenes.input.devices import Action
from scenes.kit.controls import Button, Control, Spot, Tip, Widget
from scenes.sound import Music
from scenes.stack.context import Context
from scenes.stack.dialogs import Reader
from scenes.stack.phone_pane import PhonePane
from scenes.table.curtain import Curtain
from scenes.table.hint import draw_marks, wording
from scenes.table.policy import TablePolicy
from scenes.table.reactions import Mood, Moods
from scenes.table.scene import Guidance, TableScene
from scenes.table.timeline import Cues

_REMARKABLE_BUILD = 4  # pyramids


class AmunReScene(TableScene[View, Event, Table]):
    music = Music.AMUNRE

    def __init__(
        self,
        context: Context,
        match: TableAccess[View, Event, Table],
        policy: TablePolicy | None = None,
        guidance: Guidance | None = None,
    ) -> None:
        super().__init__(context, match, policy, guidance)
        self._offering: type[StepView] | None = None  # the way chosen at the curtain, once it is up
        self._hands_shown = False  # people who share a device have seen them, for this offering
        self._step_context = StepContext(
            table=lambda: self.table,
            animation=lambda: self.session.timeline.animation,
            layout=lambda: self.layout,
            seats=lambda: self.match.seats,
            now=lambda: self.now,
            name_of=self.session.name_of,
            submit=self.submit,
            refuse=self.refuse,
            continue_button=self.continue_button,
            begin_offers=self._begin_offers,
            input=self.input,
            focus=self.focus,
        )
        self.step_view = self._new_step_view()

    def seconds_for(self, event: Event) -> float:
        if isinstance(event, events.BidPlaced) and event.before.bidder is not None:
            return BID_SECONDS + KNOCK_SECONDS
        return steps.FOR_EVENT[type(event)][1]

    def cues_for(self, event: Event) -> Cues:
        return steps.cues_for(event, len(self.match.seats))

    def suggest(self, move: Move) -> None:
        self.focus.move_to(None)
        self.step_view.suggest(move)

    def wording(self, remark: Remark) -> str:
        return wording(remark, self.session.name_of, province=cards.name_of)

    def hint_refusal(self) -> str:
        in_view = self._offering is not OfferView and self.session.on_couch
        secret = self.table.phase is Phase.OFFER and in_view
        return say("hint.would_show") if secret else super().hint_refusal()

    def moods_at(self, event: Event) -> Moods:
        match event:
            case events.BidPlaced(before=lot) if lot.bidder is not None:
                return [(lot.bidder, Mood.STUNG)]
            case events.PharaohChanged(seat):
                return [(seat, Mood.PLEASED)]
            case events.Built(seat, pyramids=count) if count >= _REMARKABLE_BUILD:
                return [(seat, Mood.PLEASED)]
        return []

    def holds_for(self, event: Event) -> bool:
        if isinstance(event, events.OfferSealed):
            is_last = self.match.view(None).table.phase is not Phase.OFFER
            return is_last and self._hands_shown and self.session.on_couch
        return isinstance(event, events.Flooded | events.KingdomScored)

    def draw_move(self, canvas: Canvas, area: FRect, view: View, move: Move) -> None:
        move_picture.draw_move(canvas, area, view.table, move)

    @property
    def actor(self) -> int | None:
        return None if self._shows_hands else super().actor

    @property
    def layout(self) -> Layout:
        seats = self.actor, self.session.last_mover, *self.session.humans, 0
        focus = next(seat for seat in seats if seat is not None)
        return layout_for(self.screen.size, len(self.match.seats), focus, self.session.on_couch)

    def follow_timeline(self) -> None:
        """Keep the step's view for as long as the same decision or kind of event is shown."""
        if type(self.step_view) is not self._step_type or self.step_view.actor != self.actor:
            self.step_view = self._new_step_view()

    def forget_decision(self) -> None:
        self._offering = self.session.hint.advice = None
        self._hands_shown &= self.table.phase is Phase.OFFER
        self.step_view = self._new_step_view()
        self.focus.move_to(None)

    def take_turns(self, rival_moves: list[Move]) -> None:
        super().take_turns(rival_moves)
        if super().actor is None:
            return
        if forced := next(filter(None, map(self._forced_move, self.match.waiting)), None):
            self.session.play(forced)
        elif self.session.on_couch and self.table.phase is Phase.OFFER and not self._offering:
            if own_devices(self.session):
                self._hands_shown = False
                self.push(OfferTogether(self.session))
            elif (seat := self.actor) is not None:
                lift = partial(self._lift_curtain, seat)
                self.push(Curtain(self.session, self.skin, seat, lift))

    def make_phone_pane(self, seat: int) -> PhonePane | None:
        pane = phone.FOR_PHASE[self.table.phase]
        return pane(self.canvas, seat, self.session.play, self.table, self.session.name_of)

    def belongings_of(self, seat: int) -> Callable[[Canvas, FRect], None]:
        return partial(draw_hand, self.table, seat)

    def stop(self) -> None:
        """Drop a secret choice, since whoever uncovers the table may be somebody else."""
        super().stop()
        if self._offering:
            self.forget_decision()

    def lose_focus(self) -> None:
        if self._offering:
            self.back()

    def controls(self) -> Iterator[Widget]:
        yield from super().controls()
        if self.session.policy.allows_log:
            log = self.layout.log
            yield Button("log", log, self._open_log, say("button.log"), "log", aside=True)
        costs = self.layout.costs
        yield Button("costs", costs, self._open_reference, say("amunre.costs"), "learn", aside=True)
        if self.step_view.shows_panels and self._offering is not DiscreetOfferView:
            for seat, rect in self.layout.small.items():
                yield Control(f"rival-{seat}", rect, partial(self._enlarge, seat))
        yield from self.step_view.controls()

    def spots(self) -> Iterable[Spot]:
        return self.step_view.spots()

    def usual_focus(self) -> str | None:
        return self.step_view.first_focus() if self.actor is not None else None

    def claimed_actions(self) -> Collection[Action]:
        """Claim ACCEPT while things move, so that it skips and does not open the nearest panel."""
        moving = self.session.timeline.animation and self.session.timeline.animation.progress < 1
        return (Action.ACCEPT,) if moving else self.step_view.claimed_actions()

    def table_tips(self) -> Iterable[Tip]:
        if self.step_view.shows_panels and self._offering is not DiscreetOfferView:
            yield from panel_tips(self.layout, self.table)
            yield from self.step_view.tips()

    def press(self, point: Vector2) -> None:
        if self.session.timeline.animation:
            super().press(point)
            self.input.pointer.cancel()  # the click that skips must not also act
        else:
            self.step_view.press(point)

    def release(self, point: Vector2, dragged: bool) -> None:
        self.step_view.release(point, dragged)

    def right_click(self, point: Vector2) -> None:
        self.step_view.right_click()

    def act(self, action: Action) -> None:
        super().act(action)
        self.step_view.act(action)

    def cancel(self) -> None:
        self.step_view.cancel()

    def draw(self, canvas: Canvas) -> None:
        step_view, layout, animation = self.step_view, self.layout, self.session.timeline.animation
        draw_backdrop(canvas, self.session.scenery, step_view.scenery, self.now)
        table = (
            animation.after
            if animation and isinstance(animation.event, events.Dealt)
            else self.table
        )
        step = "" if table.phase is Phase.HAND and not table.level else step_view.step
        bar = chrome.top_bar(self.screen.width, table.kingdom, step, table.auction, self.is_tall)
        if self.shows_banner:  # it would cover half of the bar's words
            bar = chrome.blank_bar(self.screen.width)
        canvas.draw(bar, (0, 0), "topleft")
        if step_view.shows_panels:
            seats = self.match.seats
            for seat, rect in layout.small.items():
                panels.draw_small(canvas, rect, table, seat, seats[seat])
            panels.draw_own(canvas, layout.own, table, layout.focus, seats[layout.focus])
            step_view.draw_own_gold(canvas, table)
        step_view.draw(canvas)
        self._draw_prompt(canvas)

    def draw_overlays(self, canvas: Canvas) -> None:
        layout, animation = self.layout, self.session.timeline.animation
        if self.step_view.shows_panels:
            point = layout.marker_point(self.table.pharaoh)
            if animation and isinstance(animation.event, events.PharaohChanged):
                point = arc(
                    point,
                    layout.marker_point(animation.event.seat),
                    progress_between(animation.progress, 0, 0.7),
                    -120,
                )
            canvas.draw(panels.pharaoh_marker(52), point)
            if self.session.reactions.seat in layout.small:
                panel = layout.small[self.session.reactions.seat]
                self.session.reactions.draw(
                    canvas, FRect(panel.x + 68, panel.y + 4, panel.width - 74, 68)
                )
        self.step_view.draw_above(canvas)
        if advice := self.session.hint.advice:
            draw_marks(canvas, self.step_view.marks(advice.move))
        self.draw_hint(canvas, (layout.screen.centerx, 50))
        self.draw_signal(canvas, (layout.prompt.centerx, layout.prompt.centery - 8))

    @property
    def _shows_hands(self) -> bool:
        due = self.table.phase is Phase.OFFER and not self._hands_shown
        return due and self.session.on_couch and super().actor is not None

    def _begin_offers(self) -> None:
        self._hands_shown = True
        self.follow_timeline()
        self.input.debounce()

    @property
    def _step_type(self) -> type[StepView]:
        if self._shows_hands:
            return ShowHandsView
        if animation := self.session.timeline.animation:
            if animation.held and isinstance(animation.event, events.OfferSealed):
                return LookView
            return self._offering or steps.FOR_EVENT[type(animation.event)][0]
        return self._offering or steps.FOR_PHASE[self.table.phase]

    def _new_step_view(self) -> StepView:
        return self._step_type(self._step_context, self.actor)

    def _forced_move(self, seat: int) -> Move | None:
        """Return a move that needs no click: the last stack to cover, or a lone 0 to offer."""
        if self.table.phase not in (Phase.COVER, Phase.OFFER):
            return None
        only, *others = legal_moves(self.table, seat)
        return None if others else only

    def _lift_curtain(self, seat: int, discreet: bool) -> None:
        self._offering = DiscreetOfferView if discreet else OfferView
        self.signal.skip_banner(seat)
        self.follow_timeline()

    def _draw_prompt(self, canvas: Canvas) -> None:
        animation, table, seat = self.session.timeline.animation, self.table, self.actor
        if animation and isinstance(animation.event, events.Flooded) and animation.progress < 1:
            line = phrase("amunre.prompt.revealing")
        elif animation:
            seat, line = (
                narration.subject(animation.event),
                narration.describe(animation.event, animation.after, self.session.name_of),
            )
        elif self._shows_hands:
            line = phrase("amunre.prompt.hands")
        elif seat is not None:
            line = self.step_view.prompt(seat)
        elif table.waiting:
            seat = next(each for each in table.waiting if each not in self.session.humans)
            line = phrase("amunre.prompt.waiting", name=self.session.name_of(seat))
        else:
            return
        room = self.layout.prompt
        canvas.draw(chrome.papyrus(line, seat, room.width - 24), room.center)

    def _open_log(self) -> None:
        # The log never runs ahead of the screen.
        shown = self.match.history[
            : len(self.match.history) - max(0, len(self.session.timeline) - 1)
        ]

        def lines() -> list[tuple[str, str]]:
            told = list(
                narration.log_lines(shown, self.session.name_of, self.canvas.pictures.looks)
            )
            return told or [(say("amunre.log.empty"), "#ffffff")]

        heading = partial(say, "amunre.log.heading")
        self.push(Reader(self.context, self.skin, heading, lines), fade=False)

    def _open_reference(self) -> None:
        self.push(Reference(self.context, self.table), fade=False)

    def _enlarge(self, seat: int) -> None:
        self.push(CloseUp(self.context, self.table, seat, self.session.name_of(seat)), fade=False)
