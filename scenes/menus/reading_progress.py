"""Reads the saved games while the title or their list is shown, with a bar if that takes long."""

from collections.abc import Callable

from game.base.text import say
from game.storage.library import SaveLibrary
from scenes.theme import Gap
from scenes.ui import Align, Child, Column, Meter, Panel, Text

_QUIET_SECONDS = 0.25  # the few saves of an ordinary visit are read before the bar would show


class SaveReader:
    def __init__(self, library: SaveLibrary, has_enough: Callable[[], bool]) -> None:
        """Begin to read. The bar shows until the screen `has_enough` of the saves."""
        self._library, self._has_enough = library, has_enough
        self._seconds = 0.0
        library.refresh()

    @property
    def percent(self) -> int | None:
        """The bar's reading while it shows, in whole percents so that few pictures are made."""
        if self._seconds <= _QUIET_SECONDS or self._has_enough():
            return None
        done, total = self._library.progress
        return 100 * done // max(1, total)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._library.read_more()

    def bar(self) -> Child:
        if self.percent is None:
            return None
        share = self.percent / 100
        label = Text(say("saves.reading", share=share), align=Align.CENTRE)
        return Panel(Column(label, Meter(share), gap=0), padding=(Gap.LOOSE, Gap.TIGHT))
