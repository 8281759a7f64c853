"""The loop, with a stand-in for the window."""

import logging

import pygame
import pytest

from game.base.errors import SandglassError
from scenes.app.crash import CrashDialog
from scenes.app.loop import Loop
from scenes.stack import routes
from tests.scenes import hands
from tests.scenes.proofreading import inscriptions


class Window:
    def __init__(self, surface, density=1):
        self.surface = surface
        self.size = surface.width // density, surface.height // density
        self.flips, self.fullscreen = 0, False

    def get_surface(self):
        return self.surface

    def flip(self):
        self.flips += 1

    def set_fullscreen(self, desktop):
        self.fullscreen = True

    def set_windowed(self):
        self.fullscreen = False


def start_loop(driver, window):
    loop = Loop(window, driver.app, driver.data.settings)
    pygame.event.clear()

    def frame(kind=None, **attributes):
        if kind:
            pygame.event.post(pygame.Event(kind, **attributes))
        loop.frame(0.5)

    return frame


def broken(*_):
    raise ZeroDivisionError("the cause")


def test_a_minimised_race_is_paused_and_not_drawn(driver):
    hands.start_race(driver)
    race, window = hands.reach_puzzle(driver), Window(driver.surface)
    frame = start_loop(driver, window)
    frame(pygame.WINDOWMINIMIZED)
    before = race.live_race.clock.ms, window.flips
    for _ in range(5):
        frame()
    assert (race.live_race.clock.ms, window.flips) == before
    frame(pygame.WINDOWRESTORED)
    frame()
    assert (race.live_race.clock.ms, window.flips) == (before[0], before[1] + 1)


def test_a_click_in_points_lands_on_its_pixel_on_a_dense_screen(driver):
    driver.go(routes.Setup("enigma"))
    driver.wait()
    frame = start_loop(driver, Window(driver.surface, density=2))
    x, y = driver.pixel(driver.targets()["scoring-claim"].rect.center)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        frame(kind, pos=(x // 2, y // 2), button=1)
    assert driver.scene.config.options["scoring"] == "claim"


def test_the_window_follows_the_setting_and_f11(driver):
    window = Window(driver.surface)
    frame = start_loop(driver, window)
    driver.context.settings.fullscreen = True
    frame()
    assert window.fullscreen
    frame(pygame.KEYDOWN, key=pygame.K_F11, mod=0)
    assert (window.fullscreen, driver.context.settings.fullscreen) == (False, False)


def test_a_maximised_window_is_remembered_with_its_earlier_size(driver):
    window, settings = Window(driver.surface), driver.context.settings
    frame = start_loop(driver, window)

    def after(size, *events):
        window.size = size
        for kind in (*events, *[None] * 6):
            frame(kind)
        return settings.window, settings.maximised

    resized, maximised = pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED
    assert after((1100, 620), resized) == ((1100, 620), False)
    assert after((1920, 1040), resized, maximised) == ((1100, 620), True)
    assert after((1920, 1040), pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)[1]
    frame = start_loop(driver, window)  # the next run
    assert after((1920, 1040), resized) == ((1100, 620), True)
    assert after((1100, 620), resized) == ((1100, 620), False)
    assert after((1920, 1040), maximised, resized) == ((1100, 620), True)


@pytest.mark.parametrize("method", ["update", "draw"])
def test_an_unexpected_error_keeps_the_game_and_says_where_it_and_the_log_are(
    driver, caplog, method
):
    match = driver.start("amunre", "human,hard")
    hands.play_until_turn(driver, "bid")
    for name in (method, "stop"):
        setattr(driver.scene, name, broken)
    with caplog.at_level(logging.ERROR):
        start_loop(driver, Window(driver.surface))()
    assert "ZeroDivisionError: the cause" in caplog.text
    shown = {line.text for line in inscriptions(driver)}
    assert {str(driver.data.saves), str(driver.data.folder / "logs" / "sandglass.log")} <= shown

    driver.press("title")
    driver.press("continue")
    assert driver.match.record.moves == match.record.moves != ()


def test_an_error_in_the_crash_dialog_ends_the_program_with_one_line(driver, monkeypatch):
    driver.scene.draw = broken
    monkeypatch.setattr(CrashDialog, "draw", broken)
    frame = start_loop(driver, Window(driver.surface))
    frame()
    with pytest.raises(SandglassError, match=r"sandglass\.log"):
        frame()
