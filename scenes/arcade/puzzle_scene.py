"""What the arcade's modes share: serving puzzles, hints, and asking before one is left."""

import math
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from pygame import FRect

from game.base.text import Phrase, phrase, say
from game.puzzles.kinds import fingerprint
from game.puzzles.protocol import Puzzle
from scenes import sound
from scenes.arcade import panels
from scenes.arcade.code_dialog import CodeDialog
from scenes.draw.canvas import Canvas
from scenes.input.devices import Action
from scenes.kit import frames
from scenes.kit.controls import Button, Control, Tip, Widget
from scenes.kit.skin import BRASS
from scenes.puzzles.bench_scene import BenchScene
from scenes.puzzles.benches import bench_for
from scenes.puzzles.briefing import Briefing
from scenes.puzzles.layout import Layout
from scenes.sound import Cue, Music
from scenes.stack.context import Context
from scenes.stack.dialogs import ConfirmLeaving
from scenes.stack.routes import Route

_MODE_ICONS = {
    "attack": "sand",
    "practice": "hint",
    "level": "ladder",
    "daily": "calendar",
    "unrated": "puzzles",
    "rated": "rating",
}


class PuzzlePhase(Enum):
    BRIEFING = auto()
    SOLVING = auto()
    SOLVED = auto()
    UNSOLVED = auto()


class PuzzleScene(BenchScene):
    music = Music.ENIGMA
    mode: str  # its name in the catalogue and in the history
    offers_hints = True
    restart_route: Route | None = None

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.history = context.history
        self.phase = PuzzlePhase.BRIEFING
        self.hinted = False
        self.is_new = True  # whether the player has never seen the puzzle, in any orientation

    @abstractmethod
    def spend(self, ms: float) -> None:
        """Count more time for which the player has had the puzzle before them."""

    @abstractmethod
    def solved(self) -> None: ...

    @abstractmethod
    def leave(self) -> None: ...

    @abstractmethod
    def own_controls(self, layout: Layout) -> Iterable[Control]: ...

    @abstractmethod
    def verdict(self) -> Phrase:
        """Return the prompt for a puzzle that is over."""

    @property
    def at_stake(self) -> bool:
        """Whether leaving now would lose something."""
        return False

    @property
    def half_built(self) -> bool:
        return self.solving and any(piece.movable for piece in self.bench.placed)

    def ask_before_leaving(self, leave: Callable[[], None]) -> None:
        if self.at_stake:
            self.push(ConfirmLeaving(self.context, BRASS, f"leave_{self.mode}", leave), fade=False)
        else:
            leave()

    @property
    def assisted(self) -> bool:
        """Whether a solve cannot be a best time."""
        return self.hinted or not self.is_new

    def record_time(self, ms: int) -> bool:
        """Store a solve, and return whether it beat an earlier best of its kind and grade."""
        kind, grade = self.bench.puzzle.kind, self.bench.puzzle.known_grade
        best = self.history.bests().get((kind, grade), 0)
        self.history.record_solve(kind, grade, ms, self.mode, self.assisted)
        return ms < best and not self.assisted

    def set_out(self, puzzle: Puzzle, hinted: bool = False) -> None:
        self.bench, self.hinted = bench_for(puzzle, self.refuse), hinted
        self.arrange()
        ready = self.history.knows_bench(puzzle.kind) and self.context.window.focused
        self.enter(PuzzlePhase.SOLVING if ready else PuzzlePhase.BRIEFING)

    def enter(self, phase: PuzzlePhase) -> None:
        self.phase, self.phase_seconds = phase, 0
        self.input.tips.clear()
        self.bench.put_down()
        if phase is PuzzlePhase.SOLVING:
            self.note_shown()
        elif phase is not PuzzlePhase.BRIEFING:
            self.input.debounce()

    def note_shown(self) -> None:
        """Remember that the player sees the puzzle now."""
        mark = fingerprint(self.bench.puzzle)
        self.is_new = not self.history.has_seen(mark)
        self.history.note_shown([mark])

    def code_button(self, rect: FRect) -> Button:
        def show() -> None:
            self.push(CodeDialog(self.context, self.bench.puzzle), fade=False)

        return Button("code", rect, show, say("code.button"), "code", aside=True)

    def hint_button(self, rect: FRect) -> Button:
        return Button("hint", rect, self.hint, say("arcade.hint"), "hint", aside=True)

    def hint(self) -> None:
        self.hinted |= self.bench.hint()
        self.input.debounce()

    def act(self, action: Action) -> None:
        if action is Action.HINT and self.solving and self.offers_hints:
            self.hint()
        else:
            super().act(action)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.solving:
            self.spend(seconds * 1000)

    def controls(self) -> Iterator[Widget]:
        yield from super().controls()
        yield from self.own_controls(self.layout)

    def tips(self) -> Iterable[Tip]:
        return *super().tips(), Tip(Layout(self.screen).heading, say("arcade.tip.grade"))

    def after_input(self) -> None:
        if self.solving and self.bench.solution() is not None:
            self.enter(PuzzlePhase.SOLVED)
            sound.play(Cue.SOLVE)
            self.solved()

    def pause(self) -> None:
        self.go(PausePuzzle(self))

    def briefing(self) -> Briefing | None:
        if not self.awaits_ready:
            return None
        name, aim = say(f"arcade.{self.mode}.name"), say(f"arcade.{self.mode}.rule")
        badge = frames.chamber_badge(self.bench.puzzle.kind, 120)
        return Briefing(badge, _MODE_ICONS[self.mode], name, aim)

    def draw_panels(self, canvas: Canvas, layout: Layout) -> None:
        puzzle = self.bench.puzzle
        panels.draw_heading(canvas, layout.heading, puzzle.kind, puzzle.known_grade)

    def prompt(self) -> Phrase:
        if self.phase is PuzzlePhase.BRIEFING:
            return phrase("arcade.briefing")
        return self.bench.task() if self.solving else self.verdict()

    @property
    def awaits_ready(self) -> bool:
        return self.phase is PuzzlePhase.BRIEFING

    @property
    def animated_seconds(self) -> float:
        """How far the phase's celebration has got."""
        settings = self.settings
        return math.inf if settings.reduced_motion else self.phase_seconds * settings.speed

    @property
    def solving(self) -> bool:
        return self.phase is PuzzlePhase.SOLVING

    def begin(self) -> None:
        self.history.note_bench(self.bench.puzzle.kind)
        self.enter(PuzzlePhase.SOLVING)
        self.input.debounce()


@dataclass(frozen=True)
class PausePuzzle(Route):
    scene: PuzzleScene
