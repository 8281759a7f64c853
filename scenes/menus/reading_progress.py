"""The progress bar that the title and the list of saves show while saved games are being read."""

from game.base.text import say
from game.storage.library import SaveLibrary
from scenes.theme import Gap
from scenes.ui import Align, Column, Meter, Node, Panel, Text

SHOW_AFTER_SECONDS = 0.25  # the few saves of an ordinary visit are read before the bar would show


def percent_read(library: SaveLibrary) -> int:
    """Return the progress in whole percents, so that few pictures are made."""
    done, total = library.progress
    return 100 * done // max(1, total)


def reading_progress(percent: int) -> Node:
    label = Text(say("saves.reading", share=percent / 100), align=Align.CENTRE)
    return Panel(Column(label, Meter(percent / 100), gap=0), padding=(Gap.LOOSE, Gap.TIGHT))
