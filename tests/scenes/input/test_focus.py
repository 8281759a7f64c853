from functools import partial

import pygame
import pytest
from pygame import K_ESCAPE, K_LEFT, K_RETURN, K_RIGHT, K_SPACE, K_TAB

from game.match.match import Match
from game.match.record import Record
from scenes.input.devices import Action
from scenes.input.focus import targets_of
from scenes.stack import routes
from scenes.stack.dialogs import Confirm, ErrorDialog, RecoverDialog
from scenes.stack.reader import ReaderDialog
from scenes.theme import TEXT
from tests.game.support import FIXTURES


def lean(driver, value, axis=pygame.CONTROLLER_AXIS_LEFTX):
    driver.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)


def test_the_first_arrow_shows_the_focus_on_the_primary_button_and_a_click_hides_it(
    driver, recorder
):
    plain = driver.frame()
    driver.key(K_LEFT)
    driver.wait()
    assert driver.focused == "confirm"
    assert driver.frame() != plain
    driver.tap((1500, 500))
    driver.wait()
    assert driver.frame() == plain


def test_an_unseen_focus_presses_only_the_primary_button(driver, recorder):
    recorder.row.remove("confirm")
    driver.key(K_RETURN)
    assert recorder.heard == []
    driver.key(K_SPACE)
    assert recorder.heard == [("press", 300, 300), ("tap", 300, 300)]


def test_tab_visits_everything_and_shift_goes_back(driver, recorder):
    visited = []
    for mod in (0,) * 6 + (pygame.KMOD_LSHIFT,):
        driver.key(K_TAB, mod=mod)
        visited.append(driver.focused)
    assert visited == ["confirm", "card", "menu", "turn", "pass", "confirm", "pass"]


def test_a_focus_that_loses_its_control_goes_to_the_primary_else_the_nearest_never_the_menu(
    driver, recorder
):
    driver.reach("turn")
    for row, expected in (
        (["menu", "pass", "confirm"], "confirm"),
        (["menu", "pass"], "pass"),
        (["menu"], None),
    ):
        recorder.row = row
        assert driver.focused == expected
    driver.press("menu")
    assert recorder.heard == ["menu"]


def test_the_pointer_keeps_up_with_a_focus_that_moves_by_itself(driver, recorder):
    driver.reach("turn")
    recorder.row.remove("turn")
    driver.wait(0)
    assert driver.scene.input.pointer.point == driver.targets()["confirm"].rect.center


def test_the_focus_is_where_it_was_when_a_dialog_closes(driver, recorder):
    driver.reach("turn")
    driver.stack.push(Confirm(driver.context, recorder.skin, "restart", pytest.fail))
    assert driver.focused == "no"
    driver.key(K_ESCAPE)
    assert (driver.scene, driver.focused) == (recorder, "turn")


def test_a_bouncing_enter_answers_one_question(driver, recorder):
    driver.stack.push(ErrorDialog(driver.context, "…"))
    driver.wait()
    driver.key(K_RETURN)
    driver.key(K_RETURN)
    assert (driver.scene, recorder.heard) == (recorder, [])


def test_claimed_keys_go_to_the_scene_and_leave_the_focus_alone(driver, recorder):
    driver.reach("pass")
    recorder.claimed = (Action.LEFT, Action.ACCEPT)
    driver.pad(K_LEFT)
    driver.key(K_SPACE)
    assert (recorder.heard, driver.focused) == ([Action.LEFT, Action.ACCEPT], "pass")


def test_pad_buttons_are_the_scenes_shortcuts(driver, recorder):
    shortcuts = [pygame.K_e, pygame.K_r, pygame.K_f, pygame.K_t]
    for key in (*shortcuts, K_ESCAPE, pygame.K_F1):
        driver.pad(key)
    actions = [Action.TURN_LEFT, Action.TURN_RIGHT, Action.FLIP, Action.TILT]
    assert recorder.heard == [*actions, "back", "help"]


def test_a_trembling_stick_makes_one_step_and_a_held_one_repeats(driver, recorder):
    driver.reach("confirm", pad=True)
    for value in (-3000, -21000, -19000, -22000, -15000, -30000):
        lean(driver, value)
    assert driver.focused == "pass"
    driver.wait(0.45)
    assert driver.focused == "turn"
    lean(driver, 0)
    driver.wait(1)
    assert driver.focused == "turn"


def test_pulling_out_the_pad_in_use_pauses_and_lets_go_of_its_stick(driver, recorder):
    driver.reach("confirm", pad=True)
    lean(driver, -30000)
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    assert recorder.heard == []
    driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    driver.wait(1)
    assert (recorder.heard, driver.focused) == (["pause"], "pass")


def test_a_long_text_is_read_to_its_end_by_keys(driver, recorder):
    lines = [("word " * 60 + f"end{n}", TEXT) for n in range(16)]
    driver.stack.push(ReaderDialog(driver.context, recorder.skin, str, lines.copy))
    driver.wait()
    read = driver.texts()
    for _ in range(5):
        driver.press("page-next")
        read += driver.texts()
    assert {word for row in read for word in row.split()} >= {f"end{n}" for n in range(16)}


def finished(name):
    return Match(Record.load(FIXTURES / f"{name}.json"))


def set_up(game, seats, driver):
    driver.go(routes.Setup(game))
    driver.wait()
    for step in range(3, seats):
        driver.press("add-opponent")
        driver.press(f"level-{step}")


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
    driver.go(routes.Saves())
    driver.wait_until(lambda: driver.data.library.complete)


MENUS = {
    "title": lambda d: None,
    "enigma": partial(set_up, "enigma", 4),
    "amunre": partial(set_up, "amunre", 5),
    "settings": from_title("settings"),
    "scores": from_title("player", "tab-bests"),
    "ladder": from_title("puzzles", "journey", "stop-2", "play"),
    "daily": from_title("puzzles", "daily"),
    "learn": from_title("learn"),
    "help": lambda d: d.pad(pygame.K_F1),
    "salvage": lambda d: d.stack.push(RecoverDialog(d.context, "…", 3, pytest.fail)),
    "pause": pause,
    "seats": lambda d: pause(d, "seats"),
    "confirm": lambda d: pause(d, "restart"),
    "saves": saves,
    "results": lambda d: d.go(routes.Results(finished("amunre-4"))),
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
    driver.go(routes.Setup("amunre"))
    driver.wait()
    for name in ("seat-2", "person", "guest", "seat-2"):
        driver.press(name)
    driver.reach("name")
    driver.type("Ad")
    driver.key(K_SPACE, " ")
    driver.type(" a")
    driver.key(K_LEFT)
    driver.key(pygame.K_BACKSPACE)
    driver.key(K_RIGHT)
    assert driver.focused == "name"
    for name in ("close", "seat-1", "level-8"):
        driver.press(name)
    driver.type("lost")
    driver.press("start")
    _, second, third = driver.match.seats
    assert (third.name, second.name, second.player) == ("Ada", "Sekhet", "hard")
