import csv
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import datetime, timedelta
from random import Random

import pytest

from game.base.errors import DataError
from game.base.paths import ROOT
from game.kiosk.boards import Boards
from game.kiosk.config import Config
from game.kiosk.exchange import merge
from game.kiosk.modes import PuzzleMode, ranked_modes
from game.kiosk.prizes import Prizes
from game.kiosk.score import Score
from game.kiosk.scores import Scores
from game.kiosk.standings import Standings
from tests.game.kiosk.stations import all_scores, export, exported

FORMATS = ROOT / "tests" / "fixtures" / "formats"
EVENING = datetime.fromisoformat("2026-05-02T23:58:00+09:00")
ATTACK = PuzzleMode.TIME_ATTACK
NAMES = ["김민수", "=1+1", "+SUM(A1)", "-2", "@X", "007", "'Q", 'A,"B";C', "'); --", ""]


def score(points, name="", minutes=0, mode=ATTACK):
    return Score.new(mode, points, EVENING + timedelta(minutes=minutes))._replace(name=name)


@pytest.fixture
def open_scores(tmp_path):
    opened = []

    def start(name="scores"):
        opened.append(Scores(tmp_path / f"{name}.sqlite"))
        return opened[-1]

    yield start
    for each in opened:
        each.close()


def test_boards_and_ranks_agree_with_sorting_across_midnight(open_scores):
    scores, rng = open_scores(), Random(1)
    made = [
        score(rng.randrange(5), "", rng.randrange(4), rng.choice(ranked_modes()[:3]))
        for _ in range(120)
    ]
    scores.store(made)
    for day in (None, EVENING.date(), EVENING.date() + timedelta(1)):
        board = [s for s in made if s.mode is ATTACK and day in (None, s.earned.date())]
        board.sort(key=lambda s: (-s.points, s.earned, s.id))
        assert Boards(scores, scores.event).best(ATTACK, day, 5, 2) == board[2:7]
        assert Boards(scores, scores.event).size(ATTACK, day) == len(board) > 7
        assert [Boards(scores, scores.event).rank(s, day) for s in board] == list(
            range(1, len(board) + 1)
        )


def test_a_new_event_starts_empty_and_keeps_the_old_one(open_store):
    store, old = open_store(), score(10)
    store.scores.store([old])
    store.scores.count_play(EVENING)
    assert store.scores.plays_by_hour(EVENING.date())[23] == 1
    store.start_event()

    again = open_store()
    assert (all_scores(again.scores), sum(again.scores.plays_by_hour(None))) == ([], 0)
    again.reopen(again.events()[0].id)
    assert (all_scores(again.scores), sum(again.scores.plays_by_hour(None))) == ([old], 1)


def test_a_damaged_file_is_set_aside_and_play_goes_on(open_scores, tmp_path):
    (tmp_path / "scores.sqlite").write_bytes(b"not a database" * 100)
    scores, new = open_scores(), score(5)
    assert scores.store([new])
    assert scores.file.set_aside.read_bytes() == b"not a database" * 100
    assert all_scores(open_scores()) == [new]


def test_damage_during_the_day_loses_nothing(open_scores, tmp_path):
    scores, earned = open_scores(), score(5)
    scores.store([earlier := score(9), earned])
    (tmp_path / "scores.sqlite").write_bytes(b"not a database" * 100)
    assert scores.store([named := earned._replace(name="ANN")])
    assert all_scores(open_scores()) == [earlier, named]


def test_a_score_that_cannot_be_written_is_not_confirmed_and_is_tried_again(open_scores, tmp_path):
    (tmp_path / "folder").touch()
    scores = open_scores("folder/scores")
    assert not scores.store([score(1)])
    assert scores.file.write_error
    (tmp_path / "folder").unlink()
    assert scores.store([score(2)])
    assert open_scores("folder/scores").total() == 2


def test_an_export_is_safe_in_a_spreadsheet_and_comes_back_whole(open_scores, tmp_path):
    scores, path = open_scores(), tmp_path / "out.csv"
    scores.store(score(100 - index, name) for index, name in enumerate(NAMES))
    assert export(scores, path) == (len(NAMES), None)

    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [row["name"] for row in rows[:2]] == ["김민수", "'=1+1"]
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())
    assert exported(path) == all_scores(scores)


@pytest.mark.parametrize(
    ("encoding", "delimiter"), [("cp949", ","), ("utf-16", "\t"), ("utf-8", ";")]
)
def test_an_export_that_a_spreadsheet_saved_again_reads_the_same(tmp_path, encoding, delimiter):
    original, path = FORMATS / "kiosk-export-1.csv", tmp_path / "saved.csv"
    rows = list(csv.reader(original.read_text("utf-8-sig").splitlines()))
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([*(r[::-1] for r in rows), [""] * 6])
    assert exported(path) == exported(original)


