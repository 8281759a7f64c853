"""The end of a time attack: the score, where it came from, and the best runs."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.arcade.attack import PuzzleResult, Run
from game.base.text import say
from game.storage.history import Score
from scenes import sound
from scenes.arcade import ornaments, panels
from scenes.arcade.page import GAP, Page
from scenes.arcade.scores import BEST_RUNS, draw_best_runs
from scenes.draw.canvas import Canvas
from scenes.draw.effects import greyed, shadowed, soft_oval
from scenes.draw.lettering import METAL, TEXT, caption, words
from scenes.draw.motion import ease_out, progress_between, stepped
from scenes.kit.controls import Button, Control, Style, centred_row, side_by_side, split_bottom
from scenes.kit.frames import chamber_badge
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS
from scenes.sound import Cue
from scenes.stack import routes
from scenes.stack.context import Context

_COUNTING_SECONDS = 1.2
_TURN_PITCH = 90  # the least room for one puzzle of the run


class AttackResults(Page):
    emblem = "sand"
    guard_seconds = 1.0
    help_topic = "arcade.attack"

    def __init__(self, context: Context, run: Run, earlier: Sequence[Score]) -> None:
        """`earlier` are the best runs before this one."""
        super().__init__(context)
        self.run = run
        self._here = routes.TimeAttackResults(run, tuple(earlier))
        self._to_beat = earlier[0].score if earlier else 0
        self._place = sum(each.score >= run.score for each in earlier) if run.score else None
        self._runs = self.history.best_runs(BEST_RUNS)
        self._seconds = 0.0

    @property
    def new_best(self) -> bool:
        return self.run.score > self._to_beat

    def heading(self) -> str:
        return say("arcade.attack.name")

    def update(self, seconds: float) -> None:
        before, self._seconds = self._seconds, self._seconds + seconds * self.settings.speed
        if self.settings.reduced_motion:
            self._seconds = float("inf")
        if before < _COUNTING_SECONDS <= self._seconds:
            sound.play(Cue.WIN if self.new_best else Cue.POINT)

    def own_controls(self) -> Iterator[Control]:
        width = 362 if self.is_tall else 540
        rect = self.footer.move_to(w=width, right=self.footer.right)
        again = partial(self.go, routes.TimeAttack())
        yield Button("again", rect, again, say("arcade.attack.again"), "reset", Style.PRIMARY)
        if missed := self.run.missed:
            retry = partial(self.go, routes.Unrated(missed, self._here))
            label = say("arcade.unrated.missed", count=len(missed))
            yield Button("missed", rect.move(-width - GAP, 0), retry, label, "puzzles")

    def draw_body(self, canvas: Canvas) -> None:
        run, (score, strip, best_runs) = self.run, self._areas
        draw_best_runs(canvas, best_runs, self._runs, self._place)
        self._draw_score(canvas, score)
        figures = {
            "solved": run.solved,
            "best_streak": run.best_streak,
            "top_grade": max((turn.grade for turn in run.turns if turn.points), default="–"),
        }
        for (name, value), rect in zip(figures.items(), side_by_side(strip, 3, GAP), strict=True):
            panels.draw_plaque(canvas, rect, say(f"arcade.attack.{name}"), words(str(value), 68))

    def draw_above(self, canvas: Canvas) -> None:
        if self.new_best:
            sky = self._areas[0].inflate(-200, -300)
            ornaments.draw_fireworks(canvas, sky, self._seconds - _COUNTING_SECONDS, 8)

    @property
    def _areas(self) -> tuple[FRect, FRect, FRect]:
        """The places of the score, of the run's figures and of the best runs."""
        this_run, best_runs = self.split_body(1156)
        figures, score = split_bottom(this_run, 152, GAP)
        return score, figures, best_runs

    def _draw_score(self, canvas: Canvas, area: FRect) -> None:
        x, counted = (
            area.centerx,
            stepped(ease_out(progress_between(self._seconds, 0, _COUNTING_SECONDS)), 1 / 16),
        )
        canvas.draw(panel(BRASS, area.size, ornate=True), area.center)
        canvas.draw(
            soft_oval((1000, 380), "#ffb640" if self.new_best else "#1b94a4", 0.55),
            (x, area.y + 200),
        )
        canvas.draw(caption(say("arcade.score"), fit=600), (x, area.y + 44))
        points = say("arcade.points", points=round(self.run.score * counted))
        figure = words(points, 200, METAL, fit=900)
        canvas.draw(figure if counted < 1 else shadowed(figure, 6), (x, area.y + 180))
        remark = say(
            "arcade.attack.best" if self._to_beat else "arcade.attack.none", points=self._to_beat
        )
        sprite = words(remark, 34, BRASS.soft, fit=area.width - 80)
        if self.new_best:
            sprite = ornaments.ribbon(say("arcade.new_best"), 44)
        shown = progress_between(self._seconds, _COUNTING_SECONDS, _COUNTING_SECONDS + 0.4)
        ornaments.draw_popping(canvas, sprite, (x, area.y + 334), shown)
        turns, most = self.run.turns, int((area.width - 56) // _TURN_PITCH)
        if len(turns) > most:
            turns = tuple(turn for turn in turns if turn.points)[-most:]
        rects = centred_row(
            FRect(area.x + 28, area.y + 420, area.width - 56, 170), len(turns), 92, 28
        )
        for turn, rect in zip(turns[: round(len(turns) * counted)], rects, strict=False):
            _draw_turn(canvas, rect, turn)


def _draw_turn(canvas: Canvas, rect: FRect, turn: PuzzleResult) -> None:
    badge, x = chamber_badge(turn.kind, 84), rect.centerx
    canvas.draw(badge if turn.points else greyed(badge), (x, rect.y + 44))
    canvas.draw(ornaments.grade_pips(turn.grade, 72), (x, rect.y + 100))
    gain = say("arcade.attack.gain" if turn.points else "arcade.attack.skipped", points=turn.points)
    canvas.draw(words(gain, 26, TEXT if turn.points else BRASS.soft, fit=88), (x, rect.y + 130))
