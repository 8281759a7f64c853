"""The kiosk's program: its own table of routes, a visitor's coming and going, and errors."""

import logging
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, Rect, Surface

from game.base.text import languages, say, speaking
from game.kiosk.modes import PuzzleMode, is_ranked, ranked_modes
from game.kiosk.store import KioskStore
from game.kiosk.visit import Visit
from game.match.bot_worker import BotWorker
from game.storage.settings import Settings
from scenes import sound
from scenes.app.app import App
from scenes.arcade.pause import PausePuzzle
from scenes.kiosk.attract import AttractLoop
from scenes.kiosk.board import BoardScene
from scenes.kiosk.context import KioskContext, VisitorData
from scenes.kiosk.idle import IdleTimer
from scenes.kiosk.interruptions import StillThere, VisitorPause
from scenes.kiosk.lobby import LobbyScene
from scenes.kiosk.menu import MenuScene
from scenes.kiosk.packs import PackPicker
from scenes.kiosk.results.alone import ResultScene
from scenes.kiosk.routes import (
    AskForPin,
    EndRun,
    Gather,
    Leaderboard,
    NextAttractScene,
    NextVisitor,
    PauseVisit,
    Play,
    ShowResult,
    ShutDown,
    Staff,
    TurnScreen,
)
from scenes.kiosk.runs import ModeRun, begin_run
from scenes.kiosk.staff.panel import StaffPanel
from scenes.kiosk.staff.pin_pad import PinPad
from scenes.kit.language import preferred_language
from scenes.learn.coach import Coach
from scenes.learn.help import rulebook_for
from scenes.stack.dialogs import Confirm
from scenes.stack.routes import GameOver, Route, Rules, TimeAttackOver, Title
from scenes.stack.scene import IdleLimit, Scene
from scenes.table.session import PauseGame

log = logging.getLogger(__name__)

