"""The one view of a puzzle session, for a window, a pane of a split screen or a phone.

A pane keeps a `BenchView`, places it with `workbench`, and calls `animate` in each frame. The
pointer and the keys reach it through the tree.
"""

import math
from collections.abc import Callable, Collection, Iterable
from functools import partial

from pygame import FRect, Vector2

from game.base.text import say
from game.puzzles.session import PuzzlePhase, PuzzleSession
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.draw.scenery import draw_inset
from scenes.input.devices import Action, Device
from scenes.kit import frames
from scenes.kit.controls import FocusSpot, Tip
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS
from scenes.puzzles.benches import AnyBench, bench_for
from scenes.sound import Cue
from scenes.stack.context import Context
from scenes.stack.pane import Pane
from scenes.stack.phone_pane import Carried
from scenes.theme import TypeSize
from scenes.ui import Button, FormFactor, LayoutContext, Leaf
from scenes.ui.boxes import whole_units


class BenchView:
    """A puzzle's board and tray.

    `on_solved` is called once a solution has ended the session. Without it nothing is judged, and
    the pieces can be arranged freely.
    """

    def __init__(
        self,
        pane: Pane,
        context: Context,
        session: PuzzleSession,
        on_solved: Callable[[], object] | None = None,
        bench: AnyBench | None = None,
    ) -> None:
        self.session = session
        self.bench = bench or bench_for(session.puzzle)
        self.bench.refuse = pane.refuse
        self.scenery = context.scenery("enigma")
        self.device: Device | None = None  # the player's own, where others share the pane's input
        self.now = 0.0  # the scenery's clock, which stands still in a small pane
        self.board, self.tray = _Board(self, pane), _Tray(self)
        self._pane, self._context, self._on_solved = pane, context, on_solved
        self._counted = 0  # the countdown's last figure

    def watched(self) -> object:
        """Return what the pane's `watched` must include."""
        session, bench = self.session, self.bench
        undoing = bench.history.can_step(-1), bench.history.can_step(1)
        hand = bench.selected, bench.steering, bench.device
        return self, session.phase, session.shows_puzzle, undoing, hand, bench.reason

    def animate(self, seconds: float) -> None:
        """Move the pieces and the scenery. Whoever keeps the session lets its time pass."""
        bench, settings = self.bench, self._context.settings
        bench.device = self.device or self._pane.input.buttons_in_hand
        bench.reduced_motion = settings.reduced_motion
        if self.session.done and bench.in_hand:
            bench.put_down()
        bench.update(seconds * settings.speed, self._pane.input.pointer.point)
        # Four moving wells would repaint most of every frame, and a phone is sent every change.
        self.now = 0 if bench.compact else self._context.window.now
        self._tick()

    def check(self) -> None:
        """End the session if the bench holds a solution."""
        if self._on_solved and self.session.solving:
            answer = self.bench.solution()
            if answer is not None:
                self.session.finish(answer)
                self.bench.put_down()
                sound.play(Cue.SOLVE)
                self._on_solved()

    def hint(self) -> None:
        """Point out a step and explain it, or take the one that was pointed out."""
        self.session.hinted |= self.bench.hint()
        self.check()

    def show_solution(self) -> None:
        """End the session unsolved, and build a solution from where the player stands."""
        self.session.finish()
        self.bench.demonstrate()

    def escape(self) -> bool:
        """Return the piece that keys are steering to the tray. False if there is none."""
        return self.session.solving and self.bench.escape()

    def carried(self) -> Carried | None:
        """Return the piece on the finger, for a phone's page to move."""
        piece = self.bench.held if self.session.shows_puzzle else None
        return Carried(*self.bench.held_picture(piece)) if piece else None

    def paint_likeness(self, canvas: Canvas, rect: FRect) -> None:
        """Paint the board as large as a rectangle of another canvas allows, for onlookers."""
        board = self.board.rect
        if not board:
            return
        zoom = min(rect.width / board.width, rect.height / board.height)
        # The whole pane is laid over the canvas, and all but its board is clipped away.
        corner, size = rect.center - Vector2(board.center) * zoom, self._pane.screen.size
        part = canvas.part(FRect(corner, Vector2(size) * zoom), size)
        with part.clipped(board):
            self.board.paint(part)
            if self.session.shows_puzzle:
                self.bench.draw_loose_pieces(part)

    def _tick(self) -> None:
        is_counting = self.session.phase is PuzzlePhase.COUNTDOWN
        before, self._counted = self._counted, is_counting * math.ceil(self.session.countdown_left)
        if 0 < self._counted < before:
            sound.play(Cue.POINT)


