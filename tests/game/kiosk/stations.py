"""Several stations in one process, around one shared folder."""

import time
from datetime import datetime, timedelta

from game.kiosk.modes import Mode
from game.kiosk.score import Score

NOON = datetime.fromisoformat("2026-05-02T12:00:00+09:00")


def score(points, name="", minutes=0, mode=Mode.TIME_ATTACK, visitor=None):
    return Score.new(mode, points, NOON + timedelta(minutes=minutes), name, visitor)


def run_until(stores, condition, seconds=20):
    """Give each store its frames, as its window would."""
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, [store.sharing.fault for store in stores]
        for store in stores:
            store.update(0)
        time.sleep(0.003)


def all_show(stores, scores):
    run_until(stores, lambda: all(set(s.scores.all_scores()) == set(scores) for s in stores))
