"""The kiosk's windows. Each loads pygame only when it opens, so the supervisor stays small."""

from pathlib import Path

from game.kiosk.config import Config
from game.kiosk.supervisor import Heartbeat


def serve(data: Path, levels: Path, config: Config, heartbeat: Heartbeat) -> None:
    from scenes.kiosk import window

    window.run(window.run_kiosk, data, levels, config, heartbeat)


def show_standings(data: Path, levels: Path, config: Config, heartbeat: Heartbeat) -> None:
    from scenes.kiosk import window

    window.run(window.run_standings, data, levels, config, heartbeat)