MOST_ERRORS_IN_A_ROW = 5
_CALM_SECONDS = 2  # without an error, after which the count starts again
_WARNING_SECONDS = 20  # before the staff panel closes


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
        self.run: ModeRun | None = None
        self._levels, self._bots, self._expect_delay = levels, bots, expect_delay
        self._languages = languages()
        self._interruption: Scene | None = None  # the overlay that stops the run's time
        self._errors = 0
        self._calm_seconds = 0.0
        self._await_visitor()
        for mode in store.config.modes:
            self.context.check_levels(mode)

    @property
    def warning(self) -> str:
        """The line that is shown over every screen, if any."""
        left = self._idle.seconds_left
        if self._idle_limit() is IdleLimit.STAFF and left <= _WARNING_SECONDS:
            return say("kiosk.staff.closing", seconds=math.ceil(left))
        return say("kiosk.last_round") if self.run and self.run.last_round else ""

    def follow(self, route: Route) -> None:
        context, stack = self.context, self.stack
        match route:
            case Title() | Play() | Gather() if context.visit.is_used_up:
                self.go(NextVisitor())
            case Title():
                self._show(MenuScene(context))
            case Gather(mode, newcomer):
                self._show(LobbyScene(context, mode, newcomer))
            case Play(PuzzleMode.DUEL, together=False):
                self.go(Gather(PuzzleMode.DUEL))
            case Play(PuzzleMode.PACKS, entries=()):
                self._show(PackPicker(context, context.packs()))
            case Play(mode) if self._would_not_count(mode):
                anyway = partial(self._play_unranked, route)
                stack.push(Confirm(context, stack.top.skin, "play_unranked", anyway))
            case Play():
                self._play(route)
            case Rules(topic):
                stack.push(rulebook_for(context, stack.ground, topic), fade=False)
            case PauseVisit() | PauseGame() | PausePuzzle():
                self._interrupt(VisitorPause(context, stack.top.skin, self._has_points))
            case EndRun() | GameOver() | TimeAttackOver():
                self._end_run()
            case ShowResult(result):
                self._show(ResultScene(context, result))
            case Leaderboard(own):
                modes = ranked_modes(self.store.config.modes) or ranked_modes()
                stack.push(BoardScene(context, modes, own))
            case TurnScreen(turns):
                stack.turn_to(stack.turns + turns)
            case NextAttractScene():
                self._take_in_commands()
                stack.switch_to(self.attract_loop.next_scene())
            case NextVisitor():
                self._finish_run()
                context.visitor.close()
                self._bots.close()  # the bots' process starts afresh, so its memory cannot creep
                self.store.settings.read_block_list()
                self._await_visitor()
            case AskForPin():
                self._show(PinPad(context))
            case Staff():
                self._take_in_commands()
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
        self.run = None  # its state may be what is broken
        self.attract_loop.drop_games()
        self.go(NextVisitor())

    def close(self) -> None:
        try:
            super().close()
        finally:
            self.context.visitor.close()

    def handle(self, event: Event) -> None:
        if event.type == pygame.DROPFILE and self._idle_limit() is IdleLimit.STAFF:
            self._idle.restart()
            with speaking(self.stack.language):
                self.stack.top.drop(Path(event.file))
            self.stack.rebuild()
        # A kiosk has no other window to turn to, and a jump of the clock is reported this way too.
        if event.type != pygame.WINDOWFOCUSLOST and self.stack.handle(event):
            self._idle.restart()

    def draw(self) -> list[Rect]:
        return self.stack.draw(self.warning)

    def update(self, seconds: float) -> None:
        self._calm_seconds += seconds
        if self._calm_seconds > _CALM_SECONDS:
            self._errors = 0
        self.store.update(seconds)
        if self.stack.top is self.attract_loop.scene:
            self.attract_loop.play_opening()
        limit = self._idle_limit()
        is_idle = self._idle.update(seconds, limit)
        self.context.visit.update(seconds)
        super().update(seconds)
        if self.run:
            self.run.announce(seconds)
        if self.run and self.stack.top is not self._interruption:
            self.run.update(seconds)
        if is_idle:
            self._notice_absence(limit)
        if self.run and self.run.table:
            self._coach.update(self.run.table)

    def _take_in_commands(self) -> None:
        """Read what commands have changed. It can hold up a frame, so nobody may be playing."""
        if self.store.is_outdated:
            self._expect_delay()
            self.store.read_again()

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
            visit=Visit(self.store.config.limit),
            languages=self._languages,
            expect_delay=self._expect_delay,
        )
        self.stack.settings = visitor.settings
        window.input.navigation.in_use = False
        window.seating.assign({})
        self.stack.turn_to(0)
        self._coach, self._idle = Coach(), IdleTimer(self.store.config.idle)
        self.stack.speak(preferred_language(self.store.config.language))
        self.attract_loop.restart(self.context)
        self.go(NextAttractScene())

    def _idle_limit(self) -> IdleLimit:
        stated = (scene.idle_limit() for scene in reversed(self.stack.scenes))
        return next(filter(None, stated), IdleLimit.MENU)

    def _notice_absence(self, limit: IdleLimit) -> None:
        if limit is IdleLimit.STAFF:
            self.go(NextVisitor())  # a passer-by must not be able to answer for the staff
            return
        codes = self.stack.top.claim_codes()
        if self.run is None:  # between runs nobody is thinking, so the visitor has probably gone
            self.context.visit.forget_names()
        self._interrupt(StillThere(self.context, self.stack.top.skin, codes))
        sound.play(sound.Cue.YOUR_TURN)

    def _interrupt(self, overlay: Scene) -> None:
        self._interruption = overlay
        self.stack.push(overlay, fade=False)

    @property
    def _has_points(self) -> bool:
        return self.run is not None and is_ranked(self.run.mode)

    def _would_not_count(self, mode: str) -> bool:
        """Whether a visitor has yet to be told that the ranking has ended."""
        is_over = is_ranked(mode) and not self.store.boards.is_open(self.store.clock())
        return is_over and not self.context.visit.knows_ranking_is_over

    def _play_unranked(self, play: Play) -> None:
        self.context.visit.knows_ranking_is_over = True
        self._play(play)

    def _play(self, play: Play) -> None:
        self.store.scores.count_play(self.store.clock())
        self.context.visit.count_run()
        if not play.together:
            self.context.window.seating.assign({})
        self.run = begin_run(self.context, play)
        self.stack.switch_to(self.run.scene)

    def _finish_run(self) -> Scene | None:
        """Store what the run has earned, however it ends, and return the scene that shows it."""
        run, self.run = self.run, None
        return run.finish() if run else None

    def _end_run(self) -> None:
        if ending := self._finish_run():
            self._show(ending)
            sound.play(sound.Cue.WIN)
        else:
            self.go(Title())

    def _show(self, scene: Scene) -> None:
        self._finish_run()
        self.context.visitor.apply_volume()
        self.stack.switch_to(scene)
