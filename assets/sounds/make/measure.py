"""How loud each sound should be, and how loudness and loop points are measured."""

import numpy as np

from scenes.sound import Ambience, Cue, Music
from scenes.sound.names import SoundFile

from .waves import RATE, Wave, samples

# These are heard many times a minute, so they are quieter than the sounds of events.
_HANDLING = {
    *(Cue.REFUSAL, Cue.PICK_UP, Cue.SNAP, Cue.TURN, Cue.FLIP, Cue.HOURGLASS),
    *(Cue.LAY_TILE, Cue.TOKEN, Cue.DEAL, Cue.BID, Cue.SEAL, Cue.BUILD, Cue.POINT),
}
_MOMENT_SECONDS = 0.4
_SILENCE = -70  # LUFS
_RELATIVE_GATE = 10  # LU
# BS.1770's shelf and high-pass as biquads at 48 kHz: each a numerator and a denominator.
_K_RATE = 48_000
_K_FILTERS = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)


def target(name: SoundFile) -> float:
    """Return the loudness that a sound should have, in LUFS by ITU-R BS.1770."""
    if name is Cue.BUTTON:
        return -29
    if isinstance(name, Cue):
        return -26 if name in _HANDLING else -21
    if isinstance(name, Music):
        return -29
    return -36 if name is Ambience.SAND else -29


def loudness(name: SoundFile, stereo: Wave) -> float:
    """Measure loudness in LUFS: a loop as a whole, and a cue by its loudest moment."""
    moment = samples(_MOMENT_SECONDS)
    padded = np.pad(stereo, ((0, moment), (0, 0)))
    energy = np.append(0, np.cumsum(np.square(_k_weighted(padded)).sum(axis=1)))
    powers = (energy[moment:] - energy[:-moment]) / moment  # of the moment from each sample on
    if isinstance(name, Cue):
        return float(_lufs(powers[:: moment // 8].max()))
    blocks = powers[: len(stereo) - moment + 1 : moment // 4]
    blocks = blocks[_lufs(blocks) > _SILENCE]
    return float(_lufs(blocks[_lufs(blocks) > _lufs(blocks.mean()) - _RELATIVE_GATE].mean()))


def _k_weighted(stereo: Wave) -> Wave:
    length = 1 << len(stereo).bit_length()  # a power of two is far quicker
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(length, 1 / RATE) / _K_RATE)
    spectrum = np.fft.rfft(stereo, length, axis=0)
    for above, below in _K_FILTERS:
        spectrum *= (np.polyval(above[::-1], delay) / np.polyval(below[::-1], delay))[:, None]
    return np.fft.irfft(spectrum, length, axis=0)[: len(stereo)]


def _lufs(power: Wave) -> Wave:
    return np.asarray(10 * np.log10(np.maximum(power, 1e-20)) - 0.691)


def seam(loop: Wave) -> float:
    """Measure the kink at a loop's join against the sharpest within 50 ms. Over 1 is audible."""
    nearby = samples(0.05)
    kinks = np.abs(np.diff(np.concatenate([loop[-nearby:], loop[:nearby]]), 2, axis=0))
    at_join = [nearby - 2, nearby - 1]
    return float(kinks[at_join].max() / np.delete(kinks, at_join, axis=0).max())
