import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.errors import DataError
from game.base.paths import LEVELS
from game.base.text import catalogue
from game.enigma import CHAMBERS
from game.levels.folder import LevelFile
from game.puzzles import tangram
from game.puzzles.kinds import fingerprint, is_solution
from game.puzzles.packs import load_pack, load_packs
from tests.game.levels.forms import PACK, SAMPLE, add_sample
from tests.game.support import edit, quick

RAMP = '<polygon points="0,0 400,400 0,400"/>'


@pytest.fixture(scope="module")
def shipped():
    packs, faults = load_packs([LEVELS])
    assert faults == []
    return packs


@pytest.fixture
def sample(tmp_path):
    return add_sample(tmp_path)


def puzzles(path):
    (pack,), _ = load_packs([path.parents[1]])
    return {entry.name: entry.puzzle for entry in pack.entries}


def test_every_shipped_puzzle_is_solvable_and_none_comes_twice(shipped):
    every = [entry.puzzle for pack in shipped for entry in pack.entries]
    assert all(is_solution(puzzle, puzzle.solve()) for puzzle in every)
    assert all(getattr(puzzle, "placed", ()) == puzzle.fixed for puzzle in every)
    assert len(set(map(fingerprint, every))) == len(every)


def test_the_ladder_mixes_the_kinds_and_gets_harder(shipped):
    rungs = [[entry.puzzle for entry in pack.entries] for pack in shipped if pack.rung]
    assert [pack.rung for pack in shipped] == [1, 2, 3, 4, 5, 6, 7, 8, None]
    assert all(
        6 <= len(rung) <= 8 and {each.kind for each in rung} == {*CHAMBERS} for rung in rungs
    )
    grades = [puzzle.grade for rung in rungs for puzzle in rung]
    assert grades == sorted(grades)
    assert {*grades} == {1, 2, 3, 4, 5}


def test_there_are_thirty_figures_each_in_one_piece(shipped):
    figures = [entry.puzzle for entry in shipped[-1].entries]
    assert len(figures) >= 30
    for figure in figures:
        shards = [tuple(map(tuple, shard)) for shard in figure.solve()]
        assert tangram.simple_outline(shards) is not None


def test_shipped_titles_and_names_can_be_translated(shipped):
    keys = {f"pack.{pack.written_title}" for pack in shipped}
    keys |= {f"figure.{entry.written_name}" for entry in shipped[-1].entries}
    assert keys <= catalogue("en").keys()
    assert all(pack.shipped for pack in shipped)


def test_a_pack_of_format_1_opens_whole():
    (pack,), faults = load_packs([SAMPLE.parents[1]])
    assert (pack.id, pack.title, pack.rung, pack.shipped, faults) == (
        "sample",
        "Sample",
        9,
        False,
        [],
    )
    assert [entry.id for entry in pack.entries] == [f"sample/{number}" for number in range(1, 6)]
    assert [entry.name for entry in pack.entries] == ["Ramp", "Frame", "Pipes", "Wall", "저울"]
    ramp, frame, pipes, wall, scales = (entry.puzzle.to_json() for entry in pack.entries)
    assert ramp["outline"] == [[[0, 0], [4, 4], [0, 4]]]
    assert [sorted(shard) for shard in ramp["placed"]] == [[[0, 0], [0, 2], [2, 2]]]
    assert frame["outline"][1] == [[1, 1], [2, 1], [1, 2]]
    assert pipes["cells"] == [[0, 0], [1, 0], [0, 1], [1, 1]]
    assert (pipes["ports"], pipes["placed"]) == ([[0, 0, "W"]], [[1, 1, "NW"]])
    assert pipes["pieces"] == ["elbow", "elbow", "elbow", "tee"]
    assert (wall["picture"], list(wall["placed"])) == (["..L", "..L", "VLL", "VSS"], ["L"])
    assert (scales["left"], scales["right"], scales["count"]) == ([3, 7], [4, 9], 4)


def test_the_template_has_a_puzzle_of_each_kind(tmp_path):
    shutil.copytree(LEVELS / "packs" / "kit", tmp_path, dirs_exist_ok=True)
    (pack,), _ = load_packs([tmp_path])
    assert ({entry.puzzle.kind for entry in pack.entries}, pack.rung) == ({*CHAMBERS}, None)


def test_puzzles_come_in_reading_order_and_keep_their_ids_when_moved(sample):
    edit(sample, 'gid="15" x="600" y="900"', 'gid="15" x="-500" y="430"')
    (pack,), _ = load_packs([sample.parents[1]])
    assert [entry.id[-1] for entry in pack.entries] == list("51234")


