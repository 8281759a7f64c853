"""Instruments: struck ones from decaying modes, blown ones from harmonics, others from noise."""

from collections.abc import Iterable

import numpy as np

from .waves import RATE, Wave, band, fade, noise, normalised, phase, rng, samples, time_axis

Mode = tuple[float, float, float]  # ratio to the pitch, strength, share of the ringing time
_HIGHEST = 11_000


def struck(pitch: float, ring: float, modes: Iterable[Mode], rise: float = 0.001) -> Wave:
    time = time_axis(ring)
    wave = np.zeros_like(time)
    for ratio, strength, share in modes:
        if pitch * ratio < _HIGHEST:
            fall = np.exp(-6 * time / (ring * share))
            wave += strength * np.sin(2 * np.pi * pitch * ratio * time) * fall
    return fade(wave, rise, ring / 5)


def _with_contact(wave: Wave, strength: float, low: float, high: float, ring: float) -> Wave:
    """Add the scuff of two surfaces meeting."""
    seconds = len(wave) / RATE
    scuff = noise(seconds, low, high) * np.exp(-6 * time_axis(seconds) / ring)
    return wave + strength * fade(scuff, 0.001, seconds / 5)


def wood(pitch: float, ring: float = 0.12) -> Wave:
    modes = [(1, 1, 1), (1.58, 0.55, 0.7), (2.45, 0.4, 0.5), (3.9, 0.22, 0.3), (5.6, 0.1, 0.2)]
    return _with_contact(struck(pitch, ring, modes), 0.22, 900, 4500, 0.018)


def stone(pitch: float, ring: float = 0.16) -> Wave:
    modes = [(1, 1, 1), (1.47, 0.7, 0.6), (2.09, 0.6, 0.5), (3.37, 0.45, 0.3), (4.81, 0.3, 0.25)]
    return _with_contact(struck(pitch, ring, modes), 0.4, 250, 2600, 0.07)


def coin(pitch: float, ring: float = 0.4) -> Wave:
    modes = [(1, 1, 1), (1.006, 0.5, 0.9), (1.73, 0.5, 0.6), (2.33, 0.45, 0.5), (3.91, 0.2, 0.3)]
    return _with_contact(struck(pitch, ring, modes), 0.2, 2500, 8000, 0.008)


def glass(pitch: float, ring: float = 1.0) -> Wave:
    modes = [(1, 1, 1), (1.002, 0.35, 1), (2.32, 0.25, 0.4), (4.25, 0.1, 0.2), (6.63, 0.04, 0.1)]
    return struck(pitch, ring, modes)


def bell(pitch: float, ring: float = 1.6) -> Wave:
    modes = [(1, 1, 1), (1.003, 0.3, 0.9), (2, 0.35, 0.6), (3.01, 0.18, 0.35), (4.17, 0.12, 0.18)]
    return struck(pitch, ring, [*modes, (5.43, 0.06, 0.1)], rise=0.002)


def gong(pitch: float, ring: float = 2.2) -> Wave:
    ratios = [1, 1.008, 1.5, 2.01, 2.42, 2.99, 3.56, 4.13, 4.9, 5.72, 6.8]
    return struck(pitch, ring, [(r, r**-1.1, r**-0.4) for r in ratios], rise=0.008)


def marimba(pitch: float, ring: float = 0.9) -> Wave:
    return struck(pitch, ring, [(1, 1, 1), (3.98, 0.3, 0.25), (9.9, 0.05, 0.08)], rise=0.003)


def harp(pitch: float, ring: float = 3.0) -> Wave:
    return _plucked(pitch, ring, place=0.31, softness=1.7)


def lyre(pitch: float, ring: float = 2.2) -> Wave:
    return _plucked(pitch, ring, place=0.17, softness=1.4)


