"""Words a hint: the move, and what sets it apart from the next best or from the move played."""

from game.core.advice import Remark
from game.enigma.bots import figures
from game.enigma.bots.figures import Figures
from game.enigma.bots.sites import Placement
from game.enigma.bots.situation import Situation
from game.enigma.moves import Choose, Lay

_NEXT_BEST, _PLAYED = "advice.enigma.versus.next_best", "advice.enigma.versus.played"


def instruction(move: Choose | Lay) -> Remark:
    if isinstance(move, Choose):
        return Remark(f"advice.enigma.take.{move.chamber}")
    return Remark("advice.enigma.lay" if move.token is None else "advice.enigma.lay_token")


def why(situation: Situation, move: Choose | Lay, played: Choose | Lay | None = None) -> Remark:
    """Compare a move with another that was `played` in its place, or else with the next best."""
    if isinstance(move, Choose):
        return _why_chamber(situation, move, played if isinstance(played, Choose) else None)
    return _why_laying(situation, move, played if isinstance(played, Lay) else None)


def _why_chamber(situation: Situation, move: Choose, played: Choose | None) -> Remark:
    others = [name for name in situation.chambers_by_estimate() if name != move.chamber]
    if not others:
        return _why("only_chamber")
    ours = figures.of_chamber(situation, move.chamber)
    theirs = figures.of_chamber(situation, played.chamber if played else others[0])
    versus = _PLAYED if played else _NEXT_BEST
    return _contrast(ours, theirs, versus) or _why("ahead", versus=versus)


def _why_laying(situation: Situation, move: Lay, played: Lay | None) -> Remark:
    position, tile = situation.position, situation.branch().tile
    placement = position.placement(move, tile)
    other = position.placement(played, tile) if played else _next_best(situation, placement)
    if _wins(situation, placement) and not (played and other and _wins(situation, other)):
        return _why("wins", count=position.after(placement).scores[situation.seat])
    if other is None:
        return _why("all_alike")
    ours, theirs = (
        figures.of_laying(situation, each) | figures.of_replies(situation, each)
        for each in (placement, other)
    )
    versus = _PLAYED if played else _NEXT_BEST
    if reason := _contrast(ours, theirs, versus):
        return reason
    return _why("stakes" if placement.claim and not other.claim else "ahead", versus=versus)


def _next_best(situation: Situation, best: Placement) -> Placement | None:
    """Return the best laying by estimate that differs from `best`, elsewhere if one does."""
    position, seat, (tile, _, then) = situation.position, situation.seat, situation.branch()

    def rank(placement: Placement) -> tuple[bool, float]:
        estimate = situation.search.estimate(position.after(placement), then)
        return placement.site is not best.site, estimate.utilities[seat]

    ours = figures.of_laying(situation, best)
    ranked = sorted(position.placements(seat, tile), key=rank, reverse=True)
    return next((each for each in ranked if figures.of_laying(situation, each) != ours), None)


def _wins(situation: Situation, placement: Placement) -> bool:
    after = situation.position.after(placement)
    ranks = [(score, -tokens) for score, tokens in zip(after.scores, after.supply, strict=True)]
    own = ranks.pop(situation.seat)
    return situation.search.is_over(after, situation.branch().then) and own > max(ranks)


def _contrast(ours: Figures, theirs: Figures, versus: str) -> Remark | None:
    """Word the figure in which a move gains most over another, if it gains in any."""
    gains = {
        topic: figure.weight * (figure.number - theirs[topic].number)
        for topic, figure in ours.items()
        if topic in theirs
    }
    topic = max(gains, key=gains.__getitem__)
    if gains[topic] <= 0:
        return None
    rival = {} if topic.rival is None else {"rival": topic.rival}
    count, other = ours[topic].number, theirs[topic].number
    return _why(topic.name, count=count, other=other, versus=versus, **rival)


def _why(key: str, **values: object) -> Remark:
    return Remark(f"advice.enigma.why.{key}", values)
