"""The `kiosk` command: keeps its window running, or exports, merges and draws from its scores."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.base.errors import DataError, SandglassError, UsageError
from game.base.text import current_language, say, use_language
from game.kiosk import exchange
from game.kiosk.config import Config, read_config
from game.kiosk.sharing import Sharing
from game.kiosk.staff import StaffFile
from game.kiosk.store import FOLDER, STAFF, KioskStore
from game.kiosk.supervisor import Heartbeat, Supervisor

RunWindow = Callable[[Path, Path, Config, Heartbeat], None]  # the paths: data, then levels
ReportFailure = Callable[[Path, SandglassError], None]  # the path is the data folder


def run(args: argparse.Namespace, run_window: RunWindow, report_failure: ReportFailure) -> int:
    is_job = args.merge or args.export or args.draw
    if args.standings and is_job:
        raise UsageError("kiosk.cli.standings_alone")
    if args.seed is not None and not args.draw:
        raise UsageError("kiosk.cli.seed_alone")
    if is_job:
        _work_on_scores(args, _configure(args))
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
    if args.standings:
        print(say("kiosk.cli.standings"), flush=True)
    else:
        config = _tell_staff(args, config)
    Supervisor(partial(run_window, args.data, args.levels, config)).run()


def _tell_staff(args: argparse.Namespace, config: Config) -> Config:
    """Print the way into the staff panel, and return the configuration with its PIN."""
    if not config.pin:
        config = replace(config, pin=StaffFile(args.data / FOLDER / STAFF, config).generated_pin())
        print(say("kiosk.cli.pin", pin=config.pin))
    print(say("kiosk.cli.gesture"), flush=True)
    return config


def _work_on_scores(args: argparse.Namespace, config: Config) -> None:
    """Merge, export and draw. Standard output holds only the winners if there is a draw."""
    tell = partial(print, file=sys.stderr if args.draw else sys.stdout)
    with closing(KioskStore(args.data, config)) as store:
        scores = store.scores
        if scores.write_error:
            raise DataError("unsaved.scores", cause=scores.write_error)
        if scores.set_aside:
            tell(say("kiosk.staff.set_aside", file=scores.set_aside))
        with _exchanging(store.sharing):
            if args.merge:
                merged = exchange.merge(scores, args.merge)
                for conflict in merged.conflicts:
                    _warn(conflict)
                tell(merged)
            if args.export:
                exported = exchange.export(scores, args.export)
                if exported.old_file:
                    tell(say("kiosk.cli.kept_old", file=exported.old_file))
                tell(say("kiosk.cli.exported", count=exported.written, file=args.export))
            if args.draw:
                _draw(store, args.draw, args.seed)


@contextmanager
def _exchanging(sharing: Sharing | None) -> Iterator[None]:
    """Read the shared folder before a job, and write to it afterwards."""
    if not sharing:
        yield
        return
    sharing.catch_up()
    fault = sharing.fault
    yield
    sharing.catch_up()
    if fault := fault or sharing.fault:
        _warn(fault)


def _draw(store: KioskStore, count: int, seed: int | None) -> None:
    winners = store.draw_winners(count, seed)
    for score in winners:
        print(json.dumps({"name": score.name, "code": score.code}, ensure_ascii=False), flush=True)
    if len(winners) < count:
        _warn(say("kiosk.draw.too_few", count=len(winners)))


def _warn(message: object) -> None:
    print(f"sandglass: {message}", file=sys.stderr)
