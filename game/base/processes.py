"""Ties the life of a child process to its parent's."""

import multiprocessing
import os
import signal
import threading
import time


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
