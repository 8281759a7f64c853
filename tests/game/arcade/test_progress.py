import os
import subprocess
import sys
from datetime import date, timedelta

import pytest

from game.arcade.daily import daily_set, days_in_a_row
from game.arcade.ladder import ladder
from game.arcade.stars import best_attempt, level_of, limit_ms, stars_for
from game.base.paths import LEVELS, ROOT
from game.puzzles.kinds import KINDS, fingerprint
from game.puzzles.packs import load_packs
from game.storage.history import Attempt

DAY = date(2028, 3, 1)


@pytest.fixture(scope="module")
def rungs():
    return [pack for pack in load_packs([LEVELS])[0] if pack.rung]


def solved(levels, stars=1):
    return {level.key: [Attempt(stars, 9000, False)] for level in levels}


def test_stars_fall_just_after_the_times_that_are_shown():
    puzzle = daily_set(DAY)[0].puzzle
    three, two = limit_ms(puzzle, 3), limit_ms(puzzle, 2)
    times = three, three + 1, two, two + 1
    assert [stars_for(puzzle, ms, hinted=False) for ms in times] == [3, 2, 2, 1]
    assert stars_for(puzzle, 1, hinted=True) == 1


def test_the_best_attempt_is_never_an_abandoned_or_a_hinted_one_if_there_is_another():
    attempts = {"a": [Attempt(0, 1, False), Attempt(1, 5, True), Attempt(1, 90_000, False)]}
    assert best_attempt(attempts, "a") == Attempt(1, 90_000, False)
    assert best_attempt({"a": attempts["a"][:1]}, "a") is None


def test_one_star_a_level_opens_the_rungs_one_by_one(rungs):
    attempts = {}
    for climbed, pack in enumerate(rungs, 1):
        assert sum(not rung.missing for rung in ladder(rungs, attempts)) == climbed
        attempts |= solved(map(level_of, pack.entries))


def test_spare_stars_let_a_player_pass_a_level_that_they_are_stuck_on(rungs):
    first = rungs[0].entries
    attempts = solved([level_of(first[0])], stars=3)
    assert ladder(rungs, attempts)[1].missing == len(first) - 3
    assert ladder(rungs, attempts | solved(map(level_of, first[1:-2])))[1].missing == 0


def test_a_rung_that_was_played_stays_open(rungs):
    assert ladder(rungs, solved([level_of(rungs[3].entries[0])]))[3].missing == 0


def test_the_daily_set_is_the_same_in_any_process_and_new_each_day():
    script = "import datetime, game.arcade.daily as d; "
    script += f"print([level.puzzle.to_json() for level in d.daily_set({DAY!r})])"
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Seoul"}
    told = subprocess.check_output(
        [sys.executable, "-c", script], cwd=ROOT, env=elsewhere, text=True
    )
    today, tomorrow = ([level.puzzle for level in daily_set(d)] for d in (DAY, DAY + timedelta(1)))
    assert told.strip() == str([puzzle.to_json() for puzzle in today])
    assert [puzzle.kind for puzzle in today] == list(KINDS)
    assert not set(map(fingerprint, today)) & set(map(fingerprint, tomorrow))


def test_days_in_a_row_need_whole_sets_and_wait_for_today():
    sets = [daily_set(DAY - timedelta(ago)) for ago in range(4)]
    attempts = solved([*sets[1], *sets[2], *sets[3][:3]])
    assert days_in_a_row(attempts, DAY) == 2
    assert days_in_a_row(attempts | solved(sets[0]), DAY) == 3
    assert days_in_a_row(attempts, DAY + timedelta(1)) == 0
