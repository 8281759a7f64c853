"""The `kiosk` command: keeps the kiosk's window running, or exports and merges its scores."""

import argparse
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.base.errors import DataError, SandglassError
from game.base.text import current_language, say, use_language
from game.kiosk import exchange
from game.kiosk.config import Config, read_config
from game.kiosk.scores import Scores
from game.kiosk.staff import StaffFile
from game.kiosk.store import FOLDER, SCORES, STAFF
from game.kiosk.supervisor import Heartbeat, Supervisor

RunWindow = Callable[[Path, Path, Config, Heartbeat], None]  # the paths: data, then levels
ReportFailure = Callable[[Path, SandglassError], None]  # the path is the data folder


def run(args: argparse.Namespace, run_window: RunWindow, report_failure: ReportFailure) -> int:
    if args.merge or args.export:
        _configure(args)
        _merge_and_export(args)
        return 0
    try:
        _supervise(args, _configure(args), run_window)
    except SandglassError as error:
        report_failure(args.data, error)
        raise
    return 0


def _configure(args: argparse.Namespace) -> Config:
    """Read the configuration, and switch to its language."""
    config = read_config(args.config) if args.config else Config()
    config = replace(config, language=args.lang or config.language)
    use_language(config.language or current_language())
    return config


def _supervise(args: argparse.Namespace, config: Config, run_window: RunWindow) -> None:
    if not config.pin:
        config = replace(config, pin=StaffFile(args.data / FOLDER / STAFF, config).generated_pin())
        print(say("kiosk.cli.pin", pin=config.pin))
    print(say("kiosk.cli.gesture"), flush=True)
    Supervisor(partial(run_window, args.data, args.levels, config)).run()


def _merge_and_export(args: argparse.Namespace) -> None:
    with closing(Scores(args.data / FOLDER / SCORES)) as scores:
        if scores.write_error:
            raise DataError("unsaved.scores", cause=scores.write_error)
        if scores.set_aside:
            print(say("kiosk.staff.set_aside", file=scores.set_aside))
        if args.merge:
            merged = exchange.merge(scores, args.merge)
            for conflict in merged.conflicts:
                print(f"sandglass: {conflict}", file=sys.stderr)
            print(merged)
        if args.export:
            exported = exchange.export(scores, args.export)
            if exported.old_file:
                print(say("kiosk.cli.kept_old", file=exported.old_file))
            print(say("kiosk.cli.exported", count=exported.written, file=args.export))
