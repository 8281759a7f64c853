"""Sound. A scene calls `play`; music and loops are asked for anew each frame, through `update`.

Nothing here waits or raises. Before `start`, or without a device, all is silent.
"""

from scenes.sound.names import Ambience, Cue, Music
from scenes.sound.queue import SoundQueue

__all__ = [
    "Ambience",
    "Cue",
    "Music",
    "handle",
    "listening",
    "play",
    "set_volumes",
    "start",
    "stop",
    "update",
]

_desk = SoundQueue()
start = _desk.start
stop = _desk.stop
play = _desk.play
update = _desk.update
handle = _desk.handle
set_volumes = _desk.set_volumes
listening = _desk.listening
