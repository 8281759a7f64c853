import json

from tests.game.commands.shell import json_lines, sandglass
from tests.game.support import EXAMPLES, FIXTURES, example


def written(path, record):
    path.write_text(json.dumps(record), encoding="utf-8")
    return path


def test_the_examples_give_their_expected_results():
    files = [FIXTURES / f"{name}.json" for name in EXAMPLES]
    run = sandglass("referee", *files)
    assert (run.returncode, run.stderr) == (0, "")
    assert json_lines(run) == [
        {"file": str(file), "over": True, "waiting": [], **example(file.stem)["expected"]}
        for file in files
    ]


def test_an_unfinished_game_lists_who_owes_a_move_and_no_winners(tmp_path):
    file = written(tmp_path / "경주.json", example("enigma-own-3", moves=3))
    run = sandglass("referee", file)
    assert run.returncode == 0
    assert json_lines(run) == [
        {"file": str(file), "over": False, "scores": [0, 0, 0], "winners": [], "waiting": [0, 1, 2]}
    ]


def test_the_first_bad_move_is_given_by_its_index(tmp_path):
    twice, overrun = example("amunre-2"), example("amunre-2")
    twice["moves"][1] = twice["moves"][0]
    twice["moves"][5] = None
    overrun["moves"].append(overrun["moves"][-1])
    run = sandglass("referee", written(tmp_path / "a", twice), written(tmp_path / "b", overrun))
    assert (run.returncode, run.stderr) == (1, "")
    assert [line["move"] for line in json_lines(run)] == [1, len(overrun["moves"]) - 1]


def test_each_bad_file_gets_an_error_line_and_the_rest_go_on(tmp_path):
    contents = [b"", b"{", b"[]", b"\x80\x81", b"[" * 100_000, b"9" * 5000, b'{"format": 1}']
    bad = [tmp_path / f"{index}.json" for index in range(len(contents))]
    for file, content in zip(bad, contents, strict=True):
        file.write_bytes(content)
    bad += [tmp_path / "missing.json", tmp_path]

    run = sandglass("referee", *bad, FIXTURES / "amunre-2.json")

    *errors, good = json_lines(run)
    assert (run.returncode, run.stderr) == (1, "")
    assert all(line.pop("error") for line in errors)
    assert errors == [{"file": str(file), "move": None} for file in bad]
    assert good["over"]
