import json
import subprocess
import sys

import pytest

from game.base.paths import ROOT
from game.base.reading import Parsed
from tests.game.commands.shell import json_lines
from tests.game.support import example, replay


def command(level, seed=0):
    return [sys.executable, ROOT / "main.py", "advise", "--bot", level, "--seed", str(seed)]


def position(name, moves):
    record = example(name, moves)
    return {"record": record, "seat": replay(record).waiting[-1]}


def advise(lines, level="easy"):
    text = b"\n".join(x if isinstance(x, bytes) else json.dumps(x).encode() for x in lines)
    return subprocess.run(command(level), input=text, capture_output=True, timeout=120)


@pytest.mark.parametrize("name", ["amunre-4", "enigma-own-3"])
def test_hards_moves_are_legal_and_depend_on_neither_the_records_seed_nor_earlier_lines(name):
    lines = [position(name, moves) for moves in range(0, 30, 4)]
    reseeded = [{**line, "record": {**line["record"], "seed": 99}} for line in reversed(lines)]
    run = advise(lines, "hard")
    assert (run.returncode, run.stderr) == (0, b"")
    assert json_lines(run) == json_lines(advise(reseeded, "hard"))[::-1]
    for line, move in zip(lines, json_lines(run), strict=True):
        match = replay(line["record"])
        match.play(match.game.read_move(Parsed(move)))
        assert move["seat"] == line["seat"]


def test_a_bad_line_gets_an_error_in_its_place_and_the_rest_go_on():
    good = position("amunre-2", 0)
    bad = [
        b"{",
        b"\xff",
        b"[1]",
        b'"' + b"x" * (5 << 20) + b'"',
        {"seat": 0},
        {**good, "seat": 1 - good["seat"]},
        {**good, "seat": 7},
        {"record": example("amunre-2"), "seat": 0},
    ]
    run = advise([*bad, good])
    *errors, move = json_lines(run)
    assert (run.returncode, run.stderr) == (1, b"")
    assert [list(error) for error in errors] == [["error"]] * len(bad)
    assert move["do"] == "hand"


def test_each_move_comes_while_the_input_is_still_open():
    pipe = subprocess.PIPE
    with subprocess.Popen(command("medium"), stdin=pipe, stdout=pipe, text=True) as process:
        print(json.dumps(position("amunre-2", 2)), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["do"] == "bid"
