"""The kiosk's loop, and the command as an organiser runs it."""

import os
import re
import signal
import subprocess
from contextlib import closing
from unittest.mock import patch

import pygame
import pytest

from game.base.paths import ROOT
from scenes.input.gamepads import MAPPINGS_FILE, offer_mappings
from scenes.kiosk.attract import Welcome
from scenes.kiosk.menu import MenuScene
from scenes.kiosk.window import KioskLoop, SupervisedLoop, open_kiosk_window
from scenes.kit.clipboard import copy_text
from tests.game.kiosk.stations import exported
from tests.processes import eventually
from tests.scenes.test_window import command, environment, needs_linux, running
from tests.scenes.virtual_pads import VirtualPads

EXPORT = ROOT / "tests" / "fixtures" / "formats" / "kiosk-export-1.csv"
UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


class Screen:
    """Stands in for the window and the supervisor, and notes what is asked of them."""

    def __init__(self, surface):
        self.size, self.get_surface = surface.size, lambda: surface
        self.asked = []
        self.wanted = True

    def beat(self, may_stall):
        self.may_stall = may_stall
        return self.wanted

    def __getattr__(self, name):
        return lambda *_, **__: self.asked.append(name)


def run(data, *words, **settings):
    arguments, variables = command(data, "kiosk", *words), environment(**settings)
    return subprocess.run(
        arguments, env=variables, capture_output=True, encoding="utf-8", timeout=60
    )


def test_the_window_stays_full_and_in_front_until_the_supervisor_says(kiosk):
    screen = Screen(kiosk.surface)
    loop = KioskLoop(screen, kiosk.app, screen)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_F11, mod=0))
    for kind in (pygame.QUIT, pygame.WINDOWMINIMIZED):
        pygame.event.post(pygame.Event(kind))
    loop.frame(0.02)
    loop.frame(0.02)
    assert screen.asked == ["set_fullscreen", "restore", "focus", "flip", "flip"]
    assert kiosk.app.running
    screen.wanted = False
    loop.frame(0.02)
    assert not kiosk.app.running


def test_the_focus_is_asked_for_each_second_until_it_returns(kiosk):
    screen = Screen(kiosk.surface)
    loop, asked = KioskLoop(screen, kiosk.app, screen), []
    for screen.focused in (True, False, False, False, True, True):
        loop.frame(0.5)
        asked.append(screen.asked.count("focus"))
    assert asked == [0, 1, 1, 2, 2, 2]


def test_only_a_window_that_can_be_dragged_may_stall(kiosk):
    screen = Screen(kiosk.surface)
    screen.position, screen.flags = (0, 0), 0
    loop, allowed = SupervisedLoop(screen, kiosk.app, screen), []
    for _ in range(2):
        loop.frame(0.02)
        allowed.append(screen.may_stall)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_F11, mod=0))
    assert allowed == [False, True]


def test_mappings_under_a_korean_user_name_are_also_given_as_lines(tmp_path):
    (file := tmp_path / "민수" / MAPPINGS_FILE).parent.mkdir()
    systems = ("Linux", "Windows", "Mac OS X")
    lines = [f"{n:032x},Pad,a:b0,platform:{system}," for n in range(900) for system in systems]
    file.write_text("\n".join(lines))
    with patch.dict(os.environ, clear=True):
        offer_mappings(file)
        given = os.environ["SDL_GAMECONTROLLERCONFIG"]
    assert 30_000 < len(given) < 32_767
    assert set(given.splitlines()) < set(lines)
    assert given.splitlines()[-1] in lines[-3:]


def test_a_clipboard_that_another_program_holds_is_reported(monkeypatch):
    def held(_text):
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", held)
    refusals = []
    assert not copy_text("code", refusals.append)
    assert "clipboard" in refusals[0]


def test_a_pad_is_heard_without_the_focus(kiosk, tmp_path):
    with patch.dict(os.environ), closing(VirtualPads()) as pads:
        window = open_kiosk_window(tmp_path)
        window.hide()
        pads.tap(kiosk, pygame.CONTROLLER_BUTTON_A, pads.plug_in(kiosk))
        window.destroy()
    assert isinstance(kiosk.scene, MenuScene)


@pytest.mark.parametrize("method", ["update", "draw", "controls", "after_input"])
def test_an_error_anywhere_in_a_scene_is_logged_and_survived(kiosk, monkeypatch, caplog, method):
    screen = Screen(kiosk.surface)
    loop = KioskLoop(screen, kiosk.app, screen)
    kiosk.arrive()
    for name in (method, "stop", "cancel"):
        monkeypatch.setattr(MenuScene, name, lambda *_: 1 / 0)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(5, 5), rel=(0, 0), buttons=(0, 0, 0)))
    loop.frame(0.02)
    loop.frame(0.02)
    assert isinstance(kiosk.scene, Welcome)
    assert caplog.text.count("ZeroDivisionError") == 1
    assert screen.asked[-1] == "flip"


def test_a_jump_of_the_clock_costs_a_visitor_nothing(kiosk):
    screen = Screen(kiosk.surface)
    kiosk.choose("time_attack")
    kiosk.click("ready")
    attack, before = kiosk.scene, kiosk.scene.run
    KioskLoop(screen, kiosk.app, screen).frame(3600)
    assert (kiosk.scene, attack.run) == (attack, before)


@needs_linux
def test_it_starts_unconfigured_prints_a_pin_and_ends_on_a_signal(tmp_path):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with running(command(tmp_path, "kiosk"), env=environment(**UNSEEN), **options) as process:
        eventually((tmp_path / "kiosk" / "blocked.txt").exists)
        process.send_signal(signal.SIGINT)
        out, errors = process.communicate(timeout=30)
    assert (process.returncode, errors) == (0, "")
    assert re.match(r"The staff PIN is \d{6}\n", out)

    again = run(tmp_path)
    assert (again.returncode, again.stdout) == (1, out)
    assert len(again.stderr.splitlines()) == 1
    assert "display" in again.stderr


@pytest.mark.parametrize(
    ("text", "message"), [("pin = 1", "pin must be"), ('logo = "logo.png"', "logo.png: ")]
)
def test_a_mistake_is_reported_at_the_start(tmp_path, text, message):
    (tmp_path / "kiosk.toml").write_text(text)
    (tmp_path / "logo.png").write_text("not a picture")
    result = run(tmp_path, "--config", tmp_path / "kiosk.toml", **UNSEEN)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert message in result.stderr
    reason = result.stderr.removeprefix("sandglass: ")
    assert f"cannot start: {reason}" in (tmp_path / "logs" / "sandglass.log").read_text("utf-8")


def test_scores_are_merged_and_exported_without_a_window(tmp_path):
    result = run(tmp_path, "--merge", EXPORT, EXPORT, "--export", out := tmp_path / "all.csv")
    assert result.stdout == f"Added 3 new scores\nWrote 3 scores to {out}\n"
    assert exported(out) == exported(EXPORT)
