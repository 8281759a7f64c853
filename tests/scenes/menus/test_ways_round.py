"""Where Back and the arrows lead on the pages that the title and Solo share."""

import pygame
import pytest

from scenes.stack import routes
from tests.scenes.arcade.playing import go


@pytest.mark.parametrize("page", ["daily", "journey"])
@pytest.mark.parametrize("menu", [routes.Title(), routes.Arcade()])
def test_a_page_leads_back_to_the_menu_that_opened_it(driver, menu, page):
    driver.go(menu)
    driver.wait()
    opener = type(driver.scene)
    go(driver, page)
    driver.key(pygame.K_ESCAPE)
    assert type(driver.scene) is opener


def test_the_journey_shows_the_stop_that_the_keys_are_on(driver):
    go(driver, "journey")
    driver.reach("stop-3")
    assert driver.scene.chosen is driver.scene.region.stops[3]
