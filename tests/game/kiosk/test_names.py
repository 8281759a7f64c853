import shutil
import unicodedata
from pathlib import Path

import pytest

from game.base.hangul import compose
from game.base.paths import ROOT
from game.kiosk.names import BlockList, numbered_names, own_list, shipped_list

PAIRS = {"WA": "ㅗㅏ", "WAE": "ㅗㅐ", "OE": "ㅗㅣ", "WEO": "ㅜㅓ", "WE": "ㅜㅔ", "WI": "ㅜㅣ"}
PAIRS["YI"] = "ㅡㅣ"


def keys_for(syllable):
    """Worked out from Unicode's own names for the parts, not from the tables under test."""
    names = [unicodedata.name(j).split()[-1] for j in unicodedata.normalize("NFD", syllable)]
    parts = [part for name in names for part in name.split("-")]
    return "".join(PAIRS.get(p) or unicodedata.lookup(f"HANGUL LETTER {p}") for p in parts)


def test_every_syllable_can_be_typed_also_before_another():
    for syllable in map(chr, range(ord("가"), ord("힣") + 1)):
        assert compose(keys_for(syllable) + "ㅅㅏ") == syllable + "사"


@pytest.mark.parametrize(
    ("keys", "stages"),
    [
        ("ㅎㅏㄴㅏ", ["ㅎ", "하", "한", "하나"]),
        ("ㄷㅏㄹㄱㅣ", ["ㄷ", "다", "달", "닭", "달기"]),
        ("ㄱㅗㅏㄸ", ["ㄱ", "고", "과", "과ㄸ"]),
        ("ㅗㅏㅏ", ["ㅗ", "ㅘ", "ㅘㅏ"]),
        ("ㄱAㅏ", ["ㄱ", "ㄱA", "ㄱAㅏ"]),
    ],
)
def test_a_syllable_shows_as_it_grows(keys, stages):
    assert [compose(keys[: n + 1]) for n in range(len(keys))] == stages


@pytest.mark.parametrize(
    "name",
    ["FUCK", "F U-C K", "FUUUCK", "SH1T", "MY ASS", "시1발", "ㅅㅂ", "P0RN", "RAAAPE", "XXFUCKER"],
)
def test_the_shipped_list_sees_through_disguises(name):
    assert BlockList(shipped_list()).blocks(name)


@pytest.mark.parametrize(
    "name",
    [
        "Siriporn",
        "Pornchai",
        "Rappe",
        "Chris Lutz",
        "Slutsky",
        "CASSIE",
        "ESSEX",
        "YOSHITO",
        "DICKENS",
        "AS",
        "수빈",
        "007",
        "",
    ],
)
def test_the_shipped_list_leaves_ordinary_names(name):
    assert not BlockList(shipped_list()).blocks(name)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_the_organisers_own_list_replaces_it(tmp_path, encoding):
    path = tmp_path / "blocked.txt"
    path.write_bytes('# note\r\n\r\n***\r\n바보\r\n"bob"\r\nr2(d2\r\n'.encode(encoding))
    names = ["바보야", "BOB", "R2D2", "BOBBIE", "NOTE", "FUCK"]
    assert list(filter(BlockList(own_list(path)).blocks, names)) == ["바보야", "BOB", "R2D2"]


def test_curly_quotes_also_mark_a_whole_word():
    assert list(filter(BlockList(["“bob”"]).blocks, ["BOB", "BOBBIE"])) == ["BOB"]


def test_a_line_with_a_plus_lets_one_name_pass():
    names = ["Dick", "dick m", "DICK FUCK", "Bobbie", "Bobby"]
    blocks = BlockList([*shipped_list(), "+Dick", "bob", "+ bobbie"]).blocks
    assert list(filter(blocks, names)) == ["DICK FUCK", "Bobby"]


def test_the_first_releases_untouched_copy_gives_way_to_the_new_list(tmp_path):
    path = Path(shutil.copy(ROOT / "tests/fixtures/formats/kiosk-blocked-1.txt", tmp_path))
    assert own_list(path) is None
    assert '"porn"' in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("typed", "offers"),
    [
        ("MI NA 2", ["MI NA 2", "MI NA 3"]),
        ("Mina2", ["Mina 2", "Mina 3"]),
        ("Kim99", ["Kim99 2", "Kim99 3"]),
        ("7", ["7 2", "7 3"]),
        ("Wilhelmina", ["Wilhelmi 2", "Wilhelmi 3"]),
    ],
)
def test_a_taken_name_is_offered_with_one_number(typed, offers):
    names = numbered_names(typed)
    assert [next(names), next(names)] == offers
