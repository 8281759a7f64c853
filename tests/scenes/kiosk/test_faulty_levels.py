"""A kiosk reads only the level files that it needs, and says what is wrong with those."""

from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pygame
import pytest

from game.base.errors import DataError
from game.kiosk.modes import PuzzleMode
from scenes.app import start_failure
from tests.scenes.kiosk.visitor import EVERYTHING


@pytest.fixture
def spoil(tmp_path):
    """Returns a levels folder in which one file is faulty."""

    def write(name):
        path = tmp_path / "levels" / name
        path.parent.mkdir(parents=True)
        path.write_text("= oops")
        return tmp_path / "levels"

    return write


def offering(mode):
    return replace(EVERYTHING, modes=(mode,), packs=())


@pytest.mark.parametrize(
    ("name", "harmed", "unharmed"),
    [
        ("amunre/cards.csv", "amunre", "quick_enigma"),
        ("enigma/scenery.tmx", PuzzleMode.TIME_ATTACK, "amunre"),
    ],
)
def test_a_faulty_file_keeps_only_its_own_modes_off(open_kiosk, spoil, name, harmed, unharmed):
    levels, file = spoil(name), name.split("/")[1]
    with pytest.raises(DataError, match=file):
        open_kiosk(offering(harmed), levels=levels)

    kiosk = open_kiosk(offering(unharmed), levels=levels)
    kiosk.open_staff_panel()
    kiosk.click("setup")
    kiosk.click(harmed)
    assert kiosk.scene.report.failed
    assert file in kiosk.scene.report.text
    assert kiosk.store.config.modes == (unharmed,)
    (levels / name).unlink()
    kiosk.click(harmed)
    assert (kiosk.scene.report.text, kiosk.store.config.modes) == ("", (unharmed, harmed))


@pytest.mark.parametrize(("press", "frames"), [(pygame.FINGERDOWN, 1), (pygame.MOUSEMOTION, 2)])
def test_the_reason_is_shown_until_a_press_or_its_time_is_up(monkeypatch, tmp_path, press, frames):
    pygame.display.init()
    pygame.font.init()
    surface = pygame.display.set_mode((320, 180))
    pygame.event.get()
    times = count(0, start_failure.UNATTENDED_SECONDS / 3)
    monkeypatch.setattr(start_failure, "time", SimpleNamespace(monotonic=times.__next__))
    shown = []

    def flip():
        shown.append(pygame.image.tobytes(surface, "RGB"))
        pygame.event.post(pygame.Event(press))

    window = SimpleNamespace(get_surface=lambda: surface, flip=flip)
    start_failure.show(window, "cards.csv is wrong", tmp_path, start_failure.UNATTENDED_SECONDS)
    assert len(set(shown)) == frames  # each differs by its countdown
