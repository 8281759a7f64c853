import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.errors import DataError
from game.match.match import BadMoveError
from game.match.record import Record
from tests.game.support import EXAMPLES, MISSING, as_json, changed, example, quick, refused, replay

JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.integers()
    | st.floats()
    | st.text("NESWVLT.{}*가", max_size=4),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text("xy"), inner, max_size=2),
    max_leaves=5,
)


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


def fields(record):
    """The record's paths, grouped so that rare fields are drawn as often as common ones."""
    groups = {}
    for path in paths(record):
        groups.setdefault(tuple(key if isinstance(key, str) else 0 for key in path), []).append(
            path
        )
    return list(groups.values())


@pytest.mark.parametrize("name", ["amunre-2", "enigma-claim-2"])
def test_any_mutation_gives_a_verdict(name):
    groups = fields(example(name))

    @quick(150)
    @given(st.sampled_from(groups).flatmap(st.sampled_from), st.just(MISSING) | JUNK)
    def judge(path, value):
        try:
            match = replay(changed(example(name), path, value))
        except DataError as error:
            assert str(error)
        else:
            assert match.over == bool(match.result.winners)

    judge()


@pytest.mark.parametrize(
    ("name", "path", "value", "place"),
    [
        ("amunre-2", ["format"], 2, "format 2"),
        ("amunre-2", ["format"], True, "format"),
        ("amunre-2", ["game"], "chess", "game"),
        ("amunre-2", ["seed"], -1, "seed"),
        ("amunre-2", ["seed"], MISSING, "seed"),
        ("amunre-2", ["moves"], {}, "moves"),
        ("amunre-2", ["seats", 1], MISSING, "seats"),
        ("amunre-2", ["seats", 1, "player"], "expert", "seats[1].player"),
        ("amunre-2", ["setup", "pharaoh"], 2, "setup.pharaoh"),
        ("amunre-2", ["setup", "flood"], [6, 6, 16], "setup.flood"),
        ("amunre-2", ["setup", "costs", 0], 3.0, "setup.costs[0]"),
        ("amunre-2", ["setup", "kingdoms", 2], [], "setup.kingdoms[2]"),
        ("amunre-2", ["setup", "kingdoms", 2, -1, "ankhs"], "1", ".ankhs"),
        ("enigma-own-3", ["setup", "scoring"], "both", "setup.scoring"),
        ("enigma-own-3", ["setup", "first"], 3, "setup.first"),
        ("enigma-own-3", ["setup", "sand"], [45, 45], "setup.sand"),
        ("enigma-own-3", ["setup", "start", 0], MISSING, "setup.start"),
        ("enigma-own-3", ["setup", "start", 0, "edges"], "NE", "setup.start"),
        ("enigma-own-3", ["setup", "start", 0, "cells"], [4], "setup.start[0].cells[0]"),
        ("enigma-own-3", ["setup", "chambers", "blocks"], MISSING, "setup.chambers.blocks"),
        ("enigma-own-3", ["setup", "chambers", "blocks", -1, "puzzle", "kind"], "shards", ".kind"),
        ("enigma-own-3", ["setup", "chambers", "blocks", -1, "puzzle", "picture"], [], ".picture"),
    ],
)
def test_a_fault_outside_the_moves_is_named_by_its_place(name, path, value, place):
    with pytest.raises(DataError) as caught:
        replay(changed(example(name), path, value))
    assert not isinstance(caught.value, BadMoveError)
    assert place in str(caught.value)


@pytest.mark.parametrize(
    ("name", "do", "key", "value"),
    [
        ("amunre-2", "hand", "seat", 2),
        ("amunre-2", "bid", "do", "pass"),
        ("amunre-2", "bid", "gold", [0]),
        ("amunre-2", "cover", "stack", -1),
        ("amunre-2", "build", "pyramids", True),
        ("enigma-own-3", "choose", "chamber", "cellar"),
        ("enigma-own-3", "solve", "ms", -1),
        ("enigma-own-3", "solve", "answer", None),
        ("enigma-own-3", "lay", "turn", 4),
        ("enigma-own-3", "lay", "token", [0, -1]),
        ("enigma-own-3", "lay", "token", MISSING),
    ],
)
def test_a_malformed_move_is_named_by_its_index(name, do, key, value):
    record = example(name)
    index = [move["do"] for move in record["moves"]].index(do)
    with pytest.raises(BadMoveError) as caught:
        replay(changed(record, ["moves", index, key], value))
    assert caught.value.index == index


@pytest.mark.parametrize("name", EXAMPLES)
def test_unknown_keys_are_ignored_everywhere(name):
    text = json.dumps(example(name))
    record = json.loads(text, object_hook=lambda value: {**value, "note": [None]})
    assert as_json(vars(replay(record).result)) == example(name)["expected"]


def test_a_saved_record_loads_unchanged(tmp_path):
    record = Record.from_json(changed(example("amunre-2"), ["seats", 0, "name"], "미나"))
    record.save(tmp_path / "game.json")
    assert Record.load(tmp_path / "game.json") == record


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "huge.json").write_bytes(b" " * (9 << 20))
    with refused("data.too_large"):
        Record.load(tmp_path / "huge.json")


def test_a_name_cut_in_the_middle_of_an_emoji_can_be_saved(tmp_path):
    record = Record.from_json(changed(example("amunre-2"), ["seats", 0, "name"], "Mina \ud83d"))
    record.save(tmp_path / "game.json")
    assert Record.load(tmp_path / "game.json") == record
