"""The kiosk's program: its own table of routes, noticing that a visitor has gone, and errors."""

import logging
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Event, Surface

from game.base.text import languages
from game.kiosk.modes import Mode, Outcome, match_config_for, outcome_of
from game.kiosk.score import Score
from game.kiosk.store import KioskStore
from game.match.bot_worker import BotWorker
from game.match.match import AnyMatch, fresh_seed
from game.match.table_access import TableAccess
from game.storage.settings import Settings
from scenes import sound
from scenes.app.app import App
from scenes.app.screens import SCREENS
from scenes.arcade.puzzle_scene import PausePuzzle
from scenes.kiosk.attack import VisitorAttack
from scenes.kiosk.attract import AttractLoop
from scenes.kiosk.board import BoardScene
from scenes.kiosk.context import KioskContext, VisitorData
from scenes.kiosk.finish import FinishScene, NameScene
from scenes.kiosk.interruptions import StillThere, VisitorPause
from scenes.kiosk.menu import MenuScene
from scenes.kiosk.pin_pad import PinPad
from scenes.kiosk.routes import (
    AskForPin,
    Leaderboard,
    NextAttractScene,
    NextVisitor,
    Play,
    ShutDown,
    Staff,
)
from scenes.kiosk.staff import StaffPanel
from scenes.kit.language import choose_language
from scenes.learn.coach import Coach
from scenes.learn.help import rulebook_for
from scenes.stack.routes import GameOver, Route, Rules, TimeAttackOver, Title
from scenes.stack.scene import IdleLimit, Scene
from scenes.table.scene import PauseGame

log = logging.getLogger(__name__)

MOST_ERRORS_IN_A_ROW = 5
_CALM_SECONDS = 2  # without an error, after which the count starts again


class KioskApp(App):
    def __init__(
        self,
        surface: Surface,
        store: KioskStore,
        levels: Path,
        bots: BotWorker,
        expect_delay: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(surface, Settings())
        self.store = store
        self.attract_loop = AttractLoop(store, levels, bots)
        self.match: AnyMatch | None = None  # the visitor's board game
        self._mode = Mode.TIME_ATTACK  # the one last begun
        self._levels, self._bots, self._expect_delay = levels, bots, expect_delay
        self._languages = languages()
        self._errors = 0
        self._calm_seconds = 0.0
        self._await_visitor()
        for mode in store.config.modes:
            self.context.check_levels(mode)

    def follow(self, route: Route) -> None:
        context, stack = self.context, self.stack
        match route:
            case Title():
                self._show(MenuScene(context))
            case Play(mode):
                self._play(mode)
            case Rules(topic):
                stack.push(rulebook_for(context, stack.ground, topic), fade=False)
            case PauseGame() | PausePuzzle():
                stack.push(VisitorPause(context, stack.top.skin), fade=False)
            case GameOver(assisted) if self.match:
                self._finish(outcome_of(self._mode, self.match, assisted))
            case TimeAttackOver(run):
                self._finish(Outcome(Mode.TIME_ATTACK, (("solved", run.solved, run.score),), False))
            case Leaderboard(own):
                self._show(BoardScene(context, self.store.config.modes, own))
            case NextAttractScene():
                stack.switch_to(self.attract_loop.next_scene())
            case NextVisitor():
                context.visitor.close()
                self._bots.close()  # the bots' process starts afresh, so its memory cannot creep
                self.store.read_block_list()
                self._await_visitor()
            case AskForPin():
                self._show(PinPad(context))
            case Staff():
                self._show(StaffPanel(context))
            case ShutDown():
                self.running = False
            case _:
                log.warning("The kiosk has no route for %s", type(route).__name__)

    def recover(self, error: Exception) -> None:
        """Log the error and start afresh. After several in a row, leave it to the supervisor."""
        scenes = [type(scene).__name__ for scene in self.stack.scenes]
        log.error("Error in %s", ", ".join(scenes), exc_info=error)
        self._errors, self._calm_seconds = self._errors + 1, 0
        if self._errors > MOST_ERRORS_IN_A_ROW:
            raise error
        self.stack.clear()
        self.attract_loop.drop_games()
        self.go(NextVisitor())

    def close(self) -> None:
        try:
            super().close()
        finally:
            self.context.visitor.close()

    def handle(self, event: Event) -> None:
        # A kiosk has no other window to turn to, and a jump of the clock is reported this way too.
        if event.type != pygame.WINDOWFOCUSLOST and self.stack.handle(event):
            self._idle_seconds = 0.0

    def update(self, seconds: float) -> None:
        self._calm_seconds += seconds
        if self._calm_seconds > _CALM_SECONDS:
            self._errors = 0
        self.store.update(seconds)
        if self.stack.top is self.attract_loop.scene:
            self.attract_loop.play_opening()
        limit = self._idle_limit()
        super().update(seconds)
        # Time spent over a puzzle does not count against the next screen.
        self._idle_seconds = self._idle_seconds + seconds if limit is self._idle_limit() else 0
        self._check_idle(limit)
        self._coach.update(self.stack.top)

    def _await_visitor(self) -> None:
        """Replace all that is known of a visitor, and begin the attract loop."""
        visitor, window = VisitorData(self.store), self.stack.window
        self.context = KioskContext(
            settings=visitor.settings,
            players=visitor.players,
            levels=self._levels,
            bot_worker=self._bots,
            window=window,
            go=self.go,
            store=self.store,
            visitor=visitor,
            languages=self._languages,
            expect_delay=self._expect_delay,
        )
        self.stack.settings = visitor.settings
        window.input.navigation.in_use = False
        self.match, self._coach, self._idle_seconds = None, Coach(), 0.0
        choose_language(self.store.config.language)
        self.attract_loop.restart(self.context)
        self.go(NextAttractScene())

    def _idle_limit(self) -> IdleLimit:
        stated = (scene.idle_limit() for scene in reversed(self.stack.scenes))
        return next(filter(None, stated), IdleLimit.MENU)

    def _check_idle(self, limit: IdleLimit) -> None:
        times = self.store.config.idle
        seconds = {IdleLimit.GAME: times.game, IdleLimit.PUZZLE: times.puzzle}
        if limit is IdleLimit.NONE or self._idle_seconds < seconds.get(limit, times.menu):
            return
        self._idle_seconds = 0
        if limit is IdleLimit.STAFF:
            self.go(NextVisitor())  # a passer-by must not be able to answer for the staff
        else:
            self.stack.push(StillThere(self.context, self.stack.top.skin), fade=False)

    def _play(self, mode: Mode) -> None:
        store, self._mode = self.store, mode
        store.scores.count_play(store.clock())
        if mode is Mode.TIME_ATTACK:
            to_beat = sum(score.points for score in store.boards.best(mode, store.today, 1))
            self.stack.switch_to(VisitorAttack(self.context, fresh_seed(), to_beat))
            return
        self.match = match_config_for(mode, store.config.bots[mode]).deal(
            self._levels, fresh_seed()
        )
        table = SCREENS[self.match.game.name].table(self.context, TableAccess(self.match))
        table.help_is_unranked = True
        self.stack.switch_to(table)

    def _finish(self, outcome: Outcome) -> None:
        if outcome.assisted or not outcome.points:
            self._show(FinishScene(self.context, outcome))
            return
        score = Score.new(outcome.mode, outcome.points, self.store.clock())
        saved = self.store.scores.store([score])
        self._show(NameScene(self.context, outcome, score, saved))
        sound.play(sound.Cue.WIN)

    def _show(self, scene: Scene) -> None:
        self.match = None
        self.context.visitor.apply_volume()
        self.stack.switch_to(scene)
