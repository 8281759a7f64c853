"""Renders every screen and dialog, and contact sheets of them, and names text that does not fit.

python -m tests.benchmarks.gallery FOLDER [--language ko] [--size 1024x600] [--screen amunre-bid]
"""

import argparse
import os
import tempfile
from collections import defaultdict
from itertools import product
from pathlib import Path

import pygame

from game.base.text import languages
from tests.scenes import proofreading, tour
from tests.scenes.driver import SMALL
from tests.scenes.repeats import KeptPictures
from tests.scenes.tour import phone_panes

SIZES = ("1024x600", "1920x1080", "2520x1080", "600x1024")
PER_SHEET, SHEET_WIDTH, LABEL_HEIGHT = 12, 2040, 22


class Wanted:
    """Picks screens by how their names begin, and notes every name that it comes past."""

    def __init__(self, beginnings):
        self.beginnings, self.names = tuple(beginnings), []

    def may_be_in(self, part):
        return any(each.startswith(part) or part.startswith(each) for each in self.beginnings)

    def among(self, screens):
        for name, player in screens:
            self.names.append(name)
            if name.startswith(self.beginnings):
                yield name, player

    def unmatched(self):
        return [b for b in self.beginnings if not any(name.startswith(b) for name in self.names)]


def render(folder, spoken, sizes, wanted, large_text):
    """Returns the pictures, in the order of the walk, by the folder that they are in."""
    pictures = defaultdict(list)
    for name, driver in chosen_screens(wanted):
        driver.context.settings.large_text = large_text
        for size, language in product(sizes, spoken):
            driver.speak(language)
            path = folder / f"{language}-{size[0]}x{size[1]}" / f"{name}.png"
            for fault, words in sorted(proofreading.text_faults(driver, size)):
                if not tour.is_own_name(words):
                    print(f"{path.relative_to(folder)}: {fault}: {words}")
            for control in proofreading.controls_out_of_reach(driver):
                print(f"{path.relative_to(folder)}: out of reach: {control}")
            for place in proofreading.squeezed_pictures(driver):
                print(f"{path.relative_to(folder)}: a picture is larger than its room: {place}")
            path.parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(driver.surface, path)
            pictures[path.parent].append(path)
        driver.resize(SMALL, draw=False)
    return pictures


def render_phones(folder, spoken, wanted):
    pictures = defaultdict(list)
    for part in phone_panes.PARTS:
        if not wanted.may_be_in(f"phone-{part}"):
            continue
        with tempfile.TemporaryDirectory() as data:
            for name, player in wanted.among(phone_panes.panes(part, Path(data))):
                for size, language in product(proofreading.PHONE_SIZES, spoken):
                    path = folder / f"{language}-{size[0]}x{size[1]}" / f"{name}.png"
                    for fault, words in sorted(proofreading.phone_faults(player, size, language)):
                        if not tour.is_own_name(words):
                            print(f"{path.relative_to(folder)}: {fault}: {words}")
                    path.parent.mkdir(parents=True, exist_ok=True)
                    pygame.image.save(player.surface, path)
                    pictures[path.parent].append(path)
    return pictures


def chosen_screens(wanted):
    for part in tour.WALKS:
        if wanted.may_be_in(part):
            with tempfile.TemporaryDirectory() as data:
                yield from wanted.among(tour.screens(part, Path(data)))


def contact_sheet(paths):
    pictures = [pygame.image.load(path) for path in paths]
    columns = 6 if pictures[0].height > pictures[0].width else 3
    width = SHEET_WIDTH // columns
    height = width * pictures[0].height // pictures[0].width
    rows, font = -(-len(paths) // columns), pygame.Font(size=LABEL_HEIGHT)
    sheet = pygame.Surface((columns * (width + 4), rows * (height + LABEL_HEIGHT)))
    for index, (path, picture) in enumerate(zip(paths, pictures, strict=True)):
        x, y = index % columns * (width + 4), index // columns * (height + LABEL_HEIGHT)
        sheet.blit(font.render(path.stem, True, "white"), (x + 4, y + 4))
        sheet.blit(pygame.transform.smoothscale(picture, (width, height)), (x, y + LABEL_HEIGHT))
    return sheet


def window_size(text):
    width, height = map(int, text.split("x"))
    return width, height


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", nargs="+", choices=languages(), default=languages())
    parser.add_argument("--size", nargs="+", type=window_size, default=[*map(window_size, SIZES)])
    parts = ", ".join((*tour.WALKS, "phone-"))
    parser.add_argument("--screen", nargs="+", default=[""], help=f"how its name begins: {parts}")
    parser.add_argument("--large-text", action="store_true", help="with the setting Larger text")
    chosen = parser.parse_args()
    wanted = Wanted(chosen.screen)
    with KeptPictures().in_use():
        pictures = render(chosen.folder, chosen.language, chosen.size, wanted, chosen.large_text)
    pictures |= render_phones(chosen.folder, chosen.language, wanted)
    for folder, paths in pictures.items():
        for page, first in enumerate(range(0, len(paths), PER_SHEET), 1):
            sheet = contact_sheet(paths[first : first + PER_SHEET])
            pygame.image.save(sheet, folder.with_name(f"{folder.name}-sheet-{page:02}.jpg"))
    print(f"{sum(map(len, pictures.values()))} pictures and their sheets are in {chosen.folder}")
    if unmatched := wanted.unmatched():
        parser.error(
            f"no screen's name begins with: {', '.join(unmatched)}\n"
            f"Each begins with one of: {parts}\n" + "\n".join(wanted.names)
        )


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    main()
