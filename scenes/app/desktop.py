"""The program outside a kiosk: which scene each route means, and the saving of games.

A scene is imported when it is first wanted, so that the title is up quickly.
"""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, Rect, Surface

from game.base.errors import SandglassError
from game.core.devices import DeviceKind, DeviceName
from game.kiosk.hosting import Hosting, HostingPlan
from game.levels.folder import edited_files
from game.match.bot_worker import BotWorker
from game.match.match import AnyMatch, MatchConfig, fresh_seed
from game.match.registry import GAMES
from game.match.table_access import TableAccess
from game.phones.lobby import Lobby
from game.solo.ledger import ResultLedger
from game.solo.results import why_not_rated
from game.storage.autosave import SaveLock
from game.storage.backup import prepare_restore
from game.storage.data_folder import DataFolder
from game.storage.opening import OpenedRecord, later_save, open_record
from game.storage.personalising import for_todays_players, personalised
from game.storage.players import Profile
from scenes.app.app import App
from scenes.app.arcade_routes import ArcadeRoutes
from scenes.app.crash import CrashDialog
from scenes.app.log import LOG_FILE
from scenes.app.menu_routes import menu_for, overlay_for
from scenes.app.solo_routes import SoloRoutes
from scenes.kit.skin import LAPIS
from scenes.phones.dialog import PhonesDialog
from scenes.phones.hub import PhoneHub
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm, ConfirmLeaving, ErrorDialog, LeaveUnsaved, RecoverDialog
from scenes.stack.routes import Route
from scenes.stack.scene import Scene
from scenes.table.game_screens import screens_of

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
        self.leaves_seats_to_phones = False  # by `--phones`, for the next game
        self._remembered: dict[int, DeviceName] = {}
        self.match: AnyMatch | None = None  # the one at the table
        self.given_devices: dict[int, DeviceName] = {}  # by `--devices`, for the next game
        self._arcade = ArcadeRoutes(self.context)
        self.solo = SoloRoutes(self.context, lambda: self._arcade.packs()[0])
        self.restarts = False  # once it has stopped, to open the data that was restored
        self._hosting: Hosting | None = None
        self.ledger = ResultLedger(data)
        self.ledger.on_achievement = self.solo.announcements.add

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
        if self._remembered != self.stack.window.seating.names:
            self._remember_devices()  # at once, for a restart after a crash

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
                self._interrupt(partial(self._leave, self._quit))
            case routes.Overlay():
                fade = isinstance(route, routes.EditSettings)  # the others may cover a secret
                self._attempt(
                    lambda: stack.push(overlay_for(context, self.data, stack, route), fade)
                )
            case routes.LevelsChanged():
                self._arcade.forget_packs()
            case routes.HostEvent() | routes.Edit():
                self._interrupt(partial(self._leave, partial(self._switch, route)))
            case routes.StartHosting(plan):
                self._attempt(partial(self._host, plan))
            case routes.Restore(path):
                self._interrupt(partial(self._leave, partial(self._restore, path)))
            case routes.NewGame(config):
                self._leave(partial(self._deal, config))
            case routes.PlayStop(stop_id):
                self._leave(partial(self._play_stop, stop_id))
            case routes.PlayOn(match) if self.ledger.has_gain_at_stake(match):
                play_on = partial(self._play_on, match)
                stack.push(Confirm(context, stack.top.skin, "rated_play_on", play_on))
            case routes.PlayOn(match):
                self._play_on(match)
            case routes.Concede(then) if self.match:
                self._ask_to_concede(self.match, then)
            case routes.ResumeSave(path):
                self._resume(path)
            case routes.ReplaySave(path):
                self.show(open_record(path), replay=True)
            case routes.OpenFile(path):
                self._attempt(partial(self._open_file, path))
            # The results are still part of the game, so that a failed save can be tried again.
            case routes.GameOver() if self.match:
                self.ledger.retry()
                self._show_results(self.match)
            case routes.Results(match):
                self._show_results(match)
            case _:
                self._leave(partial(self._switch, route))

    def sit_down(self, match: AnyMatch, lock: SaveLock | None = None) -> None:
        """Show a match's table, and save it from now on: in the claimed file, or a new one."""
        from scenes.solo.counted_game import CountedGame

        if self.given_devices:
            self.stack.window.seating.assign_names(self.given_devices)
            self.given_devices = {}
        self.ledger.follow(match)
        table = screens_of(match.game.name).table(self.context, TableAccess(match), CountedGame())
        self.stack.switch_to(table)
        self.match = match
        self._remember_devices()
        self.data.start_autosave(match, lock)
        session = table.session
        if (
            seats := session.humans
            if self.leaves_seats_to_phones
            else self._seats_of_silent_phones()
        ):
            self.stack.push(PhonesDialog(self.context, table.skin, session, seats), fade=False)
        self.leaves_seats_to_phones = False

    def show_file(self, path: Path, opened: OpenedRecord) -> None:
        """Go on with a record from anywhere, or replay it. Offer a later save of it first."""
        if opened.match and path.resolve().parent != self.data.saves.resolve():
            self.ledger.disown(opened.match)
        self.data.writer.wait()
        if opened.match and (later := later_save(opened.match.record, self.data.saves)):
            from scenes.app.later_save import LaterSaveDialog

            self.stack.push(LaterSaveDialog(self.context, later, partial(self.show, opened)))
        else:
            self.show(opened)

    def show(self, opened: OpenedRecord, replay: bool = False) -> None:
        """Go on with an opened record or replay it, after a question if it is damaged."""
        match = opened.match
        if match is None:
            assert opened.fault
            self.stack.push(ErrorDialog(self.context, opened.fault))
            return
        go = partial(self.go, (routes.Replay if replay or match.over else routes.PlayOn)(match))
        if opened.fault:
            self.stack.push(RecoverDialog(self.context, opened.fault, match.length, go))
        else:
            go()

    def greet(self) -> None:
        """Ask who is playing, at the first launch or if the list of players has been lost."""
        context, players = self.context, self.context.players

        def choose(player: Profile) -> None:
            players.choose(player)
            self.go(routes.Title())

        if players.current_is_a_guess:
            from scenes.table.people import PersonDialog

            self.stack.push(PersonDialog(context, LAPIS, choose))
        elif not players.current.name and not context.settings.has_seen("welcome"):
            from scenes.learn.invitations import offer_tutorial
            from scenes.solo.welcome import WelcomeDialog

            context.settings.mark_seen("welcome")
            first_lesson = partial(offer_tutorial, context, next(iter(GAMES)))
            self.stack.push(WelcomeDialog(context, first_lesson))

    def report_unreadable_settings(self) -> None:
        if fault := self.data.settings.fault:
            log.warning("%s", fault)
            self.stack.push(ErrorDialog(self.context, fault))

    def recover(self, error: Exception) -> None:
        """Say where the game and the log are: in a dialog, or if that fails too, in one line."""
        log.error("Unexpected error", exc_info=error)
        failed_again = any(isinstance(scene, CrashDialog) for scene in self.stack.scenes)
        self.stack.clear()
        self.phones.screens.clear()
        saved, log_file = self.data.is_saved(), self.data.folder / LOG_FILE
        if failed_again:
            raise SandglassError("crash.again", saves=self.data.saves, log=log_file) from error
        self.stack.switch_to(CrashDialog(self.context, saved, self.data.saves, log_file))

    def _switch(self, route: Route) -> None:
        self.solo.take_stock()
        self._leave_table_for(self._scene_for(route))
        if not isinstance(route, routes.Replay):  # which can be played on from
            self.given_devices, self.leaves_seats_to_phones = {}, False

    def _leave_table_for(self, scene: Scene) -> None:
        self.stack.switch_to(scene)
        self.match = None
        self.stack.window.seating.assign({})
        self.data.stop_autosave()

    def _play_stop(self, stop_id: str) -> None:
        match self.solo.way_into(stop_id):
            case Route() as route:
                self._switch(route)
            case Scene() as scene:
                self._leave_table_for(scene)
            case match:
                self._begin(match)

    def _scene_for(self, route: Route) -> Scene:
        menu = menu_for(self.context, self.data, route)
        return menu or self.solo.scene_for(route) or self._arcade.scene_for(route)

    def _show_results(self, match: AnyMatch) -> None:
        tally, earned = self.context.settings.evening.tally(match.seats), self.ledger.earned(match)
        self.stack.switch_to(
            screens_of(match.game.name).results(self.context, match, tally, earned)
        )

    def _deal(self, config: MatchConfig) -> None:
        """Deal a new game. Somebody who plays alone becomes the current player."""
        context, players = self.context, self.context.players
        config = for_todays_players(config, players)
        if sum(seat.is_human for seat in config.seats) == 1:
            for player in players.at_table(config.seats).values():
                players.choose(player)
        config = personalised(config, context.history)
        rated = not why_not_rated(config, bool(edited_files(context.levels, config.game)))
        self._begin(config.deal(context.levels, fresh_seed(), rated))

    def _begin(self, match: AnyMatch) -> None:
        """Sit down to a new deal, once the players have settled the rated game that they left."""
        save = self.ledger.left_unfinished(match) if match.record.rated else None
        if save is None or (left := open_record(save.path).match) is None:
            self._reseat(match)
            return
        from scenes.app.giving_up import UnfinishedGameDialog

        def give_up() -> None:
            self.ledger.give_up(left)
            self._attempt(partial(self._reseat, match))

        costs, go_on = self.ledger.cost_of_giving_up(left), partial(self._resume, save.path)
        skin = self.stack.top.skin
        self.stack.push(UnfinishedGameDialog(self.context, skin, costs, give_up, go_on))

    def _ask_to_concede(self, match: AnyMatch, then: Route) -> None:
        from scenes.app.giving_up import GiveUpDialog

        def give_up() -> None:
            self.ledger.give_up(match)
            self.go(then)

        costs = self.ledger.cost_of_giving_up(match)
        self.stack.push(GiveUpDialog(self.context, self.stack.top.skin, costs, give_up))

    def _play_on(self, match: AnyMatch) -> None:
        match.note_help(*range(len(match.seats)))  # they may have seen how it goes on
        self._leave(partial(self._take_up, match))

    def _take_up(self, match: AnyMatch, lock: SaveLock | None = None) -> None:
        """Go on with a record, after asking who plays it if it does not say."""
        from scenes.table.people import PersonDialog

        self.solo.upgrade(match)
        go_on = partial(self._attempt, partial(self._reseat, match, lock))
        if (seat := self.ledger.find_players(match)) is None:
            go_on()
            return

        def seat_player(player: Profile) -> None:
            match.give_seat(seat, player.id)
            go_on()

        name = match.seats[seat].shown_name
        self.stack.push(PersonDialog(self.context, LAPIS, seat_player, go_on, name=name))

    def _reseat(self, match: AnyMatch, lock: SaveLock | None = None) -> None:
        """Sit down to a match, each human with the device that they last held."""
        self.stack.window.seating.assign_names(self.data.settings.evening.devices(match.seats))
        self.sit_down(match, lock)

    def _seats_of_silent_phones(self) -> list[int]:
        """Return the seats whose phones could come back, if phones were switched on again."""
        known = {DeviceName(DeviceKind.PHONE, guest.number) for guest in self.lobby.guests}
        held = self.stack.window.seating.names
        return [] if self.lobby.is_on else [seat for seat in held if held[seat] in known]

    def _remember_devices(self) -> None:
        settings = self.data.settings
        self._remembered = names = self.stack.window.seating.names
        if self.match:
            settings.evening = settings.evening.with_devices(self.match.seats, names)

    def _resume(self, path: Path) -> None:
        """Go on with a saved game in its own file, or in a new one if another copy has that."""
        lock = SaveLock(path)
        claimed, opened = lock.take(), open_record(path)
        if claimed and opened.match and not opened.fault and not opened.match.over:
            self._leave(partial(self._take_up, opened.match, lock))
        else:
            lock.release()
            self.show(opened)

    def _open_file(self, path: Path) -> None:
        from scenes.app import given_files

        if path.suffix.lower() in given_files.PACK_SUFFIXES:
            self.stack.push(given_files.pack_offer(self.context, path, self._show_added_pack))
        elif path.suffix.lower() == given_files.BACKUP_SUFFIX:
            self.stack.push(given_files.restore_question(self.context, path))
        else:
            self._interrupt(lambda: self.show_file(path, open_record(path)))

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
        """Let the scene ask before it is left from outside. Asking again answers its question."""
        if isinstance(self.stack.top, ConfirmLeaving):
            go()
        else:
            self.stack.scenes[0].ask_before_leaving(go)

    def _leave(self, go: Callable[[], None]) -> None:
        """Leave the game, if any, asking first only if it could not be saved."""
        self._remember_devices()
        attempt = partial(self._attempt, go)
        # Trying to leave again, while the question is up, answers it.
        if self.data.is_saved() or isinstance(self.stack.top, LeaveUnsaved):
            attempt()
        else:
            self.stack.push(LeaveUnsaved(self.context, self.stack.top.skin, attempt), fade=False)

    def _attempt(self, go: Callable[[], None]) -> None:
        try:
            go()
        except SandglassError as error:
            from scenes.stack.reader import dialog_about

            self.stack.push(dialog_about(self.context, error))
