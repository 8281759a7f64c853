"""The shipped sounds, as the mixer decodes them."""

import numpy as np
import pygame
import pytest

from assets.sounds.make.measure import loudness, seam, target
from game.base.paths import ASSETS
from scenes.sound import Ambience, Cue, Music
from scenes.sound.device import RATE, open_mixer
from tests.scenes.sound.measuring import NAMES, decode, edge, offset, peak


@pytest.fixture(scope="module", autouse=True)
def mixer():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        assert open_mixer()
    yield
    pygame.mixer.quit()


def test_each_name_has_a_file_and_all_of_them_are_small():
    files = set((ASSETS / "sounds").rglob("*.ogg"))
    assert files == {name.path for name in NAMES}
    assert sum(path.stat().st_size for path in files) < 3_000_000


@pytest.mark.parametrize("name", NAMES, ids=str)
def test_a_sound_is_as_loud_as_its_kind_and_clean(name):
    wave = decode(name)
    assert loudness(name, wave) == pytest.approx(target(name), abs=0.5)
    assert peak(wave) < (-14 if isinstance(name, Music) else -7)
    assert offset(wave) < -70
    if isinstance(name, Cue):
        assert edge(wave) < -70
        assert peak(wave[: RATE // 20]) > -50, "it answers late"
        assert peak(wave[-RATE // 10 :]) > -80, "it holds a channel with silence"
    else:
        assert seam(wave) < 1


@pytest.mark.parametrize("name", [*Ambience, *Music], ids=str)
def test_a_loop_has_no_hole_at_its_join_or_anywhere(name):
    wave = np.roll(decode(name)[:, 0], RATE // 8)
    quarters = [part.std() for part in np.array_split(wave, 4 * len(wave) // RATE)]
    assert min(quarters) > np.median(quarters) / 8


@pytest.mark.parametrize("name", [Cue.WIN, Music.TITLE], ids=str)
def test_the_meter_reads_the_standards_own_tone(name):
    """BS.1770: 997 Hz at full scale in one channel is −3.01 LUFS."""
    tone = np.sin(2 * np.pi * 997 * np.arange(2 * RATE) / RATE)
    assert loudness(name, np.stack([tone, 0 * tone], axis=1)) == pytest.approx(-3.01, abs=0.02)


def test_the_measure_of_joins_notices_a_loop_that_is_cut_short():
    assert seam(decode(Music.ENIGMA)[: -RATE // 2]) > 2
