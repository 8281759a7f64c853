"""The base of every mode in which one player solves one puzzle after another."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from game.base.text import Phrase, say
from game.puzzles.codes import has_code
from game.puzzles.kinds import fingerprint
from game.puzzles.protocol import Puzzle
from game.puzzles.session import UNTIL_READY, PuzzlePhase, PuzzleSession
from scenes import theme
from scenes.arcade import ornaments, panels
from scenes.arcade.code_dialog import CodeDialog
from scenes.arcade.pause import PausePuzzle
from scenes.arcade.venue import HOME, Venue
from scenes.draw.art import icon
from scenes.input.devices import Action
from scenes.kit.skin import BRASS
from scenes.puzzles.benches import AnyBench, bench_for
from scenes.puzzles.benches.bench import Purpose
from scenes.puzzles.instructions import aim, mode_emblem
from scenes.puzzles.solved_card import solved_card
from scenes.puzzles.view import BenchView
from scenes.puzzles.workbench import Surroundings, chamber_heading, workbench
from scenes.sound import Music
from scenes.stack.context import Context
from scenes.stack.dialogs import ConfirmLeaving, confirm
from scenes.stack.routes import Route
from scenes.stack.scene import HelpRequest, IdleLimit, Scene
from scenes.theme import ArcadeSize, IconSize
from scenes.ui import Button, Child, FormFactor, Layers, Node, menu_button

STAR_SECONDS = 0.35  # for a tick or a star to appear


class PuzzleScene(Scene, ABC):
    """A subclass calls `set_out` for each puzzle, and adds to the workbench's `surroundings`."""

    skin = BRASS
    music = Music.ENIGMA
    mode: str  # its name in the catalogue and in the history
    icon = "puzzles"
    help_topic = "arcade.practice"
    offers_hints = True
    purpose = Purpose.SOLVING
    restart_route: Route | None = None
    view: BenchView

    def __init__(self, context: Context, venue: Venue = HOME) -> None:
        super().__init__(context)
        self.history, self.venue = context.history, venue
        self.is_new = True  # whether the player has never seen the puzzle, in any orientation
        self.is_best = False  # whether its time beat an earlier best
        self._served = self._hints = 0
        self._was_shown = False

    @abstractmethod
    def leave(self) -> None: ...

    @abstractmethod
    def verdict(self) -> Phrase:
        """Return the prompt for a puzzle that is over."""

    def spend(self, ms: float) -> None:
        """Handle more time having passed with the puzzle on show."""

    def solved(self) -> None:
        """Handle the player's solution."""

    def hint_warning(self) -> str:
        """Return the topic of a question to ask before a hint, if one would cost something."""
        return ""

    @property
    def at_stake(self) -> bool:
        """Whether leaving now would lose something."""
        return False

    @property
    def session(self) -> PuzzleSession:
        return self.view.session

    @property
    def bench(self) -> AnyBench:
        return self.view.bench

    @property
    def solving(self) -> bool:
        return self.session.solving

    @property
    def hinted(self) -> bool:
        return self.session.hinted

    @property
    def assisted(self) -> bool:
        """Whether a solve cannot be a best time."""
        return self.hinted or not self.is_new

    @property
    def half_built(self) -> bool:
        return self.solving and any(piece.movable for piece in self.bench.placed)

    def animated_seconds(self) -> float:
        """Return how far the phase's celebration has got."""
        settings = self.settings
        return math.inf if settings.reduced_motion else self.session.phase_seconds * settings.speed

    def set_out(
        self, puzzle: Puzzle, waits: bool = False, ms: float = 0, hinted: bool = False
    ) -> None:
        """Serve a puzzle. If it `waits`, or the player has turned away, they must press Ready.

        `ms` and `hinted` carry on from a try that was interrupted.
        """
        if waits or not self.context.window.focused:
            session = PuzzleSession(puzzle, UNTIL_READY)
        else:
            is_new_kind = not self.history.knows_bench(puzzle.kind)
            session = self.venue.session(puzzle, is_new_kind, not self._served or ms > 0)
        session.ms, session.hinted = ms, hinted
        bench = bench_for(puzzle, purpose=self.purpose)
        self.view = BenchView(self, self.context, session, self.solved, bench)
        self._served, self._was_shown = self._served + 1, False
        self.is_new, self.is_best = True, False
        self.input.tips.clear()
        self._notice_showing()

    def note_shown(self) -> None:
        """Remember that the player sees the puzzle now."""
        mark = fingerprint(self.session.puzzle)
        self.is_new = not self.history.has_seen(mark)
        self.history.note_shown([mark])
        self.history.note_bench(self.session.puzzle.kind)

    def record_time(self, ms: int) -> None:
        """Store a solve, and note whether it beat an earlier best of its kind and grade."""
        if self.venue.keeps_times:
            kind, grade = self.session.puzzle.kind, self.session.puzzle.known_grade
            self.is_best = ms < self.history.bests().get((kind, grade), 0) and not self.assisted
            self.history.record_solve(kind, grade, ms, self.mode, self.assisted)

    def hint(self) -> None:
        confirm(self, self.hint_warning(), self.take_hint)

    def take_hint(self) -> None:
        self._hints += 1
        self.view.hint()

    def hint_button(self) -> Child:
        button = Button("hint", say("arcade.hint"), self.hint, "hint", aside=True, grow=1)
        return button if self.solving and self.offers_hints else None

    def code_button(self, way_back: Route) -> Child:
        """Return the button for the puzzle's code. An entered code's puzzle leads to `way_back`."""

        def show() -> None:
            self.push(CodeDialog(self.context, self.session.puzzle, way_back), fade=False)

        button = Button("code", say("code.button"), show, "code", aside=True, grow=1)
        return button if has_code(self.session.puzzle) else None

    def ask_before_leaving(self, leave: Callable[[], None]) -> None:
        if self.at_stake:
            self.push(ConfirmLeaving(self.context, BRASS, f"leave_{self.mode}", leave), fade=False)
        else:
            leave()

    def pause(self) -> None:
        ask, route = self.ask_before_leaving, self.restart_route
        restart = partial(ask, partial(self.go, route)) if route else None
        self.go(PausePuzzle(restart, leave=partial(ask, self.leave)))

    def build(self, form: FormFactor) -> Node:
        return workbench(form, self.view, self.surroundings(form))

    def surroundings(self, form: FormFactor) -> Surroundings:
        """Return what every mode has around its workbench."""
        puzzle = self.session.puzzle
        grade = say("arcade.grade", grade=puzzle.known_grade)
        return Surroundings(
            self.prompt(),
            heading=chamber_heading(puzzle.kind, grade, tip=say("arcade.tip.grade")),
            corner=(menu_button(self.pause), self.hint_button()),
            briefing=None if self._was_shown else self.venue.briefing(form, self.view),
            over_tray=self._over_tray(form),
        )

    def watched(self) -> object:
        return self.view.watched(), self.assisted

    def question(self) -> object:
        return self._served, self._hints, self.session.done

    def prompt(self) -> Phrase:
        if not self._was_shown:
            return self.venue.briefing_prompt()
        return self.verdict() if self.session.done else self.bench.task()

    def trophy(self) -> Node:
        """Return the picture on the card of a solved puzzle."""
        tick = ornaments.glowing(icon("confirm", IconSize.BADGE, theme.ENERGY), theme.ENERGY)
        return panels.popping(tick, lambda: self.animated_seconds() / STAR_SECONDS)

    def update(self, seconds: float) -> None:
        session, before = self.session, self.session.ms
        session.update(seconds)
        self._notice_showing()
        self.view.animate(seconds)
        if session.ms > before:
            self.spend(session.ms - before)

    def after_input(self) -> None:
        self._notice_showing()
        super().after_input()

    def act(self, action: Action) -> None:
        if action is Action.HINT and self.solving and self.offers_hints:
            self.hint()
        else:
            super().act(action)

    def back(self) -> None:
        if not self.view.escape():
            self.pause()

    def lose_focus(self) -> None:
        if self.solving or self.session.phase is PuzzlePhase.COUNTDOWN:
            self.pause()

    def stop(self) -> None:
        self.session.pause()

    def help_request(self) -> HelpRequest:
        return HelpRequest(
            f"puzzles.{self.session.puzzle.kind}" if self.solving else self.help_topic
        )

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.PUZZLE if self.solving and self.is_top else IdleLimit.GAME

    def _over_tray(self, form: FormFactor) -> Child:
        """Return the mode's aim until the puzzle shows, and its card once it is solved."""
        if not self._was_shown:
            name, rule = say(f"arcade.{self.mode}.name"), say(f"arcade.{self.mode}.rule")
            return aim(form, mode_emblem(self.icon, name), rule)
        if not self.session.solved:
            return None
        line = say("arcade.with_hint") if self.hinted else ornaments.in_seconds(self.session.ms)
        ribbon = panels.honour_ribbon(say("arcade.new_best_time"), self.animated_seconds)
        width, height = ArcadeSize.EMBLEM
        trophy = Layers(self.trophy(), width=width, height=height)
        return solved_card(line, trophy, ribbon if self.is_best else None, not form.is_tall)

    def _notice_showing(self) -> None:
        if self.solving and not self._was_shown:
            self._was_shown = True
            self.note_shown()
