"""The game at the table: sitting down to it, saving it, and leaving it."""

from collections.abc import Callable
from functools import partial

from game.core.devices import DeviceKind, DeviceName
from game.match.match import AnyMatch
from game.match.table_access import TableAccess
from game.phones.lobby import Lobby
from game.solo.ledger import ResultLedger
from game.storage.autosave import SaveLock
from game.storage.data_folder import DataFolder
from scenes.phones.dialog import PhonesDialog
from scenes.stack.attempts import attempt
from scenes.stack.context import Context
from scenes.stack.dialogs import Confirm
from scenes.stack.scene import Scene
from scenes.stack.stack import SceneStack
from scenes.table.game_screens import screens_of


class OpenTable:
    def __init__(
        self,
        context: Context,
        stack: SceneStack,
        data: DataFolder,
        ledger: ResultLedger,
        lobby: Lobby,
    ) -> None:
        self.match: AnyMatch | None = None
        self.expect()
        self._context, self._stack, self._data = context, stack, data
        self._ledger, self._lobby = ledger, lobby
        self._unsaved_question: Scene | None = None
        self._remembered: dict[int, DeviceName] = {}

    def expect(self, devices: dict[int, DeviceName] | None = None, phones: bool = False) -> None:
        """Say who plays the next game: with the seats' `--devices`, and whether with `--phones`."""
        self._given_devices, self._awaits_phones = devices, phones

    def update(self) -> None:
        if self._remembered != self._stack.window.seating.names:
            self._remember_devices()  # at once, for a restart after a crash

    def sit_down(self, match: AnyMatch, lock: SaveLock | None = None) -> None:
        """Show a match's table, and save it from now on: in the claimed file, or a new one."""
        from scenes.solo.counted_game import CountedGame

        if self._given_devices:
            self._stack.window.seating.assign_names(self._given_devices)
        self._ledger.follow(match)
        table = screens_of(match.game.name).table(self._context, TableAccess(match), CountedGame())
        self._stack.switch_to(table)
        self.match = match
        self._remember_devices()
        self._data.start_autosave(match, lock)
        session = table.session
        seats = session.humans if self._awaits_phones else self._seats_of_silent_phones()
        if seats:
            self._stack.push(PhonesDialog(self._context, table.skin, session, seats), fade=False)
        self.expect()

    def reseat(self, match: AnyMatch, lock: SaveLock | None = None) -> None:
        """Sit down to a match, each human with the device that they last held."""
        self._stack.window.seating.assign_names(self._data.settings.evening.devices(match.seats))
        self.sit_down(match, lock)

    def show_results(self, match: AnyMatch) -> None:
        tally, earned = (
            self._context.settings.evening.tally(match.seats),
            self._ledger.earned(match),
        )
        self._stack.switch_to(
            screens_of(match.game.name).results(self._context, match, tally, earned)
        )

    def leave(self, go: Callable[[], None]) -> None:
        """Leave the game, if any, asking first only if it could not be saved."""
        self._remember_devices()
        leave = partial(attempt, self._context, go)
        # Trying to leave again, while the question is up, answers it.
        if self._data.is_saved() or self._stack.top is self._unsaved_question:
            leave()
        else:
            self._unsaved_question = Confirm(self._context, self._stack.top.skin, "unsaved", leave)
            self._stack.push(self._unsaved_question, fade=False)

    def leave_for(self, scene: Scene) -> None:
        self._stack.switch_to(scene)
        self.match = None
        self._stack.window.seating.assign({})
        self._data.stop_autosave()

    def _remember_devices(self) -> None:
        settings = self._data.settings
        self._remembered = names = self._stack.window.seating.names
        if self.match:
            settings.evening = settings.evening.with_devices(self.match.seats, names)

    def _seats_of_silent_phones(self) -> list[int]:
        """Return the seats whose phones could come back, if phones were switched on again."""
        known = {DeviceName(DeviceKind.PHONE, guest.number) for guest in self._lobby.guests}
        held = self._stack.window.seating.names
        return [] if self._lobby.is_on else [seat for seat in held if held[seat] in known]
