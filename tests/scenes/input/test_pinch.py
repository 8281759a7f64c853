"""Two fingers in a pane's pinch area zoom it, and press nothing."""

import math

import pygame
import pytest
from pygame import FRect


@pytest.fixture
def factors(recorder):
    heard = []
    recorder.pinch_area = lambda: FRect(0, 0, 1000, 800)
    recorder.pinch = lambda centre, moved, factor: heard.append(factor)
    return heard


def test_spreading_two_fingers_zooms_by_their_distance(driver, recorder, factors):
    for finger, x in enumerate((500, 600)):
        driver.finger(pygame.FINGERDOWN, (x, 500), finger)
    for finger, x in enumerate((400, 700)):
        driver.finger(pygame.FINGERMOTION, (x, 500), finger)
    driver.finger(pygame.FINGERUP, (400, 500), 0)
    driver.finger(pygame.FINGERMOTION, (900, 500), 1)
    driver.finger(pygame.FINGERUP, (900, 500), 1)
    assert math.prod(factors) == pytest.approx(3)
    assert recorder.heard == [("press", 500, 500), "cancel"]
    driver.touch((600, 600))
    assert recorder.heard[-1] == ("tap", 600, 600)


@pytest.mark.parametrize(("first", "seconds"), [((500, 500), 2), ((1500, 500), 0)])
def test_a_resting_hand_or_one_elsewhere_makes_no_pinch(driver, recorder, factors, first, seconds):
    driver.finger(pygame.FINGERDOWN, first, 0)
    driver.wait(seconds)
    driver.touch((600, 600), 1)
    assert (factors, recorder.heard[-1]) == ([], ("tap", 600, 600))
