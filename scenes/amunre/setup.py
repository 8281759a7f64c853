"""Amun-Re's set-up."""

from game.base.text import say
from scenes.table.setup import SetupScene


class AmunReSetup(SetupScene):
    def footnote(self) -> str:
        return super().footnote() or say("amunre.reconstructed")
