"""Plays each frame's sounds on the mixer. Only the sound thread runs this code."""

import logging
from dataclasses import dataclass, field

import pygame
from pygame import mixer
from pygame.math import clamp

from scenes.sound.device import DeviceOpener
from scenes.sound.names import Ambience, Cue, Music, SoundFile

_CUE_CHANNELS = 12
_MUSIC_OUT_SECONDS = 0.5
_MUSIC_IN_SECONDS = 1.2
_AMBIENCE_SECONDS = 0.2
_FOREVER = -1

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Volumes:
    """The positions of the volume sliders, from 0 to 1."""

    sound: float = 0.8
    music: float = 0.8


@dataclass(frozen=True)
class FrameSounds:
    """The sounds that one frame asks for."""

    seconds: float
    cues: frozenset[Cue] = frozenset()
    music: Music | None = None
    ambience: Ambience | None = None
    volumes: Volumes = field(default_factory=Volumes)
    unplugged: bool = False


class Playback:
    """Owns the mixer, and reopens it after its device is unplugged."""

    def __init__(self) -> None:
        self._opener = DeviceOpener()
        self._effects: _EffectPlayer | None = None
        self._music = _MusicPlayer()

    def play(self, sounds: FrameSounds) -> None:
        if sounds.unplugged:
            self._close_mixer()
        if self._effects is None:
            if not self._opener.try_to_open(sounds.seconds):
                return
            self._effects, self._music = _EffectPlayer(), _MusicPlayer()
        self._effects.update(sounds)
        self._music.update(sounds)

    def close(self) -> None:
        self._opener.close()
        self._close_mixer()

    def _close_mixer(self) -> None:
        if self._effects:
            mixer.stop()
            self._effects = None  # sounds must be freed while the mixer is open
            mixer.quit()


class _EffectPlayer:
    """Plays cues and ambience. Each file is decoded when it is first asked for."""

    def __init__(self) -> None:
        mixer.set_num_channels(len(Ambience) + _CUE_CHANNELS)
        mixer.set_reserved(len(Ambience))
        self._sounds: dict[SoundFile, mixer.Sound | None] = {}
        self._levels = dict.fromkeys(Ambience, 0.0)

    def update(self, sounds: FrameSounds) -> None:
        gain = _gain(sounds.volumes.sound)
        # A button clicks only if what it does has no sound of its own.
        for cue in sounds.cues - {Cue.BUTTON} or sounds.cues:
            if gain and (sound := self._sound(cue)):
                sound.set_volume(gain)
                sound.play()
        step = sounds.seconds / _AMBIENCE_SECONDS
        for index, (ambience, before) in enumerate(self._levels.items()):
            level = clamp(before + (step if ambience is sounds.ambience else -step), 0, 1)
            self._levels[ambience] = level
            self._loop(mixer.Channel(index), ambience, level * gain)

    def _loop(self, channel: mixer.Channel, ambience: Ambience, volume: float) -> None:
        if volume and (sound := self._sound(ambience)):
            sound.set_volume(volume)
            if not channel.get_busy():
                channel.play(sound, _FOREVER)
        elif channel.get_busy():
            channel.stop()

    def _sound(self, name: SoundFile) -> mixer.Sound | None:
        if name not in self._sounds:
            try:
                self._sounds[name] = mixer.Sound(name.path)
            except (pygame.error, OSError) as error:
                _log.warning("cannot play %s: %s", name.path, error)
                self._sounds[name] = None
        return self._sounds[name]


class _MusicPlayer:
    """Plays music.

    The mixer streams one piece at a time, so the old fades out before the new fades in.
    """

    def __init__(self) -> None:
        self._piece: Music | None = None
        self._level = 0.0

    def update(self, sounds: FrameSounds) -> None:
        gain = _gain(sounds.volumes.music)
        wanted = sounds.music if gain else None
        if wanted is not self._piece:
            self._level = max(0, self._level - sounds.seconds / _MUSIC_OUT_SECONDS)
        elif wanted:
            self._level = min(1, self._level + sounds.seconds / _MUSIC_IN_SECONDS)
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
    """Return a slider's gain, on a curve that makes equal steps sound about equal."""
    return float(clamp(slider, 0, 1) ** 1.5)
