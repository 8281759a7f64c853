"""What every game must do, with the toy registered beside the shipped ones."""

import tomllib
from contextlib import closing
from datetime import date

import pytest

from game.base import text
from game.base.errors import DataError, UsageError
from game.base.paths import LEVELS, ROOT
from game.base.reading import Parsed
from game.commands import arguments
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
from scenes.learn.invitations import TutorialDone
from scenes.stack import routes
from scenes.stack.scene import Push
from scenes.table.game_screens import screens_of
from tests.game.core.test_protocol import assert_promises_are_kept
from tests.game.support import as_json, bots, replay
from tests.scenes.arcade.playing import go
from tests.scenes.kiosk.visitor import Visitor
from tests.toys.coins import Coins

every_game = pytest.mark.parametrize("name", [*GAMES, Coins.name])
GAME_TEXTS = ("{}.name", "{}.motto", "review.axis.{}", *(f"opponent.{o}.{{}}" for o in Opponent))
LEARNING_TEXTS = [
    f"learn.{part}.{{}}" for part in ("card", "welcome", "graduation", "back_to_setup")
]


@pytest.fixture(autouse=True)
def toys(monkeypatch):
    """Register the toy in its one place, and add its text."""
    coins = Listing("tests.toys.coins:Coins", "tests.toys.coins_screens:SCREENS")
    monkeypatch.setitem(LISTINGS, Coins.name, coins)
    entries = tomllib.loads((ROOT / "tests/toys/text.toml").read_text(encoding="utf-8"))
    for key, template in text._flatten(entries, ""):
        monkeypatch.setitem(text.catalogue("en"), key, template)


@pytest.fixture
def levels(tmp_path):
    """A levels folder in which the toy game has Amun-Re's scenery."""
    scenery = (LEVELS / "amunre/scenery.tmx").read_text(encoding="utf-8")
    (tmp_path / "levels/coins").mkdir(parents=True)
    path = tmp_path / "levels/coins/scenery.tmx"
    path.write_text(scenery.replace("scenery.tsx", "../amunre/scenery.tsx"), encoding="utf-8")
    return tmp_path / "levels"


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
    assert has_tutorial(name)
    assert missing_texts(LEARNING_TEXTS, name) == []
    assert set(game.scenery_layers) <= set(load_scenery(levels, name).layers)
    strengths = [bot_strength(name, level) for level in BOTS if level in game.level_steps]
    assert (len(strengths), strengths) == (3, sorted(strengths))
    assert not daily_deal(name, date(2026, 3, 1), Seat("Ann", SeatKind.HUMAN)).over


@every_game
def test_every_offered_option_is_dealt_and_read_back_and_a_bad_one_is_refused(name):
    game, count = GAMES[name], min(GAMES[name].seat_counts)
    assert sum(isinstance(option, StartSeat) for option in game.options.values()) == 1
    chosen = {game.first_option: count - 1}
    for key, option in game.options.items():
        with pytest.raises(DataError, match=key):
            game.read_options(Parsed({key: "nonsense"}), count, strict=True)
        if isinstance(option, Choice | Number):
            offered = option.values if isinstance(option, Choice) else option.offered
            assert not offered or option.usual in offered
            assert not offered or option.is_rule or text.say(f"setup.{key}")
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
    driver.go(Push(screens.results(driver.context, match, {}, {})))
    driver.wait()
    assert match.seats[match.result.winners[0]].shown_name in " ".join(driver.texts())


def test_the_toy_game_is_played_from_the_title_to_its_rating_and_its_replay(launch, levels):
    driver = launch(levels=levels)
    go(driver, "coins", "most-2", "more", "pile-7", "first-0", "close", "start")
    assert driver.match.record.setup == {"first": 0, "most": 2, "pile": 7}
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
