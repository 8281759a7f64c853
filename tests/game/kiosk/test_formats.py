"""The samples of the current formats. Each holds the same event."""

import shutil

import pytest

from game.base.paths import ROOT
from tests.game.kiosk.stations import meet

FORMATS = ROOT / "tests/fixtures/formats"


def check_scores_and_prize(store):
    rows = store.scores.rows_of(store.scores.event)
    assert [(row.name, row.seconds, bool(row.renamed), row.removed) for row in rows] == [
        ("김민수", 600, True, 0),
        ("", 0, False, 0),
        ("", 0, False, 1),
    ]
    assert [(each.score.points, each.state) for each in store.prizes.all()] == [(2400, "collected")]


@pytest.fixture
def files(tmp_path):
    (folder := tmp_path / "a/kiosk").mkdir(parents=True)
    return folder


def test_the_third_schema_and_the_second_staff_file_open(open_store, files):
    shutil.copy(FORMATS / "kiosk-scores-3.sqlite", files / "scores.sqlite")
    shutil.copy(FORMATS / "kiosk-staff-2.json", files / "staff.json")
    store = open_store(event="Fair")
    check_scores_and_prize(store)
    assert [(each.name, each.scores) for each in store.events()] == [("Fair", 1), ("봄 축제", 2)]
    assert (store.staff.generated_pin(), store.staff.volume) == ("024680", 30)
    assert (store.config.layout, str(store.config.cutoff)) == ("table", "12:01")


def test_shared_files_of_the_second_format_are_read(open_store, folder):
    (folder / "hall").mkdir()
    shutil.copy(FORMATS / "kiosk-share-2.json", folder / "hall/scores-0123456789abcdef.json")
    shutil.copy(FORMATS / "kiosk-station-2.json", folder / "hall/station-1.json")
    meet([store := open_store(share=folder)])
    check_scores_and_prize(store)
    assert store.config.event == "봄 축제"


def test_an_export_of_the_second_format_merges(open_store):
    store = open_store()
    store.merge([FORMATS / "kiosk-export-2.csv"])
    check_scores_and_prize(store)