def test_merging_twice_changes_nothing_and_brings_no_removed_score_back(open_scores, tmp_path):
    ours, theirs, path = open_scores("ours"), open_scores("theirs"), tmp_path / "theirs.csv"
    ours.store([score(1, "ANN")])
    theirs.store([rude := score(1, "ANN"), score(1, "ANN"), unnamed := score(3)])
    export(theirs, path)
    assert merge(ours, [path, path]) == (3, 0, [], 0, 0)
    ours.remove([rude])
    before = all_scores(ours)
    assert merge(ours, [path]) == (0, 0, [], 0, 0)
    assert all_scores(open_scores("ours")) == before

    theirs.store([unnamed._replace(name="BO")])
    export(theirs, path)
    assert merge(ours, [path]) == (0, 1, [], 0, 0)
    assert all_scores(ours)[0].name == "BO"


@pytest.mark.parametrize(
    ("sound", "spoilt", "message"),
    [
        ("mode,", "kind,", "exactly once: mode"),
        ("amunre", "chess", "line 2: “chess”"),
        ("2400", "-5", "“points”"),
        ("+09:00", "", "“earned”"),
        ("김민수", "X" * 11, "“name”, which takes at most 10 letters"),
        (",s", ",x", "“id”"),
        (",1\n", ",3\n", "“format”"),
    ],
)
def test_one_bad_file_merges_nothing(open_scores, tmp_path, sound, spoilt, message):
    scores, good, bad = open_scores(), FORMATS / "kiosk-export-1.csv", tmp_path / "bad.csv"
    bad.write_text(good.read_text("utf-8").replace(sound, spoilt), "utf-8")
    with pytest.raises(DataError) as raised:
        merge(scores, [good, bad])
    assert "bad.csv" in str(raised.value)
    assert message in str(raised.value)
    assert scores.total() == 0


def test_the_first_formats_still_open(open_scores, tmp_path):
    shutil.copy(FORMATS / "kiosk-scores-1.sqlite", tmp_path / "scores.sqlite")
    scores = open_scores()
    assert [(s.mode, s.name, s.points, s.earned) for s in all_scores(scores)] == [
        ("amunre", "김민수", 2400, EVENING),
        (ATTACK, "=1+1", 900, EVENING),
        (ATTACK, "", 300, EVENING),
    ]
    assert (scores.plays_by_hour(None)[23], scores.file.set_aside) == (1, None)
    assert list(map(scores.total, scores.events.in_order())) == [1, 3]
    assert exported(FORMATS / "kiosk-export-1.csv") == all_scores(scores)


WRITER = """
from game.kiosk.modes import PuzzleMode
import pathlib, sys
from game.kiosk.store import local_time
from game.kiosk.scores import Score, Scores
scores = Scores(pathlib.Path(sys.argv[1]))
while True:
    score = Score.new(PuzzleMode.TIME_ATTACK, 1, local_time())
    for each in (score, score._replace(name="ANN")):
        scores.count_play(each.earned)
        if scores.store([each]):
            print(f"{each.id},{each.name},", flush=True)
"""


def test_a_kill_while_scores_are_written_loses_none_that_was_confirmed(tmp_path):
    path, rng, confirmed = tmp_path / "scores.sqlite", Random(1), {}
    for _ in range(6):
        command = [sys.executable, "-c", WRITER, str(path)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as writer:
            lines = [writer.stdout.readline()]
            time.sleep(rng.uniform(0, 0.08))
            writer.kill()
            lines += writer.stdout
        confirmed |= {int(key): name for key, name, _ in (line.split(",") for line in lines)}
        with closing(Scores(path)) as scores:
            stored = {each.id: each.name for each in all_scores(scores)}
            assert scores.file.set_aside is None
        assert all(stored[key].startswith(name) for key, name in confirmed.items())
    assert len(confirmed) >= 6


def test_the_second_schema_still_opens(open_scores, tmp_path):
    shutil.copy(FORMATS / "kiosk-scores-2.sqlite", tmp_path / "scores.sqlite")
    scores = open_scores()
    renamed, _ = all_scores(scores)
    assert (renamed.name, renamed.points) == ("김민수", 2400)
    assert Prizes(scores).winners() == [renamed]
    changes = [(bool(row.renamed), row.removed) for row in scores.rows_of(scores.event)]
    assert changes == [(True, 0), (False, 0), (False, 1)]


def test_scores_stay_on_the_boards_if_the_file_cannot_be_read_again(open_store):
    store = open_store()
    store.scores.store([kept := score(100)])
    with closing(sqlite3.connect(store.folder / "scores.sqlite")) as later_release:
        later_release.execute("PRAGMA user_version = 99")
    store.read_again()
    assert all_scores(store.scores) == [kept]


@pytest.mark.parametrize("found_by_command", [False, True])
def test_damage_that_is_found_around_a_command_loses_nothing(open_store, found_by_command):
    store = open_store()
    store.scores.store([kept := score(100)])
    (store.folder / "scores.sqlite").write_bytes(b"not a database" * 100)
    if found_by_command:
        open_store().close()
    store.read_again()
    assert all_scores(store.scores) == all_scores(open_store().scores) == [kept]


def test_damage_that_a_standings_screen_finds_loses_nothing(open_store):
    kiosk = open_store()
    kiosk.scores.store([kept := score(100)])
    (kiosk.folder / "scores.sqlite").write_bytes(b"not a database" * 100)
    with closing(Standings(kiosk.folder.parent, Config())) as standings:
        assert kiosk.is_outdated
        kiosk.read_again()
        standings.update(1)
        assert all_scores(standings.store.scores) == all_scores(open_store().scores) == [kept]
