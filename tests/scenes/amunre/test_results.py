"""The score sheet at the end of Amun-Re."""

from itertools import combinations

from game.base.paths import LEVELS
from game.core.seats import SeatKind
from game.match.casting import plain_bots
from game.match.match import MatchConfig
from scenes.stack import routes


def finished_by_first_moves(seed):
    match = MatchConfig("amunre", tuple(plain_bots("amunre", [SeatKind.EASY] * 5))).deal(
        LEVELS, seed
    )
    while not match.over:
        moves = match.game.legal_moves(match.view(match.waiting[0]))
        match.play(moves[-1] if moves[0].do == "build" else moves[0])
    return match


def ranks_of(match):
    table = match.view(None).table
    return [(table.scores[seat], sum(each.pyramids)) for seat, each in enumerate(table.estates)]


def has_a_tie_against_the_seat_order(match):
    """Whether a loser has the points of an earlier loser, and more pyramids."""
    losers = [rank for seat, rank in enumerate(ranks_of(match)) if seat not in match.result.winners]
    return any(a[0] == b[0] and a[1] < b[1] for a, b in combinations(losers, 2))


def test_equal_points_are_listed_by_their_pyramids(driver):
    match = next(filter(has_a_tie_against_the_seat_order, map(finished_by_first_moves, range(50))))
    driver.go(routes.Results(match))
    driver.wait()
    names, ranks = [seat.shown_name for seat in match.seats], ranks_of(match)
    texts = (getattr(node, "text", "") for node in driver.scene.tree.nodes)
    listed = [ranks[names.index(text)] for text in texts if text in names]
    assert listed == sorted(ranks, reverse=True)
