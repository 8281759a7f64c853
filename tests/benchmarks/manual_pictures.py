"""Renders the manual's screenshots from the tour, with short names for the players.

python -m tests.benchmarks.manual_pictures
"""

from unittest.mock import patch

import pygame

from game.base.paths import ROOT
from tests.benchmarks.gallery import chosen_screens
from tests.scenes import proofreading
from tests.scenes.driver import SMALL

NAMES = ("Mira", "Jun", "Ada", "Theo", "Noor")
VISITORS = (*NAMES, "김하늘", "Omar", "Lena", "민수", "Priya", "Sam", "")
DRAWN, SAVED = (1920, 1080), (1280, 720)
SCREENS = {
    "amunre": ("amunre-bid-chosen", "en"),
    "arcade": ("arcade-hub", "en"),
    "building": ("amunre-build-chosen", "en"),
    "curtain": ("amunre-hand-over", "en"),
    "kiosk": ("event-menu", "en"),
    "kiosk-card": ("kiosk-won", "en"),
    "kiosk-draw": ("kiosk-staff-yes", "en"),
    "kiosk-duel": ("event-table-duel", "en"),
    "kiosk-setup": ("kiosk-staff-setup", "en"),
    "kiosk-standings": ("event-standings", "en"),
    "staff-panel": ("kiosk-staff", "en"),
    "korean": ("enigma-lay-chosen", "ko"),
    "laying": ("enigma-lay-chosen", "en"),
    "offering-together": ("amunre-together", "en"),
    "race": ("race-weights", "en"),
    "review": ("enigma-review", "en"),
    "settings": ("menus-settings", "en"),
    "setup": ("menus-setup-ready", "en"),
    "split-race": ("split-4-flip", "en"),
    "time-attack": ("arcade-attack", "en"),
    "title": ("menus-title", "en"),
}


def main():
    visitors = patch.multiple(
        "tests.scenes.tour.kiosk",
        NAMES=VISITORS,
        EVENT="Spring Games Fair",
        STATIONS=("Hall A", "Foyer"),
    )
    with (
        patch("tests.scenes.tour.games.NAMES", NAMES),
        visitors,
        patch("tests.scenes.tour.event.NAMES", VISITORS),
    ):
        for name, driver in chosen_screens(tuple(screen for screen, _ in SCREENS.values())):
            for file, (screen, language) in SCREENS.items():
                if screen == name:
                    driver.speak(language)
                    proofreading.text_faults(driver, DRAWN)
                    picture = pygame.transform.smoothscale(driver.surface, SAVED)
                    pygame.image.save(picture, ROOT / "docs" / "images" / f"{file}.jpg")
                    driver.resize(SMALL, draw=False)


if __name__ == "__main__":
    main()
