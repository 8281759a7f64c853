"""The share of a core that a game of Hard bots takes while minimised. A part of `speed`."""

import multiprocessing
import os
import threading
from pathlib import Path

import pygame

from tests.benchmarks.frames import late_amunre
from tests.benchmarks.rig import hand_to_hard

SECONDS = 10


def processor_seconds():
    """Used so far by this process and the bots'."""
    pids = os.getpid(), *(child.pid for child in multiprocessing.active_children())
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(each[11]) + int(each[12]) for each in stats) / os.sysconf("SC_CLK_TCK")


def share_of_a_core(rig, seconds):
    rig.app.running = True
    threading.Timer(seconds, setattr, (rig.app, "running", False)).start()
    before = processor_seconds()
    rig.loop.run()
    return (processor_seconds() - before) / seconds


def measure(rig):
    """Minimised, and shown."""
    rig.sit_down(hand_to_hard(late_amunre()))
    share_of_a_core(rig, 2)
    shown = share_of_a_core(rig, SECONDS / 2)
    # What a window manager would send. A bare X server has none.
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    share_of_a_core(rig, 3)  # while the music fades and the bot ends its thought
    return share_of_a_core(rig, SECONDS), shown
