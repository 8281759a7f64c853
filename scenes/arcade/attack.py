"""Time attack: one hourglass, and as many puzzles as its sand allows."""

import math
from collections.abc import Callable, Iterable, Iterator
from random import Random

from game.arcade.attack import SKIP_MS, START_MS, Run
from game.base.text import Phrase, phrase, say
from game.puzzles.kinds import make_puzzles
from scenes import sound
from scenes.arcade import attack_panels, ornaments, panels
from scenes.arcade.puzzle_scene import PuzzlePhase, PuzzleScene
from scenes.draw.canvas import Canvas
from scenes.draw.motion import ease, progress_between
from scenes.kit.controls import Button, Control, Style, Tip
from scenes.puzzles.layout import Layout
from scenes.sound import Ambience, Cue
from scenes.stack import routes
from scenes.stack.context import Context

WARNING_MS = 10_000
POUR_SECONDS = 1.6
_CLOSING_SECONDS = 2.2


class AttackScene(PuzzleScene):
    mode = "attack"
    offers_hints = False
    restart_route = routes.TimeAttack()

    def __init__(self, context: Context, seed: int, to_beat: int) -> None:
        super().__init__(context)
        self.run = self._before = Run()  # `_before` is the run just before its latest solve
        self._rng = Random(seed)
        self._to_beat = to_beat
        self._running_seconds = 0.0
        self._new_best = False
        self._serve()

    @property
    def at_stake(self) -> bool:
        return self._running_seconds > 0

    def ask_before_leaving(self, leave: Callable[[], None]) -> None:
        if self.run.over:  # the score has been earned, so there is nothing to ask
            self.go(routes.TimeAttackOver(self.run))
            leave()
        else:
            super().ask_before_leaving(leave)

    def leave(self) -> None:
        self.go(routes.Arcade())

    def spend(self, ms: float) -> None:
        if ms and not self._running_seconds:
            sound.play(Cue.HOURGLASS)
        self._running_seconds += ms / 1000
        self.run = self.run.after(ms)
        if self.run.over:
            self._end()

    def solved(self) -> None:
        self._before, self.run = self.run, self.run.solve()
        ms = self.run.turns[-1].ms
        self._new_best = self.record_time(ms)
        sound.play(Cue.POUR_BACK)

    def update(self, seconds: float) -> None:
        if self.phase is PuzzlePhase.SOLVED and self.phase_seconds * self._speed >= POUR_SECONDS:
            self._serve()
        elif self.phase is PuzzlePhase.UNSOLVED and self.phase_seconds >= _CLOSING_SECONDS:
            self.go(routes.TimeAttackOver(self.run))
        else:
            super().update(seconds)

    def ambience(self) -> Ambience | None:
        if self.phase is not PuzzlePhase.SOLVING:
            return None
        return Ambience.LAST_SECONDS if self._urgent else Ambience.SAND

    def pause(self) -> None:
        if self.run.over:
            self.go(routes.TimeAttackOver(self.run))
        else:
            super().pause()

    def own_controls(self, layout: Layout) -> Iterator[Control]:
        if self.phase is PuzzlePhase.SOLVING:
            label = say("arcade.attack.skip", seconds=SKIP_MS // 1000)
            refusal = say("arcade.attack.no_skip") if self.run.sand_ms <= SKIP_MS else ""
            rect = layout.beside_menu
            yield Button("skip", rect, self._skip, label, "", Style.DANGER, refusal, aside=True)

    def tips(self) -> Iterable[Tip]:
        return *super().tips(), *attack_panels.tips(Layout(self.screen))

    def verdict(self) -> Phrase:
        if self.run.over:
            return phrase("arcade.attack.over", count=self.run.solved)
        seconds = math.ceil(self.run.turns[-1].bonus_ms / 1000)
        return phrase("arcade.attack.poured", count=seconds)

    def draw_panels(self, canvas: Canvas, layout: Layout) -> None:
        super().draw_panels(canvas, layout)
        run, poured = self.run, self._poured
        sand_ms = self._before.sand_ms + (run.sand_ms - self._before.sand_ms) * poured
        score = round(self._before.score + (run.score - self._before.score) * poured)
        left = min(1, sand_ms / START_MS) if self._running_seconds else None
        now = self.now if self.phase is PuzzlePhase.SOLVING else self._running_seconds
        attack_panels.draw_glass(canvas, layout, left, self._running_seconds, self._urgent, now)
        attack_panels.draw_seconds(canvas, layout, sand_ms, self._urgent)
        attack_panels.draw_score(canvas, layout, score, self._to_beat)
        attack_panels.draw_streak(
            canvas, layout, (run if poured else self._before).multiplier, poured
        )
        attack_panels.draw_worth(
            canvas, layout, self._before if self._pouring else run, self.solving
        )

    def draw_above(self, canvas: Canvas) -> None:
        super().draw_above(canvas)
        layout, seconds = Layout(self.screen), self.animated_seconds
        if self._pouring:
            turn = self.run.turns[-1]
            honour = say("arcade.new_best_time") if self._new_best else ""
            time = ornaments.in_seconds(turn.ms)
            panels.draw_triumph(canvas, layout.tray, panels.tick(), time, honour, seconds)
            attack_panels.draw_reward(canvas, layout, turn, seconds / POUR_SECONDS)
        elif self.run.over:
            attack_panels.draw_time_up(canvas, layout, seconds)

    @property
    def _speed(self) -> float:
        return 1 if self.settings.reduced_motion else self.settings.speed

    @property
    def _pouring(self) -> bool:
        return self.phase is PuzzlePhase.SOLVED

    @property
    def _poured(self) -> float:
        """How far the panels have caught up with the latest solve."""
        return (
            ease(progress_between(self.animated_seconds / POUR_SECONDS, 0.35, 0.9))
            if self._pouring
            else 1
        )

    @property
    def _urgent(self) -> bool:
        return self.run.sand_ms <= WARNING_MS and not self._pouring

    def _serve(self) -> None:
        avoid = self.history.recently_shown()
        (puzzle,) = make_puzzles(self.run.kind, 1, self._rng, self.run.grade, avoid)
        self.run = self.run.serve(puzzle)
        self.set_out(puzzle)

    def _skip(self) -> None:
        self.run = self.run.skip()
        sound.play(Cue.FAIL)
        self._serve()
        self.input.debounce()

    def _end(self) -> None:
        self.enter(PuzzlePhase.UNSOLVED)
        sound.play(Cue.FAIL)
