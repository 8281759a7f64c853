"""Nothing that was typed in a level file is cut short or ignored in silence."""

import json
import shutil
from xml.sax.saxutils import quoteattr

import pytest

from game.base.errors import DataError
from game.base.paths import LEVELS
from game.commands import check
from game.core.seats import Seat, SeatKind
from game.solo.journey.loading import load_journey
from tests.game.support import FIXTURES, edit

REGION, PACK = "journey/mine.tmx", "packs/sample.tmx"
FLOOD = '"{&quot;flood&quot;: [7, 8, 9]}"'
FORMAT = '<property name="format"'
CARD = {"fields": 1, "ankhs": 1, "caravans": 0, "pyramids": 0}


@pytest.fixture
def levels(tmp_path):
    return shutil.copytree(FIXTURES / "formats/journey-1", tmp_path / "levels")


def twist(levels):
    stop = load_journey(levels)[0][-1].stops[3]
    return stop, stop.task.deal(Seat("Ann", SeatKind.HUMAN), stop.id, 1)


def as_property(setup):
    return quoteattr(json.dumps(setup))


def test_a_long_text_and_a_long_setup_are_read_whole(levels):
    text, kingdoms = "Sand. " * 39 + "End", [[CARD] * 6] * 3
    edit(levels / REGION, "No rain.", text)
    edit(levels / REGION, FLOOD, as_property({"kingdoms": kingdoms}))
    stop, match = twist(levels)
    assert (stop.text, match.record.setup["kingdoms"]) == (text, kingdoms)


def test_a_twist_with_a_typo_is_not_dealt_as_a_plain_game(levels):
    edit(levels / REGION, "&quot;flood", "&quot;Flood")
    with pytest.raises(DataError, match=r"setup\.Flood.*“flood”"):
        twist(levels)


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        (REGION, "No rain.", "x" * 241, ["text", "240"]),
        (REGION, 'value="No rain."/>', f">{'x' * 10_001}</property>", ["text", "10000"]),
        (REGION, "&quot;flood", "&quot;Flood", ["setup.Flood", "“flood”"]),
        (
            REGION,
            FLOOD,
            as_property({"kingdoms": [[CARD] * 6, [CARD] * 6, [CARD | {"nmae": "On"}] * 6]}),
            ["setup.kingdoms[2][0].nmae", "“name”"],
        ),
        (REGION, 'name="setup"', 'name="set-up"', ["Drought", "set-up", "“setup”"]),
        (REGION, 'name="keep"', 'name="kep"', ["kep", "“keep”"]),
        (REGION, 'name="title"', 'name="titel"', ["titel", "“title”"]),
        (REGION, 'name="map"', 'name="Map"', ["layer.Map", "“map”"]),
        (PACK, FORMAT, f'<property name="rnug" value="9"/>{FORMAT}', ["rnug", "“rung”"]),
        (PACK, 'name="count"', 'name="cuont"', ["cuont", "“count”"]),
        ("amunre/tables.toml", "format = 1", "format = 1\ncost = [8]", ["cost ", "“costs”"]),
        ("amunre/scenery.tmx", FORMAT, f'<property name="tint"/>{FORMAT}', ["tint"]),
        ("enigma/faces.tsx", '<property name="channels"', '<property name="chanels"/>'
         '<property name="channels"', ["chanels", "“channels”"]),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else "",
)  # fmt: skip
def test_check_names_the_typo_or_the_limit(levels, capsys, name, old, new, said):
    path = levels / name
    if not path.exists():
        path.parent.mkdir()
        shipped = FIXTURES / "formats/pack-1" / name if name == PACK else LEVELS / name
        shutil.copy(shipped, path)
    edit(path, old, new)
    assert check.run(levels) == 1
    faults = capsys.readouterr().out.splitlines()
    assert any(all(part in fault for part in said) for fault in faults), faults


def test_notes_are_left_alone(levels):
    edit(levels / REGION, FORMAT, f'<property name="Notes to self" value="Later"/>{FORMAT}')
    assert check.run(levels) == 0


@pytest.mark.parametrize(("name", "loads"), [("author", True), ("titel", False)])
def test_the_game_skips_a_map_only_for_a_likely_typo(levels, name, loads):
    edit(levels / REGION, FORMAT, f'<property name="{name}" value="Ann"/>{FORMAT}')
    _, faults = load_journey(levels)
    assert (not faults, check.run(levels)) == (loads, 1)
