import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP

from scenes.stack import routes

PALM, PALM_AT = 9, (1500, 600)
DRAG = [("press", 300, 300), ("drop", 800, 500)]


def stroke(driver, *points, finger=0):
    for point in points:
        driver.finger(FINGERMOTION, point, finger)
        driver.wait(0.05)


def lay_palm(driver, at=PALM_AT):
    driver.finger(FINGERDOWN, at, PALM)
    stroke(driver, (at[0] + 14, at[1] + 9), finger=PALM)


def test_a_touch_counts_once_and_leaves_no_hover(driver, recorder):
    before = driver.frame()
    driver.touch(driver.targets()["turn"].rect.center)
    driver.wait()
    assert recorder.heard == ["turn"]
    assert driver.frame() == before


def test_a_touch_presses_a_menus_button_under_a_resting_palm(driver):
    driver.go(routes.Setup("enigma"))
    driver.wait()
    lay_palm(driver, driver.targets()["back"].rect.center)
    driver.touch(driver.targets()["scoring-claim"].rect.center)
    driver.finger(FINGERUP, driver.targets()["back"].rect.center, PALM)
    assert driver.scene.config.options["scoring"] == "claim"


@pytest.mark.parametrize("palm_lands", range(3))
@pytest.mark.parametrize("palm_stays", [False, True])
def test_a_palm_breaks_no_drag_whenever_it_lands(driver, recorder, palm_lands, palm_stays):
    steps = [
        lambda: driver.finger(FINGERDOWN, (300, 300)),
        lambda: stroke(driver, (320, 310), (500, 400)),
        lambda: stroke(driver, (800, 500)),
    ]
    for index, step in enumerate(steps):
        if index == palm_lands:
            lay_palm(driver)
            driver.wait(3)
            if not palm_stays:
                driver.finger(FINGERUP, PALM_AT, PALM)
        step()
    driver.finger(FINGERUP, (800, 500))
    driver.finger(FINGERUP, PALM_AT, PALM)
    assert recorder.heard[-2:] == DRAG
    assert recorder.heard[:-2] == ([] if palm_lands else [("press", *PALM_AT), "cancel"])


def test_a_palm_that_slid_and_came_to_rest_blocks_neither_taps_nor_the_mouse(driver, recorder):
    lay_palm(driver)
    stroke(driver, (1700, 700), finger=PALM)
    driver.wait(3)
    driver.touch((300, 300))
    assert recorder.heard[-1] == ("tap", 300, 300)
    driver.down((300, 300))
    stroke(driver, (1702, 701), finger=PALM)
    driver.move((800, 500))
    driver.up((800, 500))
    assert recorder.heard[-2:] == DRAG


def test_a_second_finger_presses_a_button_during_a_drag(driver, recorder):
    driver.finger(FINGERDOWN, (300, 300))
    stroke(driver, (800, 500))
    driver.touch((1200, 300), finger=1)
    driver.touch(driver.targets()["turn"].rect.center, finger=1)
    driver.finger(FINGERUP, (800, 500))
    assert recorder.heard == [DRAG[0], "turn", DRAG[1]]


def test_a_hand_that_rested_on_a_button_does_not_press_it(driver, recorder):
    button = driver.targets()["confirm"].rect.center
    lay_palm(driver, button)
    driver.wait(4)
    driver.finger(FINGERUP, button, PALM)
    assert recorder.heard == []
