"""One level of a pack or of the daily set, played for stars."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from pygame import FRect, Vector2

from game.arcade.stars import (
    MOST_STARS,
    Level,
    best_time,
    help_key,
    limit_ms,
    next_showing,
    stars_for,
    stars_of,
)
from game.base.text import Phrase, phrase, say
from game.storage.history import Attempt
from scenes import sound
from scenes.arcade import attack_panels, ornaments, panels
from scenes.arcade.puzzle_scene import PuzzlePhase, PuzzleScene
from scenes.draw.canvas import Canvas
from scenes.draw.lettering import METAL, TEXT, row, words
from scenes.draw.motion import progress_between
from scenes.kit.controls import Button, Control, Style, side_by_side, stacked
from scenes.kit.panels import panel
from scenes.kit.skin import BRASS, ENERGY
from scenes.puzzles.layout import Layout
from scenes.sound import Ambience, Cue
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm
from scenes.stack.routes import Route

_STAR_SECONDS = 0.35
_STAR_SIZE = 88


class LevelInSet(NamedTuple):
    """A level and its place in a pack or a daily set. Its names follow the language."""

    level: Level
    title: Callable[[], str]
    name: Callable[[], str]
    number: int
    total: int
    leave: Callable[[], None]
    go_on: Callable[[], None]
    sets_bests: bool = True


@dataclass(frozen=True)
class OpenLevel(Route):
    in_set: LevelInSet
    day: date | None = None  # of a daily set that still counts


class LevelScene(PuzzleScene):
    mode = "level"

    def __init__(self, context: Context, in_set: LevelInSet) -> None:
        super().__init__(context)
        self.level = in_set.level
        self.in_set = in_set
        self._new_best = self._helped_today = False
        self.start()

    def start(self) -> None:
        self._attempts, self.ms = self.history.attempts(), 0.0
        self._helped_today = help_key(self.level, date.today()) in self._attempts
        self.set_out(next_showing(self._attempts, self.level))

    def note_shown(self) -> None:
        super().note_shown()
        self.is_new &= self.in_set.sets_bests and self.level.key not in self._attempts
        self.record_attempt(0)

    def record_attempt(self, stars: int) -> None:
        self.history.record_attempt(self.level.key, Attempt(stars, round(self.ms), self.assisted))

    @property
    def stars(self) -> int:
        """The stars earned, or else those still within reach."""
        return stars_for(self.level.puzzle, round(self.ms), self.hinted, self._helped_today)

    def hint(self) -> None:
        """Give a hint, after saying what it costs if there are stars to lose."""
        has_all = stars_of(self._attempts, self.level.key) == MOST_STARS
        if self.hinted or has_all or self._helped_today:
            self._take_hint()
        else:
            self.push(Confirm(self.context, BRASS, f"{self.mode}_hint", self._take_hint), False)

    def _take_hint(self) -> None:
        had_hint = self.hinted
        super().hint()
        if self.hinted and not had_hint:
            self.history.record_attempt(help_key(self.level, date.today()), Attempt(0, 0, True))
            self.note_hint()

    def note_hint(self) -> None:
        """Handle the first hint of a try."""

    @property
    def at_stake(self) -> bool:
        return self.half_built

    def leave(self) -> None:
        self.in_set.leave()

    def spend(self, ms: float) -> None:
        stars, self.ms = self.stars, self.ms + ms
        if self.stars < stars:
            sound.play(Cue.HOURGLASS)

    def solved(self) -> None:
        self.record_attempt(self.stars)
        self._attempts = self.history.attempts()
        self._new_best = self.record_time(round(self.ms))

    def update(self, seconds: float) -> None:
        shown = self._stars_shown
        super().update(seconds)
        if self._stars_shown > shown:
            sound.play(Cue.STAR)

    def ambience(self) -> Ambience | None:
        return Ambience.SAND if self.phase is PuzzlePhase.SOLVING and self.stars > 1 else None

    def verdict(self) -> Phrase:
        if self.stars == MOST_STARS:
            return phrase("arcade.level.perfect")
        if self.hinted:
            return phrase("arcade.level.hinted")
        if self._helped_today and self.stars == MOST_STARS - 1:
            return phrase("arcade.level.helped")
        seconds = limit_ms(self.level.puzzle, self.stars + 1) // 1000
        return phrase(f"arcade.{self.mode}.slower", count=seconds)

    def own_controls(self, layout: Layout) -> Iterator[Control]:
        if self.phase is PuzzlePhase.SOLVING:
            yield self.hint_button(layout.beside_menu)
        elif self.phase is PuzzlePhase.SOLVED:
            yield self.code_button(layout.beside_menu)
            yield from self.ways_on(layout.tools)

    def ways_on(self, bar: FRect) -> Iterator[Button]:
        back, again, onward = side_by_side(bar, 3)
        yield Button("levels", back, self.leave, say("arcade.level.all"), "back")
        yield Button("again", again, self.start, say("arcade.level.again"), "reset")
        label = say("button.continue")
        yield Button("next", onward, self.in_set.go_on, label, "next", Style.PRIMARY)

    def draw_panels(self, canvas: Canvas, layout: Layout) -> None:
        super().draw_panels(canvas, layout)
        in_set, key = self.in_set, self.level.key
        place = say("arcade.level.place", number=in_set.number, total=in_set.total)
        name = words(in_set.name() or place, 40, METAL, fit=320)
        note = say(f"arcade.level.{'no_time' if stars_of(self._attempts, key) else 'unsolved'}")
        if (best := best_time(self._attempts, key)) is not None:
            note = say("arcade.level.best", seconds=best / 1000)
        panels.draw_plaque(canvas, layout.stake, in_set.title(), name, note)
        self._draw_glass(canvas, layout)
        clock = attack_panels.clock_rect(layout)
        face = words(ornaments.stopwatch(self.ms), round(clock.height * 0.68), "#fff3d0", fit=300)
        panels.draw_clock(canvas, clock, face)
        line_up = side_by_side if layout.is_tall else stacked
        goals = line_up(attack_panels.under_clock(layout, 360), MOST_STARS, 8)
        for index, rect in enumerate(goals):
            self._draw_goal(canvas, rect, MOST_STARS - index)

    def draw_above(self, canvas: Canvas) -> None:
        super().draw_above(canvas)
        if self.phase is not PuzzlePhase.SOLVED:
            return
        tray, honour = Layout(self.screen).tray, say("arcade.new_best_time") * self._new_best
        line = say("arcade.with_hint") if self.hinted else ornaments.in_seconds(self.ms)
        sockets = ornaments.star_row(0, _STAR_SIZE)
        panels.draw_triumph(canvas, tray, sockets, line, honour, self.animated_seconds)
        for index in range(self.stars):
            at = panels.emblem_point(tray) + Vector2((index - 1) * _STAR_SIZE * 1.1, 0)
            progress = progress_between(self.animated_seconds / _STAR_SECONDS, index + 1, index + 2)
            ornaments.draw_popping(
                canvas, ornaments.glowing(ornaments.star(_STAR_SIZE)), at, progress
            )

    @property
    def _stars_shown(self) -> int:
        solved = self.phase is PuzzlePhase.SOLVED
        return int(min(self.stars, self.animated_seconds / _STAR_SECONDS)) if solved else 0

    def _draw_glass(self, canvas: Canvas, layout: Layout) -> None:
        """Draw the hourglass, which holds one star's time and is flipped when that is lost."""
        left, since_flip, puzzle = None, 0.0, self.level.puzzle
        if self.stars > 1 and self.ms:
            start = (
                0
                if self.stars == MOST_STARS - self._helped_today
                else limit_ms(puzzle, self.stars + 1)
            )
            left = 1 - progress_between(self.ms, start, limit_ms(puzzle, self.stars))
            since_flip = (self.ms - start) / 1000 + self.phase_seconds * (
                self.phase is PuzzlePhase.SOLVED
            )
        attack_panels.draw_glass(canvas, layout, left, since_flip, False, self.ms / 1000)

    def _draw_goal(self, canvas: Canvas, rect: FRect, stars: int) -> None:
        canvas.draw(panel(BRASS, rect.size, ENERGY if stars == self.stars else ""), rect.center)
        lost, goal = stars > self.stars, say("arcade.level.any")
        if stars > 1:
            goal = say("arcade.level.within", seconds=limit_ms(self.level.puzzle, stars) // 1000)
        if stars == MOST_STARS and self._helped_today:
            goal = say("arcade.level.tomorrow")
        row_of_stars = row(*[ornaments.star(42, not lost)] * stars, gap=4)
        canvas.draw(row_of_stars, (rect.centerx, rect.y + 38))
        label = words(goal, 26, "#6f8a96" if lost else TEXT, fit=rect.width - 16)
        canvas.draw(label, (rect.centerx, rect.y + 84))
