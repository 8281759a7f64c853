"""What every game must do, with the toy registered beside the shipped ones."""

import shutil
import tomllib
from contextlib import closing
from datetime import date
from random import Random
from unittest.mock import patch

import pygame
import pytest

from game.base import text
from game.base.errors import DataError, UsageError
from game.base.paths import LEVELS, ROOT
from game.base.reading import Parsed
from game.commands import arguments, check
from game.commands.simulate import play_out
from game.core.opponents import Opponent
from game.core.options import Choice, Number, StartSeat
from game.core.seats import BOTS, Seat, SeatKind
from game.kiosk.config import read_config
from game.kiosk.modes import game_of
from game.learn.script import has_tutorial
from game.levels.scenery import load_scenery
from game.match.match import MatchConfig
from game.match.registry import GAMES, LISTINGS, Listing
from game.match.strengths import bot_strength
from game.solo.daily_deal import daily_deal
from scenes.kiosk.results.alone import ResultScene
from scenes.kiosk.routes import NextAttractScene
from scenes.kit import cover
from scenes.learn.invitations import TutorialDone
from scenes.stack import routes
from scenes.stack.phone_pane import PhonePane
from scenes.stack.scene import Push
from scenes.table.game_screens import screens_of
from scenes.table.scene import TableScene
from tests.game.core.test_protocol import assert_promises_are_kept
from tests.game.support import as_json, bots, replay
from tests.scenes import proofreading
from tests.scenes.arcade.playing import go
from tests.scenes.driver import plan
from tests.scenes.kiosk.visitor import Visitor
from tests.scenes.phones.pages import SocketPage, patient_server
from tests.scenes.phones.playing import sit_down
from tests.toys.coins import Coins, Take

BARE = Listing("tests.toys.coins:Coins", "tests.toys.coins_screens:SCREENS")
FULL = Listing("tests.toys.coins:FullCoins", "tests.toys.coins_screens:FULL_SCREENS")
bare_toy = pytest.mark.parametrize("toy", [BARE], ids=["bare"])
every_game = pytest.mark.parametrize(
    ("name", "toy"),
    [*((name, FULL) for name in GAMES), (Coins.name, BARE), (Coins.name, FULL)],
    ids=[*GAMES, "bare-toy", "full-toy"],
)
GAME_TEXTS = ("{}.name", "{}.motto", "review.axis.{}", *(f"opponent.{o}.{{}}" for o in Opponent))
LEARNING_TEXTS = [
    f"learn.{part}.{{}}" for part in ("length", "card", "welcome", "graduation", "back_to_setup")
]


@pytest.fixture
def toy():
    return FULL


@pytest.fixture(autouse=True)
def _registered(monkeypatch, toy):
    """Register the toy in its one place, and add its text."""
    monkeypatch.setitem(LISTINGS, Coins.name, toy)
    entries = tomllib.loads((ROOT / "tests/toys/text.toml").read_text(encoding="utf-8"))
    for key, template in text._flatten(entries, ""):
        monkeypatch.setitem(text.catalogue("en"), key, template)


@pytest.fixture
def levels(tmp_path):
    return shutil.copytree(ROOT / "tests/toys/levels", tmp_path / "levels")


def missing_texts(patterns, name):
    return [key for each in patterns if (key := each.format(name)) not in text.catalogue("en")]


def win_at_coins(driver, match):
    while not match.over:
        driver.wait_until(lambda: match.over or "take-1" in driver.targets())
        if not match.over:
            driver.wait()
            table = match.view(0).table
            driver.click(f"take-{table.pile % (table.most + 1) or 1}")


@every_game
def test_a_game_has_its_text_its_scenery_and_its_bots_strengths(name, levels):
    game = GAMES[name]
    assert (game.name, missing_texts(GAME_TEXTS, name)) == (name, [])
    for mode in game.kiosk.modes:
        assert missing_texts(("kiosk.mode.{}.name", "kiosk.mode.{}.pitch"), mode) == []
        assert game_of(mode) == name
    if has_tutorial(name):
        assert screens_of(name).teaching
        assert missing_texts(LEARNING_TEXTS, name) == []
    check._check_backdrop(levels, name)
    assert set(game.scenery_layers) <= set(load_scenery(levels, name).layers)
    strengths = [bot_strength(name, level) for level in BOTS if level in game.level_steps]
    assert (len(strengths), strengths) == (3, sorted(strengths))
    assert 3 in game.seat_counts, "a newcomer's table and the daily deal have three seats"
    assert not daily_deal(name, date(2026, 3, 1), Seat("Ann", SeatKind.HUMAN)).over


