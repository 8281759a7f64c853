"""Saved games as a player meets them: continuing, the list, opening files, and a bad disk."""

import errno
import json
import shutil

import pygame
import pytest

from game.match.match import Match
from game.match.record import Record
from game.storage.settings import Settings
from scenes.stack import routes
from scenes.stack.dialogs import Confirm, ErrorDialog, RecoverDialog
from scenes.table.replay import ReplayScene
from tests.game.support import FIXTURES, example
from tests.scenes import hands


def drop(driver, path):
    driver.send(pygame.DROPFILE, file=str(path))
    driver.wait()


def cut_example(folder, name, moves):
    record = example(name)
    path = folder / f"{name} 기록.json"
    path.write_text(json.dumps({**record, "moves": record["moves"][:moves]}))
    return path


def warning_shows(driver):
    top = driver.surface.subsurface((0, 0, driver.surface.width, 20))
    return pygame.mask.from_threshold(top, "#7c1e1c", (2, 2, 2)).count() > 1000


def full_disk(_):
    raise OSError(errno.ENOSPC, "No space left on device")


def open_list(driver):
    driver.click("saves")
    driver.wait_until(lambda: driver.data.library.complete)
    return driver.scene


def test_continue_goes_on_in_the_same_file(launch):
    first = launch()
    match = first.start("amunre", "human,hard")
    hands.play_until_turn(first, "offer")
    first.click("menu")
    first.click("leave")

    second = launch()
    second.click("continue")
    assert second.match.view(0) == match.view(0)
    hands.play_until_turn(second, "build")
    (save,) = second.saved_games()
    assert len(Record.load(save).moves) == second.match.length


def test_two_copies_continuing_one_game_each_keep_their_own(launch):
    first = launch()
    match = first.start("amunre", "human,human", pharaoh=0)
    first.data.writer.wait()
    second = launch()
    second.click("continue")
    for driver, suggestion in ((first, 0), (second, 3)):
        driver.click(f"suggestion-{suggestion}")
        driver.click("confirm")
        driver.data.writer.wait()
    hands_saved = [Record.load(path).moves[0]["gold"] for path in first.saved_games()]
    assert sorted(hands_saved) == [[0, 2, 3, 4, 5], [0, 6, 8]]
    assert match.length == 1


@pytest.mark.parametrize("name", ["amunre-2", "enigma-claim-2"])
def test_a_bare_record_opens_and_goes_on_at_every_step_and_is_never_written(driver, tmp_path, name):
    for moves in range(len(example(name)["moves"])):
        path = cut_example(tmp_path, name, moves)
        before = path.read_bytes()
        drop(driver, path)
        match = driver.match
        hands.play_until(driver, lambda match=match, moves=moves: match.length > moves)
        assert path.read_bytes() == before


def test_opening_a_file_from_the_saves_folder_leaves_it_as_it_is(driver):
    driver.data.saves.mkdir(parents=True)
    path = cut_example(driver.data.saves, "amunre-2", 2)
    before = path.read_bytes()
    drop(driver, path)
    hands.play_until_turn(driver, "offer")
    assert path.read_bytes() == before
    assert len(driver.saved_games()) == 2


def test_the_list_sorts_games_and_a_damaged_one_hides_no_other(driver):
    folder = driver.data.saves
    shutil.copytree(FIXTURES, folder, ignore=shutil.ignore_patterns("formats"))
    cut_example(folder, "amunre-4", 9)
    (folder / "empty.json").touch()
    open_list(driver)
    unfinished = sorted(game.path.name for game in driver.listed_saves())
    assert unfinished == ["amunre-4 기록.json", "empty.json"]
    driver.click("finished")
    assert len(driver.listed_saves()) == 4
    driver.click("replay-0")
    assert isinstance(driver.scene, ReplayScene)


def test_a_long_list_has_pages_and_deleting_asks_first(driver):
    driver.data.saves.mkdir(parents=True)
    for copy in range(7):
        cut_example(driver.data.saves, "amunre-2", 3).rename(driver.data.saves / f"{copy}.json")
    open_list(driver)
    for choice in ("page-next", "delete-6", "no"):
        driver.click(choice)
    assert len(driver.saved_games()) == 7
    driver.click("delete-6")
    driver.click("yes")
    assert len(driver.saved_games()) == 6
    assert driver.listed_saves()


def test_the_sound_moves_of_a_cut_file_are_offered(driver, tmp_path):
    path = cut_example(tmp_path, "amunre-2", 12)
    path.write_text(path.read_text()[:-20])
    drop(driver, path)
    assert isinstance(driver.scene, RecoverDialog)
    assert path.name in str(driver.scene.error)
    driver.click("yes")
    assert driver.match.length == 11


def test_dropping_something_else_in_mid_game_explains_and_the_game_goes_on(driver, tmp_path):
    driver.start("amunre", "human,hard")
    table = driver.scene
    drop(driver, tmp_path)
    assert isinstance(driver.scene, ErrorDialog)
    driver.click("close")
    assert driver.scene is table


def test_on_a_full_disk_play_goes_on_with_a_warning_and_the_last_save_survives(driver, monkeypatch):
    match = driver.start("amunre", "human,human", pharaoh=0)
    (save,) = driver.saved_games()
    good = save.read_bytes()
    assert not warning_shows(driver)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full_disk)
        driver.click("suggestion-0")
        driver.click("confirm")
        assert driver.saved_games() == [save]
        assert save.read_bytes() == good
        assert driver.data.warning == "Games are not being saved: No space left on device"
        driver.wait()
        assert warning_shows(driver)
        driver.send(pygame.QUIT)
        driver.wait()
        assert isinstance(driver.scene, Confirm)
        driver.click("no")

    hands.play_until_turn(driver, "bid")
    driver.data.writer.wait()
    assert driver.data.warning == ""
    assert Match(Record.load(save)).length == match.length


def test_a_game_that_ends_on_a_full_disk_is_saved_once_there_is_room(driver, tmp_path, monkeypatch):
    drop(driver, cut_example(tmp_path, "amunre-2", -2))
    (save,) = driver.saved_games()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full_disk)
        hands.play_to_the_end(driver)
        driver.wait()
        driver.click("title")
        driver.click("no")
    driver.click("title")
    assert Match(Record.load(save)).over
    assert not warning_shows(driver)
    assert Settings(driver.data.folder / "settings.json").evening == driver.data.settings.evening


def test_with_no_usable_data_folder_the_game_still_plays(launch, tmp_path):
    (tmp_path / "file").touch()
    driver = launch(data=tmp_path / "file" / "data")
    driver.click("amunre")
    driver.click("start")
    hands.play_until_turn(driver, "offer")
    assert "not being saved" in driver.data.warning


@pytest.mark.parametrize(("answer", "length"), [("later", 1), ("older", 0)])
def test_opening_a_file_again_offers_the_save_in_which_it_went_on(driver, tmp_path, answer, length):
    path = tmp_path / "dealt.json"
    driver.start("enigma", "human,human", first=0).record.save(path)
    driver.start("enigma", "human,human", seed=2, first=0)
    driver.click("shards")
    for _ in range(2):  # neither another deal nor a save that is no further is offered
        driver.go(routes.OpenFile(path))
        driver.wait()
        assert (driver.match.record.seed, "later" in driver.targets()) == (1, False)
    driver.click("shards")
    driver.go(routes.Title())
    driver.go(routes.OpenFile(path))
    driver.wait()
    driver.click(answer)
    assert (driver.match.record.seed, driver.match.length) == (1, length)
