"""The end of a time attack: the score, where it came from, and the best runs."""

import math
from collections.abc import Sequence
from functools import partial

from game.arcade.attack import PuzzleResult, Run
from game.base.text import say
from game.storage.history import AttackScore
from scenes import sound, theme
from scenes.arcade import ornaments
from scenes.arcade.best_runs import BEST_RUNS, best_runs
from scenes.arcade.menu import MenuPage
from scenes.arcade.ornaments import COUNTING_SECONDS, counted_up
from scenes.arcade.panels import fireworks, plaque, popping
from scenes.draw.effects import greyed, soft_oval
from scenes.kit.frames import chamber_badge
from scenes.sound import Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.theme import ArcadeSize, Gap, Height, IconSize, TypeSize, Width
from scenes.ui import (
    Align,
    Along,
    Button,
    Caption,
    Child,
    Column,
    Fitted,
    Flow,
    FormFactor,
    Image,
    Layers,
    LiveText,
    Node,
    Panel,
    Paragraph,
    Row,
    Text,
    main_button,
)

_POPPING_SECONDS = 0.4
_MOST_TURNS = 16  # that are shown; of more, only the latest solves
_GLOW_OPACITY = 0.55


class AttackResults(MenuPage):
    emblem = "sand"
    guard_seconds = 1.0
    help_topic = "arcade.attack"

    def __init__(self, context: Context, run: Run, earlier: Sequence[AttackScore]) -> None:
        """`earlier` are the best runs before this one."""
        super().__init__(context)
        self.run = run
        self._here = routes.TimeAttackResults(run, tuple(earlier))
        self._to_beat = earlier[0].score if earlier else 0
        self._place = sum(each.score >= run.score for each in earlier) if run.score else None
        self._runs = self.history.best_runs(BEST_RUNS)

    @property
    def new_best(self) -> bool:
        return self.run.score > self._to_beat

    def update(self, seconds: float) -> None:
        before, self.seconds = self.seconds, self.seconds + seconds * self.settings.speed
        if self.settings.reduced_motion:
            self.seconds = math.inf
        if before < COUNTING_SECONDS <= self.seconds:
            sound.play(Cue.WIN if self.new_best else Cue.POINT)

    def heading(self) -> str:
        return say("arcade.attack.name")

    def body(self, form: FormFactor) -> Node:
        run = self.run
        figures = {
            "solved": run.solved,
            "best_streak": run.best_streak,
            "top_grade": max((turn.grade for turn in run.turns if turn.points), default="–"),
        }
        plaques = (plaque(say(f"arcade.attack.{n}"), str(v), grow=1) for n, v in figures.items())
        strip = Row(*plaques, gap=Gap.WIDE, height=ArcadeSize.STRIP)
        this_run = Column(self._score(), strip, gap=Gap.WIDE, grow=1.5 if form.is_tall else 2)
        return Along(this_run, best_runs(self._runs, self._place, grow=1), gap=Gap.WIDE)

    def buttons(self) -> Sequence[Child]:
        missed = self.run.missed
        retry = partial(self.go, routes.Unrated(missed, self._here))
        label = say("arcade.unrated.missed", count=len(missed))
        again = partial(self.go, routes.TimeAttack())
        return (
            Button("missed", label, retry, "puzzles", least_width=Width.BUTTON) if missed else None,
            main_button("again", say("arcade.attack.again"), again, "reset"),
        )

    def _score(self) -> Node:
        score, colour = self.run.score, theme.GLOW if self.new_best else self.skin.panel[0]
        figure = Layers(
            Fitted(lambda size: soft_oval(size, colour, _GLOW_OPACITY)),
            LiveText(lambda: counted_up(score, self.seconds), ArcadeSize.FINAL_SCORE, theme.METAL),
            height=ArcadeSize.FINAL_SCORE,
        )
        turns = self.run.turns
        if len(turns) > _MOST_TURNS:
            turns = tuple(turn for turn in turns if turn.points)[-_MOST_TURNS:]
        column = Column(
            Caption(say("arcade.score"), align=Align.CENTRE),
            figure,
            Layers(self._remark(), height=Height.BUTTON),
            Flow(*map(self._turn, turns), gap=Gap.TIGHT, pack=Align.CENTRE),
            gap=Gap.TIGHT,
            pack=Align.CENTRE,
        )
        bursts = fireworks(lambda: self.seconds - COUNTING_SECONDS, 8, (0.8, 0.5))
        return Panel(column, bursts if self.new_best else None, ornate=True, grow=1)

    def _remark(self) -> Node:
        if self.new_best:
            ribbon = ornaments.ribbon(say("arcade.new_best"), TypeSize.FIGURE)
            return popping(ribbon, lambda: (self.seconds - COUNTING_SECONDS) / _POPPING_SECONDS)
        if not self.run.score:
            remark = say("arcade.attack.none")
        else:
            short = self._to_beat - self.run.score
            remark = say("arcade.attack.short" if short else "arcade.attack.equal", points=short)
        return Paragraph(remark, TypeSize.LARGE, self.skin.soft, align=Align.CENTRE)

    def _turn(self, turn: PuzzleResult) -> Node:
        badge, key = chamber_badge(turn.kind, IconSize.LARGE), "gain" if turn.points else "skipped"
        gain = say(f"arcade.attack.{key}", points=turn.points)
        colour = theme.TEXT if turn.points else self.skin.soft
        return Column(
            Image(badge if turn.points else greyed(badge)),
            Image(ornaments.grade_pips(turn.grade, IconSize.LARGE)),
            Text(gain, TypeSize.SMALL, colour, align=Align.CENTRE),
            gap=Gap.HAIR,
            width=IconSize.BADGE,
        )
