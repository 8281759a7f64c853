from functools import partial

import pygame
import pytest
from pygame import K_DOWN, K_ESCAPE, K_LEFT, K_RETURN, K_RIGHT, K_SPACE, K_TAB

from game.match.match import Match
from game.match.record import Record
from scenes.draw.lettering import TEXT
from scenes.input.focus import targets_of
from scenes.stack.dialogs import Confirm, ErrorDialog, Reader, RecoverDialog
from tests.game.support import FIXTURES


def lean(driver, value, axis=pygame.CONTROLLER_AXIS_LEFTX):
    driver.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)


def test_the_first_arrow_shows_the_focus_on_the_primary_button_and_a_click_hides_it(driver, desk):
    plain = driver.frame()
    driver.key(K_LEFT)
    driver.wait()
    assert driver.focused == "confirm"
    assert driver.frame() != plain
    driver.tap((1500, 500))
    driver.wait()
    assert driver.frame() == plain


def test_an_unseen_focus_presses_only_the_primary_button(driver, desk):
    desk.row.remove("confirm")
    driver.key(K_RETURN)
    assert desk.heard == []
    driver.key(K_SPACE)
    assert desk.heard == [("press", 300, 300), ("tap", 300, 300)]


def test_tab_visits_everything_and_shift_goes_back(driver, desk):
    visited = []
    for mod in (0,) * 6 + (pygame.KMOD_LSHIFT,):
        driver.key(K_TAB, mod=mod)
        visited.append(driver.focused)
    assert visited == ["confirm", "card", "menu", "turn", "pass", "confirm", "pass"]


def test_a_focus_that_loses_its_control_goes_to_the_primary_else_the_nearest_never_the_menu(
    driver, desk
):
    driver.reach("turn")
    for row, expected in (
        (["menu", "pass", "confirm"], "confirm"),
        (["menu", "pass"], "pass"),
        (["menu"], None),
    ):
        desk.row = row
        assert driver.focused == expected
    driver.press("menu")
    assert desk.heard == ["menu"]


def test_the_pointer_keeps_up_with_a_focus_that_moves_by_itself(driver, desk):
    driver.reach("turn")
    desk.row.remove("turn")
    driver.wait(0)
    assert driver.app.pointer.point == driver.targets()["confirm"].rect.center


def test_the_focus_is_where_it_was_when_a_dialog_closes(driver, desk):
    driver.reach("turn")
    driver.app.push(Confirm(driver.app, desk.skin, "restart", pytest.fail))
    assert driver.focused == "no"
    driver.key(K_ESCAPE)
    assert (driver.scene, driver.focused) == (desk, "turn")


def test_a_bouncing_enter_answers_one_question(driver, desk):
    driver.app.push(ErrorDialog(driver.app, "…"))
    driver.wait()
    driver.key(K_RETURN)
    driver.key(K_RETURN)
    assert (driver.scene, desk.heard) == (desk, [])


def test_claimed_keys_go_to_the_scene_and_leave_the_focus_alone(driver, desk):
    driver.reach("pass")
    desk.claimed = (K_LEFT, K_RETURN)
    driver.pad(K_LEFT)
    driver.key(K_SPACE)
    assert (desk.heard, driver.focused) == ([K_LEFT, K_RETURN], "pass")


def test_pad_buttons_are_the_scenes_shortcuts(driver, desk):
    shortcuts = [pygame.K_e, pygame.K_r, pygame.K_f, pygame.K_t]
    for key in (*shortcuts, K_ESCAPE, pygame.K_F1):
        driver.pad(key)
    assert desk.heard == [*shortcuts, "back", "help"]


def test_a_trembling_stick_makes_one_step_and_a_held_one_repeats(driver, desk):
    driver.reach("confirm", pad=True)
    for value in (-3000, -21000, -19000, -22000, -15000, -30000):
        lean(driver, value)
    assert driver.focused == "pass"
    driver.wait(0.45)
    assert driver.focused == "turn"
    lean(driver, 0)
    driver.wait(1)
    assert driver.focused == "turn"


def test_pulling_out_the_pad_in_use_pauses_and_lets_go_of_its_stick(driver, desk):
    driver.reach("confirm", pad=True)
    lean(driver, -30000)
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    assert desk.heard == []
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    driver.wait(1)
    assert (desk.heard, driver.focused) == (["pause"], "pass")


def test_a_long_text_scrolls_by_arrows_and_then_lets_the_focus_go(driver, desk):
    driver.app.push(Reader(driver.app, desk.skin, "", lambda: [("word " * 60, TEXT)] * 16))
    driver.wait()
    driver.reach("lines")
    frames = set()
    while driver.focused == "lines" and len(frames) < 40:
        driver.wait(0)
        frames.add(driver.frame())
        driver.key(K_DOWN)
    assert len(frames) > 3
    assert driver.focused == "close"


def finished(name):
    return Match(Record.load(FIXTURES / f"{name}.json"))


def set_up(game, seats, driver):
    driver.app.flow.to_setup(game)
    driver.wait()
    driver.press(f"count-{seats}")


def pause(driver, *then):
    driver.start("amunre", "human,easy,easy,easy,easy")
    driver.pad(K_ESCAPE)
    for name in then:
        driver.wait()
        driver.press(name, pad=True)


def from_title(*names):
    return lambda driver: [driver.press(name, pad=True) for name in names]


def saves(driver):
    for seed in range(3):
        driver.start("enigma", "human,easy", seed)
    driver.app.flow.to_saves()
    driver.wait_until(lambda: driver.home.library.complete)


MENUS = {
    "title": lambda d: None,
    "enigma": partial(set_up, "enigma", 4),
    "amunre": partial(set_up, "amunre", 5),
    "settings": from_title("settings"),
    "scores": from_title("scores"),
    "ladder": from_title("puzzles", "ladder"),
    "daily": from_title("puzzles", "daily"),
    "learn": from_title("learn"),
    "help": lambda d: d.pad(pygame.K_F1),
    "salvage": lambda d: d.app.push(RecoverDialog(d.app, "…", 3, pytest.fail)),
    "pause": pause,
    "seats": lambda d: pause(d, "seats"),
    "confirm": lambda d: pause(d, "restart"),
    "saves": saves,
    "results": lambda d: d.app.flow.to_results(finished("amunre-4"), just_played=False),
}


@pytest.mark.parametrize("menu", MENUS)
def test_the_d_pad_alone_reaches_everything_in_a_menu(driver, menu):
    MENUS[menu](driver)
    driver.wait()
    names = [target.name for target in targets_of(driver.scene)]
    assert len(names) > 1
    for name in names:
        driver.reach(name, pad=True)
        assert driver.focused == name


def test_a_table_is_set_up_and_named_by_keys_alone(driver):
    driver.app.flow.to_setup("amunre")
    driver.wait()
    driver.reach("name-0")
    driver.type("Ad")
    driver.key(K_SPACE, " ")
    driver.type(" a")
    driver.key(K_LEFT)
    driver.key(pygame.K_BACKSPACE)
    driver.key(K_RIGHT)
    assert driver.focused == "name-0"
    driver.press("seat-1-hard")
    driver.type("lost")
    driver.press("start")
    first, second, _ = driver.scene.match.seats
    assert (first.name, second.name, second.player) == ("Ada", "Ramose", "hard")
