"""Which event a station is in, whatever its clock says and however late it meets the others."""

import json
import shutil
import unicodedata
from datetime import datetime, timedelta

import pytest

from game.base.paths import ROOT
from game.kiosk import health, roster
from game.kiosk.events import written_id
from game.kiosk.succession import MOST_UNSEEN_SCORES
from tests.game.commands.shell import sandglass
from tests.game.kiosk.stations import NOON, all_scores, exported, meet, score

FORMATS = ROOT / "tests/fixtures/formats"


def names(store):
    return sorted(each.name for each in all_scores(store.scores))


def connect(store, folder):
    store.change_setting("share", str(folder))


@pytest.fixture
def pair(open_store, folder):
    a, b = (open_store(name, share=folder) for name in "ab")
    a.scores.store([score(1, "ANN")])
    b.scores.store([score(2, "BO")])
    meet([a, b])
    assert names(a) == names(b) == ["ANN", "BO"]
    return a, b


@pytest.mark.parametrize("was_there_before", [False, True])
def test_a_spare_that_starts_an_event_without_its_folder_simply_joins(
    pair, open_store, folder, was_there_before
):
    spare = open_store("spare", share=folder if was_there_before else None)
    if was_there_before:
        meet([spare])
    connect(spare, folder.with_name("not mounted"))
    spare.sharing.catch_up()
    spare.start_event()
    connect(spare, folder)
    meet([spare, *pair])
    assert [names(each) for each in (spare, *pair)] == [["ANN", "BO"]] * 3


def test_a_spare_that_saw_nothing_of_a_busy_morning_cannot_end_it(pair, open_store, folder):
    a, spare = pair
    a.sharing.close()
    a.scores.store(score(n) for n in range(MOST_UNSEEN_SCORES + 1))
    spare.start_event()
    a = open_store("a", share=folder)
    meet([spare, a])
    assert a.scores.total() == spare.scores.total() == MOST_UNSEEN_SCORES + 3


@pytest.mark.parametrize("is_hidden_by_a_removal", [False, True])
@pytest.mark.parametrize("answer", ["old", "new", "both"])
def test_one_score_that_a_new_event_never_saw_stays_until_staff_answer(
    pair, open_store, folder, answer, is_hidden_by_a_removal
):
    a, b = pair
    old = b.scores.event
    b.sharing.close()
    a.start_event()
    if is_hidden_by_a_removal:
        b.scores.remove(each for each in all_scores(b.scores) if each.name == "BO")
    b.scores.store([score(3, "CY")])
    b = open_store("b", share=folder)
    meet([a, b])
    assert (names(a), "CY" in names(b)) == ([], True)
    assert [[each.name for each in s.sharing.rivals] for s in (a, b)] == [["b"], ["a"]]
    if answer == "both":
        a.combine(old)
    else:
        b.reopen(old if answer == "old" else a.scores.event)
    meet([a, b])
    assert (names(a), "CY" in names(a)) == (names(b), answer != "new")
    assert not a.sharing.rivals + b.sharing.rivals


@pytest.mark.parametrize("hours", [-24, 1, -500_000])
def test_a_wrong_clock_moves_no_score(open_store, folder, hours):
    wrong = NOON + timedelta(hours=hours)
    a, b = open_store("a", share=folder), open_store("b", lambda: wrong, share=folder)
    b.scores.store([score(1, "TEST")._replace(earned=wrong)])
    meet([a, b])
    a.start_event()
    meet([a, b])
    a.scores.store([score(2, "ANN")])
    b.scores.store([score(3, "BO")._replace(earned=wrong)])
    meet([a, b])
    assert names(a) == names(b) == ["ANN", "BO"]
    assert [each.scores for each in a.events()] == [1, 2]


@pytest.mark.parametrize("answer", ["mine", "theirs", "both"])
def test_staff_are_asked_when_two_stations_each_began_an_event(pair, answer):
    a, b = pair
    for store, name in zip(pair, ("CY", "DI"), strict=True):
        store.sharing.close()
        store.start_event()
        store.scores.store([score(1, name)])
        store.change_setting("station", f"{store.config.station}2")
    meet(pair)
    assert (names(a), names(b)) == (["CY"], ["DI"])
    assert "b2" in next(health.faults(a))
    (rival,) = a.sharing.rivals
    if answer == "both":
        a.combine(rival.opening.event)
    else:
        a.reopen(a.scores.event if answer == "mine" else rival.opening.event)
    meet(pair)
    assert names(a) == names(b) == {"mine": ["CY"], "theirs": ["DI"], "both": ["CY", "DI"]}[answer]
    assert not a.sharing.rivals + b.sharing.rivals
    assert sum(each.scores for each in a.events()) == 4


