"""The log file in the data folder."""

import contextlib
import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

LOG_FILE = Path("logs", "sandglass.log")
_MOST_BYTES = 500_000


def start_log(data: Path) -> None:
    logging.raiseExceptions = False  # the game can be played without a log
    handler: logging.Handler = logging.NullHandler()
    with contextlib.suppress(OSError):
        path = data / LOG_FILE
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=_MOST_BYTES, backupCount=1, encoding="utf-8")
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(message)s")
