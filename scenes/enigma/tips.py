"""What each symbol on Enigma's table means."""

from collections.abc import Callable, Iterator

from pygame import FRect, Vector2

from game.base.text import say
from game.enigma.board import Cell, Link
from game.enigma.face import spots
from game.enigma.table import Scoring, Table
from scenes.enigma.map_view import MapView
from scenes.enigma.sidebars import supply_point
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


def map_tips(
    table: Table, view: MapView, point: Vector2, name_of: Callable[[int], str]
) -> Iterator[Tip]:
    """List the tips of only the tile at a point, since a map has hundreds of cells."""
    square = view.camera.square_at(point)
    face = table.board.faces.get(square)
    if face is None:
        return
    for channel, number in spots(face):
        cell = Cell(Link(square, channel), number, face[channel].cells[number])
        system = table.board.system_of(cell.link)
        owned = table.scoring is Scoring.OWN and cell.colour < len(table.scores)
        key = "owned" if owned else "unowned" if table.scoring is Scoring.OWN else "claim"
        text = say(
            f"tip.enigma.cell.{key}",
            name=name_of(cell.colour) if owned else "",
            cells=len(system.cells_of(cell.colour)),
            gaps=len(system.gaps),
        )
        yield Tip(
            around(view.cell_point(table.board, cell), (view.camera.tile_size / 3,) * 2), text
        )
