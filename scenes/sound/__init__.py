"""Sound. A scene calls `play` for a cue, and `update` names the music and the loop in each frame.

No call blocks or raises. Before `start`, or without a device, nothing is heard.
"""

from scenes.sound.names import Ambience, Cue, Music
from scenes.sound.queue import SoundQueue

__all__ = [
    "Ambience",
    "Cue",
    "Music",
    "handle",
    "play",
    "set_volumes",
    "start",
    "stop",
    "update",
]

_queue = SoundQueue()
start = _queue.start
stop = _queue.stop
play = _queue.play
update = _queue.update
handle = _queue.handle
set_volumes = _queue.set_volumes
