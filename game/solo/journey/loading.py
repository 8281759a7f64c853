"""Loads the journey's regions from Tiled maps, and proves that their stops can be played."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.base.errors import DataError, naming_file
from game.base.parsing import parse_json
from game.base.paths import LEVELS
from game.base.reading import Parsed
from game.core.opponents import Opponent
from game.core.seats import Seat, SeatKind
from game.learn.script import variants
from game.levels import integer_or_text, short_line
from game.levels.faults import Faults, collecting_faults, naming_place, read_all
from game.levels.folder import LevelFile, file_names
from game.levels.scenery import scenery_of
from game.levels.tiled import MapObject, check_ids, check_layers, check_properties, load_map
from game.match.registry import GAMES
from game.solo.journey.goals import GOALS, Goal
from game.solo.journey.stops import Contest, Lesson, Problem, PuzzleSet, Region, Stop, StopTask

FOLDER = "journey"
MAP_LAYER, STOPS_LAYER = "map", "stops"
MOST_REGIONS = 100  # in a folder
MOST_STOPS = 24  # in a region
LONGEST_NAME, LONGEST_TEXT = 60, 240
_CONTEST_PROPERTIES = ("game", "opponents", "setup", "levels")
_PROPERTIES_BY_CLASS = {  # besides `text`, which any stop may have
    "lesson": ("game", "rules"),
    "position": ("record", "goal", "amount", "keep"),
    "puzzles": ("pack",),
    "twist": _CONTEST_PROPERTIES,
    "match": _CONTEST_PROPERTIES,
}


def load_journey(levels: Path) -> tuple[list[Region], list[DataError]]:
    """Return the shipped regions and then the player's own, and a fault for each one skipped."""
    faults = Faults()
    names = dict.fromkeys(name for root in (LEVELS, levels) for name in region_names(root, faults))
    return faults.each(lambda name: load_region(LevelFile(levels, name)), names), list(faults)


def region_names(levels: Path, faults: Faults) -> list[str]:
    """List the maps in a levels folder's `journey/`, as paths from the levels folder."""
    folder = levels / FOLDER
    with faults.catching(), naming_file(folder):
        names = file_names(folder, (".tmx",))
        if len(names) > MOST_REGIONS:
            raise DataError("journey.fault.many_regions", most=MOST_REGIONS)
        return [f"{FOLDER}/{name}" for name in names]
    return []


def load_region(file: LevelFile) -> Region:
    with file.opened(), collecting_faults() as faults:
        source = load_map(file, ("title",))
        layers = source.object_layers
        items = [item for each in layers if each.name == STOPS_LAYER for item in each.objects]
        if not 0 < len(items) <= MOST_STOPS:
            raise DataError("journey.fault.stop_count", layer=STOPS_LAYER, most=MOST_STOPS)
        check_ids(items)
        with faults.catching():
            check_layers(replace(source, tile_layers=()), (MAP_LAYER, STOPS_LAYER))
        stops = faults.each(partial(_stop, file, source.size), items)
        scenery = scenery_of(source, [each for each in layers if each.name == MAP_LAYER], faults)
        title = short_line(source.properties.get("title", ""), "title", LONGEST_NAME)
    return Region(file.id, title or file.id, scenery, tuple(stops))


def prove_region(file: LevelFile, pack_ids: Collection[str]) -> None:
    """Load a region, and raise its faults, with those that would show only when it is played."""
    stops = load_region(file).stops
    with file.opened():
        read_all(partial(_prove, file.levels, pack_ids), stops)


def _prove(levels: Path, pack_ids: Collection[str], stop: Stop) -> None:
    with naming_place(stop.place):
        match stop.task:
            case Problem() as problem if not any(problem.open().solutions()):
                raise DataError("journey.fault.unsolvable")
            case PuzzleSet(pack_id) if pack_id not in pack_ids:
                raise DataError("journey.fault.no_pack", pack=pack_id)
            case Contest() as contest if contest.setup or contest.levels != levels:
                # The folder's own decks are checked by themselves, and not again at each stop.
                deck = LEVELS if contest.levels == levels else contest.levels
                replace(contest, levels=deck).deal(Seat("", SeatKind.HUMAN), stop.id, seed=0)


def _stop(file: LevelFile, size: tuple[int, int], item: MapObject) -> Stop:
    with naming_place(item.place):
        if not all(0 <= at <= side for at, side in zip(item.centre, size, strict=True)):
            raise DataError("journey.fault.off_the_map")
        name = short_line(item.name, "name", LONGEST_NAME)
        text = short_line(item.properties.get("text", ""), "text", LONGEST_TEXT)
        task = _task(file, item)
        return Stop(f"{file.id}/{item.id}", item.place, item.centre, task, name, text)


def _task(file: LevelFile, item: MapObject) -> StopTask:
    values = Parsed({key: value for key, value in item.properties.items() if value})
    kind = Parsed(item.kind, "class").choice(_PROPERTIES_BY_CLASS)
    check_properties(item.properties, (*_PROPERTIES_BY_CLASS[kind], "text"))
    if kind == "position":
        return Problem(file.resolve_reference(values["record"].text()), _goal(values))
    if kind == "puzzles":
        return PuzzleSet(values["pack"].text().removesuffix(".tmx"))
    game = _word(values["game"], GAMES)
    if kind == "lesson":
        return Lesson(game, _word(values["rules"], variants(game)) if "rules" in values else "")
    steps = Parsed(values["opponents"].text().replace(",", " ").split(), "opponents")
    opponents = (
        each.choice(list(Opponent)) for each in steps.items(1, GAMES[game].seat_counts[-1] - 1)
    )
    deck = file.resolve_reference(values["levels"].text()).path if "levels" in values else None
    if deck and not deck.is_dir():
        raise DataError("data.in_file", file=deck, cause=DataError("check.no_folder"))
    return Contest(game, tuple(opponents), kind == "twist", _setup(values), deck or file.levels)


def _goal(values: Parsed) -> Goal:
    def number(key: str, low: int) -> int:
        return Parsed(integer_or_text(values[key].text()), key).integer(low, 999)

    name = _word(values["goal"], GOALS)
    amount = number("amount", 1) if GOALS[name].counts else 1
    has_gold = GOALS[name].game == "amunre" and "keep" in values
    return Goal(name, amount, number("keep", 0) if has_gold else 0)


def _setup(values: Parsed) -> dict[str, object]:
    with naming_place("setup"):
        setup = parse_json(values.optional_text("setup") or "{}")
    if not isinstance(setup, dict):
        raise values["setup"].fault("data.not_object")
    return setup


def _word(node: Parsed, options: Collection[str]) -> str:
    """Read one of some words, in any case, and with or without the hyphen of Amun-Re."""
    return Parsed(node.text().lower().replace("-", ""), node.place).choice(options)
