from collections import Counter
from datetime import time, timedelta

import pytest

from game.base.errors import DataError
from game.kiosk.config import read_config
from game.kiosk.cutoff import Cutoff
from game.kiosk.modes import PuzzleMode
from tests.game.commands.shell import sandglass
from tests.game.kiosk.stations import NOON, draw, score


def listed(store, day=None):
    return [(each.name, each.points) for each in store.boards.best(PuzzleMode.TIME_ATTACK, day, 10)]


def test_a_board_lists_each_players_best_once(open_store):
    store = open_store()
    regular = [score(90 + n, name) for n, name in enumerate(["Jo Ann", "JOANN", "joann"])]
    nameless = [score(points, visitor=7) for points in (50, 60)]
    store.scores.store([*regular, *nameless, score(40), bo := score(10, "BO")])
    assert listed(store) == [("joann", 92), ("", 60), ("", 40), ("BO", 10)]
    assert (store.boards.rank(bo, None), store.boards.player_count()) == (4, 4)


@pytest.mark.parametrize(("day", "names"), [(None, "AC"), (NOON.date(), "A")])
def test_the_cutoff_ends_the_ranking_and_the_draw_once_or_daily(open_store, day, names):
    store = open_store(cutoff=Cutoff(time(12, 30), day))
    store.scores.store([score(3, "A", 29), score(2, "B", 30), score(1, "C", 24 * 60)])
    assert [name for name, _ in listed(store)] == list(names)
    assert sorted(each.name for each in draw(store, 5)) == list(names)
    assert store.scores.total() == 3
    assert not store.boards.is_open(NOON + timedelta(minutes=30))


def test_each_named_player_has_one_chance_and_a_seed_repeats_the_draw(open_store):
    store = open_store()
    once = [score(1, "BO"), score(1, "CY"), score(1), score(1, "FUCK")]
    store.scores.store([*once, *(score(n, "ANN") for n in range(30))])
    firsts = Counter(draw(store, 1, seed)[0].name for seed in range(60))
    assert set(firsts) == {"ANN", "BO", "CY"}
    assert max(firsts.values()) < 30
    assert draw(store, 3, 8) == draw(store, 3, 8)


def test_a_code_is_found_however_it_is_typed(open_store):
    store = open_store()
    store.scores.store([mine := score(1, "ANN")._replace(id=32 + 10), score(1, "ANN")])
    assert mine.code == "00001A"
    assert store.scores.with_code("ooo-0la ") == [mine]
    assert store.scores.with_code("00001") == store.scores.with_code("' OR 1") == []


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ('cutoff = "9:05"', "09:05"),
        ('cutoff = "24:00"', "00:00"),
        ('cutoff = "2026-05-02 24:00"', "2026-05-03 00:00"),
        ("cutoff = 17:00:00", "17:00"),
        ('cutoff = "2026-05-02 17:00"', "2026-05-02 17:00"),
        ("cutoff = 2026-05-02T17:00:00", "2026-05-02 17:00"),
    ],
)
def test_a_cutoff_is_read_as_people_write_it(tmp_path, line, read):
    (tmp_path / "kiosk.toml").write_text(line)
    assert str(read_config(tmp_path / "kiosk.toml").cutoff) == read


@pytest.mark.parametrize(
    "line",
    [
        'cutoff = "25:00"',
        'cutoff = "24:01"',
        "cutoff = 17",
        'station = "../b"',
        'station = "NUL"',
        "share = 3",
    ],
)
def test_a_wrong_event_setting_is_named(tmp_path, line):
    (tmp_path / "kiosk.toml").write_text(line)
    with pytest.raises(DataError, match=line.split()[0]):
        read_config(tmp_path / "kiosk.toml")


@pytest.mark.parametrize(
    "options", ["--seed 0", "--more", "--event all", "--draw 0", "--standings --draw 1"]
)
def test_options_that_make_no_sense_are_refused(tmp_path, options):
    run = sandglass("kiosk", "--data", tmp_path, *options.split())
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (2, "", 1)


@pytest.mark.parametrize(
    ("cutoff", "hours"),
    [("00:00", range(5, 24)), ("24:00", range(5, 24)), ("02:00", [0, 1, *range(5, 24)])],
)
def test_a_cutoff_in_the_night_ends_the_evening_before(open_store, cutoff, hours):
    store = open_store(cutoff=Cutoff.parse(cutoff))
    made = [score(hour, f"H{hour}", 60 * (hour - 12)) for hour in range(24)]
    store.scores.store(made)
    assert sorted(each.points for each in store.entrants()) == list(hours)
    assert [each.points for each in made if store.boards.is_open(each.earned)] == list(hours)


def test_a_run_that_starts_before_the_cutoff_counts(open_store):
    store = open_store(cutoff=Cutoff(time(12)))
    early, late = score(1, "A", 2)._replace(seconds=121), score(2, "B", 2)._replace(seconds=120)
    store.scores.store([early, late])
    assert store.entrants() == [early]


def test_a_players_lower_score_has_a_place_of_its_own(open_store):
    store = open_store()
    store.scores.store([score(9, "ANN"), lower := score(5, "ANN"), score(7, "BO")])
    assert store.boards.rank(lower, None) == 3
