"""What the JSON files in a shared folder hold. `docs/host/sharing.md` describes them."""

import json
import re
from typing import NamedTuple

from game.base.errors import DataError
from game.base.parsing import parse_json
from game.base.reading import LARGEST_INTEGER, Parsed
from game.kiosk.events import EventFacts, Fact
from game.kiosk.modes import ranked_modes
from game.kiosk.names import LONGEST_NAME
from game.kiosk.prizes import first_format_draw
from game.kiosk.score import LONGEST_RUN_SECONDS, MOST_POINTS, UNIX_TIMES, ScoreRow
from game.kiosk.scores import ScoreBatch
from game.kiosk.succession import MOST_REMEMBERED, Opening, Role, Station

FORMAT = 2
MOST_ROWS = 250  # in a file, so that taking one in is a small part of a frame
_LONGEST_ZONE = 86_399
_LARGEST_COUNT = 2**48  # for event ids, rounds and versions
_UNPRINTABLE = re.compile("[\0-\x1f\ud800-\udfff]")


class BrokenFileError(DataError):
    """A shared file is cut off or damaged. One of a later format is a plain `DataError`."""


class Bulletin(NamedTuple):
    """What a station tells the others, apart from scores."""

    station: Station
    notes: tuple[EventFacts, ...]


def batch_text(batch: ScoreBatch) -> str:
    return _text(event=batch.event, scores=batch.rows)


def read_batch(content: bytes) -> tuple[ScoreBatch, EventFacts | None]:
    """Read a file of scores. One of format 1 also gives the facts of its draw."""
    root = _root(content)
    is_first = root["format"].integer(1, FORMAT) == 1
    event = _count(root["began" if is_first else "event"])
    width = len(ScoreRow._fields) - is_first
    rows = tuple(_row(*row.exactly(width)) for row in root["scores"].items(most=MOST_ROWS))
    if not is_first:
        return ScoreBatch(event, rows), None
    winners = map(_score_id, root["draw"]["winners"].items())
    return ScoreBatch(event, rows), first_format_draw(event, _count(root["draw"]["at"]), winners)


def bulletin_text(bulletin: Bulletin) -> str:
    station = bulletin.station._asdict() | {"opening": bulletin.station.opening._asdict()}
    return _text(**station, events=[notes._asdict() for notes in bulletin.notes])


def read_bulletin(content: bytes) -> Bulletin:
    root = _root(content)
    root["format"].integer(FORMAT, FORMAT)
    station = Station(
        _line(root["name"]),
        root["id"].integer(),
        root["role"].choice(list(Role)),
        _opening(root["opening"]),
        root["scores"].integer(),
        _time(root["clock"]),
        {key: node.value for key, node in _members(root["configured"]).items()},
        root.is_true("has_quit"),
    )
    return Bulletin(station, tuple(map(_notes, root["events"].items(most=MOST_REMEMBERED))))


def _text(**content: object) -> str:
    return json.dumps({"format": FORMAT, **content}, ensure_ascii=False) + "\n"


def _root(content: bytes) -> Parsed:
    try:
        return Parsed(parse_json(content.decode()))
    except (UnicodeError, DataError) as error:
        raise BrokenFileError("data.not_json", cause=error) from error


def _members(node: Parsed) -> dict[str, Parsed]:
    return {_line(Parsed(key, node.place)): each for key, each in node.members().items()}


def _opening(node: Parsed) -> Opening:
    pairs = (each.exactly(2) for each in node["stations"].items(most=MOST_REMEMBERED))
    return Opening(
        _count(node["round"]),
        _count(node["event"]),
        tuple(map(_count, node["follows"].items(most=MOST_REMEMBERED))),
        tuple((_line(name), count.integer()) for name, count in pairs),
    )


def _notes(node: Parsed) -> EventFacts:
    pairs = {key: each.exactly(2) for key, each in _members(node["facts"]).items()}
    facts = {key: Fact(_count(version), _line(text)) for key, (version, text) in pairs.items()}
    return EventFacts(tuple(map(_count, node["ids"].items(1, MOST_REMEMBERED))), facts)


def _row(*cells: Parsed) -> ScoreRow:
    key, mode, points, name, at, zone, renamed, removed, *seconds = cells
    if len(name.text()) > LONGEST_NAME:
        raise name.fault("data.not_text")
    return ScoreRow(
        _score_id(key),
        mode.choice(ranked_modes()),
        points.integer(0, MOST_POINTS),
        _line(name),
        _time(at),
        zone.integer(-_LONGEST_ZONE, _LONGEST_ZONE),
        _count(renamed),
        removed.integer(0, 1),
        *(each.integer(0, LONGEST_RUN_SECONDS) for each in seconds),
    )


def _line(node: Parsed) -> str:
    if _UNPRINTABLE.search(node.text()):
        raise node.fault("data.not_text")
    return node.text()


def _score_id(node: Parsed) -> int:
    return node.integer(0, LARGEST_INTEGER - 1)


def _count(node: Parsed) -> int:
    return node.integer(0, _LARGEST_COUNT)


def _time(node: Parsed) -> int:
    return node.integer(UNIX_TIMES.start, UNIX_TIMES.stop)