def _plucked(pitch: float, ring: float, place: float, softness: float) -> Wave:
    """Make a plucked string, which is a little stiff and swings in two planes that beat slowly."""
    modes = [
        (n * (1 + 3e-5 * n * n) * detune, share * np.sin(n * np.pi * place) / n**softness, n**-0.65)
        for n in range(1, 15)
        for detune, share in ((1, 1), (1.0012, 0.3))
    ]
    wave = struck(pitch, ring, modes, rise=0.003)
    return _with_contact(wave / float(np.abs(wave).max()), 0.03, 300, 2200, 0.03)


def drum(pitch: float, ring: float = 0.6) -> Wave:
    """Make a frame drum, whose pitch is higher just after the stroke."""
    time = time_axis(ring)
    angle = phase(pitch * (1 + 0.2 * np.exp(-time / 0.025)))
    wave = np.zeros_like(time)
    for ratio in (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5):
        wave += np.sin(ratio * angle) * np.exp(-6 * time * ratio / ring) / ratio**1.5
    return _with_contact(fade(wave, 0.002, ring / 5), 0.12, 400, 2500, 0.04)


def horn(pitch: float, seconds: float, rise: float = 0.06) -> Wave:
    """Make three slightly detuned horns, which grow brighter as they grow louder."""
    time = time_axis(seconds)
    breath = fade(np.ones_like(time), rise, seconds / 2)
    wave = np.zeros_like(time)
    for detune, share in ((0.998, 0.3), (1, 1), (1.0025, 0.3)):
        angle = 2 * np.pi * (pitch * detune * time + rng.random())
        for n in range(1, 10):
            wave += (
                share * np.sin(n * angle) * breath ** (1 + 0.3 * n) * np.exp(-n * pitch / 900) / n
            )
    return wave


def flute(pitch: float, seconds: float) -> Wave:
    """Make a reed flute, which slides up to the note and adds vibrato late."""
    time = time_axis(seconds)
    vibrato = 0.005 * np.sin(2 * np.pi * rng.uniform(4.5, 5.2) * time) * np.minimum(time, 1)
    angle = phase(pitch * (1 - 0.02 * np.exp(-time / 0.06) + vibrato))
    tone = np.sin(angle) + 0.25 * np.sin(2 * angle) + 0.16 * np.sin(3 * angle)
    air = 0.05 * noise(seconds, 300, 1500) * np.sin(angle) + 0.012 * noise(seconds, 1500, 4500)
    return fade(tone * (1 + 12 * vibrato) + air, min(0.14, seconds / 3), seconds / 2.5)


def swish(seconds: float, start: float, end: float) -> Wave:
    """Make the noise of something sliding or swinging, from about one pitch to about another."""
    way = time_axis(seconds) / seconds
    first, last = (noise(seconds, pitch * 0.6, pitch * 1.5) for pitch in (start, end))
    return fade(first * (1 - way) + last * way, seconds * 0.45, seconds * 0.55)


def sand(seconds: float) -> Wave:
    """Make a loop of falling sand: clicks of grains on glass, over soft noise."""
    count = samples(seconds)
    grains = (rng.random(count) < 2200 / RATE) * rng.uniform(-1, 1, count) ** 3
    flow = 1 + 0.1 * noise(seconds, 1, 7)
    return (normalised(band(grains, 1800, 5500)) + 0.6 * noise(seconds, 500, 2400)) * flow


def water(seconds: float, bubbles_a_second: int) -> Wave:
    """Make a loop of water: noise, and bubbles that each rise in pitch as they fade."""
    wave = 0.25 * noise(seconds, 160, 1100) * (1 + 0.25 * noise(seconds, 0.3, 3))
    for _ in range(round(bubbles_a_second * seconds)):
        pitch = 350 * 2 ** rng.uniform(0, 2.5)
        time = time_axis(45 / pitch)
        bubble = np.sin(phase(pitch * (1 + time * pitch / 90))) * np.exp(-time * pitch / 9)
        places = (rng.integers(len(wave)) + np.arange(len(time))) % len(wave)
        wave[places] += rng.random() ** 2 * fade(bubble, 0.002, 0.005)
    return wave
