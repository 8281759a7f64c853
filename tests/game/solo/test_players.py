import shutil
import sqlite3
from contextlib import closing

import pytest

from game.core.devices import DeviceKind, DeviceName
from game.core.looks import Portrait
from game.core.seats import Seat, SeatKind
from game.match.match import MatchConfig
from game.storage import database
from game.storage.data_folder import DataFolder
from game.storage.evening import Attendee, Evening
from game.storage.personalising import for_todays_players
from tests.game.support import FIXTURES

CAT = Portrait.CAT
PHONE = DeviceName(DeviceKind.PHONE, 1)


def humans(*names):
    return tuple(Seat(name, SeatKind.HUMAN) for name in names)


def scores(players):
    return {each.shown_name: players.history(each).best_score() for each in players.all}


def fill(folder):
    with closing(DataFolder(folder)) as home:
        players = home.players
        for score, player in enumerate(
            (players.name_first("Ann", CAT), players.add("../Bo", CAT), players.add("Cy", CAT)), 1
        ):
            players.history(player).record_run(score, 1, 1)
        players.choose(players.named("../Bo"))


def test_the_first_name_keeps_the_history_and_others_begin_their_own(players):
    players.history().record_run(900, 3, 2)
    players.name_first("Ann", CAT)
    players.add("'); DROP TABLE players; --", CAT)
    assert scores(players) == {"Ann": 900, "'); DROP TABLE players; --": 0}


def test_a_name_finds_its_player_once_and_makes_nobody_a_player(players):
    ann = players.add("Ann", CAT)
    seats = players.identified((*humans("Bo", " ANN ", "ann"), Seat("Mira", SeatKind.EASY)))
    assert [seat.profile for seat in seats] == [None, ann.id, None, None]
    assert len(players.all) == 2


def test_a_removed_player_leaves_no_file_even_if_another_copy_goes_on_with_them(tmp_path):
    fill(tmp_path)
    with closing(DataFolder(tmp_path)) as other:
        history = other.players.history(other.players.current)
        history.record_run(5, 1, 1)
        with closing(DataFolder(tmp_path)) as home:
            home.players.remove(home.players.current)
        history.record_run(6, 1, 1)
    with closing(DataFolder(tmp_path)) as home:
        assert scores(home.players) == {"Ann": 1, "Cy": 3}
    assert len(list(tmp_path.glob("players/*"))) == 1


def test_a_remembered_table_follows_renaming_and_removal(players):
    ann, bo = players.add("Ann", CAT), players.add("Bo", CAT)
    table = MatchConfig("amunre", (ann.seat, bo.seat))
    players.edit(ann._replace(name="Bo"))
    players.remove(bo)
    renamed, guest = for_todays_players(table, players).seats
    assert (renamed.name, renamed.profile) == ("Bo", ann.id)
    assert (players.named(guest.name), guest.profile) == (None, None)


@pytest.mark.parametrize("mishap", ["damaged", "deleted", "locked"])
def test_everybody_keeps_their_own_history_without_the_list(tmp_path, monkeypatch, mishap):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0.01)
    fill(tmp_path)
    path = tmp_path / "players.sqlite"
    with closing(sqlite3.connect(path, isolation_level=None)) as holder:
        if mishap == "locked":
            holder.execute("BEGIN EXCLUSIVE")
        else:
            holder.close()
            path.write_bytes(b"rubbish" * 99) if mishap == "damaged" else path.unlink()
        with closing(DataFolder(tmp_path)) as home:
            assert scores(home.players) == {"Ann": 1, "../Bo": 2, "Cy": 3}
            assert not home.players.current_is_a_guess
            home.players.history().record_run(20, 1, 1)
    with closing(DataFolder(tmp_path)) as home:
        assert scores(home.players) == {"Ann": 1, "../Bo": 20, "Cy": 3}


def test_histories_that_name_no_owner_are_listed_again_and_nobody_is_assumed(tmp_path):
    shutil.copytree(FIXTURES / "formats/players-1", tmp_path, dirs_exist_ok=True)
    (tmp_path / "players.sqlite").write_bytes(b"rubbish" * 99)
    with closing(DataFolder(tmp_path)) as home:
        first, restored = home.players.all
        wins = [home.players.history(each).wins("amunre").won for each in (first, restored)]
        assert (restored.name, wins, home.players.current_is_a_guess) == ("Player 2", [0, 1], True)


def test_two_copies_that_each_name_the_first_player_keep_both(tmp_path):
    with closing(DataFolder(tmp_path)) as one, closing(DataFolder(tmp_path)) as two:
        ann, bo = one.players.name_first("Ann", CAT), two.players.name_first("Bo", CAT)
        two.players.choose(bo)
        two.writer.wait()
        one.players.refresh()
        assert (one.players.all, one.players.current) == ([ann, bo], ann)


def test_a_lent_phone_is_remembered_for_its_last_holder_only():
    ann, bo, cy = humans("Ann", "Bo", "Cy")
    evening = Evening().with_devices((ann, cy), {0: PHONE}).with_devices((bo, cy), {0: PHONE})
    assert evening.devices((ann, bo)) == {1: PHONE}
    stored_twice = Evening(players=(Attendee("Ann", 0, PHONE), Attendee("Bo", 0, PHONE)))
    assert stored_twice.devices((ann, bo)) == {0: PHONE}


def test_the_evenings_wins_follow_the_player_and_not_the_name(players):
    ann = players.add("Ann", CAT)
    evening = Evening().with_win([ann.seat])
    assert evening.tally((*humans("Ann"), ann._replace(name="Anna").seat)) == {1: 1}
