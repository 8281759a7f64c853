"""The program behind `kiosk --standings`: one scene, which only a mouse can close."""

from contextlib import closing
from pathlib import Path

import pygame
from pygame import Event, Surface

from game.kiosk.standings import Standings
from game.match.bot_worker import BotWorker
from game.storage.background_writer import BackgroundWriter
from game.storage.players import Players
from game.storage.settings import Settings
from scenes.app.app import App
from scenes.input.router import MOUSE_EVENTS
from scenes.kiosk.routes import ShutDown
from scenes.kiosk.standings.scene import StandingsScene
from scenes.stack.context import Context
from scenes.stack.routes import Route


class StandingsApp(App):
    def __init__(
        self, surface: Surface, standings: Standings, levels: Path, bots: BotWorker
    ) -> None:
        super().__init__(surface, settings := Settings())
        self.standings = standings
        self._writer = BackgroundWriter()
        nobody = Players(standings.store.folder / "visitor", self._writer)  # never read or written
        self.context = Context(settings, nobody, levels, bots, self.stack.window, self.go)
        self.stack.switch_to(StandingsScene(self.context, standings))

    def follow(self, route: Route) -> None:
        self.running = route != ShutDown()

    def recover(self, error: Exception) -> None:
        """Leave it to the supervisor, which starts the screen again."""
        raise error

    def handle(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type in MOUSE_EVENTS:  # fingers are ignored, since anybody can reach a TV
            super().handle(event)

    def update(self, seconds: float) -> None:
        self.standings.update(seconds)
        super().update(seconds)

    def close(self) -> None:
        with closing(self._writer):
            super().close()
