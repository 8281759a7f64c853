"""Enigma's look and screens."""

from game.base.text import say
from scenes.enigma.cover import cover
from scenes.kit.skin import BRASS
from scenes.table.game_screens import GameScreens

SCREENS = GameScreens(
    skin=BRASS,
    emblem="enigma/chamber-conduits",
    cover=cover,
    round_name=lambda number: say("enigma.round", round=number),
    table_class="scenes.enigma.table.scene:EnigmaScene",
    results_class="scenes.enigma.results:EnigmaResults",
    options_class="scenes.enigma.setup:EnigmaOptions",
    teaching="scenes.learn.games.enigma:TEACHING",
    material_note="editor.deck.shipped",
)
