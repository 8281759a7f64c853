"""The option `--phones`, which switches phones on from the start."""

import argparse

from game.base.text import say
from game.phones.addresses import Endpoint


def add_phones_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--phones",
        nargs="?",
        const=Endpoint(),
        type=_endpoint,
        metavar="HOST:PORT",
        help=say("cli.help.phones"),
    )


def _endpoint(argument: str) -> Endpoint:
    try:
        return Endpoint.parse(argument)
    except ValueError:
        raise argparse.ArgumentTypeError(say("cli.bad_endpoint", found=argument)) from None
