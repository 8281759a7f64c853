"""What each symbol on Enigma's table means."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.base.text import say
from game.enigma.board import Link
from game.enigma.laying import Payout, tokens_in
from game.enigma.table import Scoring, Table
from scenes.enigma.map.map_view import MapView
from scenes.enigma.table.player_panels import supply_point
from scenes.kit.controls import Tip, around


def table_tips(
    table: Table, players: list[FRect], chambers: dict[str, FRect], name_of: Callable[[int], str]
) -> Iterator[Tip]:
    for seat, rect in enumerate(players):
        name, score = name_of(seat), table.scores[seat]
        progress = say("tip.enigma.score", name=name, score=score, goal=table.goal)
        yield Tip(FRect(rect.topleft, (rect.width, 136)), progress)
        supply = say("tip.enigma.tokens", name=name, count=table.supply(seat))
        yield Tip(around(supply_point(rect, 1), (120, 52)), supply)
        if seat == table.first:
            yield Tip(around(supply_point(rect, 3), (48, 52)), say("tip.enigma.first"))
    for name, rect in chambers.items():
        yield Tip(around((rect.x + 80, rect.y + 60), (120, 96)), say(f"bench.{name}.rule"))


def system_tip(
    table: Table, view: MapView, link: Link, frame: FRect, name_of: Callable[[int], str]
) -> Tip:
    """Describe a channel's system. The tip's area is all of it, so the words stand clear of it."""
    system = table.board.system_of(link)
    area = view.area_of(system.squares).clip(frame)
    if system.closed:
        return Tip(area, say("tip.enigma.system.closed"))
    claim = Payout(system, tokens_in(system, table.tokens))
    if claim.tokens:
        key = "claimed"
        gains = [say("enigma.gain", name=name_of(s), points=claim.points(s)) for s in claim.owners]
    elif table.scoring is Scoring.OWN:
        cells = ((seat, len(system.cells_of(seat))) for seat in range(len(table.scores)))
        key = "unclaimed"
        gains = [say("enigma.gain", name=name_of(s), points=count) for s, count in cells if count]
    else:
        most = max((len(system.cells_of(cell.colour)) for cell in system.cells), default=0)
        key, gains = "unclaimed", [f"+{most}"] if most else []
    worth = say(f"tip.enigma.system.{key if gains else 'empty'}", gains=", ".join(gains))
    return Tip(area, f"{worth} {say('tip.enigma.system.gaps', count=len(system.gaps))}")
