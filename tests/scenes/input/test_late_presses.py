"""A press that was aimed at one screen never answers the next, on any device."""

import pygame
import pytest

from scenes.input.guard import GUARD_SECONDS
from scenes.stack.scene import Scene
from scenes.ui import Button, Row, Style


class Quiz(Scene):
    """Each answer brings the next question, and so does `ask_next`, as a timer or a bot would."""

    def __init__(self, context):
        super().__init__(context)
        self.answers = []

    def ask_next(self):
        self.answers.append("time")

    def question(self):
        return len(self.answers)

    def build(self, form):
        return Row(
            Button("no", "No", lambda: self.answers.append("no"), grow=1),
            Button("yes", "Yes", lambda: self.answers.append("yes"), style=Style.PRIMARY, grow=1),
        )


DEVICES = {
    "mouse": lambda driver: driver.tap(driver.targets()["yes"].rect.center),
    "finger": lambda driver: driver.touch(driver.targets()["yes"].rect.move(200, 0).center),
    "keys": lambda driver: driver.key(pygame.K_RETURN),
    "pad": lambda driver: driver.pad(pygame.K_RETURN),
}


@pytest.fixture
def quiz(driver):
    driver.stack.switch_to(Quiz(driver.context))
    driver.wait()
    return driver.scene


@pytest.mark.parametrize("late", DEVICES)
@pytest.mark.parametrize("first", [*DEVICES, "time"])
def test_a_press_soon_after_anothers_answers_nothing(driver, quiz, first, late):
    DEVICES.get(first, lambda _: quiz.ask_next())(driver)
    driver.wait(0.1 if first == late else 0.5)
    DEVICES[late](driver)
    assert len(quiz.answers) == 1
    driver.wait(GUARD_SECONDS)
    DEVICES[late](driver)
    assert len(quiz.answers) == 2


def test_a_second_finger_elsewhere_on_the_same_button_answers_nothing(driver, quiz):
    for shift in (-200, 200):
        driver.touch(driver.targets()["yes"].rect.move(shift, 0).center)
    assert quiz.answers == ["yes"]


def test_whoever_answered_can_answer_elsewhere_at_once(driver, quiz):
    for name in ("yes", "no"):
        driver.tap(driver.targets()[name].rect.center)
    assert quiz.answers == ["yes", "no"]


def test_a_button_that_was_held_down_before_the_change_is_let_go(driver, quiz):
    driver.down(driver.targets()["yes"].rect.center)
    quiz.ask_next()
    driver.wait()
    driver.up(driver.targets()["yes"].rect.center)
    assert quiz.answers == ["time"]


def test_a_scene_that_opens_by_itself_takes_no_press_at_once(driver, quiz):
    driver.stack.push(Quiz(driver.context))
    for press in DEVICES.values():
        press(driver)
    assert driver.scene.answers == []
