"""Adapts a new game to the player's history: their solving times, and the puzzles they know."""

from dataclasses import replace

from game.enigma.pace import RECENT_TIMES, Tempo
from game.match.match import MatchConfig
from game.match.registry import GAMES
from game.puzzles.grading import USUAL_GRADE
from game.puzzles.kinds import KINDS
from game.storage.history import History


def personalised(config: MatchConfig, history: History) -> MatchConfig:
    """Return the configuration with the player's history added to its options.

    Use it only with a fresh seed: a seed that was asked for must always deal the same game.
    """
    if "pace" not in GAMES[config.game].options:
        return config
    options = {**config.options, "avoid": history.recently_shown()}
    if options.get("pace") == Tempo.MATCH:
        grade = options.get("grade", USUAL_GRADE)
        options["followed"] = [index for index, seat in enumerate(config.seats) if seat.is_human]
        options["recent"] = {kind: history.recent_ms(kind, grade, RECENT_TIMES) for kind in KINDS}
    return replace(config, options=options)
