"""The `players` command: prints what each player has earned."""

import json
from contextlib import closing
from pathlib import Path

from game.base.errors import DataError
from game.base.reading import Json
from game.match.registry import GAMES
from game.solo.ledger import ResultLedger
from game.solo.ratings import SUBJECTS
from game.storage.data_folder import DataFolder
from game.storage.history import History


def run(folder: Path) -> int:
    with closing(DataFolder(folder)) as data:
        ResultLedger(data).catch_up()
        for player in data.players.all:
            totals = _totals(data.players.history(player))
            print(json.dumps({"name": player.shown_name, **totals}), flush=True)
        if data.warning:
            raise DataError("data.in_file", file=folder, cause=data.warning)
    return 0


def _totals(history: History) -> Json:
    wins = [history.wins(game) for game in GAMES]
    return {
        "games": sum(each.played for each in wins),
        "won": sum(each.won for each in wins),
        "solves": history.solve_count(),
        "ratings": {
            subject: round(rating.strength)
            for subject in SUBJECTS
            for rating in history.ratings(subject, 1)
        },
    }
