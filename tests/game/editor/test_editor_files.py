from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.errors import DataError, SandglassError
from game.base.paths import LEVELS
from game.editor.cards import open_cards
from game.editor.making import BLANKS, puzzle_made, taken_apart
from game.editor.own_files import use_own_deck, use_shipped_deck
from game.editor.packs import PackDocument
from game.editor.tiles import blank_faces, open_tiles
from game.editor.trial import Trial
from game.enigma import CHAMBERS
from game.enigma.face import Channel, turned
from game.enigma.levels import PrintedTile, TiedPuzzle
from game.enigma.table import Scoring
from game.enigma.trial import TrialGame
from game.levels.folder import LevelFile
from game.puzzles import tangram
from game.puzzles.codes import code_of
from game.puzzles.kinds import HARDER_KINDS, KINDS, fingerprint
from game.puzzles.packs import load_pack
from game.puzzles.search import Placement
from game.puzzles.shards import Shards
from game.puzzles.weights import Weights
from tests.game.enigma.staging import load_deck
from tests.game.support import FIXTURES

QUICK = settings(max_examples=15, deadline=None, derandomize=True)


def same(puzzle):
    """A puzzle with its parts in a standard order."""
    return puzzle.mirrored().mirrored()


def reloaded(puzzle, levels):
    document = PackDocument.new(levels)
    document.set_puzzle(0, puzzle, amend=False)
    return load_pack(document.file).entries[0].puzzle


def touching_shards(rng):
    """Shards in a huddle. They often touch at points alone, around a gap."""
    pieces, taken, corners = [], set(), [(9, 9)]
    for name in tangram.SET:
        while True:
            pose = rng.choice(tangram.poses(name))
            (x, y), (across, down) = rng.choice(corners), rng.choice(pose)
            if taken.isdisjoint(under := tangram.covered(pose, (x - across, y - down))):
                break
        pieces.append(Placement(name, pose, (x - across, y - down)))
        taken |= under
        corners += tangram.shifted(pose, pieces[-1].place)
    return tuple(pieces)


def test_any_touching_shards_are_a_puzzle_that_a_pack_holds(tmp_path):
    for seed in range(30):
        pieces = touching_shards(Random(seed))
        puzzle = puzzle_made(BLANKS["shards"], pieces, pieces[:5])
        assert len(puzzle.fixed) == 5
        assert same(reloaded(puzzle, tmp_path)) == same(puzzle)


def test_a_hole_is_a_ring_of_its_own_and_is_written(tmp_path):
    squares = [tangram.shifted(tangram.SHAPES["square"], at) for at in product(range(3), repeat=2)]
    outer, hole = map(tangram.corners_only, tangram.border_rings(squares[:4] + squares[5:]))
    assert (len(outer), set(hole)) == (4, set(squares[4]))
    document = PackDocument.new(tmp_path)
    document.set_puzzle(0, Shards((outer, hole)), amend=False)
    assert load_pack(document.file, prove=False).entries[0].puzzle.outline == (outer, hole)


@QUICK
@given(st.sampled_from(list(CHAMBERS)), st.integers(1, 3), st.integers(0, 999))
def test_a_puzzle_is_the_same_after_the_workbench_and_the_file(tmp_path_factory, kind, grade, seed):
    model = KINDS[kind].make(Random(seed), grade)
    puzzle = puzzle_made(*taken_apart(model))
    assert (fingerprint(puzzle), puzzle.grade) == (fingerprint(model), grade)
    again = reloaded(puzzle, tmp_path_factory.mktemp("levels"))
    assert (again.grade, set(again.fixed)) == (grade, set(puzzle.fixed))


@pytest.mark.parametrize("name", ["figures", "ladder-2", "ladder-8"])
def test_a_shipped_pack_written_again_keeps_its_puzzles_and_their_ids(tmp_path, name):
    pack = load_pack(LevelFile(LEVELS, f"packs/{name}.tmx"), prove=False)
    file = LevelFile(tmp_path, f"packs/{name}.tmx")
    PackDocument(file, replace(pack, entries=())).change(pack)
    entries = load_pack(file, prove=False).entries
    assert [(e.id, e.name, same(e.puzzle)) for e in entries] == [
        (e.id, e.name, same(e.puzzle)) for e in pack.entries
    ]


def fault_of(kind, pieces, locked=()):
    with pytest.raises(SandglassError) as caught:
        puzzle_made(BLANKS[kind], pieces, locked)
    return caught.value.key


def test_an_arrangement_that_is_no_puzzle_says_why():
    *others, last = shards = touching_shards(Random(1))
    assert fault_of("shards", (*others, last._replace(place=(30, 30)))) == "editor.puzzle.apart"
    assert fault_of("shards", (*others, others[-1])) == "wrong.overlap"
    assert fault_of("shards", shards, shards) == "editor.puzzle.all_locked"
    pipes = Placement("cap", frozenset({1}), (0, 0)), Placement("cap", frozenset({1}), (1, 0))
    assert fault_of("conduits", pipes) == "wrong.leak"
    blocks = next(KINDS["blocks"].make(Random(3), 2).solutions())
    top = max(blocks, key=lambda block: block.place[2])
    assert fault_of("blocks", blocks, [top]) == "editor.puzzle.locked_in_air"


