"""Amun-Re's look and screens."""

from game.base.text import say
from scenes.amunre.cover import cover
from scenes.kit.skin import LAPIS
from scenes.table.game_screens import GameScreens

SCREENS = GameScreens(
    skin=LAPIS,
    emblem="amunre/pyramid",
    cover=cover,
    round_name=lambda number: say(f"kingdom.{number - 1}"),
    table_class="scenes.amunre.scene:AmunReScene",
    results_class="scenes.amunre.results:AmunReResults",
    teaching="scenes.learn.games.amunre:TEACHING",
    material_note="amunre.reconstructed",
)
