import re
import shutil

import pytest

from game.base.paths import LEVELS
from game.commands import check
from tests.game.commands.shell import sandglass
from tests.game.levels.forms import add_sample
from tests.game.support import edit


def test_the_shipped_levels_have_no_fault():
    run = sandglass("check", LEVELS)
    *grades, last = run.stdout.splitlines()
    assert (run.returncode, last, run.stderr) == (0, "No faults in 23 files.", "")
    assert any(re.search(r"figures.tmx: object \d+ “Swan”: shards, grade \d$", g) for g in grades)


@pytest.mark.parametrize("name", ["packs/sample.tmx", "My Pack.TMX"])
def test_a_folder_with_only_a_pack_is_sound(tmp_path, capsys, name):
    add_sample(tmp_path).rename(tmp_path / name)
    assert check.run(tmp_path) == 0
    assert capsys.readouterr().out.endswith("\nNo faults in 1 file.\n")


@pytest.mark.parametrize(("name", "cause"), [("", "holds no levels"), ("lost", "no such folder")])
def test_an_empty_or_missing_folder_is_a_fault(tmp_path, capsys, name, cause):
    assert check.run(tmp_path / name) == 1
    assert cause in capsys.readouterr().out


def test_every_fault_has_a_line_with_its_file_place_and_cause(levels, capsys):
    sample = add_sample(levels)
    edit(sample, 'value="3 7"', 'value="97"')
    edit(sample, "0,11,14,14", "0,11,11,11")
    edit(levels / "amunre/cards.csv", "Abydos,sanctuary,3", "Abydos,swamp,x")
    edit(levels / "amunre/cards.csv", "1,Memphis", "4,Memphis")
    edit(levels / "amunre/tables.toml", "[6, 11, 16]", "[6, 5, 16]")
    edit(levels / "amunre/tables.toml", "[3, 6,", "[-3, 6,")
    edit(levels / "amunre/scenery.tmx", 'name="temple"', 'name="shrine"')
    edit(levels / "enigma/start.tmx", 'name="cells"', 'name="dots"')
    (levels / "enigma/art/dial.svg").write_text("<svg")
    shutil.copy(levels / "enigma/deck.tmx", levels)
    expected = [
        ("sample.tmx", "object 4 “Wall”: it has no solution"),
        ("sample.tmx", "object 5 “저울”: it has no solution"),
        ("cards.csv", "line 2.landscape must be one of"),
        ("cards.csv", "line 2.fields must be an integer"),
        ("cards.csv", "line 3.kingdom must be at most 3"),
        ("tables.toml", "flood.2 must rise"),
        ("tables.toml", "costs[0] must be at least 0"),
        ("scenery.tmx", "layer “shrine” is never shown"),
        ("start.tmx", "there is no layer named “cells”"),
        ("dial.svg", "it is not a whole SVG"),
        ("deck.tmx", "the game does not read it here"),
    ]
    assert check.run(levels) == 1
    output = capsys.readouterr().out
    assert [fault for fault in expected if ": ".join(fault) not in output] == []
    faults = [line for line in output.splitlines() if ", grade " not in line]
    assert faults[len(expected) :] == ["11 faults."]
    assert output.count(". The nearest") == 2
