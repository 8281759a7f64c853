"""What a kiosk's scenes are given. It lasts for one visitor."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass

from game.kiosk.config import ScreenLayout
from game.kiosk.modes import MOST_VISITORS, PuzzleMode, game_of, match_config_for
from game.kiosk.puzzle_sets import load_offered_packs
from game.kiosk.store import KioskStore
from game.kiosk.visit import Player, Visit
from game.match.registry import GAMES
from game.puzzles.packs import Pack
from game.storage.background_writer import BackgroundWriter
from game.storage.players import Players
from game.storage.settings import Settings
from scenes.stack.context import Context

_LOUDNESS = (0, 0.6, 1)  # as shares of the staff's volume
_MUSIC_SHARE = 0.6


class VisitorData:
    """A visitor's settings, history and loudness, which start empty and are thrown away."""

    def __init__(self, store: KioskStore) -> None:
        self._store = store
        self._folder = store.folder / "visitor"
        shutil.rmtree(self._folder, ignore_errors=True)
        self._writer = BackgroundWriter()
        self.players = Players(self._folder, self._writer)
        self.settings = Settings()
        self.settings.flat_table = store.config.layout is ScreenLayout.TABLE
        self.loudness = len(_LOUDNESS) - 1
        self.apply_volume(effects=False)

    def change_loudness(self) -> None:
        self.loudness = (self.loudness - 1) % len(_LOUDNESS)
        self.apply_volume()

    def apply_volume(self, effects: bool = True) -> None:
        volume = self._store.staff.volume / 100 * _LOUDNESS[self.loudness]
        self.settings.sound_volume = volume * effects
        self.settings.music_volume = volume * _MUSIC_SHARE

    def close(self) -> None:
        self.players.close()
        self._writer.close()
        shutil.rmtree(self._folder, ignore_errors=True)


@dataclass(frozen=True)
class KioskContext(Context):
    store: KioskStore
    visitor: VisitorData
    visit: Visit
    languages: list[str]
    expect_delay: Callable[[], None]  # tells the supervisor that a long job is no hang

    def packs(self) -> list[Pack]:
        return load_offered_packs(self.store.config.packs, self.levels)

    def check_levels(self, mode: str) -> None:
        """Read the level files that a mode needs, and no others. Raise if one is faulty."""
        self.scenery(game_of(mode) or "enigma")  # puzzles are played in Enigma's scenery
        if mode == PuzzleMode.PACKS:
            self.packs()
        elif game_of(mode):  # with every place taken, since more seats need more cards
            seats = [Player(place).seat for place in range(MOST_VISITORS)]
            config = match_config_for(mode, self.store.config.bots[mode], seats)
            for check in GAMES[config.game].level_checks(self.levels, len(config.seats)):
                check()
