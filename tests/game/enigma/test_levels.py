import shutil
from collections import Counter

import pytest

from game.base.errors import DataError
from game.base.paths import LEVELS
from game.base.reading import Parsed
from game.enigma.face import read_face, turned, write_face
from game.enigma.levels import load_start, load_tiles
from game.enigma.table import Scoring
from game.enigma.trial import DeckReport, TrialGame
from tests.benchmarks.enigma_decks import play
from tests.game.enigma.staging import CHAMBERS, face, load_deck
from tests.game.support import FIXTURES, deal, edit

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
ELBOW, TEE, CROSS = 2, 5, 7  # tile numbers in the maps
FIRST_ROW = "\n1,1,2,"
FIRST_CELL = 'gid="9" x="72" y="67"'


def shape(tile):
    """A face's channels, whichever way it is turned."""
    turns = (write_face(turned(tile, turn)) for turn in range(4))
    return min(tuple(sorted(channel["edges"] for channel in each)) for each in turns)


def colours(faces, dead_ends_only=False):
    channels = [c for each in faces for c in each if len(c.edges) == 1 or not dead_ends_only]
    return Counter(colour for channel in channels for colour in channel.cells)


def dealt_faces(levels, seed=0):
    tiles = deal("enigma", seed=seed, levels=levels).record.setup["chambers"]["weights"]
    return [tile["face"] for tile in tiles]


@pytest.fixture
def levels(levels):
    """The shipped levels, with the first release's deck as a player's own."""
    shutil.copy(FIXTURES / "formats/levels-1/enigma/deck.tmx", levels / "enigma")
    return levels


@pytest.mark.parametrize(
    ("seats", "scoring", "count"), [(2, "own", 2), (3, "own", 3), (4, "own", 4), (2, "claim", 3)]
)
def test_a_shipped_deck_has_the_faces_of_the_rules_and_fair_colours(seats, scoring, count):
    deck, start = load_tiles(LEVELS, seats, Scoring(scoring))
    counts = {"N E S W": 3, "NE S W": 10, "NS E W": 6, "NE SW": 3, "NES W": 4, "NS EW": 1}
    expected = {shape(read_face(Parsed(face(text)))): count for text, count in counts.items()}
    assert [Counter(map(shape, deck[chamber])) for chamber in CHAMBERS] == [expected] * 4
    faces = [each for faces in deck.values() for each in faces]
    sizes = {(len(channel.edges) == 1, len(channel.cells)) for each in faces for channel in each}
    assert sizes == {(True, 0), (True, 1), (False, 2), (False, 3)}
    for found in (colours(faces), colours(faces, dead_ends_only=True), colours([start])):
        assert found == dict.fromkeys(range(count), found[0])


@pytest.mark.parametrize(("seats", "scoring"), [(2, "own"), (3, "own"), (4, "claim")])
def test_a_players_own_deck_is_dealt_as_written_at_every_table(levels, seats, scoring):
    deck, start = load_tiles(levels, seats, Scoring(scoring))
    assert colours([each for faces in deck.values() for each in faces]) == dict.fromkeys(
        range(4), 84
    )
    assert start == load_start(LEVELS)


def test_a_deck_for_one_table_serves_only_that_table(levels):
    edit(levels / "enigma" / "deck-claim.tmx", "\n1,1,1,", f"\n{CROSS},1,1,")
    assert len(load_deck(levels, 2, Scoring.CLAIM)["weights"][0]) == 1
    assert len(load_deck(levels, 2)["weights"][0]) == 4


def test_a_deal_takes_the_deck_of_its_scoring():
    piles = deal("enigma", 2, scoring="claim").record.setup["chambers"].values()
    assert {c for pile in piles for t in pile for e in t["face"] for c in e["cells"]} == {0, 1, 2}


def test_a_report_counts_small_and_large_gains():
    report = DeckReport.of([TrialGame((1, 2, 3), 7, (0,)), TrialGame((4,), 10, (0, 1))])
    assert report == DeckReport(0.5, 0.25, 8.5)