@every_game
def test_every_offered_option_is_dealt_and_read_back_and_a_bad_one_is_refused(name):
    game, count = GAMES[name], min(GAMES[name].seat_counts)
    assert sum(isinstance(option, StartSeat) for option in game.options.values()) == 1
    assert missing_texts(["setup.{}"], game.first_option) == []
    chosen = {game.first_option: count - 1}
    for key, option in game.options.items():
        with pytest.raises(DataError, match=key):
            game.read_options(Parsed({key: "nonsense"}), count, strict=True)
        if isinstance(option, Choice | Number):
            offered = option.values if isinstance(option, Choice) else option.offered
            assert not offered or option.usual in offered
            words = [f"{key}.{value}" for value in offered if isinstance(value, str)]
            assert not [k for each in words for k in missing_texts(("{}.name", "{}.meaning"), each)]
            assert not offered or (words and option.is_rule) or text.say(f"setup.{key}")
            chosen[key] = next((value for value in offered if value != option.usual), option.usual)
    setup = as_json(MatchConfig(name, bots(count), chosen).deal(LEVELS, 1).record.setup)
    assert chosen.items() <= game.read_options(Parsed(setup), count, strict=True).items()


@every_game
def test_the_command_line_takes_a_games_flags_and_no_others(name):
    flags = {
        key: option
        for game in GAMES.values()
        for key, option in game.options.items()
        if isinstance(option, Choice) and option.is_flag
    }
    for key, option in flags.items():
        argv = ["play", name, f"--{key}", str(option.values[-1])]
        if key in GAMES[name].options:
            assert arguments.parse(argv).plan.options == {key: option.values[-1]}
        else:
            with pytest.raises(UsageError, match=f"--{key}"):
                arguments.parse(argv)


@every_game
def test_bots_finish_a_game_and_its_screens_show_it(name, launch, levels):
    match = MatchConfig(name, bots(min(GAMES[name].seat_counts))).deal(LEVELS, 1)
    play_out(match)
    assert replay(as_json(match.record.to_json())).result == match.result
    driver, screens = launch(levels=levels), screens_of(name)
    assert screens.round_name(1) != screens.round_name(2)
    driver.go(routes.Setup(name))
    driver.wait()
    assert (driver.scene.game, driver.scene.skin) == (name, screens.skin)
    assert isinstance(go(driver, "start"), screens.table)
    assert driver.scene.skin == screens.skin
    driver.go(Push(screens.results(driver.context, match, {}, {})))
    driver.wait()
    assert match.seats[match.result.winners[0]].shown_name in " ".join(driver.texts())


@every_game
def test_a_games_cover_has_the_usual_size_and_says_its_name(name, driver):
    pictures, picture = driver.scene.canvas.pictures, screens_of(name).cover()
    with proofreading.overhearing() as texts, patch.object(pictures, "surface", pictures.fresh):
        pictures.fresh(picture)
    assert text.say(f"{name}.name") in texts
    for side, usual in zip(pictures.measure(picture), cover.SIZE, strict=True):
        assert usual <= side <= usual + 2 * proofreading.WIDEST_SHADOW


@every_game
def test_a_game_has_a_pane_for_phones_and_opens_no_other_games_rules(name, launch, levels):
    driver, game = launch(levels=levels), GAMES[name]
    seats = ",".join(["human"] + ["easy"] * (min(game.seat_counts) - 1))
    driver.start(name, seats, **{game.first_option: 0})
    driver.wait_until(lambda: driver.scene.actor == 0)
    assert isinstance(driver.scene.make_phone_pane(0), PhonePane)
    driver.key(pygame.K_F1)
    assert driver.scene.page.chapter == (name if screens_of(name).teaching else "controls")


@every_game
def test_a_game_that_tells_what_a_move_cost_draws_its_moves(name):
    match = MatchConfig(name, bots(min(GAMES[name].seat_counts))).deal(LEVELS, 1)
    while not (match.length and (request := match.review_request(match.length - 1))):
        match.play(match.move_request(match.waiting[0]).quick_answer())
    is_drawn = screens_of(name).table.draw_move is not TableScene.draw_move
    assert is_drawn or match.game.advise(request.view, Random(0), request.played).gain is None


