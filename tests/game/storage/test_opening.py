import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.opening import open_record
from tests.game.support import FIXTURES, changed, example, quick


def record():
    return changed(example("amunre-2"), ["seats", 0, "name"], "미나")


TEXT = json.dumps(record(), ensure_ascii=False, indent=1)


def opened(tmp_path, content):
    path = tmp_path / "내 게임.json"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return open_record(path)


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n"),
        json.dumps({"note": [1.5, None], "clocks": "mine", **record()}, sort_keys=True),
    ],
    ids=["byte-order mark", "UTF-16", "UTF-16 without a mark", "CRLF", "other keys and order"],
)
def test_a_record_as_an_editor_saves_it_reads_like_a_clean_one(tmp_path, content):
    result = opened(tmp_path, content)
    assert result.fault is None
    assert (result.match.seats[0].name, result.match.result.scores) == ("미나", (17, 10))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        (TEXT[:200], "not valid JSON"),
        (TEXT.encode("cp949"), "must be saved as UTF-8 or UTF-16"),
        (json.dumps(changed(record(), ["format"], 2)), "it has format 2"),
        (json.dumps(changed(record(), ["seed"], "1")), "seed must be an integer"),
        (json.dumps(changed(record(), ["moves", 0, "gold"], [0])), "move 0"),
        (json.dumps(changed(record(), ["moves"], [0] * 10_001)), "the most is 10000"),
        (" " * (5 << 20), "larger than 4 MB"),
        ("[" + "0," * 300_001 + "0]", "more than 300000 values"),
        ("[" * 40 + "]" * 40, "nested more than 32 deep"),
        ("[" * 100_000, "nested more than 32 deep"),
        ("1" * 10_000, "too many digits"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) and value.isascii() else "file",
)
def test_an_unusable_record_names_the_file_and_the_cause(tmp_path, content, cause):
    result = opened(tmp_path, content)
    assert result.match is None
    assert "내 게임.json" in str(result.fault)
    assert cause in str(result.fault)


def test_the_moves_before_an_illegal_one_are_kept(tmp_path):
    result = opened(tmp_path, json.dumps(changed(record(), ["moves", 9, "seat"], 7)))
    assert result.match.length == 9
    assert "move 9" in str(result.fault)


@quick(60)
@given(name=st.sampled_from(["amunre-2", "enigma-claim-2"]), share=st.floats(0, 1))
def test_a_file_cut_anywhere_in_its_moves_keeps_every_whole_one(tmp_path_factory, name, share):
    text = (FIXTURES / f"{name}.json").read_text().rstrip()
    start = text.index("},\n", text.index('"moves"')) + 1
    cut = text[: start + int(share * (len(text) - start - 3))]
    lines = cut[cut.index('"moves"') :].splitlines()[1:]
    whole = sum(line.count("{") == line.count("}") > 0 for line in lines)
    result = opened(tmp_path_factory.mktemp("cut"), cut)
    assert result.fault is not None
    assert result.match.length == whole
