"""Sandglass: reads the arguments and runs one command."""

import argparse
import os
import sys
from pathlib import Path

# Once installed, `game` and `scenes` live beside this file, not at the top of site-packages.
sys.path.insert(0, str(Path(__file__).resolve().parent))
# pygame would print a banner on standard output, among the commands' JSON lines.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# One NumPy thread is enough for the bots' small arrays, and each further one costs memory.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# A spawned process would otherwise import a stray `random.py` from the working folder.
os.environ.setdefault("PYTHONSAFEPATH", "1")

INTERRUPTED = 130


def main() -> int:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    # Imported late, so that the bots' process, which loads this file again, stays small.
    from game.base.errors import SandglassError, reporting_in
    from game.commands import arguments, console

    console.prepare_streams()
    args = None
    try:
        words = console.expand_wildcards(sys.argv[1:])
        with reporting_in(arguments.language_of(words)):
            args = arguments.parse(words)
            return _run(args)
    except SandglassError as error:
        cause = " ".join(str(error).splitlines())
        print(f"sandglass: {cause}", file=sys.stderr)
        _show_failure(args, cause, error.language)
        return error.exit_status
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if not (isinstance(error, OSError) and console.is_closed_pipe(error)):
            _show_failure(args, f"{type(error).__name__}: {error}", None)
            raise
        # The pipe was closed, as by `head`. Python would fail again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _show_failure(args: argparse.Namespace | None, cause: str, language: str | None) -> None:
    """Show a cause in a window if no terminal is watched: after a double click, or at a kiosk."""
    from game.commands import arguments, console, kiosk_jobs

    is_kiosk = args is not None and args.command == "kiosk" and not kiosk_jobs.asks_for_job(args)
    if is_kiosk or console.is_absent():
        from scenes.app import start_failure

        data = args.data if args else arguments.usual_data_folder()
        if not is_kiosk:  # the window follows the system, where a command would use English
            language = args.lang if args else None
        start_failure.report(data, cause, language, is_unattended=is_kiosk)


def _run(args: argparse.Namespace) -> int:
    """Run a command, importing only what it needs: the kiosk's supervisor stays up all day."""
    match args.command:
        case "referee":
            from game.commands import referee

            return referee.run(args.files)
        case "simulate":
            from game.commands import simulate

            return simulate.run(args)
        case "advise":
            from game.commands import advise

            return advise.run(args.bot, args.seed)
        case "puzzle":
            from game.commands import puzzle

            if args.action == "make":
                return puzzle.make(args.kind, args.grade, args.harder, args.count, args.seed)
            if args.action == "daily":
                return puzzle.daily(args.date)
            return puzzle.solve(args.file)
        case "players":
            from game.commands import players

            return players.run(args.data)
        case "check":
            from game.commands import check

            return check.run(args.folder or args.levels)
        case "kiosk":
            from game.commands import kiosk
            from scenes.kiosk.entry import serve, show_standings

            return kiosk.run(args, show_standings if args.standings else serve)
        case _:
            from scenes.app import launch

            return launch.run(args)


if __name__ == "__main__":
    sys.exit(main())
