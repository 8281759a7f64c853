"""`kiosk`: keeps the kiosk's window running."""

import argparse
from collections.abc import Callable
from functools import partial

from game.kiosk.supervisor import Lifeline, Supervisor


def run(args: argparse.Namespace, serve: Callable[[argparse.Namespace, Lifeline], None]) -> int:
    Supervisor(partial(serve, args)).run()
    return 0