def is_cramped(form: FormFactor) -> bool:
    """Return whether a bench is drawn so small that captions would be unreadable."""
    return form.least_text > TypeSize.CAPTION


class _Surface(Leaf):
    """A part of the bench that the pointer takes pieces from and puts them on."""

    def __init__(self, view: BenchView, anchor: str) -> None:
        super().__init__(anchor=anchor)
        self._view, self._session, self._bench = view, view.session, view.bench

    @property
    def _is_live(self) -> bool:
        return self._session.solving and self._session.shows_puzzle

    def press(self, point: Vector2) -> None:
        if self._is_live:
            self._bench.press(point)
        elif self._session.done:
            self._bench.grab_view(point)

    def drag(self, point: Vector2) -> None:
        if self._is_live:
            self._bench.drag(point)

    def release(self, point: Vector2, dragged: bool) -> None:
        if self._is_live:
            self._bench.release(point, dragged)
        else:
            self.cancel()

    def cancel(self) -> None:
        """Let go of a piece, unless the session was halted: the next tap then puts it down."""
        if self._session.shows_puzzle:
            self._bench.cancel()
        else:
            self._bench.keep_in_hand()

    def right_click(self, point: Vector2) -> None:
        if self._is_live:
            self._bench.turn_at(point, 1)

    def wheel(self, point: Vector2, notches: int) -> None:
        if self._is_live:
            self._bench.turn_at(point, -1 if notches > 0 else 1)


class _Tray(_Surface):
    def __init__(self, view: BenchView) -> None:
        super().__init__(view, "tray")

    def arrange(self, context: LayoutContext) -> None:
        self._bench.tray = self.rect

    def paint(self, canvas: Canvas) -> None:
        canvas.draw(panel(BRASS, whole_units(self.rect.size), ornate=True), self.rect.center)
        if self._session.shows_puzzle:
            self._bench.draw_tray(canvas)


class _Board(_Surface):
    """The framed puzzle. It also stands for the whole bench where keys are concerned."""

    _is_private = False

    def __init__(self, view: BenchView, pane: Pane) -> None:
        super().__init__(view, "bench")
        self._pane = pane

    def arrange(self, context: LayoutContext) -> None:
        bench, self._is_private = self._bench, context.form.is_private
        bench.compact, bench.least_target = is_cramped(context.form), context.form.least_target
        bench.arrange(bench.tray, frames.inside_frame(self.rect))
        self.children = [self._switch(context, *each) for each in self._switches()]

    def paint(self, canvas: Canvas) -> None:
        draw_inset(canvas, self._view.scenery, "well", self._bench.area, self._view.now)
        if self._session.shows_puzzle:
            self._bench.draw_puzzle(canvas, self._view.now)
        frames.draw_frame(canvas, self.rect)

    def paint_above(self, canvas: Canvas) -> None:
        if self._session.shows_puzzle and self._is_private:
            self._bench.draw_flying_pieces(canvas)
        elif self._session.shows_puzzle:
            self._bench.draw_loose_pieces(canvas)

    def spots(self) -> Iterable[FocusSpot]:
        return self._bench.spots() if self._is_live else ()

    def tips(self) -> Iterable[Tip]:
        bench = self._bench
        return bench.tips() if self._is_live and not (bench.in_hand or self._is_private) else ()

    def first_focus(self) -> str | None:
        return self._bench.first_focus() if self._is_live else None

    def claimed_actions(self) -> Collection[Action]:
        return self._bench.claimed_actions() if self._is_live else ()

    def act(self, action: Action) -> None:
        if not self._is_live:
            return
        if action is Action.HINT:  # a pane that gives hints has taken this before
            self._pane.refuse(say("hint.none_here"))
            return
        focus = self._pane.focus
        target = focus.target(self._pane) if self._pane.input.navigation.in_use else None
        if target is None:
            self._bench.act(action)
        elif (name := self._bench.act_on(target.name, action)) != target.name:
            focus.move_to(name)

    def after_input(self) -> None:
        self._view.check()

    def _switches(self) -> Iterable[tuple[str, FRect, bool]]:
        return self._bench.switches() if self._is_live else ()

    def _switch(self, context: LayoutContext, name: str, rect: FRect, is_on: bool) -> Button:
        label, action = say(f"bench.{self._bench.puzzle.kind}.{name}"), self._bench.switch_to
        icon = "confirm" if is_on and not self._bench.compact else ""
        button = Button(name, label, partial(action, name), icon, chosen=is_on)
        button.place(rect, context)
        return button
