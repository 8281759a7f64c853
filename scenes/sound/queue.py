"""The game's side of sound: it gathers each frame's wishes, and hands them to a thread."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from queue import SimpleQueue
from threading import Thread

import pygame

from scenes.sound.names import Ambience, Cue, Music
from scenes.sound.speaker import Order, Speaker, Volumes

_PATIENCE_SECONDS = 2
# Frames that may wait for a slow device. Later ones are dropped: a late sound is worse than none.
_BACKLOG = 8


@dataclass(eq=False)
class Heard:
    """Every cue that was asked for, and the loops that the latest frame asked for."""

    cues: list[Cue] = field(default_factory=list)
    music: Music | None = None
    ambience: Ambience | None = None


class SoundQueue:
    def __init__(self) -> None:
        self._cues: set[Cue] = set()
        self._volumes = Volumes()
        self._unplugged = False
        self._listeners: list[Heard] = []
        self._orders: SimpleQueue[Order | None] = SimpleQueue()
        self._thread: Thread | None = None

    def start(self) -> None:
        """The device is opened later, once frames are running."""
        if self._thread is None:
            self._cues.clear()
            self._orders = SimpleQueue()
            self._thread = Thread(target=_serve, args=[self._orders], name="sound", daemon=True)
            self._thread.start()

    def stop(self) -> None:
        """Call this before `pygame.quit`."""
        if self._thread:
            self._orders.put(None)
            self._thread.join(_PATIENCE_SECONDS)
            self._thread = None

    def play(self, cue: Cue) -> None:
        """However often a cue is asked for in one frame, it plays once."""
        self._cues.add(cue)
        for heard in self._listeners:
            heard.cues.append(cue)

    def set_volumes(self, sound: float, music: float) -> None:
        """Each is a slider's place, from 0 to 1."""
        self._volumes = Volumes(sound, music)

    def handle(self, event: pygame.Event) -> None:
        """Notice that the open output was unplugged. SDL gives `which == 0` for any other."""
        if event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture and event.which:
            self._unplugged = True

    def update(self, seconds: float, music: Music | None, ambience: Ambience | None) -> None:
        """End a frame. A loop that is no longer asked for fades away."""
        for heard in self._listeners:
            heard.music, heard.ambience = music, ambience
        if self._thread and self._orders.qsize() < _BACKLOG:
            cues = frozenset(self._cues)
            self._orders.put(Order(seconds, cues, music, ambience, self._volumes, self._unplugged))
            self._unplugged = False
        self._cues.clear()

    @contextlib.contextmanager
    def listening(self) -> Iterator[Heard]:
        """Note what is asked for, with or without a device."""
        heard = Heard()
        self._listeners.append(heard)
        try:
            yield heard
        finally:
            self._listeners.remove(heard)


def _serve(orders: SimpleQueue[Order | None]) -> None:
    with contextlib.closing(Speaker()) as speaker:
        while order := orders.get():
            speaker.obey(order)
