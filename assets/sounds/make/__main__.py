"""Makes each sound, brings it to its loudness, and writes it as Ogg Vorbis."""

from pathlib import Path

import numpy as np
import soundfile

from scenes.sound import Ambience, Cue, Music

from .cues import ambience, cue
from .measure import loudness, seam, target
from .music import piece
from .waves import RATE, Wave, band, fade, samples, seed

_INAUDIBLE = 10 ** (-50 / 20)  # of a cue's peak
_LEAD_IN_SECONDS = 0.006  # room for the codec's pre-echo
_SMOOTH_SEAM = 0.7
_TRIES = 40


def _synthesise(name: Cue | Ambience | Music) -> Wave:
    seed(name.name)
    if isinstance(name, Music):
        return np.stack([_clean(side) for side in piece(name).T], axis=1)
    if isinstance(name, Ambience):
        return _clean(ambience(name))
    # The margin keeps the filter's ringing from wrapping round to the end.
    wave = _clean(np.pad(cue(name), (RATE, 0)))[RATE - samples(_LEAD_IN_SECONDS) :]
    end = np.flatnonzero(np.abs(wave) > _INAUDIBLE * np.abs(wave).max())[-1]
    return fade(wave[: end + samples(0.03)], _LEAD_IN_SECONDS, 0.04)


def _clean(wave: Wave) -> Wave:
    """Filter out DC, rumble and hiss."""
    return band(wave, 45, 12_000)


def _make(name: Cue | Ambience | Music) -> None:
    wave = _synthesise(name)
    stereo = wave if wave.ndim == 2 else np.stack([wave, wave], axis=1)
    wave = wave * 10 ** ((target(name) - loudness(name, stereo)) / 20)
    name.path.parent.mkdir(exist_ok=True)
    if isinstance(name, Cue):
        _write(name.path, wave, compression=0.3)
    else:
        _write_loop(name.path, wave)


def _write_loop(path: Path, wave: Wave) -> None:
    """Write a loop, moving its cut until the codec's errors at the two ends make no click."""
    for shift in range(_TRIES):
        _write(path, np.roll(wave, -37 * shift, axis=0), compression=0.5)
        if seam(soundfile.read(path)[0]) < _SMOOTH_SEAM:
            return
    raise SystemExit(f"{path} has no smooth loop point")


def _write(path: Path, wave: Wave, compression: float) -> None:
    with soundfile.SoundFile(path, "w", RATE, wave.ndim, compression_level=compression) as file:
        # libsndfile's Vorbis encoder can overflow the stack when it is given too much at once.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])


def main() -> None:
    for kind in (Cue, Ambience, Music):
        for name in kind:
            _make(name)
            print(name.path)


if __name__ == "__main__":
    main()
