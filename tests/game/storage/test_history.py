import shutil
from contextlib import closing

from game.base.paths import ROOT
from game.storage.data_folder import DataFolder
from game.storage.history import REMEMBERED_PUZZLES, Attempt, Rating, Wins


def test_schema_1_opens_whole(tmp_path):
    shutil.copy(ROOT / "tests/fixtures/formats/history-1.sqlite", tmp_path / "history.sqlite")
    with closing(DataFolder(tmp_path)) as home:
        history = home.players.history()
        assert history.recent_ms("shards", 2) == [41000, 33500]
        assert history.bests() == {("shards", 2): 33500, ("weights", 1): 8200}
        assert [run[:3] for run in history.best_runs()] == [(2400, 7, 5), (900, 3, 2)]
        assert history.attempts() == {"a": [Attempt(0, 5000, False), Attempt(3, 9000, False)]}
        assert history.recently_shown() == {"a", "b"}
        assert (history.knows_bench("shards"), history.knows_bench("blocks")) == (True, False)
        assert (home.warning, history.database.set_aside) == ("", None)


def test_schema_1_is_migrated_by_the_first_rating_and_keeps_its_rows(tmp_path):
    shutil.copy(ROOT / "tests/fixtures/formats/history-1.sqlite", tmp_path / "history.sqlite")
    with closing(DataFolder(tmp_path)) as home:
        before = (
            home.players.history().bests(),
            home.players.history().attempts(),
            home.players.history().best_runs(),
        )
        home.players.history().record_rating("blocks", Rating(1000, 200))
    with closing(DataFolder(tmp_path)) as home:
        assert (
            home.players.history().bests(),
            home.players.history().attempts(),
            home.players.history().best_runs(),
        ) == before
        assert home.players.history().ratings("blocks", 5) == [(1000, 200)]


def test_schema_2_and_its_list_of_players_open_whole(tmp_path):
    shutil.copytree(ROOT / "tests/fixtures/formats/players-1", tmp_path, dirs_exist_ok=True)
    with closing(DataFolder(tmp_path)) as home:
        assert [each[1:] for each in home.players.all] == [("Ann", "ibis"), ("보라", "jackal")]
        assert home.players.current.name == "보라"
        history = home.players.history()
        assert history.wins("amunre", "3") == history.wins("amunre") == Wins(1, 1, 1)
        assert history.first_game("amunre/7")
        assert history.ratings("amunre", 5) == [(1100.5, 300)]
        assert list(history.achievements()) == ["first_win"]
        assert home.players.history(home.players.all[0]).bests()["shards", 2] == 33500
        assert home.warning == ""


def test_an_assisted_solve_is_neither_a_best_nor_a_pace(tmp_path):
    with closing(DataFolder(tmp_path)) as home:
        for ms, assisted in ((9000, False), (100, True), (7000, False), (8000, False)):
            home.players.history().record_solve("blocks", 3, ms, "practice", assisted)
        assert home.players.history().bests() == {("blocks", 3): 7000}
        assert home.players.history().recent_ms("blocks", 3, count=2) == [7000, 8000]


def test_only_the_latest_puzzles_are_remembered(tmp_path):
    with closing(DataFolder(tmp_path)) as home:
        home.players.history().note_shown(map(str, range(REMEMBERED_PUZZLES)))
        home.players.history().note_shown(["0", "new"])
    with closing(DataFolder(tmp_path)) as home:
        shown = home.players.history().recently_shown()
    assert len(shown) == REMEMBERED_PUZZLES
    assert shown & {"0", "1", "2", "new"} == {"0", "2", "new"}
