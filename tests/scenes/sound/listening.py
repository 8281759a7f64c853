"""Notes the sounds that scenes ask for, with or without a device."""

from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from scenes import sound


@contextmanager
def listening():
    """Yield every cue of the block, and the loops that the latest frame asked for."""
    heard = SimpleNamespace(cues=[], music=None, ambience=None)

    def update(seconds, music, ambience):
        heard.music, heard.ambience = music, ambience

    with patch.multiple(sound, play=heard.cues.append, update=update):
        yield heard
