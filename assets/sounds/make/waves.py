"""Time, pitch, noise, envelopes, and a track to lay sounds on."""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 44_100
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

rng = np.random.default_rng()


def seed(name: str) -> None:
    """Seed the generator by a sound's name, so that changing one sound leaves the others alone."""
    rng.bit_generator.state = np.random.PCG64(list(name.encode())).state


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def time_axis(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """Return the frequency of a note such as `F#4`."""
    above_a4 = _SEMITONES[note[0]] + ("#" in note) + 12 * int(note[-1]) - 57
    return 440 * 2 ** (above_a4 / 12)


def phase(pitch: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def band(wave: Wave, low: float, high: float) -> Wave:
    """Apply a gentle band-pass filter. It wraps round the ends, so a loop stays a loop."""
    pitch = np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-6
    gain = 1 / np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 6))
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def normalised(wave: Wave) -> Wave:
    """Scale a wave to a power of one."""
    return wave / float(wave.std())


def noise(seconds: float, low: float, high: float) -> Wave:
    return normalised(band(rng.standard_normal(samples(seconds)), low, high))


def fade(wave: Wave, rise: float, fall: float) -> Wave:
    time = np.arange(len(wave)) / RATE
    ramp = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    shaped: Wave = (wave.T * np.sin(ramp * np.pi / 2) ** 2).T
    return shaped


class Track:
    """A stereo track that wraps: whatever rings past the end comes in at the start."""

    def __init__(self, seconds: float) -> None:
        self._wave = np.zeros((samples(seconds), 2))

    def add(self, at: float, wave: Wave, gain: float = 1, pan: float = 0) -> None:
        angle = (pan + 1) * np.pi / 4
        places = (samples(at) + np.arange(len(wave))) % len(self._wave)
        self._wave[places] += gain * np.outer(wave, [np.cos(angle), np.sin(angle)])

    def with_reverb(self, ring: float, wet: float) -> Wave:
        """Return the track with reverberation that takes `ring` seconds to fall by 60 dB."""
        length = len(self._wave)
        echoes = np.stack([_impulse_response(ring), _impulse_response(ring)], axis=1)
        spectrum = np.fft.rfft(self._wave, axis=0) * np.fft.rfft(echoes, length, axis=0)
        return self._wave + wet * np.fft.irfft(spectrum, length, axis=0)


def _impulse_response(ring: float) -> Wave:
    """Make a room's impulse response, in which high frequencies fade sooner than low ones."""
    fall = 10 ** (-3 * time_axis(ring) / ring)
    echo = noise(ring, 180, 1800) * fall + 0.6 * noise(ring, 1800, 6000) * fall**2
    echo = fade(echo, 0.02, ring / 10)
    # A gain of about one in the band where the notes are.
    return echo / float(np.sqrt(np.sum(echo**2) * RATE / 2 / 2500))
