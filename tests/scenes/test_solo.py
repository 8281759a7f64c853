"""Players, ratings and the journey, played through the screens."""

import json
import re
import shutil
from datetime import timedelta
from itertools import count

import pygame
import pytest

from game.base.text import say
from game.core.looks import Colour, Portrait
from game.core.opponents import Opponent
from game.core.seats import Seat
from game.match.match import MatchConfig
from game.puzzles.kinds import KINDS
from game.solo.journey.stops import PuzzleSet
from game.solo.ratings import NEWCOMER, rating_of
from game.solo.results import NotRated
from game.storage.opening import open_record
from scenes.solo.journey import JourneyScene
from scenes.solo.position import VerdictDialog
from scenes.stack import routes
from tests.game.support import FIXTURES, edit, example
from tests.scenes import hands
from tests.scenes.arcade.playing import begin, go, win


@pytest.fixture(autouse=True)
def same_puzzles(monkeypatch):
    monkeypatch.setattr("scenes.app.solo_routes.fresh_seed", count(11).__next__)
    monkeypatch.setattr("scenes.app.journey_routes.fresh_seed", count(11).__next__)


def finish_quickly(driver):
    """Make the rest of the moves off the screen, and let the table end the game."""
    match = driver.match
    while not match.over:
        match.play(match.move_request(match.waiting[0]).quick_answer())
    driver.scene.session.catch_up()
    driver.wait(2)
    driver.wait(2)
    return driver.scene


def test_a_new_player_is_seated_and_rated_against_a_chosen_opponent(driver):
    go(driver, "player", "players", "add", "done")
    assert driver.notice == "Enter a name"
    go(driver, "name")
    driver.type("Bora")
    go(
        driver,
        "portrait-ibis",
        "done",
        "not_theirs",
        "back",
        "amunre",
        "seat-2",
        "remove",
        "seat-1",
        "level-3",
        "start",
    )
    assert [(seat.name, seat.level) for seat in driver.match.seats] == [
        ("Bora", "human"),
        ("Zahir", "3"),
    ]
    assert driver.scene.session.reactions.text == "Let us talk business."
    change = finish_quickly(driver).earned[0].change
    page = go(driver, "title", "player")
    assert (page.ratings["amunre"], page.wins[Opponent.CAMEL][1].played) == ([change.after], 1)
    page = go(driver, "players", "player-0")
    assert (page.heading(), page.ratings["amunre"]) == ("Mira", [])


def test_a_hint_is_warned_of_and_forfeits_the_gain_even_after_a_restart(launch):
    driver = launch()
    go(driver, "amunre", "more", "first-0", "close", "start", "hint", "yes", "menu", "quit")
    driver.data.stop_autosave()
    driver = launch()
    go(driver, "continue")
    assert driver.match.record.helped == (0,)
    change = finish_quickly(driver).earned[0].change
    assert change is None or change.points < 0
    assert driver.data.players.history().wins("amunre").played == 1


def play_until(driver, is_far_enough):
    match = driver.match
    while not is_far_enough(match):
        match.play(match.move_request(match.waiting[0]).quick_answer())
    driver.scene.session.catch_up()
    driver.wait()


def deal_rated(driver, *players):
    seats = (*(each.seat for each in players), Seat("Wenu", "easy").played_by(Opponent.HARE))
    driver.go(routes.NewGame(MatchConfig("amunre", seats)))
    driver.wait()


def test_a_game_counts_though_the_window_is_closed_before_its_results(launch):
    driver = launch()
    deal_rated(driver, driver.data.players.current)
    play_until(driver, lambda match: match.over)
    driver.send(pygame.QUIT)
    driver.close()
    history = launch().data.players.history()
    assert (history.wins("amunre").played, len(history.ratings("amunre", 9))) == (1, 1)


def test_a_restart_is_free_at_first_and_later_a_loss_that_is_warned_of(driver):
    deal_rated(driver, driver.data.players.current)
    go(driver, "menu", "restart", "yes")
    assert driver.data.players.history().wins("amunre").played == 0
    play_until(driver, lambda match: match.round == 2)
    driver.scene.session.pause()
    driver.wait()
    go(driver, "restart")
    told = " ".join(driver.texts())
    assert "counts as a loss" in told
    go(driver, "yes")
    assert (
        f"Mira: Rating {round(rating_of(driver.data.players.history(), 'amunre').strength)} (-"
        in told
    )
    assert (driver.match.round, driver.data.players.history().wins("amunre")) == (1, (1, 0, 0))
    assert rating_of(driver.data.players.history(), "amunre") < NEWCOMER


