import json
import shutil
from collections import Counter
from dataclasses import replace

import pytest

from game.base.paths import LEVELS
from game.commands import check
from game.core.opponents import Opponent
from game.core.seats import Seat, SeatKind
from game.solo.journey.answer import answer_to
from game.solo.journey.goals import Goal
from game.solo.journey.loading import load_journey
from game.solo.journey.progress import PositionTry
from game.solo.journey.stops import Contest, Problem, PuzzleSet
from tests.game.support import FIXTURES, edit

REGIONS, FAULTS = load_journey(LEVELS)
STOPS = [stop for region in REGIONS for stop in region.stops]
TASKS = [stop.task for stop in STOPS]


@pytest.fixture
def levels(tmp_path):
    return shutil.copytree(FIXTURES / "formats/journey-1", tmp_path / "levels")


def test_the_journey_takes_in_the_ladder_and_meets_everybody_at_both_games():
    assert (len(STOPS) >= 60, FAULTS) == (True, [])
    assert [t.pack_id for t in TASKS if isinstance(t, PuzzleSet)] == [
        f"ladder-{o}" for o in Opponent
    ]
    matches = [(t.game, *t.opponents) for t in TASKS if isinstance(t, Contest) and not t.is_twist]
    games = ("enigma", "amunre")
    assert Counter(matches) == Counter((game, each) for game in games for each in Opponent)


@pytest.mark.parametrize(
    "problem", [t for t in TASKS if isinstance(t, Problem)], ids=lambda task: task.file.id
)
def test_a_position_is_won_against_the_best_defence_and_can_be_lost(problem):
    position = problem.open()
    match, solutions = position.match, list(position.solutions())
    assert 0 < len(solutions) < len(match.game.legal_moves(match.view(position.seat))) / 2
    match.play(solutions[0])
    while position.verdict is None:
        is_own = position.seat in match.waiting
        match.play(next(position.solutions()) if is_own else position.defence())
    assert position.verdict
    assert answer_to(position).move == solutions[0]


def test_the_defence_punishes_a_wrong_bid():
    position = next(t for t in TASKS if isinstance(t, Problem) and t.goal.name == "pharaoh").open()
    match, solutions = position.match, list(position.solutions())
    moves = match.game.legal_moves(match.view(position.seat))
    match.play(next(move for move in moves if move not in solutions))
    while position.verdict is None:
        moves = [*position.solutions(), *match.game.legal_moves(match.view(position.seat))]
        match.play(moves[0] if position.seat in match.waiting else position.defence())
    assert position.verdict is False
    answer = answer_to(position)
    assert answer.move in solutions
    assert str(answer.remarks[-1]).startswith("Your play ended with")


def test_twists_change_the_deal():
    def table(name):
        stop = next(stop for stop in STOPS if stop.name == name)
        return stop.task.deal(Seat("Ann", SeatKind.HUMAN), stop.id, 1).view(None)

    assert table("A dry Nile").table.flood == (30, 40, 50)
    assert table("Ten seconds of sand").table.timing.sand == (10, 10)
    assert sum(card.caravans for card in table("A land of caravans").unseen) == 30


def test_stars_fall_with_tries_and_a_hint_is_not_forgotten(players):
    problem = next(t for t in TASKS if isinstance(t, Problem) and t.goal.name == "pharaoh")

    def attempt(stop_id, moves=99, hinted=False):
        position = problem.open()
        match, this = position.match, PositionTry(players.history(), stop_id, position)
        if hinted:
            this.take_hint()
        while moves and position.verdict is None:
            is_own, moves = position.seat in match.waiting, moves - 1
            match.play(next(position.solutions()) if is_own else position.defence())
        return this.stars

    assert [attempt("only looked at", moves) for moves in (0, 99)] == [None, 3]
    assert [attempt("left half-way", moves) for moves in (1, 99)] == [None, 2]
    assert [attempt("hinted", 0, hinted=True), attempt("hinted")] == [None, 1]


def test_format_1_opens_whole_after_the_shipped_regions(levels, capsys):
    (*shipped, own), faults = load_journey(levels)
    assert (len(shipped), faults, own.title) == (len(REGIONS), [], "My <b>valley</b>")
    lesson, position, puzzles, twist, match = own.stops
    assert (lesson.task.game, puzzles.task.pack_id) == ("amunre", "figures")
    assert position.task.goal == Goal("fields", 5, 6)
    assert (twist.name, twist.text, twist.task.setup) == (
        "Drought",
        "No rain.",
        {"flood": [7, 8, 9]},
    )
    assert match.task.opponents == (Opponent.HIPPO, Opponent.OWL)
    assert check.run(levels) == 0, capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('value="5"', 'value="50"', "no play reaches the goal"),
        ('value="fields"', 'value="score"', "does not fit"),
        ('value="fields"', 'value="feilds"', "pharaoh, fields"),
        ('value="figures"', 'value="nothing"', "no pack named “nothing”"),
        ("[7, 8, 9]", "[9, 8, 7]", "setup.flood"),
        ("[7, 8, 9]", "[7, 8", "setup"),
        ('value="2, 7"', 'value="2, 9"', "opponents[1]"),
        ('value="2, 7"', 'value="1 2 3 4 5"', "opponents"),
        ('value="mine.json"', 'value="../../mine.json"', "../../mine.json"),
        ('value="mine.json"', 'value="gone.json"', "gone.json"),
        ('type="lesson"', 'type="quiz"', "class"),
        ('name="stops"', 'name="halts"', "“stops”"),
        ('x="100" y="300"', 'x="-900" y="300"', "outside the map"),
    ],
)
def test_check_names_the_file_and_the_fault(levels, capsys, old, new, said):
    edit(levels / "journey/mine.tmx", old, new)
    assert check.run(levels) == 1
    fault, _ = capsys.readouterr().out.splitlines()
    assert "mine.tmx" in fault
    assert said in fault


def test_check_refuses_a_position_in_which_a_bot_is_to_move(levels, capsys):
    path = levels / "journey/mine.json"
    record = json.loads(path.read_text(encoding="utf-8"))
    path.write_text(json.dumps({**record, "seats": record["seats"][::-1]}), encoding="utf-8")
    assert check.run(levels) == 1
    assert "that seat’s turn" in capsys.readouterr().out


def test_a_match_with_ones_own_deck_is_not_rated(tmp_path):
    match = next(
        t for t in TASKS if isinstance(t, Contest) and t.game == "amunre" and not t.is_twist
    )
    contest, player = replace(match, levels=tmp_path), Seat("Ann", SeatKind.HUMAN)
    assert contest.deal(player, "stop", 1).record.rated
    (tmp_path / "amunre").mkdir()
    (tmp_path / "amunre" / "tables.toml").write_text("format = 1\nflood = [5, 9, 14]\ncosts = [3]")
    assert not contest.deal(player, "stop", 1).record.rated
