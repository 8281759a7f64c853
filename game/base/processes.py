"""Starts child processes, and ties their lives to their parent's."""

import multiprocessing
import os
import signal
import threading
import time
from multiprocessing.context import SpawnContext
from pathlib import Path


def spawn_context() -> SpawnContext:
    """Return the context that starts a child. A fork would inherit the window.

    A child starts in its parent's working folder, so the parent leaves one that was deleted.
    """
    try:
        Path.cwd()
    except FileNotFoundError:
        os.chdir(os.sep)
    return multiprocessing.get_context("spawn")


def die_with_parent(grace_seconds: float = 0) -> None:
    """Make this child process ignore interrupts, and exit when its parent does or is killed.

    It exits even if its main thread hangs, which has `grace_seconds` to close properly.
    """

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            time.sleep(grace_seconds)
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
