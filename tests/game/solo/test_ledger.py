import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from game.commands import players as players_command
from game.core.looks import Portrait
from game.core.opponents import Opponent
from game.core.seats import Seat, SeatKind
from game.match.match import Match, MatchConfig
from game.match.record import Record
from game.solo.ledger import MOST_GAMES_BETWEEN, ResultLedger
from game.solo.rated_run import RatedPuzzle, puzzle_for
from game.solo.ratings import NEWCOMER, rating_of
from game.solo.ready_table import opponents_by_fit
from game.solo.results import NotRated, why_not_rated, wins_against
from game.storage import database
from game.storage.data_folder import DataFolder
from game.storage.history import History
from tests.game.solo.games import BOT, LENGTH, LOSER, WINNER, dealt, play
from tests.game.support import FIXTURES

GUEST = Seat("Guest", SeatKind.HUMAN)


@pytest.fixture
def home(tmp_path):
    with closing(DataFolder(tmp_path)) as home:
        home.players.name_first("Ann", Portrait.CAT)
        home.players.add("Bo", Portrait.IBIS)
        yield home


@pytest.fixture
def ledger(home):
    return ResultLedger(home)


@pytest.fixture
def begin(home, ledger):
    def begin(winner, loser, **options):
        match = dealt(winner, loser, **options)
        ledger.follow(match)
        home.start_autosave(match)
        return match

    return begin


@pytest.fixture
def ann(home):
    return home.players.named("Ann").seat


@pytest.fixture
def bo(home):
    return home.players.named("Bo").seat


@pytest.fixture
def listed(home, capsys):
    """What `sandglass players` prints, by name."""

    def listed():
        home.writer.wait()
        assert players_command.run(home.folder) == 0
        lines = map(json.loads, capsys.readouterr().out.splitlines())
        return {line.pop("name"): line for line in lines}

    return listed


def test_a_couch_game_counts_for_both_at_its_last_move(begin, listed, ann, bo):
    match = play(begin(ann, bo), LENGTH - 1)
    assert listed()["Ann"] == {"games": 0, "won": 0, "solves": 0, "ratings": {}}
    play(match)
    winner, loser = listed().values()
    assert [(each["games"], each["won"]) for each in (winner, loser)] == [(1, 1), (1, 0)]
    assert winner["ratings"]["amunre"] > NEWCOMER.strength > loser["ratings"]["amunre"]
    assert match.undo_point() is None


def test_a_kill_after_the_save_is_caught_up_once(home, begin, listed, ann):
    match = begin(ann, BOT)
    match.on_over = None
    play(match)
    caught_up = listed()
    assert (caught_up["Ann"]["won"], list(caught_up["Ann"]["ratings"])) == (1, ["amunre"])
    (home.folder / "saves-index.jsonl").unlink()
    assert listed() == caught_up


def test_a_game_is_stored_for_everybody_or_nobody(home, begin, listed, ann, bo, monkeypatch):
    match = play(begin(ann, bo), LENGTH - 1)
    path = home.players.history(home.players.named("Bo")).database.path
    home.writer.wait()
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        refusal = "SELECT RAISE(ABORT, 'the disk is full')"
        file.execute(f"CREATE TRIGGER full BEFORE INSERT ON ratings BEGIN {refusal}; END")
        record_rating = History.record_rating
        # The copy in memory must not refuse, or the files would never be reached.
        monkeypatch.setattr(History, "record_rating", _without_trigger(record_rating))
        play(match)
        games = [home.players.history(each).wins("amunre").played for each in home.players.all]
        assert (games, "the disk is full" in home.warning) == ([0, 0], True)
        file.execute("DROP TRIGGER full")
    assert [each["games"] for each in listed().values()] == [1, 1]


def _without_trigger(record_rating):
    def record(history, *values):
        history.database._memory.execute("DROP TRIGGER IF EXISTS full")
        record_rating(history, *values)

    return record


def test_a_locked_history_is_counted_when_it_is_free(home, ledger, begin, ann, monkeypatch):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0.01)
    match = play(begin(ann, BOT), LENGTH - 1)
    home.writer.wait()
    with closing(sqlite3.connect(home.folder / "history.sqlite")) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        play(match)
        assert ledger.earned(match)[WINNER].rating is NotRated.UNSTORED
    ledger.retry()
    assert ledger.earned(match)[WINNER].change.points > 0
    assert (home.players.history().wins("amunre").won, home.warning) == (1, "")


