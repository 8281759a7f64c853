import pygame

from tests.scenes import hands
from tests.scenes.input.recorder import SYMBOL, Recorder


def said(driver):
    return driver.scene.input.tips.shown and driver.scene.input.tips.shown.text


def test_a_symbol_speaks_after_a_moments_hover_until_the_mouse_leaves(driver, recorder):
    before = driver.frame()
    driver.move(SYMBOL.center)
    driver.wait(0.2)
    assert said(driver) is None
    driver.wait(0.5)
    assert (said(driver), driver.frame() != before) == ("An ankh", True)
    driver.move((1500, 600))
    driver.wait(0)
    assert driver.frame() == before


def test_a_touched_symbol_speaks_at_once_and_for_a_while(driver, recorder):
    driver.touch(SYMBOL.center)
    driver.wait(2)
    assert said(driver) == "An ankh"
    driver.wait(2)
    assert said(driver) is None


def test_keys_hear_what_has_the_focus_and_then_every_symbol_in_turn(driver, recorder):
    driver.reach("card")
    driver.wait(1)
    heard = [said(driver)]
    for _ in range(2):
        driver.pad(pygame.K_i)
        driver.wait(0.1)
        heard.append(said(driver))
    assert heard == ["A card", "An ankh", "A card"]


def test_a_mouse_left_lying_asks_nothing_of_the_next_screen(driver, recorder):
    driver.move(SYMBOL.center)
    driver.wait(0)
    driver.stack.switch_to(Recorder(driver.context))
    driver.wait(2)
    assert said(driver) is None


def test_after_a_hint_no_tip_opens_until_the_player_moves_the_focus(driver):
    driver.start("amunre", "human,easy,easy")
    hands.play_until_turn(driver, "bid")
    driver.wait(3)
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_h)
    for _ in range(4):
        driver.wait(0.7)
    assert (driver.focused.startswith("lot-"), said(driver)) == (True, None)
    driver.key(pygame.K_LEFT if driver.focused == "lot-2" else pygame.K_RIGHT)
    for _ in range(2):
        driver.wait(0.7)
    assert "It pays" in said(driver)
