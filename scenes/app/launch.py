"""The commands that open the desktop window."""

import argparse
import gc
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pygame

from game.base.errors import reporting_in
from game.commands.devices import devices_by_seat
from game.core.devices import DeviceName
from game.match.bot_worker import BotWorker
from game.match.match import fresh_seed
from game.phones.addresses import local_addresses
from game.phones.lobby import Lobby
from game.storage.backup import finish_restore
from game.storage.data_folder import DataFolder
from game.storage.opening import OpenedRecord, open_record
from scenes import sound
from scenes.app.desktop import DesktopApp
from scenes.app.greeting import greet
from scenes.app.log import start_log
from scenes.app.loop import Loop
from scenes.app.window import open_window
from scenes.input.gamepads import close_gamepads
from scenes.kit.language import preferred_language
from scenes.stack.dialogs import ReportDialog
from scenes.stack.routes import Title

_CATCH_UP_SECONDS = 1


def run(args: argparse.Namespace) -> int:
    gc.freeze()  # the modules stay to the end, so no collection need walk through them
    opened = _open(args.file) if args.command == "open" else None
    try:
        while _run_app(args, opened):  # after a restore, go to the title of the new data
            close_gamepads()
            args.command = args.phones = opened = None
    finally:
        pygame.quit()
    return 0


def _run_app(args: argparse.Namespace, opened: OpenedRecord | None) -> bool:
    """Open the data and the window until the app stops, and return whether to do so again."""
    devices = _devices(args, opened)
    kept = finish_restore(args.data)
    with ExitStack() as cleanup:
        data = cleanup.enter_context(closing(DataFolder(args.data)))
        lobby = cleanup.enter_context(closing(Lobby(data.settings, local_addresses)))
        if args.phones:
            lobby.switch_on(args.phones)
        window = open_window(args.data, data.settings.window, data.settings.maximised)
        cleanup.callback(window.destroy)
        start_log(args.data)
        cleanup.enter_context(reporting_in(preferred_language(args.lang or data.settings.language)))
        bots = cleanup.enter_context(closing(BotWorker()))
        sound.start()
        cleanup.callback(sound.stop)
        app = DesktopApp(window.get_surface(), data, args.levels, bots, lobby)
        cleanup.callback(app.close)
        if args.command != "play":
            app.go(Title())
        app.table.expect(devices, phones=lobby.is_on)
        if args.command == "play":
            _play(app, args)
        if opened:
            app.games.show_file(args.file, opened)
        if kept:
            app.stack.push(ReportDialog(app.context, app.stack.top.skin, "restored", file=kept))
        elif args.command is None:
            greet(app.context)
        app.report_unreadable_settings()
        if lobby.is_on:
            print(lobby.address, flush=True)
        Loop(window, app, data.settings).run()
    return app.restarts


def _play(app: DesktopApp, args: argparse.Namespace) -> None:
    """Start the `play` command's game. Its first human seat is the current player's."""
    app.ledger.catch_up(_CATCH_UP_SECONDS)  # which the title does in other runs
    match = args.plan.deal(args.levels, fresh_seed() if args.seed is None else args.seed)
    humans = [index for index, seat in enumerate(match.seats) if seat.is_human]
    if humans and not args.phones:
        match.give_seat(humans[0], app.data.players.current.id)
    app.table.sit_down(match)


def _devices(args: argparse.Namespace, opened: OpenedRecord | None) -> dict[int, DeviceName]:
    if opened and opened.match:
        return devices_by_seat(args.devices, opened.match.seats)
    return devices_by_seat(args.devices, args.plan.seats) if args.command == "play" else {}


def _open(path: Path) -> OpenedRecord:
    """Read a record before any window opens, and raise if none of it can be played."""
    opened = open_record(path)
    if opened.fault and opened.match is None:
        raise opened.fault
    if opened.fault:
        print(f"sandglass: {opened.fault}", file=sys.stderr)
    return opened
