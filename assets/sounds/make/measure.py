"""How loud each sound should be, and how loudness and loop points are measured."""

import numpy as np
import pyloudnorm

from scenes.sound import Ambience, Cue, Music
from scenes.sound.names import Audible

from .waves import RATE, Wave, samples

# These are heard many times a minute, so they stay behind the sounds that bring news.
_HANDLING = {
    *(Cue.REFUSAL, Cue.PICK_UP, Cue.SNAP, Cue.TURN, Cue.FLIP, Cue.HOURGLASS),
    *(Cue.LAY_TILE, Cue.TOKEN, Cue.DEAL, Cue.BID, Cue.SEAL, Cue.BUILD, Cue.POINT),
}
_MOMENT_SECONDS = 0.4


def target(name: Audible) -> float:
    """In LUFS: K-weighted, by ITU-R BS.1770."""
    if name is Cue.BUTTON:
        return -29
    if isinstance(name, Cue):
        return -26 if name in _HANDLING else -21
    if isinstance(name, Music):
        return -29
    return -36 if name is Ambience.SAND else -29


def loudness(name: Audible, stereo: Wave) -> float:
    """A loop is measured whole, and a cue by its loudest moment."""
    meter = pyloudnorm.Meter(RATE)
    if not isinstance(name, Cue):
        return float(meter.integrated_loudness(stereo))
    moment = samples(_MOMENT_SECONDS)
    padded = np.pad(stereo, ((0, moment), (0, 0)))
    starts = range(0, len(stereo), moment // 8)
    return max(float(meter.integrated_loudness(padded[at : at + moment])) for at in starts)


def seam(loop: Wave) -> float:
    """The kink at the join, as a share of the sharpest within 50 ms. Over 1, it stands out."""
    nearby = samples(0.05)
    kinks = np.abs(np.diff(np.concatenate([loop[-nearby:], loop[:nearby]]), 2, axis=0))
    at_join = [nearby - 2, nearby - 1]
    return float(kinks[at_join].max() / np.delete(kinks, at_join, axis=0).max())
