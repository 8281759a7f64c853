"""A race in which the hand shows each piece's way, and the sand never runs out."""

from collections.abc import Iterable, Iterator

from game.enigma.race_clock import RaceClock
from game.learn.script import NoteTiming
from scenes.draw.canvas import Canvas
from scenes.enigma.race.live import EnigmaTable
from scenes.enigma.race.lone import RacePhase, RaceScene
from scenes.kit.controls import Button, Tip, Widget
from scenes.learn.note_overlay import NoteOverlay
from scenes.learn.places import locate
from scenes.learn.tutorial.guide import Guide, Instruction
from scenes.learn.tutorial.pieces import PieceGuide
from scenes.learn.tutorial.prompter import Prompter, point_at
from scenes.puzzles.benches import AnyBench
from scenes.stack.context import Context

SPARE_MS = 15_000  # of sand, which never falls
_LEFT_OUT = ("menu", "undo", "hint", "give-up")
_UNFLIPPED_SPARE_MS = 60_000
_SEEING_THE_FLIP_MS = 1200


class GuidedRace(RaceScene):
    def __init__(
        self,
        context: Context,
        session: EnigmaTable,
        race_clock: RaceClock,
        bench: AnyBench,
        guide: Guide,
    ) -> None:
        self.guide = guide
        self.guidance = Prompter(guide, ahead=1)
        self.pieces = PieceGuide(bench)
        super().__init__(context, session, race_clock, bench)

    @property
    def puzzle_shows(self) -> bool:
        """The puzzle stays in view beneath the guide's notes."""
        return (self.solving and isinstance(self.input.pane, NoteOverlay)) or super().puzzle_shows

    def update(self, seconds: float) -> None:
        race_clock = self.race_clock
        if self.phase is RacePhase.SOLVING:
            spare = _UNFLIPPED_SPARE_MS if race_clock.flip_ms is None else SPARE_MS
            race_clock.ms = min(race_clock.ms, race_clock.deadline_ms - spare - seconds * 1000)
        super().update(seconds)
        self.guidance.show(self, self.instruct())
        if self.phase is not RacePhase.SOLVING or self.bench.in_hand:
            return
        flipped = (
            race_clock.flip_ms is not None
            and race_clock.ms > race_clock.flip_ms + _SEEING_THE_FLIP_MS
        )
        if not self.guide.speak(self, NoteTiming.READY, self.guidance.ahead) and flipped:
            self.guide.speak(self, NoteTiming.FLIPPED, self.guidance.ahead)

    def after_input(self) -> None:
        super().after_input()
        if self.phase is RacePhase.SOLVING and not self.input.pointer.dragging:
            self.pieces.review()

    def keep_time(self) -> None:
        """Store no time, since a guided solve is no personal best."""

    def instruct(self) -> Instruction | None:
        if self.phase is not RacePhase.SOLVING:
            return point_at(self, "ready")
        buttons = (each for each in self.controls() if isinstance(each, Button))
        return self.pieces.instruct(locate(self, ("bench",))[0], buttons)

    def controls(self) -> Iterator[Widget]:
        yield from (each for each in super().controls() if each.name not in _LEFT_OUT)
        yield from self.guidance.buttons(self)

    def tips(self) -> Iterable[Tip]:
        return () if self.guidance.is_instructing else super().tips()

    def first_focus(self) -> str | None:
        return self.guidance.first_focus(self) or super().first_focus()

    def lose_focus(self) -> None:
        """Do not pause, since no clock can run out in a tutorial."""

    def draw_above(self, canvas: Canvas) -> None:
        super().draw_above(canvas)
        # The briefing's animation has a hand of its own.
        self.guidance.draw(self, canvas, with_hand=self.phase is not RacePhase.READY)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.phase is RacePhase.SOLVING and self.is_top:
            self.pieces.draw_ghost(canvas, self.now)
