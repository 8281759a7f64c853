from random import Random
from statistics import median, quantiles

import pytest

from game.base.paths import LEVELS
from game.base.reading import Parsed
from game.core.seats import BOTS, Seat, SeatKind
from game.enigma import CHAMBERS
from game.enigma.moves import GiveUp, Solve
from game.enigma.pace import Pace, Tempo
from game.match.match import MatchConfig
from game.puzzles.kinds import KINDS, fingerprint, is_solution, typical_seconds
from game.storage.data_folder import DataFolder
from game.storage.personalising import personalised
from tests.game.enigma.staging import choose, new_game
from tests.game.support import as_json, begin, replay, table

RACES = 2000


def seconds(pace, level, kind="shards", grade=3):
    times = (pace.draw_ms(level, kind, grade, Random(seed)) for seed in range(RACES))
    return [ms / 1000 for ms in times if ms is not None]


def puzzles_of(match):
    chambers = match.record.setup["chambers"]
    return [
        KINDS[k].read(Parsed(tile["puzzle"])) for k, tiles in chambers.items() for tile in tiles
    ]


@pytest.mark.parametrize(("level", "multiple"), list(zip(BOTS, (2.4, 1.5, 0.9), strict=True)))
@pytest.mark.parametrize("grade", [1, 5])
def test_times_spread_around_a_median_set_by_level_and_grade(level, multiple, grade):
    times = seconds(Pace(), level, grade=grade)
    deciles = quantiles(times, n=10)
    assert median(times) == pytest.approx(multiple * typical_seconds("shards", grade), rel=0.05)
    assert deciles[-1] > 2 * deciles[0]


def test_every_level_sometimes_fails_and_weaker_ones_more_often():
    easy, medium, hard = (1 - len(seconds(Pace(), level)) / RACES for level in BOTS)
    assert 0.25 > easy > medium > hard > 0.01


def test_a_set_pace_takes_no_notice_of_playing_strength():
    assert seconds(Pace(Tempo.SLOW), SeatKind.HARD) == seconds(Pace(), SeatKind.EASY)


def test_match_me_follows_each_kind_and_guesses_the_others_from_them():
    pace = Pace(Tempo.MATCH, (0,))
    for ms in (900_000, *[100_000] * 5):
        pace = pace.after(0, "shards", ms).after(1, "shards", 1000)
    assert median(seconds(pace, SeatKind.HARD)) == pytest.approx(100, rel=0.05)
    slowness = 100 / typical_seconds("shards", 3)
    expected = slowness * typical_seconds("blocks", 3)
    assert pace.median_seconds(SeatKind.HARD, "blocks", 3) == pytest.approx(expected)


def test_match_me_learns_from_a_race_once_it_is_over_and_again_from_the_record():
    setup = as_json(new_game().record.setup)
    setup |= {"pace": "match", "followed": [0], "recent": {kind: [] for kind in CHAMBERS}}
    match = choose(begin("enigma", 2, setup))
    puzzle = match.view(0).puzzle
    match.play(Solve(0, 7000, puzzle.solve()))
    assert table(match).pace.recent[puzzle.kind] == ()
    match.play(GiveUp(1))
    assert table(replay(as_json(match.record.to_json()))).pace.recent[puzzle.kind] == (7000,)


def test_less_sand_or_a_slower_level_lowers_the_chance_of_a_tile():
    def chance(level, sand):
        return Pace().chance(level, "shards", 5, 180, sand)

    assert chance(SeatKind.EASY, 10) < chance(SeatKind.EASY, 90) < chance(SeatKind.HARD, 90) < 1


@pytest.mark.parametrize("extras", [{"grade": "x"}, {"pace": 3}, {"pace": "match", "recent": 1}])
def test_our_keys_are_ignored_where_another_program_means_something_else(extras):
    match = choose(begin("enigma", 2, as_json(new_game().record.setup) | extras))
    assert match.move_request(0).answer().do in ("solve", "give_up")


def test_a_fresh_game_has_its_grade_the_players_times_and_no_recent_puzzle(tmp_path):
    seats = (Seat("Mina", SeatKind.HUMAN), Seat("Bot", SeatKind.EASY))
    plan, home = MatchConfig("enigma", seats, {"grade": 4, "pace": "match"}), DataFolder(tmp_path)
    known = {fingerprint(puzzle) for puzzle in puzzles_of(plan.deal(LEVELS, 1))}
    home.players.history().note_shown(known)
    home.players.history().record_solve("blocks", 4, 61_000, "race")
    match = personalised(plan, home.players.history()).deal(LEVELS, 1)
    home.close()
    assert len(known) == 108
    assert {puzzle.stated_grade for puzzle in puzzles_of(match)} == {table(match).grade} == {4}
    assert not known & set(map(fingerprint, puzzles_of(match)))
    assert table(match).pace.median_seconds(SeatKind.EASY, "blocks", 4) == pytest.approx(61)
    assert match.rematch().options["pace"] == "match"
    assert "avoid" not in match.record.setup


@pytest.mark.parametrize("seat", range(4))
def test_a_bots_answer_is_right_in_every_chamber(seat):
    match = choose(new_game(4))
    view = match.view(seat)
    moves = [match.game.bot_move(view, SeatKind.EASY, Random(seed)) for seed in range(5)]
    answers = [move.answer for move in moves if isinstance(move, Solve)]
    assert answers
    assert all(is_solution(view.puzzle, answer) for answer in answers)


def test_a_bot_gives_up_on_a_puzzle_with_no_answer():
    setup = as_json(new_game().record.setup)
    setup["chambers"]["weights"][0]["puzzle"]["count"] = 1
    assert choose(begin("enigma", 2, setup)).move_request(0).answer() == GiveUp(0)
