"""Records, matches and checks that the tests of both games share."""

import json
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, settings

from game.base.errors import SandglassError
from game.base.paths import LEVELS, ROOT
from game.core.seats import Seat, SeatKind
from game.match.match import Match, MatchConfig
from game.match.record import Record

FIXTURES = ROOT / "tests" / "fixtures"
MISSING = object()
EXAMPLES = ("amunre-2", "amunre-4", "enigma-claim-2", "enigma-own-3")


def quick(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def example(name, moves=None):
    """An example record as JSON, cut after so many moves."""
    record = json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))
    return {**record, "moves": record["moves"][:moves]}


def changed(record, path, value):
    *parents, last = path
    holder = record
    for key in parents:
        holder = holder[key]
    if value is MISSING:
        del holder[last]
    else:
        holder[last] = value
    return record


def as_json(value):
    return json.loads(json.dumps(value))


def replay(record):
    return Match(Record.from_json(record))


def bots(count, level=SeatKind.EASY):
    return tuple(Seat(f"Bot {seat}", level) for seat in range(count))


def begin(game, seat_count, setup):
    return Match(Record(game, 0, bots(seat_count), setup))


def deal(game, seat_count=2, seed=0, levels=LEVELS, level=SeatKind.EASY, **options):
    return MatchConfig(game, bots(seat_count, level), options).deal(levels, seed)


def table(match):
    return match.view(None).table


def legal_moves(match, seat):
    return match.game.legal_moves(match.view(seat))


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


@contextmanager
def refused(key):
    """Expect an error with this catalogue key, and that its message can be written."""
    with pytest.raises(SandglassError) as caught:
        yield
    assert caught.value.key == key, str(caught.value)
    assert str(caught.value)