def leave_in_round_2(driver, *players):
    deal_rated(driver, *players)
    play_until(driver, lambda match: match.round == 2)
    game_id = driver.match.record.id
    driver.go(routes.Title())
    driver.wait()
    return game_id


def test_a_new_game_asks_first_about_the_rated_one_that_was_left(launch):
    driver = launch()
    game_id = leave_in_round_2(driver, driver.data.players.current)
    driver.close()
    driver = launch()
    go(driver, "amunre", "start", "cancel", "start", "no")
    assert (driver.match.record.id, driver.match.record.helped) == (game_id, ())
    assert driver.data.players.history().wins("amunre").played == 0
    driver.go(routes.Setup("amunre"))
    driver.wait()
    go(driver, "start", "yes")
    assert (driver.match.round, driver.data.players.history().wins("amunre")) == (1, (1, 0, 0))
    assert rating_of(driver.data.players.history(), "amunre") < NEWCOMER
    finish_quickly(driver)
    go(driver, "title")
    driver.wait_until(lambda: driver.data.library.complete)
    assert "continue" not in driver.targets()
    go(driver, "saves")
    assert "Result already counted" in driver.texts()
    go(driver, "back", "amunre", "start")
    assert driver.match.round == 1


@pytest.mark.parametrize("is_copy", [False, True])
def test_opening_ones_own_latest_save_simply_continues_it(driver, tmp_path, is_copy):
    game_id = leave_in_round_2(driver, driver.data.players.current)
    (save,) = driver.saved_games()
    path = shutil.copy(save, tmp_path / "copy.json") if is_copy else save
    for _ in range(2):  # the second time, it is at the table already
        driver.go(routes.OpenFile(path))
        driver.wait()
        assert driver.scene.session
    record = driver.match.record
    assert (record.id, record.rated, record.helped) == (game_id, True, ())
    assert finish_quickly(driver).earned[0].change
    assert (driver.saved_games(), driver.data.players.history().wins("amunre").played) == (
        [save],
        1,
    )


def test_a_look_ahead_in_a_copy_counts_as_help_in_the_save_too(driver):
    leave_in_round_2(driver, driver.data.players.current)
    (save,) = driver.saved_games()
    driver.go(routes.PlayOn(open_record(save).match))
    driver.wait()
    go(driver, "yes")
    driver.go(routes.ResumeSave(save))
    assert 0 in driver.match.record.helped


def test_a_left_game_holds_up_no_other_game_and_no_other_table(driver):
    mira, bo = driver.data.players.current, driver.data.players.add("Bo", Portrait.IBIS)
    leave_in_round_2(driver, mira, bo)
    leave_in_round_2(driver, mira)
    go(driver, "enigma", "start")
    assert (driver.match.game.name, driver.data.players.history().wins("amunre").played) == (
        "enigma",
        0,
    )


def test_playing_on_from_a_replay_says_first_that_it_forfeits_the_gain(driver):
    leave_in_round_2(driver, driver.data.players.current)
    driver.go(routes.ReplaySave(*driver.saved_games()))
    driver.wait()
    replay = go(driver, "next", "next", "previous")
    go(driver, "play-on")
    assert any("does not raise your rating" in text for text in driver.texts())
    assert (go(driver, "no"), len(driver.saved_games())) == (replay, 1)
    go(driver, "play-on", "yes")
    assert 0 in driver.match.record.helped


def test_the_list_of_saves_and_a_replay_have_the_names_of_today(driver):
    players = driver.data.players
    al, bo = players.add("Al", Portrait.CAT), players.add("Bo", Portrait.IBIS)
    leave_in_round_2(driver, al, bo)
    players.remove(bo)
    players.edit(al._replace(name="Bo"))
    go(driver, "saves")
    driver.wait_until(lambda: driver.data.library.complete)
    assert {"Al", "Bo", "Bo (guest)"} & set(driver.texts()) == {"Bo", "Bo (guest)"}
    assert [seat.name for seat in go(driver, "replay-0").match.seats[:2]] == ["Bo", "Bo (guest)"]


