from contextlib import closing
from dataclasses import replace

import pytest

from game.core.opponents import Opponent
from game.core.seats import Seat, SeatKind
from game.match.match import Match, MatchConfig
from game.match.record import Record
from game.solo.ratings import NEWCOMER, rating_of, suggested_opponent
from game.solo.results import is_even, record_game
from game.storage.data_folder import DataFolder
from game.storage.history import Wins
from game.storage.players import MOST_PLAYERS
from tests.game.support import example, replay


def humans(*names):
    return tuple(Seat(name, SeatKind.HUMAN) for name in names)


def names(players):
    return [each.shown_name for each in players.all]


def finished(winner, loser, seed=1):
    """A rated game of Amun-Re between these seats."""
    match = replay(example("amunre-2"))
    seats = (winner, loser) if match.result.winners == (0,) else (loser, winner)
    return Match(replace(match.record, seats=seats, seed=seed, rated=True))


def test_the_first_name_keeps_the_history_and_others_begin_their_own(players):
    players.history().record_run(900, 3, 2)
    players.welcome(humans("Ann", "'); DROP TABLE players; --"))
    players.welcome(humans(" ANN ", "../Bo"))
    assert names(players) == ["Ann", "'); DROP TABLE players; --", "../Bo"]
    assert [players.history(each).best_score() for each in players.all] == [900, 0, 0]


def test_a_friend_does_not_take_over_the_unnamed_player_beside_them(players):
    players.welcome(humans("Bo", "Mira"))
    assert names(players) == ["Mira", "Bo"]


def test_a_lone_human_becomes_the_current_player_in_later_runs_too(tmp_path):
    with closing(DataFolder(tmp_path)) as home:
        home.players.welcome(humans("Ann", "Bo"))
        assert home.players.current.name == "Ann"
        home.players.welcome([*humans("bo"), Seat("Bot", SeatKind.EASY)])
        home.history.record_run(500, 2, 2)
    with closing(DataFolder(tmp_path)) as home:
        assert (home.players.current.name, home.history.best_score()) == ("Bo", 500)
        home.players.remove(home.players.current)
        assert (names(home.players), home.history.best_score()) == (["Ann"], 0)
    assert not list(tmp_path.glob("players/*"))


def test_names_past_the_limit_play_as_guests(players):
    for number in range(MOST_PLAYERS):
        players.welcome(humans(f"P{number}"))
    players.welcome(humans("P0", "Late"))
    assert list(record_game(players, finished(*humans("Late", "P0")))) == []
    assert players.history(players.named("P0")).wins("amunre") == Wins(1, 0, 0)
    assert len(players.all) == MOST_PLAYERS


def test_a_couch_game_counts_and_is_rated_for_both(players):
    players.welcome(seats := humans("Ann", "Bo"))
    record_game(players, finished(*seats))
    ann, bo = map(players.history, players.all)
    assert (ann.wins("amunre", "human"), bo.wins("amunre", "human")) == ((1, 1, 1), (1, 0, 0))
    assert rating_of(ann, "amunre") > NEWCOMER > rating_of(bo, "amunre")
    assert rating_of(ann, "enigma") == NEWCOMER


def test_the_same_deal_is_rated_once(players):
    match = finished(*humans("Mira"), Seat("Bot", SeatKind.HARD))
    assert record_game(players, match)
    assert not record_game(players, match)
    assert players.history().wins("amunre", "hard") == Wins(2, 2, 1)


def test_the_suggested_opponent_follows_the_results(players):
    (mira,), history = humans("Mira"), players.history()
    assert suggested_opponent(history, "amunre") is Opponent.HARE
    for seed in range(16):
        rival = Seat("Bot", SeatKind.EASY).played_by(suggested_opponent(history, "amunre"))
        pair = (mira, rival) if rival.opponent.step <= 5 else (rival, mira)
        record_game(players, finished(*pair, seed))
    assert suggested_opponent(history, "amunre") in (Opponent.BABOON, Opponent.COBRA)


@pytest.mark.parametrize(
    "spoil", [lambda match: match.rewind(2), lambda match: match.hand_over(0, Opponent.OWL)]
)
def test_an_undo_or_a_change_of_player_unrates_the_save(spoil):
    match = replay({**example("amunre-2", 5), "rated": True})
    assert Record.from_json(match.record.to_json()).rated
    spoil(match)
    assert not Record.from_json(match.record.to_json()).rated


def test_a_handicap_is_not_rated():
    assert is_even(MatchConfig("enigma", humans("A", "B"), {"sand": [20, 20]}))
    assert not is_even(MatchConfig("enigma", humans("A", "B"), {"sand": [20, 60]}))
    assert not is_even(MatchConfig("enigma", humans("A", "B"), {"placed": [1, 0]}))
