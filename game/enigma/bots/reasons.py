"""Words a hint: the move, and the largest part of what sets it apart from another."""

from game.core.advice import Remark
from game.enigma.bots.comparison import Comparison, Decision, Source
from game.enigma.bots.schedule import Chances
from game.enigma.bots.situation import Situation
from game.enigma.moves import Choose, Lay

ABOUT_EQUAL = 0.3  # points; a smaller difference is within the noise of the search

# The catalogue's sentence for a source of the player's own points, and for one of a rival's.
_SENTENCES = {
    Source.NOW: ("scores", "gives"),
    Source.SOON: ("prepares", "denies"),
    Source.HELD: ("builds", "spoils"),
    Source.FREE: ("keeps", "withholds"),
}


def instruction(move: Decision) -> Remark:
    if isinstance(move, Choose):
        return Remark(f"advice.enigma.take.{move.chamber}")
    return Remark("advice.enigma.lay" if move.token is None else "advice.enigma.lay_token")


def why(
    situation: Situation,
    chances: Chances,
    move: Decision,
    comparison: Comparison | None,
    was_played: bool,
) -> Remark:
    """Give the reason for a move. `was_played` says whether the one compared with it was."""
    seat, other = move.seat, comparison.other if comparison else None
    if (score := _winning_score(situation, move)) and not (
        was_played and _winning_score(situation, other)
    ):
        return _why("wins", count=score)
    if comparison is None:
        return _why("only_chamber" if isinstance(move, Choose) else "all_alike")
    kind = "played" if was_played else _kind(move, comparison.other)
    versus = f"advice.enigma.versus.{kind}"
    if comparison.points_now[0][seat] < (offered := comparison.points_now[1][seat]):
        offer = Remark(f"advice.enigma.offer.{kind}", {"count": offered})
        return _why_pass_up(offer, seat, comparison)
    if comparison.gain < ABOUT_EQUAL:
        return _why("equal", versus=versus)
    if comparison.lead < ABOUT_EQUAL / 2:
        return _why("safer", count=round(100 * min(1, comparison.utility)), versus=versus)
    (source, owner), amount = comparison.largest, comparison.parts[comparison.largest]
    if isinstance(move, Choose) and isinstance(other, Choose) and source is Source.RACE:
        ours, theirs = (round(100 * chances[seat][each.chamber]) for each in (move, other))
        return _why("solvable", count=ours, other=theirs, versus=versus)
    key, rival = _SENTENCES[source][owner != seat], {} if owner == seat else {"rival": owner}
    if source is Source.NOW:
        ours, theirs = (points[owner] for points in comparison.points_now)
        return _why(key, count=ours, other=theirs, versus=versus, **rival)
    # A rival's point counts for less in the lead when there are several rivals.
    points = amount * (len(situation.table.scores) - 1 if rival else 1)
    return _why(key, gain=max(0.1, round(points, 1)), versus=versus, **rival)


def square_spoken_of(move: Decision, comparison: Comparison | None, why: Remark) -> Lay | None:
    """Return the laying on another square that a hint's reason names, for the map to mark."""
    if comparison and isinstance(comparison.other, Lay) and why.key != _why("wins").key:
        return comparison.other if _kind(move, comparison.other) == "square" else None
    return None


def _kind(move: Decision, other: Decision) -> str:
    if isinstance(other, Choose):
        return other.chamber
    return "here" if isinstance(move, Lay) and (move.x, move.y) == (other.x, other.y) else "square"


def _why_pass_up(offer: Remark, seat: int, comparison: Comparison) -> Remark:
    """Say why points are left on the map. The figure is the whole gain, with those points in it."""
    key, values = "equal", dict[str, object](offer=offer)
    if comparison.gain >= ABOUT_EQUAL and comparison.lead < ABOUT_EQUAL / 2:
        key = "safer"
    elif comparison.gain >= ABOUT_EQUAL:
        source, owner = comparison.largest
        key = _SENTENCES[source][owner != seat]
        values |= {"gain": comparison.lead} | ({} if owner == seat else {"rival": owner})
    return Remark(f"advice.enigma.pass_up.{key}", values)


def _winning_score(situation: Situation, move: Decision | None) -> int:
    """Return the seat's score if a move ends the game with its sole win, and else 0."""
    if not isinstance(move, Lay):
        return 0
    after, then = situation.position.after(situation.placement(move)), situation.branch().then
    ranks = after.ranks
    own = ranks.pop(move.seat)
    return own[0] if situation.search.is_over(after, then) and own > max(ranks) else 0


def _why(key: str, **values: object) -> Remark:
    return Remark(f"advice.enigma.why.{key}", values)