@pytest.mark.parametrize("size", [(1024, 600), (600, 1024)])
@pytest.mark.parametrize("button", ["", "learn", "daily"])
def test_the_menus_that_list_the_games_have_room_for_a_third(monkeypatch, launch, size, button):
    for name in list(LISTINGS)[2:-1]:
        monkeypatch.delitem(LISTINGS, name)
    driver = launch(size=size)
    if button:
        go(driver, button)
    assert proofreading.text_faults(driver) == set()
    assert proofreading.controls_out_of_reach(driver) == []
    assert proofreading.squeezed_pictures(driver) == []


@bare_toy
def test_set_up_labels_a_rule_that_is_a_number_and_offers_no_missing_rules(launch, levels):
    driver = launch(levels=levels)
    go(driver, "coins")
    assert {"Coins a move: 2", "Coins a move: 3"} <= set(driver.texts())
    assert "rules" not in driver.targets()


@pytest.mark.parametrize(
    ("toy", "verdict"), [(BARE, "were not judged"), (FULL, "Better by 1.0")], ids=["bare", "full"]
)
def test_the_review_never_praises_a_move_that_threw_the_game_away(launch, levels, toy, verdict):
    driver = launch(levels=levels)
    seed = int(toy == FULL)  # the tests remember advice, and both toys have one name
    match = plan("coins", "human,easy", opener=0, pile=3).deal(levels, seed)
    match.play(Take(0, 1))
    match.play(Take(1, 2))
    driver.go(routes.Results(match))
    driver.wait(2)
    review = go(driver, "review").review
    driver.wait_until(lambda: review.progress == 1)
    assert verdict.lower() in " ".join(driver.texts()).lower()


@bare_toy
def test_the_toy_game_is_played_on_a_phone(launch, levels):
    driver = launch(levels=levels)
    with patient_server(), closing(SocketPage(driver)) as page:
        (player,) = sit_down(driver, "coins", [page], ["easy"], opener=0, pile=3)
        player.wait_until(lambda: not player.standby)
        player.wait()
        player.click("take-3")
        player.wait_until(lambda: driver.match.over)
    assert driver.match.result.winners == (0,)


@bare_toy
def test_the_toy_game_is_played_from_the_title_to_its_rating_and_its_replay(launch, levels):
    driver = launch(levels=levels)
    go(driver, "coins", "most-2", "more", "pile-7", "finish-doubles", "first-0", "close", "start")
    assert driver.match.record.setup == {"opener": 0, "most": 2, "pile": 7, "finish": "doubles"}
    win_at_coins(driver, driver.match)
    driver.wait_until(lambda: isinstance(driver.scene, screens_of("coins").results))
    assert driver.data.players.history().wins("coins").played == 1
    assert len(driver.data.players.history().ratings("coins", 5)) == 1
    driver.wait(2)
    assert isinstance(go(driver, "replay").table, screens_of("coins").table)


def test_the_toy_game_is_a_kiosk_mode_with_a_demonstration_and_a_leaderboard(tmp_path, levels):
    (tmp_path / "kiosk.toml").write_text(
        'modes = ["coins"]\nlanguage = "en"\n[bots]\ncoins = "hard"'
    )
    config = read_config(tmp_path / "kiosk.toml")
    with closing(Visitor(tmp_path / "data", config, levels=levels)) as kiosk:
        kiosk.go(NextAttractScene())
        assert isinstance(kiosk.scene.table, screens_of("coins").table)
        kiosk.wait(1)
        kiosk.choose("coins")
        win_at_coins(kiosk, kiosk.match)
        kiosk.wait_until(lambda: isinstance(kiosk.scene, ResultScene))
        assert [score.points for score in kiosk.store.boards.best("coins", None, 5)] == [400]


def test_the_toy_game_keeps_the_promises_of_the_protocol():
    assert_promises_are_kept("coins", 3, seed=1)


def test_the_toy_game_has_its_tutorial_and_its_page_of_the_rules(launch, levels):
    driver = launch(levels=levels)
    go(driver, "learn", "tutorial-coins")
    driver.wait()
    assert "Welcome to Coins" in driver.texts()
    go(driver, "next")
    driver.wait()
    driver.click("take-1")
    assert driver.scene.input.notice.text == "This time, take 2"
    assert go(driver, "rules").page.topic == "coins.aim"
    match = go(driver, "close").match
    win_at_coins(driver, match)
    driver.wait_until(lambda: isinstance(driver.scene, TutorialDone))
