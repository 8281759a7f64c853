"""Brings what a player has done before into a new game: their times, and the puzzles they know."""

from dataclasses import replace

from game.enigma.pace import RECENT_TIMES, Tempo
from game.enigma.puzzles import KINDS, USUAL_GRADE
from game.match import Plan
from game.registry import GAMES
from game.storage.history import History


def personalised(plan: Plan, history: History) -> Plan:
    """Only for a fresh seed: one that was asked for must always deal the same game."""
    if "pace" not in GAMES[plan.game].options:
        return plan
    options = {**plan.options, "avoid": history.recently_shown()}
    if options.get("pace") == Tempo.MATCH:
        grade = options.get("grade", USUAL_GRADE)
        options["followed"] = [index for index, seat in enumerate(plan.seats) if seat.is_human]
        options["recent"] = {kind: history.recent_ms(kind, grade, RECENT_TIMES) for kind in KINDS}
    return replace(plan, options=options)
