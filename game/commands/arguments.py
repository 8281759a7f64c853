"""Reads the command line. `docs/commands.md` is its manual."""

import argparse
import os.path
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from platformdirs import user_data_path

from game import __version__
from game.enigma.puzzles import GRADES, KINDS
from game.enigma.table import Scoring
from game.errors import UsageError
from game.match import Plan
from game.paths import LEVELS
from game.registry import GAMES
from game.seats import BOTS, Player, Seat, default_name
from game.text import DEFAULT_LANGUAGE, languages, say, use_language


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError("cli.usage", message=message)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """The checked arguments. `play` and `simulate` also get a `plan` for their table."""
    # The language comes first, since the parser's help is written in it.
    language, _ = _language_parser().parse_known_args(argv)
    if not use_language(language.lang or DEFAULT_LANGUAGE):
        print(say("cli.no_translation", language=language.lang), file=sys.stderr)
    args = _parser().parse_args(argv)
    # Unlike `Path`, `os.path` never raises, even for a name that the system finds too long.
    if args.levels and not os.path.isdir(args.levels):  # noqa: PTH112
        raise UsageError("cli.not_a_folder", option="--levels", path=args.levels)
    if os.path.isfile(args.data):  # noqa: PTH113
        raise UsageError("cli.not_a_folder", option="--data", path=args.data)
    own_levels = args.data / "levels"
    args.levels = args.levels or (own_levels if os.path.isdir(own_levels) else LEVELS)  # noqa: PTH112
    if args.command in ("play", "simulate"):
        args.plan = _plan(args)
    return args


def _language_parser() -> _Parser:
    parser = _Parser(add_help=False)
    parser.add_argument("--lang", choices=languages(), help=say("cli.help.lang"))
    return parser


def _parser() -> _Parser:
    about = say("cli.help.sandglass")
    parser = _Parser(prog="sandglass", description=about, parents=[_language_parser()])
    data = user_data_path("sandglass", appauthor=False)
    parser.add_argument("--data", type=Path, default=data, metavar="DIR", help=say("cli.help.data"))
    parser.add_argument("--levels", type=Path, metavar="DIR", help=say("cli.help.levels"))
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

    kiosk = commands.add_parser("kiosk", help=say("cli.help.kiosk"))
    kiosk.add_argument("--config", type=Path, metavar="FILE", help=say("cli.help.config"))
    kiosk.add_argument("--export", type=Path, metavar="FILE", help=say("cli.help.export"))
    kiosk.add_argument(
        "--merge",
        type=Path,
        nargs="+",
        default=[],
        metavar="FILE",
        help=say("cli.help.merge"),
    )

    advise = commands.add_parser("advise", help=say("cli.help.advise"))
    advise.add_argument("--bot", required=True, choices=[level.value for level in BOTS])
    advise.add_argument(
        "--seed", type=_at_least(0), default=0, metavar="N", help=say("cli.help.bot_seed")
    )

    _add_puzzle_commands(commands.add_parser("puzzle", help=say("cli.help.puzzle")))

    check = commands.add_parser("check", help=say("cli.help.check"))
    check.add_argument("folder", type=Path, nargs="?", metavar="DIR")
    return parser


def _add_puzzle_commands(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    make = actions.add_parser("make", help=say("cli.help.make"))
    make.add_argument("kind", choices=KINDS)
    make.add_argument("--grade", type=int, choices=GRADES, help=say("cli.help.grade"))
    make.add_argument(
        "--count", type=_at_least(1), default=1, metavar="N", help=say("cli.help.count")
    )
    make.add_argument("--seed", type=_at_least(0), metavar="N", help=say("cli.help.puzzle_seed"))
    solve = actions.add_parser("solve", help=say("cli.help.solve"))
    solve.add_argument("file", type=Path, metavar="FILE")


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
