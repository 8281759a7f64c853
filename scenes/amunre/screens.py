"""Amun-Re's look and screens."""

from functools import partial

from game.amunre import SEAT_COUNTS
from game.base.text import say
from scenes.draw.fonts import Typeface
from scenes.kit.cover import cover
from scenes.kit.skin import LAPIS
from scenes.table.game_screens import GameScreens
from scenes.theme import DUSK, METAL

SCREENS = GameScreens(
    skin=LAPIS,
    emblem="amunre/pyramid",
    cover=partial(cover, "amunre", SEAT_COUNTS, DUSK, METAL, Typeface.CARVED),
    round_name=lambda number: say(f"kingdom.{number - 1}"),
    table_class="scenes.amunre.scene:AmunReScene",
    results_class="scenes.amunre.results:AmunReResults",
    teaching="scenes.learn.games.amunre:TEACHING",
    material_note="amunre.reconstructed",
)