def test_a_figure_needs_no_class_and_may_be_drawn_a_little_off_the_grid(sample):
    expected = puzzles(sample)
    edit(sample, 'type="shards" x="100" y="100"', 'x="104" y="97"')
    edit(sample, RAMP, '<polygon points="0,0 393,405 -6,400 -6,400"/>')
    assert puzzles(sample) == expected


def test_a_balance_takes_from_its_tile_what_it_does_not_set_itself(sample):
    edit(sample, '<property name="right" value="4 9"/>', "")
    edit(sample, 'name="left" value="3 7"', 'name="Left" value="3, 5;7"')
    assert (puzzles(sample)["저울"].left, puzzles(sample)["저울"].right) == ((3, 5, 7), (4, 9))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            RAMP,
            '<polygon points="0,0 500,500 0,500"/>',
            "“Ramp”: the outline encloses an area of 12.5",
        ),
        (RAMP, '<polygon points="0,0 400,400 0,450"/>', "“Ramp”: the point at (100, 550) is off"),
        (RAMP, '<polygon points="0,0 400,400 0,300"/>', "“Ramp”: an edge goes 4 across and 1 down"),
        (RAMP, '<polyline points="0,0 400,400 0,400"/>', "“Ramp”: it must be a closed polygon"),
        (RAMP, '<polygon points="0,0 100,0 100,800 0,800"/>', "“Ramp”: it has no solution"),
        (
            "0,0 0,200 200,200",
            "0,0 0,300 300,300",
            "“Ramp”: object 6: it does not have the corners",
        ),
        ('placed" x="100" y="100"', 'placed" x="100" y="200"', "“Ramp”: the pieces that start in"),
        ('hole" x="700"', 'hole" x="1000"', "object 7 must lie within exactly one shards outline"),
        ('type="conduits"', 'type="pipes"', "“Pipes” needs one of these as its Class"),
        ("0,3,1610612744", "0,3,11", "“Pipes”: a tile within it is of another kind"),
        ("0,3,1610612744,0,0", "0,3,1610612744,0,1", "(14, 2) in layer “pieces” must lie within"),
        ("0,3,1610612744", "0,5,5", "“Pipes”: pieces may have at most"),
        ("0,3,1610612744", "0,3,99", "layer “pieces”: (12, 2): tile 99"),
        ("0,11,14,14", "0,11,11,11", "“Wall”: it has no solution"),
        ('value="L"', 'value="Q"', "“Wall”: placed must be one of"),
        ('value="3 7"', 'value="3.5 7"', "“저울”: left[0] must be an integer"),
        ('value="3 7"', 'value="1 2 3 4"', "“저울”: left has too many entries"),
        ('value="3 7"', 'value="97"', "“저울”: it has no solution"),
        ('id="2" name="Frame"', 'id="1" name="Frame"', "two puzzles have the object ID 1"),
        ('value="9"', 'value="top"', "rung must be an integer"),
        ('value="Sample"', f'value="{"x" * 61}"', "title may have at most 60"),
        ('name="format"', 'name="form"', "custom property “format”"),
    ],
)
def test_a_bad_pack_is_skipped_with_its_place_and_cause(sample, old, new, cause):
    edit(sample, old, new)
    packs, (fault,) = load_packs([sample.parents[1]])
    assert packs == []
    assert str(fault).startswith(f"{sample}: ")
    assert cause in str(fault)


def test_a_users_packs_join_or_replace_ours_and_a_bad_one_replaces_nothing(sample, shipped):
    shutil.copy(sample, sample.with_name("figures.tmx"))
    sample.with_name("ladder-1.tmx").write_text("<map")
    sample.with_name("._sample.tmx").write_text("left by a file manager")
    packs, (fault,) = load_packs([LEVELS, sample.parents[1], sample.parent / "missing"])
    assert packs[:8] == shipped[:8]
    assert [(pack.id, pack.title) for pack in packs[8:]] == [
        ("figures", "Sample"),
        ("sample", "Sample"),
    ]
    assert "ladder-1.tmx" in str(fault)


@quick(80)
@given(st.data())
def test_a_pack_with_any_value_changed_is_read_or_refused(tmp_path_factory, data):
    pieces = SAMPLE.read_text(encoding="utf-8").split('"')
    odd = st.sampled_from(["", "0", "-1", "1e400", "nan", "9" * 5000, "x", "0,0", "1.5", "²", ".."])
    pieces[data.draw(st.sampled_from(range(1, len(pieces), 2)))] = data.draw(odd)
    folder = tmp_path_factory.mktemp("pack")
    add_sample(folder).write_text('"'.join(pieces), encoding="utf-8")
    try:
        outcome = all(entry.puzzle.solve() for entry in load_pack(LevelFile(folder, PACK)).entries)
    except DataError as error:
        outcome = "sample.tmx: " in str(error)
    assert outcome
