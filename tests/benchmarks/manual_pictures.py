"""Renders the manual's screenshots from the tour, with everyday names in place of the longest.

python -m tests.benchmarks.manual_pictures [PICTURE ...]

A picture is named by its path in docs/images, such as title or ko/title. By default all are made.
"""

import os
import sys
import tempfile
from contextlib import ExitStack, closing, contextmanager
from itertools import product
from pathlib import Path
from unittest.mock import patch

import pygame

from game.base.paths import ROOT
from tests.scenes import proofreading, tour
from tests.scenes.driver import SMALL

FOLDERS = {"en": ROOT / "docs" / "images", "ko": ROOT / "docs" / "images" / "ko"}
PLAYERS = {
    "en": ("Mira", "Jun", "Ada", "Theo", "Noor"),
    "ko": ("미나", "준호", "서연", "도윤", "지우"),
}
VISITORS = {
    "en": (*PLAYERS["en"], "김하늘", "Omar", "Lena", "민수", "Priya", "Sam", ""),
    "ko": (*PLAYERS["ko"], "김하늘", "수빈", "Lena", "민수", "예준", "하린", ""),
}
EVENTS = {"en": "Spring Games Fair", "ko": "봄맞이 보드게임 축제"}
STATIONS = {"en": ("Hall A", "Foyer"), "ko": ("전시장", "로비")}
DRAWN, SAVED = (1920, 1080), (1280, 720)

# The tour's screen that each picture shows.
BILINGUAL = {
    "hosting": "menus-hosting",
    "kiosk-card": "kiosk-won",
    "kiosk-draw": "staff-yes",
    "kiosk-setup": "staff-setup",
    "kiosk-standings": "event-standings",
    "laying": "enigma-lay-chosen",
    "phones-joining": "phones-joined",
    "split-race": "split-4-flip",
    "staff-panel": "staff-shared",
    "title": "menus-title",
}
ENGLISH_ONLY = {
    "amunre": "amunre-bid-chosen",
    "arcade": "arcade-hub",
    "building": "amunre-build-chosen",
    "curtain": "amunre-hand-over",
    "journey": "journey-region-4",
    "kiosk": "kiosk-menu",
    "kiosk-duel": "event-table-duel",
    "offering-together": "amunre-together",
    "race": "race-weights",
    "review": "enigma-review",
    "settings": "menus-settings",
    "setup": "menus-setup-ready",
    "time-attack": "arcade-attack",
    "tutorial": "tutorial-enigma-06-carry",
}
SCREENS = {"en": BILINGUAL | ENGLISH_ONLY, "ko": BILINGUAL}


@contextmanager
def everyday_names(language):
    with ExitStack() as stack:
        for walks in (tour.games, tour.phones):
            stack.enter_context(patch.object(walks, "NAMES", PLAYERS[language]))
        for walks in (tour.kiosk, tour.event):
            stack.enter_context(patch.object(walks, "NAMES", VISITORS[language]))
        stack.enter_context(
            patch.multiple(tour.kiosk, EVENT=EVENTS[language], STATIONS=STATIONS[language])
        )
        yield


def render(part, language, paths):
    """Walk one part of the tour until every screen in `paths` has been saved to its path."""
    with (
        everyday_names(language),
        tempfile.TemporaryDirectory() as data,
        closing(tour.screens(part, Path(data))) as walk,
    ):
        for screen, driver in walk:
            if path := paths.pop(screen, None):
                driver.speak(language)
                proofreading.text_faults(driver, DRAWN)
                pygame.image.save(pygame.transform.smoothscale(driver.surface, SAVED), path)
                driver.resize(SMALL, draw=False)
            if not paths:
                return
    sys.exit(f"the tour has no screen named {', '.join(paths)}")


def main(pictures):
    chosen = {FOLDERS["en"] / f"{picture}.jpg" for picture in pictures}
    for language, part in product(SCREENS, tour.WALKS):
        paths = {
            screen: FOLDERS[language] / f"{picture}.jpg"
            for picture, screen in SCREENS[language].items()
            if screen.startswith(f"{part}-")
        }
        if wanted := {name: path for name, path in paths.items() if not chosen or path in chosen}:
            render(part, language, wanted)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    main(sys.argv[1:])
