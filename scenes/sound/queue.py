"""Collects the sounds that each frame asks for, and passes them to the sound thread."""

import contextlib
from queue import SimpleQueue
from threading import Thread

import pygame

from scenes.sound.names import Ambience, Cue, Music
from scenes.sound.playback import FrameSounds, Playback, Volumes

_STOP_TIMEOUT_SECONDS = 2
# Frames that may wait for a slow device. Later ones are dropped: a late sound is worse than none.
_MOST_QUEUED_FRAMES = 8


class SoundQueue:
    def __init__(self) -> None:
        self._cues: set[Cue] = set()
        self._volumes = Volumes()
        self._unplugged = False
        self._frames: SimpleQueue[FrameSounds | None] = SimpleQueue()
        self._thread: Thread | None = None

    def start(self) -> None:
        """Start the sound thread. It opens the device later, once frames are running."""
        if self._thread is None:
            self._cues.clear()
            self._frames = SimpleQueue()
            self._thread = Thread(
                target=_run_playback, args=[self._frames], name="sound", daemon=True
            )
            self._thread.start()

    def stop(self) -> None:
        """Stop the sound thread. Call this before `pygame.quit`."""
        if self._thread:
            self._frames.put(None)
            self._thread.join(_STOP_TIMEOUT_SECONDS)
            self._thread = None

    def play(self, cue: Cue) -> None:
        """Play a cue at the end of this frame, once however often it is asked for."""
        self._cues.add(cue)

    def set_volumes(self, sound: float, music: float) -> None:
        """Set the two volumes, each as its slider's position from 0 to 1."""
        self._volumes = Volumes(sound, music)

    def handle(self, event: pygame.Event) -> None:
        """Notice that the open output was unplugged. SDL gives `which == 0` for any other."""
        if event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture and event.which:
            self._unplugged = True

    def update(self, seconds: float, music: Music | None, ambience: Ambience | None) -> None:
        """End a frame and send its sounds. Music or a loop that it does not name fades out."""
        if self._thread and self._frames.qsize() < _MOST_QUEUED_FRAMES:
            cues = frozenset(self._cues)
            self._frames.put(
                FrameSounds(seconds, cues, music, ambience, self._volumes, self._unplugged)
            )
            self._unplugged = False
        self._cues.clear()


def _run_playback(frames: SimpleQueue[FrameSounds | None]) -> None:
    with contextlib.closing(Playback()) as playback:
        while sounds := frames.get():
            playback.play(sounds)
