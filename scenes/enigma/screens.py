"""Enigma's look and screens."""

from functools import partial

from game.base.text import say
from game.enigma import SEAT_COUNTS
from scenes.draw.fonts import Typeface
from scenes.kit.cover import cover
from scenes.kit.skin import BRASS
from scenes.table.game_screens import GameScreens
from scenes.theme import NIGHT, WATER, WHITE

_TITLE = (WHITE, WHITE, WATER, WATER)

SCREENS = GameScreens(
    skin=BRASS,
    emblem="enigma/chamber-conduits",
    cover=partial(cover, "enigma", SEAT_COUNTS, NIGHT, _TITLE, Typeface.DISPLAY),
    round_name=lambda number: say("enigma.round", round=number),
    table_class="scenes.enigma.table.scene:EnigmaScene",
    results_class="scenes.enigma.results:EnigmaResults",
    options_class="scenes.enigma.setup:EnigmaOptions",
    teaching="scenes.learn.games.enigma:TEACHING",
    material_note="editor.deck.shipped",
)
