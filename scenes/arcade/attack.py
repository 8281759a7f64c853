"""Time attack: one hourglass, and as many puzzles as its sand allows."""

import math
from collections.abc import Callable
from dataclasses import replace
from random import Random

from pygame import FRect

from game.arcade.attack import SKIP_MS, START_MS, Run
from game.base.text import Phrase, phrase, say
from game.puzzles.kinds import make_puzzles
from game.puzzles.protocol import Puzzle
from game.puzzles.session import PuzzlePhase
from scenes import sound, theme
from scenes.arcade import attack_panels, panels
from scenes.arcade.puzzle_scene import PuzzleScene
from scenes.arcade.venue import HOME, Venue
from scenes.draw.canvas import Canvas
from scenes.draw.motion import ease, progress_between
from scenes.puzzles.hourglass import GlassState
from scenes.puzzles.workbench import Surroundings
from scenes.sound import Ambience, Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.theme import TypeSize
from scenes.ui import Button, FormFactor, LiveText, Node, Painted, Style, menu_button

WARNING_MS = 10_000
POUR_SECONDS = 1.6
_CLOSING_SECONDS = 2.2


class AttackScene(PuzzleScene):
    mode = "attack"
    icon = "sand"
    help_topic = "arcade.attack"
    offers_hints = False
    restart_route = routes.TimeAttack()

    def __init__(self, context: Context, seed: int, to_beat: int, venue: Venue = HOME) -> None:
        super().__init__(context, venue)
        self.run = self._before = Run()  # `_before` is the run just before its latest solve
        self._rng = Random(seed)
        self._to_beat = to_beat
        self._running_seconds = 0.0
        self._is_replacement = False  # whether the puzzle at hand stands in for a paused one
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

    def pause(self) -> None:
        if self.run.over:
            self.go(routes.TimeAttackOver(self.run))
        else:
            super().pause()

    def update(self, seconds: float) -> None:
        session = self.session
        speed = 1 if self.settings.reduced_motion else self.settings.speed
        if session.solved and session.phase_seconds * speed >= POUR_SECONDS:
            self._serve()
        elif self.run.over and session.phase_seconds >= _CLOSING_SECONDS:
            self.go(routes.TimeAttackOver(self.run))
        elif session.solving and session.paused and self.venue.is_ranked:
            self._replace_puzzle()
        else:
            super().update(seconds)

    def spend(self, ms: float) -> None:
        if not self._running_seconds:
            sound.play(Cue.HOURGLASS)
        self._running_seconds += ms / 1000
        self.run = self.run.after(ms)
        if self.run.over:
            self.session.finish()
            sound.play(Cue.FAIL)

    def solved(self) -> None:
        self._before, self.run = self.run, self.run.solve()
        self.record_time(self.run.turns[-1].ms)
        sound.play(Cue.POUR_BACK)

    def ambience(self) -> Ambience | None:
        if not self.solving:
            return None
        return Ambience.LAST_SECONDS if self._urgent else Ambience.SAND

    def watched(self) -> object:
        return super().watched(), self._urgent, self._shown_run.multiplier

    def question(self) -> object:
        """Leave the change of puzzle out, since the next one's clock runs at once."""
        return len(self.run.turns), self.run.over

    def prompt(self) -> Phrase:
        if self._is_replacement and self.session.phase is PuzzlePhase.COUNTDOWN:
            return phrase("arcade.attack.replaced")
        return super().prompt()

    def verdict(self) -> Phrase:
        if self.run.over:
            return phrase("arcade.attack.over", count=self.run.solved)
        seconds = math.ceil(self.run.turns[-1].bonus_ms / 1000)
        return phrase("arcade.attack.poured", count=seconds)

    def surroundings(self, form: FormFactor) -> Surroundings:
        label = say("arcade.attack.skip", seconds=SKIP_MS // 1000)
        skip = Button("skip", label, self._skip, style=Style.DANGER, aside=True, grow=1)
        time_up = attack_panels.time_up(self.animated_seconds) if self.run.over else None
        return replace(
            super().surroundings(form),
            card=self._card(),
            side=self._side(form),
            corner=(menu_button(self.pause), skip if self.solving else None),
            actions=[attack_panels.streak(form, self._shown_run.multiplier)],
            over_board=Painted(self._paint_reward) if self.session.solved else time_up,
        )

    def _card(self) -> Node:
        number = len(self.run.turns) + (not self.session.solved)
        worth = LiveText(self._worth, TypeSize.HEADING, theme.ENERGY, grow=1)
        note = say("arcade.attack.worth") if self.solving else ""
        return panels.plaque(say("arcade.attack.puzzle", number=number), worth, note)

    def _side(self, form: FormFactor) -> Node:
        sand = panels.seconds_left(lambda: self._counted(lambda run: run.sand_ms), self._urgent)
        score = attack_panels.score(
            lambda: round(self._counted(lambda run: run.score)),
            self._to_beat,
            self._shown_run.score,
        )
        return panels.beside_glass(form, self._glass, sand, score, tip=say("arcade.tip.glass"))

    @property
    def _poured(self) -> float:
        """How far the panels have caught up with the latest solve."""
        progress = progress_between(self.animated_seconds() / POUR_SECONDS, 0.35, 0.9)
        return ease(progress) if self.session.solved else 1

    @property
    def _shown_run(self) -> Run:
        return self.run if self._poured else self._before

    @property
    def _urgent(self) -> bool:
        return self.run.sand_ms <= WARNING_MS and not self.session.solved

    def _counted(self, figure: Callable[[Run], float]) -> float:
        """Return a figure of the run, on its way from before the latest solve to after it."""
        before = figure(self._before)
        return before + (figure(self.run) - before) * self._poured

    def _worth(self) -> str:
        run = self._before if self.session.solved else self.run
        return "–" if run.over else say("arcade.attack.gain", points=run.worth)

    def _glass(self) -> GlassState:
        running = self._running_seconds
        left = min(1, self._counted(lambda run: run.sand_ms) / START_MS) if running else None
        now = self.now if self.solving else running
        return GlassState(left, now, running, self._urgent)

    def _paint_reward(self, canvas: Canvas, rect: FRect) -> None:
        glass, score = (self.tree.rect_of(name) or rect for name in ("glass", "score"))
        progress = self.animated_seconds() / POUR_SECONDS
        attack_panels.draw_reward(canvas, rect, glass, score, self.run.turns[-1], progress)

    def _new_puzzle(self) -> Puzzle:
        run, avoid = self.run, self.history.recently_shown()
        last = next((each for each in reversed(run.puzzles) if each.kind == run.kind), None)
        return make_puzzles(run.kind, 1, self._rng, run.grade, avoid, after=last)[0]

    def _serve(self) -> None:
        self.run, self._is_replacement = self.run.serve(self._new_puzzle()), False
        self.set_out(self.run.puzzles[-1])

    def _replace_puzzle(self) -> None:
        self.run, self._is_replacement = self.run.exchange(self._new_puzzle()), True
        self.set_out(self.run.puzzles[-1], ms=self.run.puzzle_ms)

    def _skip(self) -> None:
        if self.run.sand_ms <= SKIP_MS:
            self.refuse(say("arcade.attack.no_skip"))
            return
        self.run = self.run.skip()
        sound.play(Cue.FAIL)
        self._serve()