def test_an_earlier_event_is_listed_exported_and_reopened_everywhere(pair, tmp_path):
    a, b = pair
    first = a.scores.event
    a.start_event()
    a.scores.store([score(5, "CY")])
    meet(pair)
    b.scores.file.flush()
    command, out = ("kiosk", "--data", tmp_path / "b"), tmp_path / "out.csv"
    run = sandglass(*command, "--events", "--export", out, "--event", written_id(first))
    listed = [json.loads(line) for line in run.stdout.splitlines()]
    assert [(each["scores"], each["current"]) for each in listed] == [(2, False), (1, True)]
    assert listed[0]["id"] == written_id(first)
    assert {each.name for each in exported(out)} == {"ANN", "BO"}
    sandglass(*command, "--export", out, "--event", "all")
    assert len(exported(out)) == 3
    refused = sandglass(*command, "--export", out, "--event", "e123")
    assert (refused.returncode, written_id(first) in refused.stderr) == (1, True)
    b.reopen(first)
    meet(pair)
    assert names(a) == ["ANN", "BO"]


def test_an_export_of_several_events_merges_as_several(pair, open_store, tmp_path):
    a, fresh = pair[0], open_store("fresh")
    a.start_event()
    a.scores.store([score(5, "CY")])
    sandglass("kiosk", "--data", tmp_path / "a", "--export", tmp_path / "all.csv", "--event", "all")
    assert fresh.merge([tmp_path / "all.csv"]).elsewhere == 3
    assert [each.scores for each in fresh.events()] == [0, 2, 1]


def test_removals_and_renamings_travel_by_export(open_store):
    a, b = open_store("a"), open_store("b")
    a.scores.store([rude := score(1, "RUDE"), typo := score(2, "ANM")])
    b.merge([before := a.export(folder=a.folder / "before")])
    a.scores.remove([rude])
    a.scores.rename([typo], "ANN", NOON)
    assert b"RUDE" not in (after := a.export()).read_bytes()
    assert b.merge([after, before]) == (0, 1, [], 1, 0)
    assert names(b) == ["ANN"]


@pytest.mark.parametrize(
    "when", ["1970-01-01T00:09:49+00:00", "1969-12-31T19:00:00-05:00", "3001-01-01T00:00:00+09:00"]
)
def test_whatever_a_wrong_clock_exports_is_merged_and_staff_are_told(open_store, when):
    clock = datetime.fromisoformat(when)
    a, b = open_store("a", lambda: clock), open_store("b")
    a.scores.store([kept := score(1, "ANA")._replace(earned=clock)])
    b.merge([a.export()])
    assert all_scores(b.scores) == [kept]
    assert "clock" in next(health.faults(a))


def test_staff_are_told_of_a_drifting_clock_a_twin_name_and_silence(
    open_store, folder, tmp_path, monkeypatch
):
    now = [NOON]
    a = open_store("a", lambda: now[0], share=folder)
    b = open_store("b", lambda: now[0] + timedelta(hours=1), share=folder)
    for _ in range(3):
        now[0] += timedelta(seconds=10)
        meet([a, b])
    assert list(health.faults(a)) == ["The clock of “b” is 1 hour ahead of this station’s"]
    b.change_setting("station", "A")
    meet([a, b])
    assert "Two stations are called" in " ".join(health.faults(a))
    b.change_setting("station", "c")
    meet([a, b])
    monkeypatch.setattr(roster, "SILENT_SECONDS", -1)
    assert "“c” has not answered" in next(health.faults(a))
    health.retire(a, health.listed_stations(a)[0].station)
    assert not list(health.faults(a))


def test_a_drive_that_splits_hangul_in_names_gets_no_endless_files(open_store, folder):
    (folder / unicodedata.normalize("NFD", "본관")).mkdir()
    store = open_store("본관", share=folder)
    store.scores.store([score(1)])
    meet([store])
    files = set(folder.glob("*/*"))
    meet([store])
    assert (set(folder.glob("*/*")), len(files), store.sharing.in_reach) == (files, 2, [])


def test_stations_of_the_last_release_meet_in_their_event_again(open_store, folder, tmp_path):
    for name in "ab":
        (tmp_path / name / "kiosk").mkdir(parents=True)
        shutil.copy(FORMATS / "kiosk-scores-2.sqlite", tmp_path / name / "kiosk/scores.sqlite")
    (folder / "hall").mkdir()
    shutil.copy(FORMATS / "kiosk-share-1.json", folder / "hall/scores-0123456789abcdef.json")
    stores = [open_store(name, share=folder) for name in "ab"]
    meet(stores)
    assert [(each.scores.total(), each.sharing.rivals) for each in stores] == [(3, [])] * 2
