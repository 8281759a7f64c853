"""A page's ground, and the proofreader's eye for a picture that does not fit on it."""

import pygame

from scenes.kit.panels import box
from scenes.stack.scene import Push, Scene
from scenes.theme import GOLD
from scenes.ui import Image, Page, Row
from tests.scenes.proofreading import squeezed_pictures


class Cards(Scene):
    def __init__(self, context, count):
        super().__init__(context)
        self.count = count

    def build(self, form):
        return Page(Row(*(Image(box((800, 400), 0, GOLD)) for _ in range(self.count))))


def test_a_page_without_a_backdrop_hides_the_screen_before_it(driver):
    driver.wait()
    driver.go(Push(Cards(driver.context, 0)))
    driver.wait(2)
    ground = pygame.Color(driver.scene.skin.recess)
    covered = pygame.mask.from_threshold(driver.surface, ground, (1, 1, 1, 255))
    assert covered.count() == driver.surface.width * driver.surface.height


def test_pictures_that_lie_on_one_another_are_reported(driver):
    for count, squeezed in ((2, 0), (3, 3)):
        driver.go(Push(Cards(driver.context, count)))
        assert len(squeezed_pictures(driver)) == squeezed
