"""Measures a sound as the mixer decodes it. The mixer must be open."""

import numpy as np
import pygame

from scenes.sound import Ambience, Cue, Music

NAMES = [*Cue, *Ambience, *Music]


def decode(name):
    raw = pygame.mixer.Sound(name.path).get_raw()
    return np.frombuffer(raw, np.int16).reshape(-1, 2) / 32768


def decibels(amplitude):
    return 20 * np.log10(max(amplitude, 1 / 32768))


def peak(wave):
    return decibels(np.abs(wave).max())


def offset(wave):
    return decibels(np.abs(wave.mean(axis=0)).max())


def edge(wave):
    """The step from silence into a cue, or out of it."""
    return peak(wave[[0, -1]])
