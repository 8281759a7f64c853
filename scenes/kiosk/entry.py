"""Where the supervised process begins. The supervisor imports this file, so it loads no pygame."""

from pathlib import Path

from game.kiosk.config import Config
from game.kiosk.supervisor import Heartbeat


def serve(data: Path, levels: Path, config: Config, heartbeat: Heartbeat) -> None:
    from scenes.kiosk import window

    window.run(data, levels, config, heartbeat)
