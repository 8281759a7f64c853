"""Several stations in one process, around one shared folder."""

import time
from datetime import datetime, timedelta

from game.kiosk import exchange
from game.kiosk.boards import Boards
from game.kiosk.export_format import read_export
from game.kiosk.modes import PuzzleMode
from game.kiosk.score import Score

NOON = datetime.fromisoformat("2026-05-02T12:00:00+09:00")


def score(points, name="", minutes=0, mode=PuzzleMode.TIME_ATTACK, visitor=None):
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
    run_until(stores, lambda: all(set(all_scores(s.scores)) == set(scores) for s in stores))


def meet(stores):
    """Let stations read and write until each has heard the others' last word."""
    for store in [*stores] * 3:
        store.sharing.catch_up()


def draw(store, count, seed=None):
    store.prizes.start_afresh()
    return store.prizes.draw(store.entrants(), count, seed)


def exported(path):
    """The scores in an export, without the removed ones."""
    return [line.row.score for line in read_export(path) if not line.row.removed]


def export(scores, path):
    return exchange.export([Boards(scores, scores.event)], path)


def all_scores(scores):
    """The current event's scores, in the order of its boards."""
    return [row.score for row in scores.rows_of(scores.event) if not row.removed]
