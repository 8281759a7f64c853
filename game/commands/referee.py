"""The `referee` command: replays records and prints one verdict for each."""

import json
from collections.abc import Sequence
from pathlib import Path

from game.base.errors import DataError, cause_of
from game.base.reading import Json
from game.match.match import AnyMatch, BadMoveError, Match
from game.match.record import Record


def run(files: Sequence[str]) -> int:
    status = 0
    for file in files:
        verdict = judge(Path(file))
        print(json.dumps({"file": file, **verdict}), flush=True)
        if "error" in verdict:
            status = 1
    return status


def judge(path: Path) -> Json:
    """Replay a record, and return its result or its first error."""
    try:
        match: AnyMatch = Match(Record.load(path))
    except BadMoveError as error:
        return {"error": str(error), "move": error.index}
    except (DataError, OSError) as error:
        return {"error": cause_of(error), "move": None}
    return {
        "over": match.over,
        "scores": match.result.scores,
        "winners": match.result.winners,
        "waiting": match.waiting,
    }
