"""Words a hint: the move, and the most important reason for it."""

from game.core.advice import Remark
from game.enigma.bots import tally
from game.enigma.bots.position import Position
from game.enigma.bots.sites import Placement
from game.enigma.bots.situation import Situation
from game.enigma.bots.tally import Tally
from game.enigma.bots.tiles import Tile
from game.enigma.moves import Choose, Lay

_BETTER_ODDS = 0.1  # the difference in the chance of solving that is worth a mention


def instruction(move: Choose | Lay) -> Remark:
    if isinstance(move, Choose):
        return Remark(f"advice.enigma.take.{move.chamber}")
    return Remark("advice.enigma.lay" if move.token is None else "advice.enigma.lay_token")


def why_chamber(situation: Situation, chamber: str) -> Remark:
    seat, table, position = situation.seat, situation.table, situation.position
    if len(table.open_chambers) == 1:
        return _why("only_chamber")
    branches = {name: situation.branch(name) for name in table.open_chambers}
    own = branches.pop(chamber)
    points = _most_points(position, seat, own.tile)
    if points > max(_most_points(position, seat, other.tile) for other in branches.values()):
        return _why("can_score", count=points)
    if own.chance >= max(other.chance for other in branches.values()) + _BETTER_ODDS:
        return _why("solvable", percent=round(100 * own.chance))
    for rival in table.order[table.order.index(seat) + 1 :]:
        denied = _most_points(position, rival, own.tile)
        if denied > max(
            points, *(_most_points(position, rival, b.tile) for b in branches.values())
        ):
            return _why("keeps_from", rival=rival, count=denied)
    if points:
        return _why("can_score", count=points)
    made = Placement(*situation.options(own)[0][1:]).tallies()
    if cells := max(tally.points_in(each, len(table.scores))[seat] for each in made):
        return _why("can_build", count=cells)
    return _why("no_points", percent=round(100 * own.chance))


def why_laying(situation: Situation, placement: Placement) -> Remark:
    seat, then = situation.seat, situation.branch().then
    points, after = situation.points(placement)[seat], situation.position.after(placement)
    if situation.search.is_over(after, then):
        ranks = [(score, -tokens) for score, tokens in zip(after.scores, after.supply, strict=True)]
        if ranks.pop(seat) > max(ranks):
            return _why("wins", count=after.scores[seat])
    reasons = [(float(points), _why("scores", count=points))] if points else []
    reasons += _building(situation, placement) + _hindering(situation, placement)
    if reasons:
        return max(reasons, key=lambda reason: reason[0])[1]
    if after.supply[seat] > situation.position.supply[seat]:
        return _why("frees_token")
    if placement.claim:
        return _why("stakes")
    return _why("waits", count=after.supply[seat]) if after.supply[seat] else _why("harmless")


def _building(situation: Situation, placement: Placement) -> list[tuple[float, Remark]]:
    """Return weighted reasons for the seat's systems that the laying starts, grows or narrows."""
    seat, seats = situation.seat, len(situation.table.scores)
    reasons = []
    for made, parts in _changes(placement):
        cells, gaps = tally.points_in(made, seats)[seat], made & tally.GAPS
        had, had_gaps = max(
            ((tally.points_in(p, seats)[seat], p & tally.GAPS) for p in parts), default=(0, 0)
        )
        if cells and gaps and (cells > had or gaps < had_gaps):
            key = "builds.last_gap" if gaps == 1 else "builds.gaps"
            reasons.append((max(cells - had, 1) / (1 + gaps), _why(key, count=cells, gaps=gaps)))
    return reasons


def _hindering(situation: Situation, placement: Placement) -> list[tuple[float, Remark]]:
    """Return weighted reasons for the harm that the laying does to the rivals."""
    seats, reasons = len(situation.table.scores), []
    for rival in (seat for seat in range(seats) if seat != situation.seat):
        for made, parts in _changes(placement):
            for part in parts:
                cells, gaps = tally.points_in(part, seats)[rival], made & tally.GAPS
                if cells and gaps > part & tally.GAPS:
                    why = _why("spoils", rival=rival, count=cells, gaps=gaps)
                    reasons.append((cells / (1 + (part & tally.GAPS)), why))
        if rival in situation.node.held:
            tile = situation.node.held[rival][0]
            before = _most_points(situation.position, rival, tile)
            if (
                denied := before - _most_points(situation.position.after(placement), rival, tile)
            ) > 0:
                reasons.append((denied - 0.1, _why("denies", rival=rival, count=denied)))
    return reasons


def _changes(placement: Placement) -> list[tuple[Tally, list[Tally]]]:
    """Return each system through the new tile, with the systems that were joined to make it."""
    around = list(enumerate(placement.site.around))
    return [
        (made, [system.tally for side, system in around if system and group.sides >> side & 1])
        for group, made in zip(placement.rotation.groups, placement.tallies(), strict=True)
    ]


def _most_points(position: Position, seat: int, tile: Tile) -> int:
    best = max(position.after(each).scores[seat] for each in position.placements(seat, tile))
    return best - position.scores[seat]


def _why(key: str, **values: int) -> Remark:
    return Remark(f"advice.enigma.why.{key}", values)