@st.composite
def faces(draw):
    blank = turned(draw(st.sampled_from(list(blank_faces().values()))), draw(st.integers(0, 3)))
    cells = st.lists(st.integers(0, 3), max_size=8).map(tuple)
    return tuple(Channel(channel.edges, draw(cells)) for channel in blank)


def test_any_faces_are_read_as_they_were_written_and_need_no_copy(tmp_path):
    document = open_tiles(tmp_path)

    @QUICK
    @given(st.lists(faces(), min_size=1, max_size=20))
    def holds(pile):
        document.change({**document.value, "shards": tuple(map(PrintedTile, pile))})
        assert list(map(set, load_deck(tmp_path, 4)["shards"])) == list(map(set, pile))

    holds()
    again = open_tiles(tmp_path)
    again.change({**again.value, "blocks": again.value["blocks"][1:]})
    assert not document.copies + again.copies


@pytest.mark.parametrize(
    ("chamber", "puzzle", "cause"),
    [
        ("shards", lambda: Weights((1,), (1,), 2), "its own chamber"),
        ("weights", lambda: Weights((1,), (9,), 2), "must have a solution"),
        ("conduits", lambda: HARDER_KINDS["conduits"].make(Random(1), 6), "grade of 5 or less"),
    ],
)
def test_a_tie_that_cannot_be_dealt_is_a_fault(tmp_path, chamber, puzzle, cause):
    document = open_tiles(tmp_path)
    tile = document.value[chamber][0]._replace(tie=TiedPuzzle(code_of(puzzle()), "Mine"))
    document.change({**document.value, chamber: (tile,)})
    with pytest.raises(DataError, match=cause):
        load_deck(tmp_path, 4)


def with_costs(document, *costs):
    document.change(document.value._replace(tables=document.value.tables._replace(costs=costs)))


def test_a_file_that_another_program_changes_meanwhile_is_copied(tmp_path):
    document = open_cards(tmp_path)
    with_costs(document, 1)
    (tmp_path / "amunre" / "tables.toml").write_text("# typed meanwhile")
    with_costs(document, 2)
    (tmp_path / "amunre" / "tables.toml").write_text("# typed again")
    with_costs(document, 3)
    assert [copy.read_text() for copy in document.copies] == ["# typed meanwhile", "# typed again"]
    assert {copy.stem for copy in document.copies} == {"tables.toml"}


def test_setting_a_second_deck_aside_keeps_the_first(tmp_path):
    for cost in (1, 2):
        with_costs(open_cards(tmp_path), cost)
        use_shipped_deck(tmp_path, "amunre")
    use_own_deck(tmp_path, "amunre")
    assert open_cards(tmp_path).value.tables.costs == (2,)
    assert "costs = [1]" in (tmp_path / "amunre" / "tables.toml.kept").read_text()


def test_a_link_into_the_shipped_folder_is_not_written_through(tmp_path, monkeypatch):
    shipped, levels = tmp_path / "shipped", tmp_path / "levels"
    monkeypatch.setattr("game.editor.own_files.LEVELS", shipped)
    shipped.mkdir()
    levels.mkdir()
    document = open_cards(levels)
    (levels / "amunre").symlink_to(shipped)
    with pytest.raises(DataError, match="never changed"):
        with_costs(document, 1)
    assert not document.can_undo
    assert not list(shipped.iterdir())


def test_a_trial_splits_shared_wins_and_counts_as_many_games_for_each_deck(tmp_path):
    trial = Trial("enigma", tmp_path, 4, Scoring.OWN)
    trial.own += [TrialGame((1,), 1, (0, 1)), TrialGame((1,), 1, (3,))]
    trial.shipped += [TrialGame((1,), 1, (2,))]
    wins = [(own.value, shipped.value) for own, shipped in trial.figures() if own.name == "wins"]
    assert wins == [(0.5, 0), (0.5, 0), (0, 1), (0, 0)]


def test_the_fixture_of_the_editors_additions_opens():
    levels = FIXTURES / "formats" / "editor-1"
    (entry,) = load_pack(LevelFile(levels, "packs/pack.tmx")).entries
    assert entry.puzzle.answer_of(entry.puzzle.fixed) == {"V": [[0, 1, 0], [1, 1, 0], [1, 1, 1]]}
    piles = open_tiles(levels).value
    assert piles["blocks"][0].tie == TiedPuzzle("1A09-1VN8-EA0S-KZJ3", "My pack · 1")
    assert piles["shards"][0].tie is None
