"""Where the supervised process begins. The supervisor imports this file, so it loads no pygame."""

from pathlib import Path

from game.kiosk.config import Config
from game.kiosk.supervisor import Lifeline


def serve(data: Path, levels: Path, config: Config, lifeline: Lifeline) -> None:
    from scenes.kiosk import window

    window.run(data, levels, config, lifeline)
