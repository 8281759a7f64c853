"""The program outside a kiosk: which scene each route means.

A scene is imported when it is first wanted, so that the title is up quickly.
"""

import logging
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from game.base.errors import SandglassError
from game.kiosk.hosting import Hosting, HostingPlan
from game.match.bot_worker import BotWorker
from game.match.match import AnyMatch
from game.phones.lobby import Lobby
from game.solo.ledger import ResultLedger
from game.storage.backup import prepare_restore
from game.storage.data_folder import DataFolder
from game.storage.opening import open_record
from scenes.app.app import App
from scenes.app.crash import CrashDialog
from scenes.app.log import LOG_FILE
from scenes.app.menu_routes import menu_for, overlay_for
from scenes.app.open_table import OpenTable
from scenes.app.solo_routes import SoloRoutes
from scenes.phones.hub import PhoneHub
from scenes.stack import routes
from scenes.stack.attempts import attempt
from scenes.stack.context import Context
from scenes.stack.dialogs import ErrorDialog
from scenes.stack.routes import Route
from scenes.stack.scene import Scene

if TYPE_CHECKING:
    from scenes.app.arcade_routes import ArcadeRoutes
    from scenes.app.game_routes import GameRoutes

log = logging.getLogger(__name__)


class DesktopApp(App):
    def __init__(
        self, surface: Surface, data: DataFolder, levels: Path, bots: BotWorker, lobby: Lobby
    ) -> None:
        super().__init__(surface, data.settings)
        self.data = data
        self.context = Context(
            data.settings, data.players, levels, bots, self.stack.window, self.go, lobby=lobby
        )
        self.lobby = lobby
        self.phones = PhoneHub(lobby, self.stack, lambda: self.match)
        self.solo = SoloRoutes(self.context, lambda: self._arcade.packs()[0])
        self.restarts = False  # once it has stopped, to open the data that was restored
        self._hosting: Hosting | None = None
        self._crash_dialog: Scene | None = None
        self._last_menu: Route = routes.Title()
        self.ledger = ResultLedger(data)
        self.ledger.on_achievement = self.solo.announcements.add
        self.table = OpenTable(self.context, self.stack, data, self.ledger, lobby)

    @cached_property
    def games(self) -> "GameRoutes":
        from scenes.app.game_routes import GameRoutes

        return GameRoutes(
            self.context, self.stack, self.data, self.ledger, self.table, self.solo.upgrade
        )

    @property
    def match(self) -> AnyMatch | None:
        """The game at the table."""
        return self.table.match

    def handle(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.go(routes.Quit())
            case pygame.DROPFILE if self.stack.top.takes_drops:
                self.stack.top.drop(Path(event.file))
                self.stack.rebuild()
            case pygame.DROPFILE:
                self.go(routes.OpenFile(Path(event.file)))
            case _:
                super().handle(event)

    def update(self, seconds: float) -> None:
        self.phones.listen(seconds)
        super().update(seconds)
        self.phones.update(seconds)
        if not self.match:  # or a banner would give the winner away, and cover the table
            self.solo.announcements.update(seconds)
        self.table.update()

    def is_away(self) -> bool:
        if self._hosting and not self._hosting.is_running():
            self._hosting.close()
            self._hosting = None
            self.stack.top.come_back()
            self.stack.rebuild()
        return self._hosting is not None

    def close(self) -> None:
        if self._hosting:
            self._hosting.close()
        super().close()
        self.lobby.close()
        self.ledger.retry()

    def draw(self) -> list[Rect]:
        banner = None if self.match else self.solo.announcements.draw
        return self.stack.draw(self.data.warning, banner)

    def follow(self, route: Route) -> None:
        context, stack = self.context, self.stack
        match route:
            case routes.Quit():
                self._interrupt(partial(self.table.leave, self._quit))
            case routes.Overlay():
                fade = isinstance(route, routes.EditSettings)  # the others may cover a secret
                attempt(
                    context,
                    lambda: stack.push(overlay_for(context, self.data, stack, route), fade),
                )
            case routes.LastMenu():
                self.follow(self._last_menu)
            case routes.LevelsChanged():
                self._arcade.forget_packs()
            case routes.HostEvent() | routes.Edit():
                self._interrupt(partial(self.table.leave, partial(self._switch, route)))
            case routes.StartHosting(plan):
                attempt(context, partial(self._host, plan))
            case routes.Restore(path):
                self._interrupt(partial(self.table.leave, partial(self._restore, path)))
            case routes.NewGame(config):
                self.table.leave(partial(self.games.deal, config))
            case routes.PlayStop(stop_id):
                self.table.leave(partial(self._play_stop, stop_id))
            case routes.PlayOn(match):
                self.games.play_on(match)
            case routes.Concede(then) if self.match:
                self.games.ask_to_concede(self.match, then)
            case routes.ResumeSave(path):
                self.games.resume(path)
            case routes.ReplaySave(path):
                self.games.show(open_record(path), replay=True)
            case routes.OpenFile(path):
                attempt(context, partial(self._open_file, path))
            # The results are still part of the game, so that a failed save can be tried again.
            case routes.GameOver() if self.match:
                self.ledger.retry()
                self.table.show_results(self.match)
            case routes.Results(match):
                self.table.show_results(match)
            case _:
                self.table.leave(partial(self._switch, route))

    def report_unreadable_settings(self) -> None:
        if fault := self.data.settings.fault:
            log.warning("%s", fault)
            self.stack.push(ErrorDialog(self.context, fault))

    def recover(self, error: Exception) -> None:
        """Say where the game and the log are: in a dialog, or if that fails too, in one line."""
        log.error("Unexpected error", exc_info=error)
        failed_again = self._crash_dialog in self.stack.scenes
        self.stack.clear()
        self.phones.screens.clear()
        saved, log_file = self.data.is_saved(), self.data.folder / LOG_FILE
        if failed_again:
            raise SandglassError("crash.again", saves=self.data.saves, log=log_file) from error
        self._crash_dialog = CrashDialog(self.context, saved, self.data.saves, log_file)
        self.stack.switch_to(self._crash_dialog)

    @cached_property
    def _arcade(self) -> "ArcadeRoutes":
        from scenes.app.arcade_routes import ArcadeRoutes

        return ArcadeRoutes(self.context)

    def _switch(self, route: Route) -> None:
        self.solo.take_stock()
        self.table.leave_for(self._scene_for(route))
        if isinstance(route, routes.Title | routes.Arcade):
            self._last_menu = type(route)()
        if not isinstance(route, routes.Replay):  # which can be played on from
            self.table.expect()

    def _play_stop(self, stop_id: str) -> None:
        match self.solo.journey.way_into(stop_id):
            case Route() as route:
                self._switch(route)
            case Scene() as scene:
                self.table.leave_for(scene)
            case match:
                self.games.begin(match)

    def _scene_for(self, route: Route) -> Scene:
        menu = menu_for(self.context, self.data, route)
        return menu or self.solo.scene_for(route) or self._arcade.scene_for(route)

    def _open_file(self, path: Path) -> None:
        from scenes.app import given_files

        if path.suffix.lower() in given_files.PACK_SUFFIXES:
            self.stack.push(given_files.pack_offer(self.context, path, self._show_added_pack))
        elif path.suffix.lower() == given_files.BACKUP_SUFFIX:
            self.stack.push(given_files.restore_question(self.context, path))
        else:
            self._interrupt(lambda: self.games.show_file(path, open_record(path)))

    def _show_added_pack(self, pack_id: str) -> None:
        self._arcade.packs(reload=True)
        self._interrupt(partial(self.go, routes.Packs(pack_id=pack_id)))

    def _host(self, plan: HostingPlan) -> None:
        self._hosting = Hosting(plan)

    def _restore(self, path: Path) -> None:
        prepare_restore(self.data.folder, path)
        self.running, self.restarts = False, True

    def _quit(self) -> None:
        self.running = False

    def _interrupt(self, go: Callable[[], None]) -> None:
        """Let each open scene ask before it is left from outside. Asking again answers it."""
        if not self.stack.top.asks_to_leave:
            for scene in self.stack.scenes:
                go = partial(scene.ask_before_leaving, go)
        go()