def test_playing_on_from_the_last_move_adds_nothing(ledger, begin, listed, ann):
    record = play(begin(ann, BOT)).record
    once, again = listed(), Match(replace(record, moves=record.moves[:-1]))
    ledger.follow(again)
    assert ledger.earned(play(again))[WINNER].rating is NotRated.COUNTED
    assert listed() == once


def test_a_game_that_an_earlier_release_counted_is_not_counted_again(tmp_path):
    shutil.copytree(FIXTURES / "formats/players-1", tmp_path, dirs_exist_ok=True)
    old = replace(play(dealt(Seat("보라", SeatKind.HUMAN), BOT)).record, seed=7)
    (tmp_path / "saves").mkdir()
    old.save(tmp_path / "saves/old.json")
    with closing(DataFolder(tmp_path)) as home:
        ledger, again = ResultLedger(home), Match(replace(old, moves=old.moves[:-1]))
        ledger.catch_up()
        assert ledger.find_players(again) is None
        ledger.follow(again)
        assert ledger.earned(play(again))[WINNER].rating is NotRated.COUNTED
        assert home.players.history().wins("amunre").played == 1


def test_a_save_follows_its_player_through_renaming_and_removal(home, begin, listed, ann, bo):
    players, match = home.players, play(begin(bo, ann), 9)
    players.edit(players.named("Bo")._replace(name="Cy"))
    players.edit(players.named("Ann")._replace(name="Bo"))
    play(match)
    assert {name: each["won"] for name, each in listed().items()} == {"Bo": 0, "Cy": 1}
    match = begin(bo, BOT)
    players.remove(players.named("Cy"))
    play(match)
    assert {name: each["games"] for name, each in listed().items()} == {"Bo": 1}


def test_another_computers_first_player_is_a_guest_here(ledger, ann):
    theirs, ours = dealt(replace(ann, name="Zed"), BOT), dealt(ann, BOT)
    ledger.unseat_strangers(theirs)
    ledger.unseat_strangers(ours)
    assert (theirs.seats[WINNER].profile, ours.seats[WINNER].profile) == (None, ann.profile)


@pytest.mark.parametrize(("player", "wins"), [(SeatKind.HUMAN, 1), (Opponent.LIONESS, 0)])
def test_a_bots_win_in_ones_seat_is_no_win_of_the_evening(home, begin, ann, player, wins):
    match = play(begin(ann, BOT), 9)
    match.hand_over(WINNER, player)
    assert play(match).result.winners == (WINNER,)
    assert home.settings.evening.player(ann).wins == wins


HELPS = {
    "hint": lambda match, seat: match.note_help(seat),
    "undo": lambda match, seat: match.rewind([m.seat for m in match.moments()].index(seat)),
    "a bot in one's seat": lambda match, seat: match.hand_over(seat, Opponent.LIONESS),
    "a stronger rival": lambda match, seat: match.hand_over(1 - seat, Opponent.LIONESS),
    "a guest as the rival": lambda match, seat: match.hand_over(1 - seat, SeatKind.HUMAN),
}


@pytest.mark.parametrize("help_", HELPS)
def test_help_forfeits_a_gain_and_never_softens_a_loss(ledger, begin, ann, bo, help_):
    def finish(match, seat):
        HELPS[help_](play(match, 9), seat)
        resumed = Match(Record.from_json(match.record.to_json()))
        ledger.follow(resumed)
        return ledger.earned(play(resumed))[seat].rating

    assert finish(begin(ann, BOT), WINNER) is NotRated.HELPED
    assert finish(begin(BOT, ann), LOSER) == ledger.earned(play(begin(BOT, bo)))[LOSER].rating


def test_nobody_loses_rating_to_a_rival_who_was_helped(ledger, begin, ann, bo):
    match = begin(ann, bo)
    match.note_help(WINNER)
    earned = ledger.earned(play(match))
    assert (earned[WINNER].rating, earned[LOSER].rating) == (NotRated.HELPED, NotRated.NO_RIVAL)


def test_a_game_given_up_is_lost_only_if_it_is_well_under_way(home, ledger, begin, listed, ann):
    ledger.give_up(play(begin(ann, BOT), 5))
    assert listed()["Ann"]["games"] == 0
    match = play(begin(ann, BOT), LENGTH - 1)
    ledger.give_up(match)
    lost = listed()["Ann"]
    assert (lost["games"], lost["won"], lost["ratings"]["amunre"] < 900) == (1, 0, True)
    play(match)
    assert listed()["Ann"] == lost


def test_deleting_a_rated_save_gives_it_up(home, ledger, begin, listed, ann):
    play(begin(BOT, ann), LENGTH - 1)
    home.stop_autosave()
    ledger.catch_up()
    home.library.delete(home.library.latest)
    assert listed()["Ann"]["ratings"]["amunre"] < 900