def test_a_renamed_players_save_stays_theirs(driver):
    players = driver.data.players
    bo = players.add("Bo", Portrait.IBIS)
    deal_rated(driver, bo)
    go(driver, "menu", "leave")
    players.edit(bo._replace(name="Bora"))
    players.choose(players.all[0])
    driver.go(routes.ResumeSave(*driver.saved_games()))
    assert driver.match.seats[0].name == "Bora"
    finish_quickly(driver)
    assert [players.history(each).wins("amunre").played for each in players.all] == [0, 1]


def test_an_old_save_of_an_unknown_name_asks_whose_it_is(driver, tmp_path):
    bo, path = driver.data.players.add("Bo", Portrait.IBIS), tmp_path / "old.json"
    seats = [{"name": "Zed", "player": "human"}, {"name": "Bot", "player": "easy"}]
    path.write_text(json.dumps({**example("amunre-2", 9), "seats": seats}), encoding="utf-8")
    driver.go(routes.OpenFile(path))
    driver.wait()
    assert driver.scene.heading() == "Who is Zed?"
    go(driver, "player-1")
    assert (driver.match.seats[0].name, driver.match.seats[0].profile) == ("Bo", bo.id)


@pytest.mark.parametrize(("answer", "scores"), [("theirs", [900]), ("not_theirs", [900, 0])])
def test_a_new_player_is_asked_whether_the_nameless_history_is_theirs(driver, answer, scores):
    driver.data.players.history().record_run(900, 3, 2)
    go(driver, "player", "players", "add", "name")
    driver.type("Bo")
    go(driver, "done", answer)
    players = driver.data.players
    assert [players.history(each).best_score() for each in players.all] == scores
    assert players.current.name == "Bo"


def test_a_rated_run_moves_the_rating_of_each_kind(driver):
    run = go(driver, "puzzles", "rated")
    win(driver, 5)
    go(driver, "next")
    begin(driver)
    driver.wait(41)
    driver.wait()
    go(driver, "next")
    begin(driver)
    go(driver, "hint", "yes")
    driver.wait(41)
    driver.wait()
    go(driver, "next")
    begin(driver)
    assert run.number == 4
    go(driver, "menu", "leave", "yes")
    solved, late, hinted, left = (
        rating_of(driver.data.players.history(), kind).strength
        for kind in ("weights", "shards", "conduits", "blocks")
    )
    assert solved > NEWCOMER.strength > max(late, hinted, left)


def test_a_rated_run_waits_for_a_press_and_ends_on_its_puzzles(driver):
    driver.data.players.history().note_bench("weights")
    run = go(driver, "puzzles", "rated")
    driver.wait(60)
    assert (run.session.ms, driver.data.players.history().ratings("weights", 1)) == (0, [])
    win(driver, 5)
    length = 2 * len(KINDS)
    for _ in range(length - 1):
        go(driver, "next")
        begin(driver)
        driver.wait(41)
        driver.wait()
    missed = [each.puzzle for each in run.puzzles[1:]]
    results = go(driver, "next")
    assert results.heading() == f"1 of {length} solved"
    assert str(round(rating_of(driver.data.players.history(), "blocks").strength)) in driver.texts()
    boards = (results.tree.rect_of(f"puzzle-{index}") for index in range(length))
    scale = results.canvas.pictures.scale
    areas = (driver.surface.subsurface([side * scale for side in rect]) for rect in boards)
    assert len({pygame.image.tobytes(area, "RGB") for area in areas}) == length
    assert go(driver, "missed").session.puzzle == missed[0]


def test_an_achievement_shows_its_progress_and_is_announced_with_its_reason(driver):
    for _ in range(4):
        driver.data.players.history().record_solve("weights", 1, 9000, "practice")
    go(driver, "player", "tab-achievements")
    assert "4 / 5" in driver.texts()
    driver.data.players.history().record_solve("weights", 1, 9000, "practice")
    go(driver, "back")
    assert [name for _, name in driver.app.solo.announcements.waiting] == ["first_solves"]


def play_position(driver, choose):
    table = driver.scene
    while not isinstance(driver.scene, VerdictDialog):
        if table.actor is not None:
            hands.make_move(driver, choose(table.session.policy.position))
        driver.wait(1)
    driver.wait()
    return driver.scene.stars


