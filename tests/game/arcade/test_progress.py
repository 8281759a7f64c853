import json
from datetime import date, timedelta
from hashlib import sha256

import pytest

from game.arcade.daily import daily_set, days_in_a_row
from game.arcade.ladder import ladder
from game.arcade.stars import best_attempt, level_of, limit_ms, next_showing, stars_for
from game.base.paths import ASSETS, LEVELS
from game.enigma import CHAMBERS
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


def test_every_date_keeps_its_set_for_good():
    """If this fails, mend the change and not the digest: players compare these sets."""
    listed = (ASSETS / "puzzles" / "daily.txt").read_bytes()
    assert sha256(listed).hexdigest().startswith("a8780f9cff1c56de")
    days = [date.min, date.max, *(DAY + timedelta(97 * step) for step in range(-20, 20))]
    sets = [[level.puzzle for level in daily_set(day)] for day in days]
    written = json.dumps([[each.to_json() for each in puzzles] for puzzles in sets], sort_keys=True)
    assert sha256(written.encode()).hexdigest().startswith("428f3d525de4b40f")
    for puzzles in sets:
        assert [puzzle.kind for puzzle in puzzles] == list(CHAMBERS)
        assert sorted(puzzle.known_grade for puzzle in puzzles) == [2, 2, 3, 4]
        assert all(puzzle.solve() for puzzle in puzzles)


def test_a_level_of_an_older_history_comes_back_changed_too(rungs):
    level = level_of(rungs[0].entries[0])
    attempts = solved([level])
    second = next_showing(attempts, level)
    attempts[level.key].append(Attempt(0, 0, True))
    assert next_showing({}, level) == level.puzzle != second != next_showing(attempts, level)


def test_days_in_a_row_need_whole_sets_and_wait_for_today():
    sets = [daily_set(DAY - timedelta(ago)) for ago in range(4)]
    attempts = solved([*sets[1], *sets[2], *sets[3][:3]])
    assert days_in_a_row(attempts, DAY) == 2
    assert days_in_a_row(attempts | solved(sets[0]), DAY) == 3
    assert days_in_a_row(attempts, DAY + timedelta(1)) == 0
