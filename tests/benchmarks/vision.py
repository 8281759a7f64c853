"""How the busiest screens look to other eyes: colour blindness, contrast, fit and flashing.

python -m tests.benchmarks.vision FOLDER [colours] [text] [flashes]
"""

import os
import sys
import tempfile
from collections import deque
from pathlib import Path

import numpy as np
import pygame

from game.storage.settings import SPEEDS
from scenes.stack import routes
from tests.scenes import hands, proofreading
from tests.scenes.driver import SMALL, Driver
from tests.scenes.tour import is_own_name, tables

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    "grey": [[0.2126, 0.7152, 0.0722]] * 3,
}
GAMMA = 2.2
LINEAR = ((np.arange(256) / 255) ** GAMMA).astype(np.float32)
LEAST_CONTRAST = 4.5
RATE = 30
FLASH = 0.1  # the change of luminance that counts, there and back, as one flash
PATCHES = (32, 18)


def screens(driver):
    """Brings up each screen in turn, and yields its name."""
    yield "title"
    driver.go(routes.Setup("enigma"))
    yield "setup"
    driver.start("enigma", "human,hard,hard,hard", 3, first=1)
    table = driver.scene
    hands.play_until(driver, lambda: getattr(driver.scene, "lay", None) and table.table.round >= 5)
    yield "map"
    yield from tables.races(driver)
    driver.start("amunre", "human,hard,hard,hard,hard", 2)
    for phase in ("hand", "bid", "offer", "build", "bid"):
        hands.play_until_turn(driver, phase)
        yield f"amunre-{phase}"
    hands.play_to_the_end(driver)
    yield "results"


def linear(surface):
    return LINEAR[pygame.surfarray.array3d(surface)]


def colours(folder):
    """One picture a screen: protanopia and deuteranopia above, tritanopia and grey below."""
    driver = launch((1280, 720))
    width, height = driver.surface.size
    for name in screens(driver):
        driver.wait(1)
        sheet, light = pygame.Surface((2 * width, 2 * height)), linear(driver.surface)
        for index, matrix in enumerate(EYES.values()):
            seen = np.clip(light @ np.array(matrix, np.float32).T, 0, 1) ** (1 / GAMMA) * 255
            at = index % 2 * width, index // 2 * height
            sheet.blit(pygame.surfarray.make_surface(seen.astype(np.uint8)), at)
        pygame.image.save(sheet, folder / f"{name}.png")
    driver.close()


def text(_):
    for size, large in (((1920, 1080), False), (SMALL, True)):
        driver = launch(size)
        driver.context.settings.large_text = large
        for name in screens(driver):
            for fault, words in sorted(proofreading.text_faults(driver)):
                if not is_own_name(words):
                    print(f"{name}{', larger text' * large}: {fault}: {words}")
            if not large:
                report_contrast(name, proofreading.inscriptions(driver))
        driver.close()


def report_contrast(name, lines):
    ratios = {(r, line.text) for line in lines if (r := proofreading.contrast_as_drawn(line))}
    faint = sorted({f"{words} ({r:.1f})" for r, words in ratios if r < LEAST_CONTRAST})
    print(f"{name}: {len(ratios)} texts, least contrast {min(ratios)[0]:.1f}", *faint, sep="; ")


def flashes(_):
    """Films bots at the fastest animation speed, and a race until its sand is gone."""
    driver = launch(SMALL)
    driver.context.settings.speed = max(SPEEDS)
    for game in ("enigma", "amunre"):
        driver.start(game, "hard,hard,hard,hard")
        report_flashes(game, driver, 60)
    hands.start_race(driver, seats="human,medium")
    hands.reach_puzzle(driver)
    report_flashes("race", driver, 100)
    driver.close()


def report_flashes(name, driver, seconds):
    """A patch swings whenever its luminance has turned and gone `FLASH` the other way."""
    extreme, rising = patches(driver), np.ones(PATCHES, bool)
    swings, most, share = deque(maxlen=RATE), 0, 0
    for _ in range(seconds * RATE):
        driver.wait(1 / RATE)
        light = patches(driver)
        swung = np.where(rising, extreme - light, light - extreme) > FLASH
        rising ^= swung
        extreme = np.where(rising, np.maximum(extreme, light), np.minimum(extreme, light))
        extreme = np.where(swung, light, extreme)
        swings.append(swung)
        counts = np.sum(swings, axis=0) // 2
        most, share = max(most, counts.max()), max(share, (counts > 3).mean())
    print(f"{name}: at most {most} flashes a second; more than 3 on {share:.1%} of the screen")


def patches(driver):
    return linear(pygame.transform.smoothscale(driver.surface, PATCHES)) @ EYES["grey"][0]


def launch(size):
    return Driver(Path(tempfile.mkdtemp()), size)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    output = Path(sys.argv[1])
    output.mkdir(parents=True, exist_ok=True)
    for check in (colours, text, flashes):
        if check.__name__ in sys.argv[2:] or not sys.argv[2:]:
            check(output)
