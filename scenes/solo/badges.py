"""The picture of each achievement."""

from game.core.opponents import Opponent
from scenes.draw.art import art, icon
from scenes.draw.effects import greyed, tinted
from scenes.draw.pictures import Picture
from scenes.kit.frames import medallion
from scenes.kit.players import opponent_portrait
from scenes.theme import GOLD

# A file of `assets/art/`, or the opponent whose portrait it is.
_EMBLEMS: dict[str, str | Opponent] = {
    "first_game": "icons/play",
    "first_solves": "icons/confirm",
    "every_kind": "icons/puzzles",
    "first_stars": "icons/journey",
    "first_day": "icons/calendar",
    "first_win": "icons/scores",
    "full_table": "icons/bot",
    "comeback": "icons/undo",
    "couch": "icons/pad",
    "enigma_adept": Opponent.BABOON,
    "enigma_master": Opponent.LIONESS,
    "surge": "enigma/cell-blue",
    "steady_hand": "enigma/chamber-weights",
    "glass_turner": "title/logo-hourglass",
    "amunre_adept": Opponent.BABOON,
    "amunre_master": Opponent.LIONESS,
    "dynasty": "amunre/pharaoh-marker",
    "granary": "amunre/field",
    "favoured": "amunre/ankh",
    "great_builder": "amunre/pyramid",
    "trade_route": "amunre/caravan",
    "winning_run": "icons/fast",
    "all_eight": Opponent.COBRA,
    "strategist": Opponent.OWL,
    "all_rounder": "icons/puzzles",
    "fiendish": "enigma/chamber-blocks",
    "lightning": "enigma/chamber-shards",
    "sandstorm": "icons/sand",
    "unbroken": "enigma/chamber-conduits",
    "week": "icons/calendar",
    "month": "amunre/scarab-points",
    "perfect_set": "icons/ladder",
    "clear_sight": "icons/eye",
    "wayfarer": "amunre/felucca",
    "source": "amunre/ornament-lotus",
}


def achievement_badge(achievement: str, size: float, is_earned: bool) -> Picture:
    source = _EMBLEMS[achievement]
    if isinstance(source, Opponent):
        emblem = opponent_portrait(source, size * 0.76, 0.5)
    elif source.startswith("icons/"):
        emblem = icon(source.removeprefix("icons/"), size * 0.52, GOLD)
    else:
        emblem = art(source, size * 0.58)
    whole = medallion(emblem, size)
    return whole if is_earned else tinted(greyed(whole), opacity=0.5)
