"""Plays what each frame asks for on the mixer. Only the sound thread comes here."""

import logging
from dataclasses import dataclass, field

import pygame
from pygame import mixer
from pygame.math import clamp

from scenes.sound.device import Finder
from scenes.sound.names import Ambience, Audible, Cue, Music

_CUE_CHANNELS = 12
_MUSIC_OUT_SECONDS = 0.5
_MUSIC_IN_SECONDS = 1.2
_AMBIENCE_SECONDS = 0.2
_FOREVER = -1

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Volumes:
    """Where the sliders are, from 0 to 1."""

    sound: float = 0.8
    music: float = 0.8


@dataclass(frozen=True)
class Order:
    """What one frame asks for."""

    seconds: float
    cues: frozenset[Cue] = frozenset()
    music: Music | None = None
    ambience: Ambience | None = None
    volumes: Volumes = field(default_factory=Volumes)
    unplugged: bool = False


class Speaker:
    def __init__(self) -> None:
        self._finder = Finder()
        self._effects: _Effects | None = None
        self._stream = _Stream()

    def obey(self, order: Order) -> None:
        if order.unplugged:
            self._let_go()
        if self._effects is None:
            if not self._finder.try_to_open(order.seconds):
                return
            self._effects, self._stream = _Effects(), _Stream()
        self._effects.follow(order)
        self._stream.follow(order)

    def close(self) -> None:
        self._finder.close()
        self._let_go()

    def _let_go(self) -> None:
        if self._effects:
            mixer.stop()
            self._effects = None  # sounds must be freed while the mixer is open
            mixer.quit()


class _Effects:
    """Cues and ambience. Each is decoded when it is first asked for."""

    def __init__(self) -> None:
        mixer.set_num_channels(len(Ambience) + _CUE_CHANNELS)
        mixer.set_reserved(len(Ambience))
        self._sounds: dict[Audible, mixer.Sound | None] = {}
        self._levels = dict.fromkeys(Ambience, 0.0)

    def follow(self, order: Order) -> None:
        gain = _gain(order.volumes.sound)
        # A button clicks only if what it does has no sound of its own.
        for cue in order.cues - {Cue.BUTTON} or order.cues:
            if gain and (sound := self._sound(cue)):
                sound.set_volume(gain)
                sound.play()
        step = order.seconds / _AMBIENCE_SECONDS
        for index, (ambience, before) in enumerate(self._levels.items()):
            level = clamp(before + (step if ambience is order.ambience else -step), 0, 1)
            self._levels[ambience] = level
            self._loop(mixer.Channel(index), ambience, level * gain)

    def _loop(self, channel: mixer.Channel, ambience: Ambience, volume: float) -> None:
        if volume and (sound := self._sound(ambience)):
            sound.set_volume(volume)
            if not channel.get_busy():
                channel.play(sound, _FOREVER)
        elif channel.get_busy():
            channel.stop()

    def _sound(self, name: Audible) -> mixer.Sound | None:
        if name not in self._sounds:
            try:
                self._sounds[name] = mixer.Sound(name.path)
            except (pygame.error, OSError) as error:
                _log.warning("cannot play %s: %s", name.path, error)
                self._sounds[name] = None
        return self._sounds[name]


class _Stream:
    """The mixer streams one piece at a time, so the old one fades out before the new fades in."""

    def __init__(self) -> None:
        self._piece: Music | None = None
        self._level = 0.0

    def follow(self, order: Order) -> None:
        gain = _gain(order.volumes.music)
        wanted = order.music if gain else None
        if wanted is not self._piece:
            self._level = max(0, self._level - order.seconds / _MUSIC_OUT_SECONDS)
        elif wanted:
            self._level = min(1, self._level + order.seconds / _MUSIC_IN_SECONDS)
        mixer.music.set_volume(self._level * gain)
        if wanted is not self._piece and self._level == 0:
            self._change_to(wanted)

    def _change_to(self, piece: Music | None) -> None:
        self._piece = piece
        mixer.music.stop()
        if piece:
            try:
                mixer.music.load(piece.path)
                mixer.music.play(_FOREVER)
            except (pygame.error, OSError) as error:
                _log.warning("cannot play %s: %s", piece.path, error)


def _gain(slider: float) -> float:
    """Bent, so that equal steps of a slider sound about equal."""
    return float(clamp(slider, 0, 1) ** 1.5)
