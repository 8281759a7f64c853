import json

import pytest

from game import __version__
from game.base.text import catalogue
from game.commands.arguments import parse
from tests.game.commands.shell import complaint, json_lines, sandglass
from tests.game.support import FIXTURES, edit

RECORD = FIXTURES / "amunre-2.json"


def one_game(game):
    return "simulate", game, "--seats", "easy,easy", "--games", 1, "--seed", 0


def test_version_prints_the_version():
    run = sandglass("--version")
    assert (run.returncode, run.stdout) == (0, f"sandglass {__version__}\n")


def test_help_lists_the_commands():
    run = sandglass("--help")
    assert run.returncode == 0
    assert all(command in run.stdout for command in ("play", "simulate", "referee"))


def test_global_options_leave_only_json_on_standard_output(tmp_path):
    run = sandglass("--data", tmp_path, "--levels", tmp_path, "--lang", "ko", "referee", RECORD)
    assert run.returncode == 0
    assert [line["scores"] for line in json_lines(run)] == [[17, 10]]


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("dance", "dance"),
        ("referee", "FILE"),
        ("--lang fr referee x", "--lang"),
        ("simulate chess --seats easy,easy", "chess"),
        ("simulate enigma", "--seats"),
        ("simulate enigma --seats easy,expert", "expert"),
        ("simulate enigma --seats easy,human", "bots only"),
        ("simulate enigma --seats easy,easy,easy,easy,easy", "2 to 4"),
        ("simulate amunre --seats easy", "2 to 5"),
        ("simulate amunre --seats easy,easy --games 0", "--games"),
        ("simulate amunre --seats easy,easy --seed -1", "--seed"),
        ("simulate amunre --seats easy,easy --scoring own", "--scoring"),
        ("play amunre --grade 3", "--grade"),
        ("simulate enigma --seats easy,easy --grade 6", "--grade"),
    ],
)
def test_a_bad_argument_gets_one_line_that_points_at_it(arguments, hint):
    run = sandglass(*arguments.split())
    assert hint in complaint(run)
    assert run.returncode == 2


@pytest.mark.parametrize("option", ["--levels", "--data"])
def test_a_file_in_place_of_a_folder_gets_one_line(option):
    assert option in complaint(sandglass(option, RECORD, "referee", RECORD))


@pytest.mark.parametrize("game", ["amunre", "enigma"])
def test_what_a_levels_folder_lacks_is_taken_from_ours(game, tmp_path):
    assert sandglass("--levels", tmp_path, *one_game(game)).returncode == 0


def test_levels_inside_the_data_folder_are_used_unasked(tmp_path):
    (tmp_path / "levels" / "amunre").mkdir(parents=True)
    (tmp_path / "levels" / "amunre" / "cards.csv").write_text("nonsense")
    assert "cards.csv" in complaint(sandglass("--data", tmp_path, *one_game("amunre")))


def test_a_damaged_map_gets_one_line_naming_it(levels):
    edit(levels / "enigma" / "deck.tmx", "</map>", "")
    assert "deck.tmx" in complaint(sandglass("--levels", levels, *one_game("enigma")))


def test_games_are_dealt_from_the_levels_folder_given(levels, tmp_path):
    edit(levels / "amunre" / "tables.toml", "[6, 11, 16]", "[1, 2, 3]")
    sandglass("--levels", levels, *one_game("amunre"), "--out", tmp_path / "out")
    (file,) = (tmp_path / "out").iterdir()
    assert json.loads(file.read_bytes())["setup"]["flood"] == [1, 2, 3]


def test_a_levels_path_that_the_system_refuses_gets_one_line():
    assert "sandglass" in complaint(sandglass("--levels", "a" * 300, *one_game("amunre")))


def test_the_help_is_in_the_language_that_was_asked_for():
    assert catalogue("ko")["cli.help.play"] in sandglass("--lang", "ko", "--help").stdout


@pytest.mark.parametrize(
    "command",
    [
        "play enigma",
        "simulate enigma --seats easy,easy",
        "open x",
        "referee x",
        "kiosk",
        "advise --bot easy",
        "puzzle make weights",
        "puzzle solve x",
        "check",
    ],
)
def test_the_shared_options_work_on_either_side_of_a_command(command, tmp_path):
    options = ["--data", str(tmp_path / "data"), "--levels", str(tmp_path), "--lang", "en"]
    first, *rest = command.split()
    for argv in (
        [*options, first, *rest],
        [first, *options, *rest],
        [first, *rest, *options],
        [*options[:2], first, *rest, *options[2:]],
    ):
        args = parse(argv)
        assert (args.data, args.levels, args.lang) == (tmp_path / "data", tmp_path, "en")
