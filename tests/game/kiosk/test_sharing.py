import errno
import json
import shutil
import threading
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.base.paths import ROOT
from game.kiosk import share_folder, share_worker, sharing
from game.kiosk.score import ScoreRow
from game.kiosk.share_folder import ShareFolder
from game.kiosk.share_format import MOST_ROWS
from tests.game.commands.shell import sandglass
from tests.game.kiosk.stations import NOON, all_show, draw, exported, meet, run_until, score

FORMATS = ROOT / "tests/fixtures/formats"


@pytest.fixture
def pair(open_store, folder):
    return [open_store(name, share=folder) for name in "ab"]


def test_scores_names_renames_removals_and_the_draw_travel(pair, folder):
    a, b = pair
    a.scores.store([rude := score(5, "RUDE"), late := score(6), typo := score(7, "ANM")])
    all_show(pair, [rude, late, typo])
    b.scores.remove([rude])
    b.scores.rename([typo], "ANN", NOON)
    all_show(pair, [late, typo := typo._replace(name="ANN")])
    meet(pair)
    assert not any(b"RUDE" in path.read_bytes() for path in folder.glob("*/*"))
    assert not any(b"ANM" in path.read_bytes() for path in folder.glob("*/*"))

    a.scores.store([late := late._replace(name="김민수")])
    all_show(pair, [late, typo])
    winners = draw(b, 2)
    run_until(pair, lambda: a.prizes.winners() == winners)


def test_a_missing_folder_is_reported_not_created_and_caught_up_with(pair, folder):
    a, b = pair
    a.scores.store([first := score(1)])
    all_show(pair, [first])
    folder.rename(folder.with_name("unplugged"))
    second = score(2)
    assert b.scores.store([second])
    run_until(pair, lambda: "cannot be used" in b.sharing.fault)
    assert not folder.exists()
    folder.mkdir()  # another, empty stick
    all_show(pair, [first, second])
    run_until(pair, lambda: not b.sharing.fault and [s.name for s in b.sharing.in_reach] == ["a"])


def test_a_full_folder_loses_nothing_and_is_still_read(pair, monkeypatch):
    a, b = pair
    write = share_folder.write_atomically

    def refuse_a(path, *arguments, **options):
        if path.parent.name == "a":
            raise OSError(errno.ENOSPC, "No space left")
        write(path, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(share_folder, "write_atomically", refuse_a)
        a.scores.store([ours := score(1)])
        b.scores.store([theirs := score(2)])
        run_until(pair, lambda: "No space left" in a.sharing.fault and a.scores.total() == 2)
    all_show(pair, [ours, theirs])


def test_a_folder_that_never_answers_holds_up_no_frame(open_store, folder, monkeypatch):
    answer, list_files = threading.Event(), ShareFolder.list_files
    monkeypatch.setattr(ShareFolder, "list_files", lambda self: answer.wait() and list_files(self))
    monkeypatch.setattr(sharing, "SLOW_SECONDS", 0.05)
    pair = [open_store(name, share=folder) for name in "ab"]
    kept = score(1)
    assert pair[0].scores.store([kept])
    run_until(pair, lambda: "does not answer" in pair[0].sharing.fault)
    answer.set()
    all_show(pair, [kept])


def test_the_first_format_is_read_once_it_is_whole(open_store, folder):
    whole = (FORMATS / "kiosk-share-1.json").read_bytes()
    file = folder / "hall" / "scores-0123456789abcdef.json"
    file.parent.mkdir()
    file.write_bytes(whole[:-30])
    (folder / "notes.txt").write_text("not ours")
    store = open_store(share=folder)
    run_until([store], lambda: "1 file" in store.sharing.fault)
    file.write_bytes(whole)
    run_until([store], lambda: store.prizes.winners() and not store.sharing.fault)
    assert [(s.name, s.points, s.earned, s.code) for s in store.prizes.winners()] == [
        ("김민수", 2400, NOON, "00000Z")
    ]
    assert store.scores.rows_by_id([32])[32].removed


def test_a_station_replaces_its_own_broken_file_but_keeps_a_later_releases(
    pair, folder, monkeypatch
):
    monkeypatch.setattr(share_worker, "BROKEN_SECONDS", 0)
    a, _ = pair
    a.scores.store([kept := score(1)])
    a.sharing.catch_up()
    (later := folder / "a" / "scores-0123456789abcdef.json").write_text('{"format": 3}')
    (broken,) = set(folder.glob("a/scores-*.json")) - {later}
    broken.write_bytes(broken.read_bytes()[:20])
    run_until([a], lambda: not broken.exists())
    all_show(pair, [kept])
    assert later.exists()


def test_many_scores_make_few_files(pair, folder):
    made = [score(points) for points in range(MOST_ROWS + 20)]
    pair[0].scores.store(made[:-10])
    for each in made[-10:]:
        pair[0].scores.store([each])
        pair[0].sharing.catch_up()
    all_show(pair, made)
    assert len(list(folder.glob("a/scores-*"))) == 2


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["", "A", "B"]), st.integers(0, 2), st.booleans())))
def test_versions_of_a_score_settle_alike_in_any_order(changes):
    first = ScoreRow.of(score(1))
    rows = [first._replace(name=n, renamed=at, removed=gone) for n, at, gone in changes]

    def settled(versions):
        kept = first
        for row in versions:
            kept = row if row.replaces(kept) else kept
        return kept

    assert settled(rows) == settled(reversed(rows))
    assert settled(rows).removed == any(gone for *_, gone in changes)


def test_merge_export_and_draw_exchange_with_the_folder(open_store, folder, tmp_path):
    running, config = open_store(share=folder), tmp_path / "kiosk.toml"
    running.scores.store([ann := score(1, "ANN")])
    running.sharing.catch_up()
    config.write_text("share = 'shared'\nstation = 'desk'")
    old = shutil.copy(FORMATS / "kiosk-export-1.csv", tmp_path)
    command = "kiosk", "--data", tmp_path / "desk", "--config", config
    run = sandglass(*command, "--merge", old, "--export", tmp_path / "all.csv", "--draw", "9")

    everything = [ann, *exported(FORMATS / "kiosk-export-1.csv")]
    assert set(exported(tmp_path / "all.csv")) == set(everything)
    drawn = sorted(map(json.loads, run.stdout.splitlines()), key=lambda line: line["name"])
    named = sorted((s for s in everything if s.name), key=lambda s: s.name)
    assert drawn == [{"name": s.name, "code": s.code} for s in named]
    assert (run.returncode, "Only 3 players" in run.stderr) == (0, True)
    all_show([running], everything)


def test_a_later_rename_wins_over_an_earlier_one(pair):
    a, b = pair
    a.scores.store([one := score(1, "X")])
    all_show(pair, [one])
    a.scores.rename([one], "LATER", NOON + timedelta(seconds=5))
    b.scores.rename([one], "SOONER", NOON)
    all_show(pair, [one._replace(name="LATER")])
