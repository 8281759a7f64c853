"""The `kiosk` command: keeps its window running, or does a job on its scores."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.base.errors import reporting_in
from game.base.text import current_language, say
from game.commands import kiosk_jobs
from game.kiosk.config import Config, read_config
from game.kiosk.staff import StaffFile
from game.kiosk.store import FOLDER, STAFF
from game.kiosk.supervisor import Heartbeat, Supervisor

RunWindow = Callable[[Path, Path, Config, Heartbeat], None]  # the paths: data, then levels


def run(args: argparse.Namespace, run_window: RunWindow) -> int:
    is_job = kiosk_jobs.is_job(args)
    with _configured(args) as config:
        if is_job:
            kiosk_jobs.run(args, config)
        else:
            _supervise(args, config, run_window)
    return 0


@contextmanager
def _configured(args: argparse.Namespace) -> Iterator[Config]:
    """Read the configuration, and speak its language meanwhile."""
    config = read_config(args.config) if args.config else Config()
    if args.share:
        config = replace(config, share=args.share.expanduser().absolute())
    with reporting_in(args.lang or config.language or current_language()):
        yield replace(config, language=args.lang or config.language, display=args.display)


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
