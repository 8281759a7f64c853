"""Reads the command line. `docs/commands.md` is its manual."""

import argparse
import os.path
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from platformdirs import user_data_path

from game import __version__
from game.enigma.table import Scoring
from game.errors import UsageError
from game.match import Plan
from game.paths import LEVELS
from game.registry import GAMES
from game.seats import Player, Seat, default_name
from game.text import DEFAULT_LANGUAGE, say, use_language


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError("cli.usage", message=message)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """The checked arguments. `play` and `simulate` also get a `plan` for their table."""
    args = _parser().parse_args(argv)
    if not use_language(args.lang):
        print(say("cli.no_translation", language=args.lang), file=sys.stderr)
    # Unlike `Path`, `os.path` never raises, even for a name that the system finds too long.
    if not os.path.isdir(args.levels):  # noqa: PTH112
        raise UsageError("cli.not_a_folder", option="--levels", path=args.levels)
    if os.path.isfile(args.data):  # noqa: PTH113
        raise UsageError("cli.not_a_folder", option="--data", path=args.data)
    if args.command in ("play", "simulate"):
        args.plan = _plan(args)
    return args


def _parser() -> _Parser:
    parser = _Parser(prog="sandglass", description=say("cli.help.sandglass"))
    data = user_data_path("sandglass", appauthor=False)
    parser.add_argument("--data", type=Path, default=data, metavar="DIR", help=say("cli.help.data"))
    parser.add_argument(
        "--levels", type=Path, default=LEVELS, metavar="DIR", help=say("cli.help.levels")
    )
    parser.add_argument(
        "--lang", choices=("en", "ko"), default=DEFAULT_LANGUAGE, help=say("cli.help.lang")
    )
    parser.add_argument("--version", action="version", version=f"sandglass {__version__}")
    commands = parser.add_subparsers(dest="command")

    play = commands.add_parser("play", help=say("cli.help.play"))
    simulate = commands.add_parser("simulate", help=say("cli.help.simulate"))
    for command in (play, simulate):
        command.add_argument("game", choices=GAMES)
        command.add_argument(
            "--seats",
            type=_players,
            required=command is simulate,
            default="human,easy,medium",
            help=say("cli.help.seats"),
        )
        command.add_argument("--seed", type=_at_least(0), metavar="N", help=say("cli.help.seed"))
    simulate.add_argument(
        "--games", type=_at_least(1), default=10, metavar="N", help=say("cli.help.games")
    )
    simulate.add_argument(
        "--scoring", choices=[scoring.value for scoring in Scoring], help=say("cli.help.scoring")
    )
    simulate.add_argument("--out", type=Path, metavar="DIR", help=say("cli.help.out"))

    opener = commands.add_parser("open", help=say("cli.help.open"))
    opener.add_argument("file", type=Path, metavar="FILE")

    referee = commands.add_parser("referee", help=say("cli.help.referee"))
    referee.add_argument("files", nargs="+", metavar="FILE")
    return parser


def _players(argument: str) -> list[Player]:
    try:
        return [Player(word.strip().lower()) for word in argument.split(",")]
    except ValueError:
        message = say("cli.bad_seats", found=argument, options=", ".join(Player))
        raise argparse.ArgumentTypeError(message) from None


def _at_least(low: int) -> Callable[[str], int]:
    def integer(argument: str) -> int:
        if int(argument) < low:
            raise argparse.ArgumentTypeError(say("cli.too_low", low=low))
        return int(argument)

    return integer


def _plan(args: argparse.Namespace) -> Plan:
    game = GAMES[args.game]
    if len(args.seats) not in game.seat_counts:
        low, high = min(game.seat_counts), max(game.seat_counts)
        raise UsageError("cli.seat_count", game=game.name, low=low, high=high)
    options = {}
    if args.command == "simulate":
        if Player.HUMAN in args.seats:
            raise UsageError("cli.bots_only")
        if args.scoring:
            if "scoring" not in game.options:
                raise UsageError("cli.no_scoring", game=game.name)
            options["scoring"] = args.scoring
    seats = tuple(Seat(default_name(seat), player) for seat, player in enumerate(args.seats))
    return Plan(game.name, seats, options)