def test_a_save_stays_while_its_loss_cannot_be_stored(home, ledger, begin, ann, monkeypatch):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0.01)
    play(begin(BOT, ann), LENGTH - 1)
    home.stop_autosave()
    ledger.catch_up()
    with closing(sqlite3.connect(home.folder / "history.sqlite")) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        home.library.delete(save := home.library.latest)
    assert save.path.exists()


def test_another_player_at_the_table_does_not_hide_a_left_game(home, ledger, begin, ann, bo):
    play(begin(BOT, ann), LENGTH - 1)
    home.stop_autosave()
    assert ledger.left_unfinished(dealt(ann, bo))
    assert not ledger.left_unfinished(dealt(bo, BOT))


def test_a_game_waits_for_an_absent_player_but_not_for_ever(home, ledger, begin, listed, ann, bo):
    left = play(begin(bo, ann), LENGTH - 1)
    for _ in range(MOST_GAMES_BETWEEN):
        assert not ledger.left_unfinished(dealt(ann, BOT))
        play(begin(ann, BOT))
    assert ledger.left_unfinished(dealt(ann, BOT)).summary.rated_id == left.record.id
    ledger.give_up(left, only={ann.profile})
    assert [each["games"] for each in listed().values()] == [MOST_GAMES_BETWEEN + 1, 0]
    assert not ledger.left_unfinished(dealt(ann, BOT))
    assert ledger.earned(play(left))[WINNER].change.points > 0


def test_wins_against_a_plain_level_count_for_the_opponent_who_was_shown(home, begin, ann):
    shown = play(begin(ann, BOT)).seats[LOSER].face
    play(begin(BOT.played_by(shown), ann))
    met = {each: wins_against(home.players.history(), "amunre", each) for each in Opponent}
    assert {each: wins for each, wins in met.items() if wins.played} == {shown: (2, 1, 1)}


def test_two_copies_rate_from_the_latest_figures(home, ledger, begin, ann):
    match = begin(ann, BOT)
    with closing(DataFolder(home.folder)) as other:
        elsewhere, its_ledger = dealt(ann, BOT), ResultLedger(other)
        its_ledger.follow(elsewhere)
        first = its_ledger.earned(play(elsewhere))[WINNER].change
    assert ledger.earned(play(match))[WINNER].change.before == first.after


def test_the_suggested_opponent_follows_the_results(home, begin, ann):
    assert opponents_by_fit(home.players.history(), "amunre")[0] is Opponent.HARE
    for _ in range(16):
        rival = BOT.played_by(opponents_by_fit(home.players.history(), "amunre")[0])
        play(begin(ann, rival) if rival.opponent.step <= 5 else begin(rival, ann))
    assert opponents_by_fit(home.players.history(), "amunre")[0] in (
        Opponent.BABOON,
        Opponent.COBRA,
    )


def test_why_a_table_is_not_rated(ann):
    def why(*seats, **options):
        return why_not_rated(MatchConfig("enigma", seats, options))

    assert why(ann, BOT, sand=[20, 20]) is None
    assert why(ann, BOT, sand=[20, 60]) is why(ann, BOT, placed=[1, 0]) is NotRated.HANDICAP
    assert (why(GUEST, BOT), why(ann, GUEST)) == (NotRated.GUEST, NotRated.NO_RIVAL)


def test_a_rated_puzzle_is_missed_until_it_is_solved(home, listed):
    puzzle = RatedPuzzle(home.players.history(), puzzle_for("weights", NEWCOMER, Random(1), ()))
    assert listed()["Ann"]["ratings"]["weights"] < 900
    puzzle.solve()
    assert listed()["Ann"]["ratings"]["weights"] > 900
    assert home.players.history().ratings("weights", 9) == [
        rating_of(home.players.history(), "weights")
    ]


def test_a_save_with_ids_of_format_1_is_counted_for_its_player(tmp_path):
    shutil.copytree(FIXTURES / "formats/players-2", tmp_path, dirs_exist_ok=True)
    (path,) = tmp_path.glob("saves/*.json")
    assert Record.load(path).to_json() == json.loads(path.read_bytes())
    with closing(DataFolder(tmp_path)) as home:
        ResultLedger(home).catch_up()
        players = home.players
        games = {each.name: players.history(each).wins("amunre").played for each in players.all}
        assert (games, players.current.name) == ({"Ann": 2, "보라": 1}, "보라")
        assert home.settings.evening.tally([each.seat for each in players.all]) == {1: 1}
