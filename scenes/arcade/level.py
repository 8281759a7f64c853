"""One level of a pack or of a daily set, played for stars."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from game.arcade.daily import as_late, daily_set, is_late
from game.arcade.stars import (
    MOST_STARS,
    PuzzleLevel,
    best_time,
    help_key,
    level_of,
    limit_ms,
    next_showing,
    stars_for,
    stars_of,
)
from game.base.text import Phrase, phrase, say
from game.puzzles.session import SAVED_AHEAD_MS
from game.storage.history import Attempt
from scenes import sound, theme
from scenes.arcade import ornaments, panels
from scenes.arcade.puzzle_scene import STAR_SECONDS, PuzzleScene
from scenes.draw.lettering import row
from scenes.draw.motion import progress_between
from scenes.kit.stars import star
from scenes.puzzles.clock import clock_panel, stopwatch
from scenes.puzzles.hourglass import GlassState
from scenes.puzzles.workbench import Surroundings
from scenes.sound import Ambience, Cue
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.routes import Route
from scenes.theme import BenchSize, Gap, IconSize, TypeSize
from scenes.ui import (
    Align,
    Button,
    Child,
    Column,
    FormFactor,
    Grid,
    Image,
    Layers,
    Node,
    Panel,
    Row,
    Style,
    Text,
    main_button,
    menu_button,
)


class LevelInSet(NamedTuple):
    """A level and its place in a pack or a daily set. Its names follow the language."""

    level: PuzzleLevel
    title: Callable[[], str]
    name: Callable[[], str]
    back: Route
    onward: Route
    sets_bests: bool = True


def pack_level(context: Context, route: routes.PackLevel) -> "LevelScene":
    pack, index, back = route.pack, route.index, route.back
    entry, total = pack.entries[index], len(pack.entries)

    def name() -> str:
        return entry.name or say("arcade.level.place", number=index + 1, total=total)

    onward = routes.PackLevel(pack, index + 1, back) if index + 1 < total else back
    return LevelScene(context, LevelInSet(level_of(entry), lambda: pack.title, name, back, onward))


def daily_level(context: Context, day: date, index: int) -> "LevelScene":
    late, back = is_late(day, datetime.today()), routes.Daily(day)
    names = partial(say, "arcade.daily.name"), partial(ornaments.in_words, day)
    in_set = LevelInSet(daily_set(day, late)[index], *names, back, back, sets_bests=not late)
    return LevelScene(context, in_set) if late else DailyLevelScene(context, in_set, day)


class LevelScene(PuzzleScene):
    mode = "level"
    icon = "ladder"
    help_topic = "arcade.ladder"

    def __init__(self, context: Context, in_set: LevelInSet) -> None:
        super().__init__(context)
        self.level, self.in_set = in_set.level, in_set
        self._helped_today = False  # on an earlier try
        self.start()

    def start(self) -> None:
        self._attempts = self.history.attempts()
        self._helped_today = help_key(self.level, date.today()) in self._attempts
        self.set_out(next_showing(self._attempts, self.level))

    @property
    def stars(self) -> int:
        """The stars earned, or else those still within reach."""
        return self._stars_at(self.session.ms)

    @property
    def at_stake(self) -> bool:
        return self.half_built

    def leave(self) -> None:
        self.go(self.in_set.back)

    def note_shown(self) -> None:
        super().note_shown()
        self.is_new &= self.in_set.sets_bests and self.level.key not in self._attempts
        self.record_attempt(0)

    def record_attempt(self, stars: int) -> None:
        attempt = Attempt(stars, round(self.session.ms), self.assisted)
        self.history.record_attempt(self.level.key, attempt)

    def hint_warning(self) -> str:
        has_all = stars_of(self._attempts, self.level.key) == MOST_STARS
        return "" if self.hinted or self._helped_today or has_all else "level_hint"

    def take_hint(self) -> None:
        if not self.hinted:
            self.history.record_attempt(help_key(self.level, date.today()), Attempt(0, 0, True))
        super().take_hint()

    def spend(self, ms: float) -> None:
        if self.stars < self._stars_at(self.session.ms - ms):
            sound.play(Cue.HOURGLASS)

    def solved(self) -> None:
        self.record_attempt(self.stars)
        self._attempts = self.history.attempts()
        self.record_time(round(self.session.ms))

    def update(self, seconds: float) -> None:
        shown = self._stars_shown
        super().update(seconds)
        if self._stars_shown > shown:
            sound.play(Cue.STAR)

    def ambience(self) -> Ambience | None:
        return Ambience.SAND if self.solving and self.stars > 1 else None

    def watched(self) -> object:
        return super().watched(), self.stars

    def verdict(self) -> Phrase:
        if self.stars == MOST_STARS:
            return phrase("arcade.level.perfect")
        if self.hinted:
            return phrase("arcade.level.hinted")
        if self.stars == self._stars_at(0):
            return phrase("arcade.level.helped")
        seconds = limit_ms(self.level.puzzle, self.stars + 1) // 1000
        return phrase(f"arcade.{self.mode}.slower", count=seconds)

    def surroundings(self, form: FormFactor) -> Surroundings:
        clock, is_done = clock_panel(lambda: stopwatch(self.session.ms)), self.session.done
        goals = map(self._goal, range(MOST_STARS, 0, -1))
        grid = Grid(*goals, columns=MOST_STARS if form.is_tall else 1, gap=Gap.TIGHT, grow=1)
        tool = self.code_button(self.in_set.back) if is_done else self.hint_button()
        return replace(
            super().surroundings(form),
            card=panels.plaque(self.in_set.title(), self.in_set.name(), self._standing()),
            side=panels.beside_glass(form, self._glass, clock, grid),
            corner=(menu_button(self.pause), tool),
            main=self.ways_on() if is_done else (),
        )

    def ways_on(self) -> Sequence[Child]:
        go_on = partial(self.go, self.in_set.onward)
        return (
            Button("levels", say("arcade.level.all"), self.leave, "back", grow=1),
            Button("again", say("arcade.level.again"), self.start, "reset", grow=1),
            Button("next", say("button.continue"), go_on, "next", style=Style.PRIMARY, grow=1),
        )

    def trophy(self) -> Node:
        def socket(number: int) -> Node:
            size = BenchSize.CLOCK_FIGURE
            won = panels.popping(
                ornaments.glowing(star(size)),
                lambda: self.animated_seconds() / STAR_SECONDS - number,
            )
            return Layers(Image(star(size, False)), won if number <= self.stars else None)

        return Row(*map(socket, range(1, MOST_STARS + 1)), gap=Gap.TIGHT, pack=Align.CENTRE)

    @property
    def _stars_shown(self) -> int:
        shown = min(self.stars, self.animated_seconds() / STAR_SECONDS)
        return int(shown) if self.session.solved else 0

    def _standing(self) -> str:
        key = self.level.key
        if (best := best_time(self._attempts, key)) is not None:
            return say("arcade.level.best", seconds=best / 1000)
        return say(f"arcade.level.{'no_time' if stars_of(self._attempts, key) else 'unsolved'}")

    def _stars_at(self, ms: float) -> int:
        return stars_for(self.level.puzzle, round(ms), self.hinted, self._helped_today)

    def _glass(self) -> GlassState:
        """Return the hourglass, which holds one star's time and is flipped when that is lost."""
        left, since_flip, puzzle, ms = None, 0.0, self.level.puzzle, self.session.ms
        if self.stars > 1 and ms:
            start = 0 if self.stars == self._stars_at(0) else limit_ms(puzzle, self.stars + 1)
            left = 1 - progress_between(ms, start, limit_ms(puzzle, self.stars))
            since_flip = (ms - start) / 1000 + self.session.phase_seconds * self.session.done
        return GlassState(left, ms / 1000, since_flip)

    def _goal(self, stars: int) -> Node:
        lost, goal = stars > self.stars, say("arcade.level.any")
        if stars == MOST_STARS and self._helped_today:
            goal = say("arcade.level.tomorrow")
        elif stars > 1:
            goal = say("arcade.level.within", seconds=limit_ms(self.level.puzzle, stars) // 1000)
        column = Column(
            Image(row(*[star(IconSize.USUAL, not lost)] * stars, gap=Gap.HAIR)),
            Text(goal, TypeSize.SMALL, theme.MUTED if lost else theme.TEXT, align=Align.CENTRE),
            gap=Gap.HAIR,
            pack=Align.CENTRE,
        )
        return Panel(column, accent=theme.ENERGY if stars == self.stars else "", padding=Gap.TIGHT)


class DailyLevelScene(LevelScene):
    """A daily puzzle has one try: leaving keeps the time used, and any hint, for the next visit."""

    mode = "daily"
    icon = "calendar"
    help_topic = "arcade.daily"

    def __init__(self, context: Context, in_set: LevelInSet, day: date) -> None:
        self._day = day
        super().__init__(context, in_set)

    def start(self) -> None:
        self._attempts = self.history.attempts()
        *_, self._stored = self._attempts.get(self.level.key, [Attempt(0, 0, False)])
        self.set_out(self.level.puzzle, ms=self._stored.ms, hinted=self._stored.assisted)

    def record_attempt(self, stars: int, ahead_ms: int = 0) -> None:
        """Store the attempt. It is marked as assisted only by a hint, which a return restores."""
        attempt = Attempt(stars, round(self.session.ms) + ahead_ms, self.hinted)
        if attempt != self._stored:
            self.history.replace_unsolved(self.level.key, attempt)
            self._stored = attempt

    def spend(self, ms: float) -> None:
        super().spend(ms)
        if self.session.ms >= self._stored.ms - SAVED_AHEAD_MS / 4:
            self.record_attempt(0, SAVED_AHEAD_MS)

    def hint_warning(self) -> str:
        return "daily_hint" if self.stars > 1 else ""

    def take_hint(self) -> None:
        super().take_hint()
        if self.solving:
            self.record_attempt(0)

    def solved(self) -> None:
        if is_late(self._day, datetime.today()):
            self.level = as_late(self.level, self._day)
        super().solved()

    def stop(self) -> None:
        super().stop()
        if self.solving:
            self.record_attempt(0)

    def ways_on(self) -> Sequence[Child]:
        return (main_button("next", say("button.continue"), self.leave, "next"),)