def best(position):
    return next(position.solutions())


def worst(position):
    moves = position.match.game.legal_moves(position.match.view(position.seat))
    return next(move for move in moves if move not in list(position.solutions()))


def test_a_position_solved_at_once_earns_three_stars_and_the_road_goes_on(driver):
    go(driver, "journey", "stop-1", "play")
    assert play_position(driver, best) == 3
    assert any(text.startswith("Lay the tile") for text in driver.texts())
    journey = go(driver, "next")
    assert journey.chosen is journey.region.stops[2]
    go(driver, "back")
    assert f"{journey.region.title} · {journey.chosen.name}" in driver.texts()
    assert not driver.saved_games()


def test_escape_leads_from_a_verdict_to_the_journey(driver):
    journey = type(go(driver, "journey"))
    go(driver, "stop-1", "play")
    play_position(driver, best)
    driver.key(pygame.K_ESCAPE)
    assert type(driver.scene) is journey


def test_a_lost_auction_earns_one_star_that_day_and_two_on_a_later_one(driver, clock):
    go(driver, "journey", "stop-7", "play")
    assert driver.scene.looks[driver.scene.session.actor].colour is Colour.BLUE
    assert play_position(driver, worst) == 0
    said = " ".join(driver.texts())
    assert re.search(r"Bid \d+ on .* you end with 5 fields .* Your play ended with", said)
    go(driver, "again")
    assert play_position(driver, best) == 1
    clock.shift(timedelta(days=1))
    go(driver, "next", "stop-7", "play")
    assert play_position(driver, best) == 2


def test_the_title_names_the_next_stop_after_a_kill_on_the_verdict(launch):
    driver = launch()
    region = go(driver, "journey").region
    go(driver, "stop-1", "play")
    play_position(driver, best)
    driver.close()
    assert f"{region.title} · {region.stops[2].name}" in launch().texts()


def test_a_hinted_solve_in_the_rated_run_says_why_the_rating_falls(driver):
    run = go(driver, "puzzles", "rated")
    begin(driver)
    go(driver, "hint", "yes")
    win(driver, 5)
    assert run.session.solved
    assert any("counts as missed" in text for text in driver.texts())


@pytest.mark.parametrize("by_key", [True, False])
def test_typing_mends_a_name_that_was_refused(driver, by_key):
    driver.data.players.add("Bo", Portrait.IBIS)
    dialog = go(driver, "player", "players", "add")
    driver.type("Bo")
    driver.key(pygame.K_RETURN) if by_key else driver.click("done")
    assert driver.notice == say("players.taken")
    driver.wait()
    driver.type("Cy")
    assert dialog.name.endswith("Cy")


def test_starting_a_position_again_after_a_move_costs_the_first_try(driver):
    table = go(driver, "journey", "stop-7", "play")
    hands.make_move(driver, worst(table.session.policy.position))
    go(driver, "menu", "restart")
    assert play_position(driver, best) == 2


def test_a_set_of_puzzles_that_is_not_open_yet_says_how_many_stars_it_needs(driver):
    journey = go(driver, "journey", "region-next", "region-next")
    index = [type(stop.task) for stop in journey.region.stops].index(PuzzleSet)
    driver.click(f"stop-{index}")
    for name in ("play", f"stop-{index}"):
        assert go(driver, name) is journey
        assert driver.notice.endswith("more stars to open this")


def test_a_twist_goes_on_from_its_save_and_is_not_rated(driver):
    go(driver, "journey", "region-next", "stop-5", "play", "menu", "leave")
    driver.wait(1)
    go(driver, "continue")
    assert driver.scene.table.flood == (1, 3, 5)
    assert finish_quickly(driver).earned[0].rating is NotRated.TWIST
    assert list(driver.data.players.history().attempts()) == ["journey/2-faiyum/6"]
    assert isinstance(go(driver, "title"), JourneyScene)


def test_a_faulty_region_is_skipped_and_named(launch, tmp_path):
    levels = shutil.copytree(FIXTURES / "formats/journey-1", tmp_path / "levels")
    edit(levels / "journey/mine.tmx", 'type="lesson"', 'type="quiz"')
    driver = launch(levels=levels)
    assert "mine.tmx" in go(driver, "journey", "faults").lines[0][0]
