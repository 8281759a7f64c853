"""Reads and checks the `setup` of an Enigma record."""

from contextlib import suppress

from game.base.errors import DataError
from game.base.reading import Json, Parsed
from game.core.options import Choice, Number, PerSeat, StartSeat, read_options
from game.enigma import CHAMBERS, GOAL, LIMIT_SECONDS
from game.enigma.board import Board
from game.enigma.face import read_face
from game.enigma.pace import RECENT_TIMES, Pace, Tempo
from game.enigma.race import Timing
from game.enigma.rules import show_chambers
from game.enigma.table import Scoring, State, Table, Tile
from game.puzzles.grading import GRADES, USUAL_GRADE
from game.puzzles.kinds import KINDS

MOST_TILES = 400  # in a chamber
MOST_PLACED = 3  # pieces, as a handicap
_SCORINGS, _TEMPOS = (tuple(each.value for each in words) for words in (Scoring, Tempo))
OPTIONS = (
    Choice("scoring", _SCORINGS, Scoring.OWN.value, is_flag=True, is_rule=True),
    StartSeat("first"),
    Number("goal", GOAL, offered=(6, 10, GOAL)),
    Number("limit", LIMIT_SECONDS),
    PerSeat("sand"),
    Choice("grade", tuple(GRADES), USUAL_GRADE, is_flag=True, is_optional=True),
    Choice("pace", _TEMPOS, Tempo.MATCH.value, is_optional=True),
    PerSeat("placed", high=MOST_PLACED, is_optional=True),
)


def read_setup(setup: Parsed, seat_count: int) -> State:
    chambers = setup["chambers"]
    piles = {
        kind: tuple(_read_tile(t, kind) for t in chambers[kind].items(0, MOST_TILES))
        for kind in CHAMBERS
    }
    if sum(bool(pile) for pile in piles.values()) < seat_count:
        raise chambers.fault("data.few_chambers", count=seat_count)
    required = (option for option in OPTIONS if not option.is_optional)
    options: Json = {option.key: option.read(setup[option.key], seat_count) for option in required}
    options |= read_options(OPTIONS, setup, seat_count, strict=False)
    first: int = options["first"]
    table = Table(
        scoring=Scoring(options["scoring"]),
        goal=options["goal"],
        timing=Timing(options["limit"], tuple(options["sand"])),
        board=Board({(0, 0): read_face(setup["start"])}),
        chambers=show_chambers(piles),
        first=first,
        waiting=(first,),
        scores=(0,) * seat_count,
        holdings={},
        grade=options.get("grade"),
        pace=_read_pace(setup, Tempo(options.get("pace", Tempo.LEVEL))),
        placed=tuple(options.get("placed", ())),
    )
    return State(table, piles, {})


def _read_pace(setup: Parsed, tempo: Tempo) -> Pace:
    with suppress(DataError):
        recent = {kind: setup["recent"][kind].integers()[-RECENT_TIMES:] for kind in CHAMBERS}
        return Pace(tempo, setup["followed"].integers(), recent)
    return Pace(tempo)


def _read_tile(node: Parsed, kind: str) -> Tile:
    node["puzzle"]["kind"].choice([kind])
    return Tile(read_face(node["face"]), KINDS[kind].read(node["puzzle"]))
