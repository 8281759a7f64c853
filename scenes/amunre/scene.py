"""Amun-Re's table: everybody's panels, the prompt, and the stage for the current step."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

import pygame
from pygame import Vector2

from game.amunre import events
from game.amunre.events import Event
from game.amunre.legality import legal_moves
from game.amunre.table import Phase, Table, View
from game.base.text import phrase, say
from game.core.advice import Remark
from game.core.protocol import Move
from game.match.match import Match
from scenes.amunre import cards, chrome, narration, panels, steps
from scenes.amunre.close_up import CloseUp
from scenes.amunre.layout import Layout, layout_for
from scenes.amunre.steps.auction import BID_SECONDS, KNOCK_SECONDS
from scenes.amunre.steps.discreet import DiscreetOfferView
from scenes.amunre.steps.offer import OfferView
from scenes.amunre.steps.step_view import StepView
from scenes.amunre.tips import panel_tips
from scenes.app.app import App
from scenes.draw.canvas import Canvas
from scenes.draw.motion import arc, span
from scenes.draw.scenery import draw_backdrop
from scenes.kit.controls import Button, Control, Spot, Tip
from scenes.sound import Music
from scenes.stack.dialogs import Reader
from scenes.table.curtain import Curtain
from scenes.table.hint import draw_marks, wording
from scenes.table.scene import TableScene
from scenes.table.timeline import Cues


class AmunReScene(TableScene[View, Event, Table]):
    music = Music.AMUNRE

    def __init__(self, app: App, match: Match[View, Event, Table]) -> None:
        super().__init__(app, match)
        self.dropped_at: Vector2 | None = None  # where a dragged bid was let go
        self._focus = self.humans[0] if self.humans else 0
        self._stage: StepView | None = None
        self._offering: type[StepView] | None = None  # the way chosen at the curtain, once it is up

    def table_of(self, view: View) -> Table:
        return view.table

    def seconds_for(self, event: Event) -> float:
        if isinstance(event, events.BidPlaced) and event.before.bidder is not None:
            return BID_SECONDS + KNOCK_SECONDS
        return steps.FOR_EVENT[type(event)][1]

    def cues_for(self, event: Event) -> Cues:
        return steps.cues_for(event, len(self.match.seats))

    def suggest(self, move: Move) -> None:
        self._focus = move.seat
        self.app.focus.move_to(self, None)
        self.stage.suggest(move)

    def wording(self, remark: Remark) -> str:
        return wording(remark, self.name_of, province=cards.name_of)

    def hint_refusal(self) -> str:
        in_view = self._offering is not OfferView and self.on_couch
        secret = self.table.phase is Phase.OFFER and in_view
        return say("hint.would_show") if secret else super().hint_refusal()

    def holds_for(self, event: Event) -> bool:
        return isinstance(event, events.Flooded | events.KingdomScored)

    @property
    def layout(self) -> Layout:
        focus = self._focus if self.actor is None else self.actor
        return layout_for(self.screen.size, len(self.match.seats), focus)

    @property
    def stage(self) -> StepView:
        """The same object for as long as the same decision or the same kind of event is on show."""
        animation = self.timeline.animation
        kind = (
            steps.FOR_EVENT[type(animation.event)][0]
            if animation
            else steps.FOR_PHASE[self.table.phase]
        )
        kind = self._offering or kind
        if self._stage is None or type(self._stage) is not kind or self._stage.actor != self.actor:
            self._stage = kind(self)
        return self._stage

    def play(self, move: Move) -> None:
        super().play(move)
        if move.seat in self.humans:
            self._focus = move.seat

    def forget_decision(self) -> None:
        self._stage = self._offering = self.hint.advice = None
        self.app.focus.move_to(self, None)

    def take_turns(self, bot_moves: list[Move]) -> None:
        super().take_turns(bot_moves)
        if (seat := self.actor) is None:
            return
        if forced := self._forced_move(seat):
            self.play(forced)
        elif self.on_couch and self.table.phase is Phase.OFFER and not self._offering:
            self.app.push(Curtain(self.app, self, seat, partial(self._lift_curtain, seat)))

    def stop(self) -> None:
        """Whoever uncovers the table may be somebody else, so a secret choice is dropped."""
        super().stop()
        if self._offering:
            self.forget_decision()

    def lose_focus(self) -> None:
        if self._offering:
            self.back()

    def controls(self) -> Iterator[Control]:
        yield from super().controls()
        yield Button("log", self.layout.log, self._open_log, say("button.log"), "log", aside=True)
        if self.stage.shows_panels and self._offering is not DiscreetOfferView:
            for seat, rect in self.layout.rivals.items():
                yield Control(f"rival-{seat}", rect, partial(self._enlarge, seat))
        yield from self.stage.controls()

    def spots(self) -> Iterable[Spot]:
        return self.stage.spots()

    def first_focus(self) -> str | None:
        return self.stage.first_focus() if self.actor is not None else None

    def claimed_keys(self) -> Collection[int]:
        """While things move, Enter skips, and does not open whichever panel is nearest."""
        moving = self.timeline.animation and self.timeline.animation.progress < 1
        return (pygame.K_RETURN,) if moving else self.stage.claimed_keys()

    def tips(self) -> Iterable[Tip]:
        if self.stage.shows_panels and self._offering is not DiscreetOfferView:
            yield from panel_tips(self.layout, self.table)
            yield from self.stage.tips()

    def press(self, point: Vector2) -> None:
        if self.timeline.animation:
            super().press(point)
            self.app.pointer.cancel()  # the click that skips must not also act
        else:
            self.stage.press(point)

    def release(self, point: Vector2, dragged: bool) -> None:
        self.stage.release(point, dragged)

    def right_click(self, point: Vector2) -> None:
        self.stage.right_click()

    def key(self, key: int) -> None:
        super().key(key)
        self.stage.key(key)

    def cancel(self) -> None:
        self.stage.cancel()

    def draw(self, canvas: Canvas) -> None:
        stage, layout, animation = self.stage, self.layout, self.timeline.animation
        draw_backdrop(canvas, self.scenery, stage.scenery, self.app.now)
        table = (
            animation.after
            if animation and isinstance(animation.event, events.Dealt)
            else self.table
        )
        step = "" if table.phase is Phase.HAND and not table.level else stage.step
        canvas.draw(
            chrome.top_bar(self.screen.width, table.kingdom, step, table.auction), (0, 0), "topleft"
        )
        if stage.shows_panels:
            seats = self.match.seats
            for seat, rect in layout.rivals.items():
                panels.draw_rival(canvas, rect, table, seat, seats[seat])
            panels.draw_own(canvas, layout.own, table, layout.focus, seats[layout.focus])
            stage.draw_own_gold(canvas, table)
        stage.draw(canvas)
        self._draw_prompt(canvas)

    def draw_above(self, canvas: Canvas) -> None:
        layout, animation = self.layout, self.timeline.animation
        if self.stage.shows_panels:
            point = layout.marker_point(self.table.pharaoh)
            if animation and isinstance(animation.event, events.PharaohChanged):
                point = arc(
                    point,
                    layout.marker_point(animation.event.seat),
                    span(animation.progress, 0, 0.7),
                    -120,
                )
            canvas.draw(panels.pharaoh_marker(), point)
        self.stage.draw_above(canvas)
        if advice := self.hint.advice:
            draw_marks(canvas, self.stage.marks(advice.move))
        self.draw_hint(canvas, (layout.screen.centerx, 50))
        self.draw_signal(canvas, (layout.screen.centerx, 190))

    def _forced_move(self, seat: int) -> Move | None:
        """The last stack to cover, or a lone 0 to offer, needs no click."""
        if self.table.phase not in (Phase.COVER, Phase.OFFER):
            return None
        only, *others = legal_moves(self.table, seat)
        return None if others else only

    def _lift_curtain(self, seat: int, discreet: bool) -> None:
        self._offering = DiscreetOfferView if discreet else OfferView
        self.signal.hush(seat)

    def _draw_prompt(self, canvas: Canvas) -> None:
        animation, table, seat = self.timeline.animation, self.table, self.actor
        if animation and isinstance(animation.event, events.Flooded) and animation.progress < 1:
            line = phrase("amunre.prompt.revealing")
        elif animation:
            seat, line = (
                narration.subject(animation.event),
                narration.describe(animation.event, animation.after, self.name_of),
            )
        elif seat is not None:
            line = self.stage.prompt(seat)
        elif table.waiting:
            seat = next(each for each in table.waiting if each not in self.humans)
            line = phrase("amunre.prompt.waiting", name=self.name_of(seat))
        else:
            return
        room = self.layout.prompt
        canvas.draw(chrome.papyrus(line, seat, room.width - 24), room.center)

    def _open_log(self) -> None:
        # The log never runs ahead of the screen.
        shown = self.match.history[: len(self.match.history) - max(0, len(self.timeline) - 1)]

        def lines() -> list[tuple[str, str]]:
            told = list(narration.log_lines(shown, self.name_of))
            return told or [(say("amunre.log.empty"), "#ffffff")]

        heading = partial(say, "amunre.log.heading")
        self.app.push(Reader(self.app, self.skin, heading, lines), fade=False)

    def _enlarge(self, seat: int) -> None:
        self.app.push(CloseUp(self.app, self.table, seat, self.name_of(seat)), fade=False)
