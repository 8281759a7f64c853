"""Brings what a player has done before into a new game: their times, and the puzzles they know."""

from dataclasses import replace

from game.enigma.pace import RECENT_TIMES, Tempo
from game.match.match import MatchConfig
from game.match.registry import GAMES
from game.puzzles import KINDS, USUAL_GRADE
from game.storage.history import History


def personalised(plan: MatchConfig, history: History) -> MatchConfig:
    """Only for a fresh seed: one that was asked for must always deal the same game."""
    if "pace" not in GAMES[plan.game].options:
        return plan
    options = {**plan.options, "avoid": history.recently_shown()}
    if options.get("pace") == Tempo.MATCH:
        grade = options.get("grade", USUAL_GRADE)
        options["followed"] = [index for index, seat in enumerate(plan.seats) if seat.is_human]
        options["recent"] = {kind: history.recent_ms(kind, grade, RECENT_TIMES) for kind in KINDS}
    return replace(plan, options=options)