def test_a_trial_tells_the_shipped_deck_from_one_that_pays_little(levels):
    shipped, poor = (DeckReport.of(play(each, 2, Scoring.OWN, 5, 0)) for each in (LEVELS, levels))
    assert shipped.large_share > poor.large_share
    assert shipped.median_rounds < poor.median_rounds


def test_the_start_tile_has_a_dead_end_of_each_colour():
    assert write_face(load_start(LEVELS)) == face("N:0 E:1 S:2 W:3")


def test_a_deal_has_the_default_rules_unless_others_are_chosen():
    setup = deal("enigma", 3, first=2).record.setup
    rules = {key: setup[key] for key in ("scoring", "first", "goal", "limit", "sand")}
    assert rules == {"scoring": "own", "first": 2, "goal": 15, "limit": 180, "sand": [21, 21, 21]}


def test_the_seed_shuffles_the_same_faces():
    first, second = dealt_faces(LEVELS, 1), dealt_faces(LEVELS, 2)
    assert first != second
    assert sorted(first, key=str) == sorted(second, key=str)


def test_a_repainted_tile_and_a_recoloured_cell_are_dealt(levels):
    edit(levels / "enigma" / "deck.tmx", FIRST_ROW, f"\n{CROSS},1,2,")
    edit(levels / "enigma" / "deck.tmx", FIRST_CELL, 'gid="11" x="72" y="67"')
    assert face("NESW:3023") in dealt_faces(levels)


# The cells stay where they are when the tile under them turns: N 1, E 0, S 2, W 3.
@pytest.mark.parametrize(
    ("tile", "expected"),
    [
        pytest.param(ELBOW, "NE:10 S:2 W:3", id="upright"),
        pytest.param(ELBOW | FLIP_X, "NW:13 S:2 E:0", id="flipped across"),
        pytest.param(ELBOW | FLIP_Y, "ES:02 N:1 W:3", id="flipped down"),
        pytest.param(TEE | FLIP_DIAGONAL | FLIP_X, "ESW:023 N:1", id="turned clockwise"),
        pytest.param(TEE | FLIP_X | FLIP_Y, "NSW:123 E:0", id="turned twice"),
        pytest.param(TEE | FLIP_DIAGONAL | FLIP_Y, "NEW:103 S:2", id="turned anticlockwise"),
    ],
)
def test_a_tile_flipped_or_turned_in_tiled_is_read_as_it_looks(levels, tile, expected):
    edit(levels / "enigma" / "deck.tmx", FIRST_ROW, f"\n{tile},1,2,")
    assert write_face(load_deck(levels, 2)["weights"][0]) == face(expected)


def test_an_edited_start_tile_is_dealt(levels):
    edit(levels / "enigma" / "start.tmx", "\n1\n", f"\n{ELBOW}\n")
    assert deal("enigma", levels=levels).record.setup["start"] == face("NE:01 S:2 W:3")


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("deck.tmx", "</map>", "", "cannot be read"),
        ("deck.tmx", 'name="shards"', 'name="pots"', "shards"),
        ("deck.tmx", 'name="shards"', 'name="weights"', "same name"),
        ("deck.tmx", FIRST_ROW, "\n99,1,2,", "tile 99"),
        ("deck.tmx", FIRST_ROW, "\n0,1,2,", "object 1 is a cell that lies on no tile"),
        ("deck.tmx", FIRST_ROW, "\n1,2,", "weights"),
        ("start.tmx", 'infinite="0"', 'infinite="1"', "infinite"),
        ("start.tmx", 'type="int" value="1"', 'type="int" value="2"', "format 2"),
        ("start.tmx", 'name="cells"', 'name="dots"', "cells"),
        ("start.tmx", "faces.tsx", "lost.tsx", "lost.tsx"),
    ],
)
def test_a_damaged_map_is_named_with_the_cause(levels, file, old, new, cause):
    edit(levels / "enigma" / file, old, new)
    with pytest.raises(DataError) as caught:
        deal("enigma", levels=levels)
    assert cause in str(caught.value).partition(f"{file}: ")[2]


def test_a_damaged_tileset_is_named(levels):
    edit(levels / "enigma" / "faces.tsx", "</tileset>", "")
    with pytest.raises(DataError, match=r"faces\.tsx"):
        load_start(levels)
