import json
import re
import subprocess
import sys

import pytest

from game.base.paths import ROOT
from tests.game.commands.shell import complaint, json_lines, sandglass
from tests.game.support import edit

AMUNRE = ("simulate", "amunre", "--seats", "easy,medium,easy")


def records(folder):
    return [json.loads(file.read_bytes()) for file in sorted(folder.iterdir())]


def test_the_printed_win_rates_are_those_of_the_written_records(tmp_path):
    out = tmp_path / "new" / "folder"
    run = sandglass(*AMUNRE, "--games", 4, "--seed", 3, "--out", out)
    assert run.returncode == 0
    assert run.stderr.splitlines() == [f"{done} of 4 games" for done in range(1, 5)]
    winners = [line["winners"] for line in json_lines(sandglass("referee", *out.glob("*.json")))]
    assert len(winners) == 4
    rates = [float(rate) for rate in re.findall(r"([\d.]+)%", run.stdout)]
    assert rates == [25 * winners.count([seat]) for seat in range(3)]


@pytest.mark.parametrize(
    "table", [AMUNRE, ("simulate", "enigma", "--seats", "medium,easy", "--scoring", "claim")]
)
def test_the_same_seed_repeats_a_game_that_passes_the_referee(table, tmp_path):
    runs = [sandglass(*table, "--games", 1, "--seed", 5, "--out", tmp_path) for _ in range(2)]
    first, second = records(tmp_path)
    assert first == second
    assert runs[0].stdout == runs[1].stdout
    assert first["setup"].get("scoring") == ("claim" if "claim" in table else None)
    verdicts = json_lines(sandglass("referee", *tmp_path.iterdir()))
    assert [verdict["over"] for verdict in verdicts] == [True, True]


def test_the_games_of_one_run_are_dealt_differently(tmp_path):
    sandglass(*AMUNRE, "--games", 2, "--seed", 0, "--out", tmp_path)
    first, second = records(tmp_path)
    assert first["setup"] != second["setup"]


def test_an_out_folder_that_is_a_file_gets_one_line(tmp_path):
    (tmp_path / "taken").touch()
    assert "taken" in complaint(sandglass(*AMUNRE, "--out", tmp_path / "taken"))


@pytest.mark.parametrize(
    ("file", "sound", "typo", "place"),
    [("cards.csv", "Giza,necropolis", "Giza,tomb", "4행"), ("tables.toml", "11,", "19,", "flood")],
)
def test_a_fault_that_a_worker_finds_gets_one_line(levels, file, sound, typo, place):
    edit(levels / "amunre" / file, sound, typo)
    run = sandglass(*AMUNRE, "--levels", levels, "--lang", "ko")
    assert run.returncode == 1
    assert file in complaint(run)
    assert place in run.stderr


KILL_A_WORKER = """
import multiprocessing, sys, threading, time
import main

def kill():
    while not multiprocessing.active_children():
        time.sleep(0.01)
    time.sleep(0.5)
    multiprocessing.active_children()[0].kill()

threading.Thread(target=kill, daemon=True).start()
sys.exit(main.main())
"""


def test_a_killed_worker_ends_the_command_with_one_line():
    command = [sys.executable, "-c", KILL_A_WORKER, *AMUNRE, "--games", "100000"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60, check=False)
    assert run.returncode == 1
    assert "ended unexpectedly" in complaint(run)
