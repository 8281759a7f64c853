"""A player who knows each move, and must make it with the keyboard or the gamepad alone."""

import pygame

from game.amunre import moves as amunre
from game.enigma import moves as enigma
from tests.scenes.solving import solve_by_keys


class Keys:
    def __init__(self, driver, pad=False):
        self.driver, self.pad = driver, pad

    def click(self, name):
        self.driver.press(name, self.pad)

    def solve(self, bench):
        solve_by_keys(self.driver, bench, self.pad)

    def make(self, move):
        driver, click = self.driver, self.click
        match move:
            case enigma.Choose():
                click(move.chamber)
            case enigma.Lay():
                driver.wait(2)
                if not driver.scene.map.camera.shows((move.x, move.y)):
                    click("fit")
                driver.wait(2)
                click(f"square {move.x} {move.y}")
                hit, draft = driver.pad if self.pad else driver.key, driver.scene.lay.draft
                for _ in range(move.turn):
                    hit(pygame.K_r)
                for _ in draft.token_spots:
                    if draft.token != move.token:
                        hit(pygame.K_t)
                hit(pygame.K_RETURN)
                if draft.missed_points:
                    click("confirm")
                click("confirm")
            case amunre.PickHand() | amunre.Offer():
                for card in sorted(set(move.gold) ^ set(driver.scene.decision.draft.picked)):
                    click(f"gold-{card}")
                click("confirm")
            case amunre.Bid():
                click(f"gold-{move.gold}")
                click(f"lot-{move.province}")
            case amunre.Cover():
                click(f"cover-{move.stack}")
            case amunre.Build():
                click(f"build-{move.pyramids}")
                click("confirm")
