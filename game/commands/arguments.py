"""Parses the command line, which `docs/create/commands.md` describes."""

import argparse
import os.path
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import NoReturn

from platformdirs import user_data_path

from game import __version__
from game.base.errors import UsageError, naming_file
from game.base.paths import LEVELS
from game.base.text import DEFAULT_LANGUAGE, languages, say
from game.core.devices import DeviceKind
from game.core.opponents import Opponent
from game.core.options import Choice
from game.core.seats import BOTS, LEVEL_BY_WORD, SeatKind, seats_for
from game.match.match import MatchConfig
from game.match.registry import GAMES
from game.phones.addresses import Endpoint
from game.puzzles.grading import GRADES
from game.puzzles.kinds import KINDS

_ArgumentType = Callable[[str], object]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError("cli.usage", message=message)


def language_of(argv: Sequence[str]) -> str:
    """Return the language that the arguments ask for. `parse` writes its help and errors in it."""
    return _language_parser().parse_known_args(argv)[0].lang or DEFAULT_LANGUAGE


def usual_data_folder() -> Path:
    return user_data_path("sandglass", appauthor=False)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Parse and check the arguments. For `play` and `simulate`, `plan` holds the `MatchConfig`."""
    defaults = argparse.Namespace(
        data=usual_data_folder(), levels=None, lang=None, devices=None, phones=None
    )
    args = _parser(argv).parse_args(argv, defaults)
    # Unlike `Path`, `os.path` never raises, even for a name that the system finds too long.
    if args.levels and not os.path.isdir(args.levels):  # noqa: PTH112
        raise UsageError("cli.not_a_folder", option="--levels", path=args.levels)
    if os.path.isfile(args.data):  # noqa: PTH113
        raise UsageError("cli.not_a_folder", option="--data", path=args.data)
    own_levels = args.data / "levels"
    is_usable = args.command != "check" or os.path.isdir(own_levels)  # noqa: PTH112
    args.levels = args.levels or (own_levels if is_usable else LEVELS)
    if DeviceKind.PHONE in (args.devices or ()) and not args.phones:
        raise UsageError("cli.phones_needed")
    if args.command in ("play", "simulate"):
        args.plan = _match_config(args)
    for option in ("data", "levels", "out") if args.command != "check" else ():
        if folder := getattr(args, option, None):  # `spawn_context` may leave the working folder
            with naming_file(folder):
                setattr(args, option, folder.absolute())
    return args


def _language_parser() -> _Parser:
    parser = _Parser(add_help=False)
    parser.add_argument("--lang", choices=languages())
    return parser


def _shared_options() -> _Parser:
    """Return the options that work before and after every command."""
    # Without defaults, since a command's default would replace a value that was given before it.
    parser = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    parser.add_argument("--lang", choices=languages(), help=say("cli.help.lang"))
    parser.add_argument("--data", type=Path, metavar="DIR", help=say("cli.help.data"))
    parser.add_argument("--levels", type=Path, metavar="DIR", help=say("cli.help.levels"))
    return parser


def _parser(argv: Sequence[str]) -> _Parser:
    about = say("cli.help.sandglass")
    parser = _Parser(prog="sandglass", description=about, parents=[_shared_options()])
    parser.add_argument("--version", action="version", version=f"sandglass {__version__}")
    commands = parser.add_subparsers(dest="command")

    for name, add_arguments in _COMMANDS.items():
        command = commands.add_parser(
            name, help=say(f"cli.help.{name}"), parents=[_shared_options()]
        )
        if name in argv:  # the arguments of `play` would import every game at each launch
            add_arguments(command)
        if name in ("play", "open"):
            _add_device_arguments(command)
    return parser


def _add_device_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = _word_list({kind.value: kind for kind in DeviceKind})
    parser.add_argument("--devices", type=kinds, metavar="LIST", help=say("cli.help.devices"))
    parser.add_argument(
        "--phones",
        nargs="?",
        const=Endpoint(),
        type=_explained(Endpoint.parse, "cli.bad_endpoint"),
        metavar="HOST:PORT",
        help=say("cli.help.phones"),
    )


def _add_play_arguments(
    parser: argparse.ArgumentParser, seats: str | None = "human,easy,medium"
) -> None:
    parser.add_argument("game", choices=GAMES)
    for key, option in _flag_options().items():
        about = say(f"cli.help.{key}")
        parser.add_argument(f"--{key}", type=type(option.usual), choices=option.values, help=about)
    levels = _word_list(LEVEL_BY_WORD)
    parser.add_argument(
        "--seats", type=levels, required=not seats, default=seats, help=say("cli.help.seats")
    )
    parser.add_argument("--seed", type=_at_least(0), metavar="N", help=say("cli.help.seed"))


def _flag_options() -> dict[str, Choice]:
    """Return the options of all games that the command line takes, by key."""
    options = (option for game in GAMES.values() for option in game.options.values())
    return {each.key: each for each in options if isinstance(each, Choice) and each.is_flag}


def _add_simulate_arguments(parser: argparse.ArgumentParser) -> None:
    _add_play_arguments(parser, seats=None)
    parser.add_argument(
        "--games", type=_at_least(1), default=10, metavar="N", help=say("cli.help.games")
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help=say("cli.help.out"))


def _add_kiosk_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help=say("cli.help.config"))
    parser.add_argument("--export", type=Path, metavar="FILE", help=say("cli.help.export"))
    parser.add_argument(
        "--merge", type=Path, nargs="+", default=[], metavar="FILE", help=say("cli.help.merge")
    )
    parser.add_argument("--share", type=Path, metavar="FOLDER", help=say("cli.help.share"))
    parser.add_argument("--standings", action="store_true", help=say("cli.help.standings"))
    parser.add_argument("--draw", type=_at_least(1), metavar="N", help=say("cli.help.draw"))
    parser.add_argument("--seed", type=_at_least(0), metavar="N", help=say("cli.help.draw_seed"))
    parser.add_argument(
        "--display", type=_at_least(1), default=1, metavar="N", help=say("cli.help.display")
    )
    parser.add_argument("--more", action="store_true", help=say("cli.help.more"))
    parser.add_argument("--events", action="store_true", help=say("cli.help.events"))
    parser.add_argument("--event", metavar="ID", help=say("cli.help.event"))


def _add_advise_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bot", required=True, choices=[level.value for level in (*BOTS, *Opponent)]
    )
    parser.add_argument(
        "--seed", type=_at_least(0), default=0, metavar="N", help=say("cli.help.bot_seed")
    )


def _add_puzzle_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    make = actions.add_parser("make", help=say("cli.help.make"), parents=[_shared_options()])
    make.add_argument("kind", choices=KINDS)
    level = make.add_mutually_exclusive_group()
    level.add_argument("--grade", type=int, choices=GRADES, help=say("cli.help.grade"))
    level.add_argument("--harder", action="store_true", help=say("cli.help.harder"))
    make.add_argument(
        "--count", type=_at_least(1), default=1, metavar="N", help=say("cli.help.count")
    )
    make.add_argument("--seed", type=_at_least(0), metavar="N", help=say("cli.help.puzzle_seed"))
    daily = actions.add_parser("daily", help=say("cli.help.daily"), parents=[_shared_options()])
    day = _explained(date.fromisoformat, "cli.bad_date")
    daily.add_argument(
        "--date", type=day, default=date.today(), metavar="YYYY-MM-DD", help=say("cli.help.date")
    )
    solve = actions.add_parser("solve", help=say("cli.help.solve"), parents=[_shared_options()])
    solve.add_argument("file", type=Path, metavar="FILE")


_COMMANDS: dict[str, Callable[[argparse.ArgumentParser], object]] = {
    "play": _add_play_arguments,
    "simulate": _add_simulate_arguments,
    "open": lambda parser: parser.add_argument("file", type=Path, metavar="FILE"),
    "referee": lambda parser: parser.add_argument("files", nargs="+", metavar="FILE"),
    "kiosk": _add_kiosk_arguments,
    "advise": _add_advise_arguments,
    "puzzle": _add_puzzle_arguments,
    "players": lambda parser: None,
    "check": lambda parser: parser.add_argument("folder", type=Path, nargs="?", metavar="DIR"),
}


def _explained(read: Callable[[str], object], key: str, **values: object) -> _ArgumentType:
    """Return a type that explains an argument which `read` refuses with the text of `key`."""

    def convert(argument: str) -> object:
        try:
            return read(argument)
        except (KeyError, ValueError):
            raise argparse.ArgumentTypeError(say(key, found=argument, **values)) from None

    return convert


def _word_list(meanings: Mapping[str, object]) -> _ArgumentType:
    """Return a type for words with commas between them, such as `human,easy`."""

    def read(argument: str) -> list[object]:
        return [meanings[word.strip().lower()] for word in argument.split(",")]

    return _explained(read, "cli.bad_seats", options=", ".join(meanings))


def _at_least(low: int) -> _ArgumentType:
    def integer(argument: str) -> int:
        if int(argument) < low:
            raise argparse.ArgumentTypeError(say("cli.too_low", low=low))
        return int(argument)

    return integer


def _match_config(args: argparse.Namespace) -> MatchConfig:
    game = GAMES[args.game]
    if len(args.seats) not in game.seat_counts:
        low, high = min(game.seat_counts), max(game.seat_counts)
        raise UsageError("cli.seat_count", game=game.name, low=low, high=high)
    if args.command == "simulate" and SeatKind.HUMAN in args.seats:
        raise UsageError("cli.bots_only")
    options = {key: value for key in _flag_options() if (value := vars(args)[key]) is not None}
    if foreign := sorted(options.keys() - game.options.keys()):
        raise UsageError("cli.no_option", game=game.name, option=f"--{foreign[0]}")
    return MatchConfig(game.name, seats_for(args.seats), options)
