"""A race in which the hand shows each piece's way, and the sand never runs out."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.learn.script import LEARNER, NoteTiming
from game.puzzles.session import PuzzlePhase
from scenes.draw.canvas import Canvas
from scenes.enigma.race.live import LiveRace
from scenes.enigma.race.scene import RaceScene
from scenes.kit.controls import ButtonControl, Tip
from scenes.learn.places import locate
from scenes.learn.tutorial.guide import Guide, Instruction
from scenes.learn.tutorial.pieces import PieceGuide
from scenes.learn.tutorial.prompter import Prompter, point_at
from scenes.stack.context import Context
from scenes.ui import Child, FormFactor, Layers, Node, Painted
from scenes.ui.images import PaintedAbove

SPARE_MS = 15_000  # of sand, which never falls
_UNFLIPPED_SPARE_MS = 60_000
_SEEING_THE_FLIP_MS = 1200


class GuidedRace(RaceScene):
    def __init__(self, context: Context, race: LiveRace, guide: Guide) -> None:
        super().__init__(context, race)
        self.guide = guide
        self.guidance = Prompter(guide, ahead=1)
        self._bench = race.runners[0].bench
        self.pieces = PieceGuide(self._bench)

    def build(self, form: FormFactor) -> Node:
        race = super().build(form)
        return Layers(race, Painted(self._paint_ghost), PaintedAbove(self._paint_guidance))

    def corner_buttons(self) -> Sequence[Child]:
        return list(self.guidance.tools(self))

    def update(self, seconds: float) -> None:
        clock = self.live_race.clock
        if self.phase is PuzzlePhase.SOLVING:
            spare = _UNFLIPPED_SPARE_MS if clock.flip_ms is None else SPARE_MS
            clock.ms = min(clock.ms, clock.deadline_of(LEARNER) - spare - seconds * 1000)
        super().update(seconds)
        self.guidance.show(self, self._instruct())
        if self.phase is not PuzzlePhase.SOLVING or self._bench.in_hand:
            return
        flipped = clock.flip_ms is not None and clock.ms > clock.flip_ms + _SEEING_THE_FLIP_MS
        if not self.guide.speak(self, NoteTiming.READY, self.guidance.ahead) and flipped:
            self.guide.speak(self, NoteTiming.FLIPPED, self.guidance.ahead)

    def after_input(self) -> None:
        super().after_input()
        if self.phase is PuzzlePhase.SOLVING and not self.input.pointer.dragging:
            self.pieces.review()

    def tips(self) -> Iterable[Tip]:
        return () if self.guidance.is_instructing else super().tips()

    def first_focus(self) -> str | None:
        return self.guidance.first_focus(self) or super().first_focus()

    def lose_focus(self) -> None:
        """Do not pause, since no clock can run out in a tutorial."""

    def stop(self) -> None:
        """Leave the puzzle in view beneath the guide's notes."""

    def _paint_ghost(self, canvas: Canvas, _rect: FRect) -> None:
        if self.phase is PuzzlePhase.SOLVING and self.is_top:
            self.pieces.draw_ghost(canvas, self.now)

    def _paint_guidance(self, canvas: Canvas, _rect: FRect) -> None:
        # The briefing's animation has a hand of its own.
        self.guidance.draw(self, canvas, with_hand=self.phase is not PuzzlePhase.BRIEFING)

    def _instruct(self) -> Instruction | None:
        if self.phase is not PuzzlePhase.SOLVING:
            return point_at(self, "ready")
        buttons = (each for each in self.controls() if isinstance(each, ButtonControl))
        return self.pieces.instruct(locate(self, ("bench",))[0], buttons)
