"""Plays what each frame asks for on the mixer."""

import contextlib
from dataclasses import dataclass, field

import pygame

from scenes.sound.names import Ambience, Cue, Music


@dataclass(frozen=True)
class Volumes:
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
    def obey(self, order: Order) -> None:
        with contextlib.suppress(pygame.error, OSError):
            for cue in order.cues:
                pygame.mixer.init()
                pygame.mixer.Sound(cue.path).play()

    def close(self) -> None:
        pygame.mixer.quit()
