"""Where the supervised process begins. The supervisor imports this file, so it loads no pygame."""

import argparse

from game.kiosk.supervisor import Lifeline


def serve(args: argparse.Namespace, lifeline: Lifeline) -> None:
    from scenes import launch

    launch.run(args)
    lifeline.quit()
