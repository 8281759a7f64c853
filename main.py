"""Sandglass: reads the arguments and runs one command."""

import multiprocessing
import os
import sys
from pathlib import Path

# Once installed, `game` and `scenes` live beside this file, not at the top of site-packages.
sys.path.insert(0, str(Path(__file__).resolve().parent))
# pygame greets on standard output, which belongs to the commands' JSON lines.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

INTERRUPTED = 130


def main() -> int:
    # Imported late, so that the bots' process, which loads this file again, stays small.
    from game.commands import arguments, referee, simulate
    from game.errors import SandglassError

    multiprocessing.freeze_support()
    try:
        args = arguments.parse(sys.argv[1:])
        if args.command == "referee":
            return referee.run(args.files)
        if args.command == "simulate":
            return simulate.run(args)

        from scenes import launch

        return launch.run(args)
    except SandglassError as error:
        print(f"sandglass: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


if __name__ == "__main__":
    sys.exit(main())
