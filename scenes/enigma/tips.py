"""What each symbol on Enigma's table means."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import FRect

from game.base.text import say
from game.enigma.board import Cell, Link
from game.enigma.face import spots
from game.enigma.table import Scoring
from scenes.enigma.sidebars import supply_point
from scenes.kit import frames
from scenes.kit.controls import Tip, around

if TYPE_CHECKING:
    from scenes.enigma.scene import EnigmaScene


def table_tips(scene: "EnigmaScene") -> Iterator[Tip]:
    table = scene.table
    for seat, rect in enumerate(scene.player_rects()):
        name, score = scene.name_of(seat), table.scores[seat]
        progress = say("tip.enigma.score", name=name, score=score, goal=table.goal)
        yield Tip(FRect(rect.topleft, (rect.width, 136)), progress)
        supply = say("tip.enigma.tokens", name=name, count=table.supply(seat))
        yield Tip(around(supply_point(rect, 1), (120, 52)), supply)
        if seat == table.first:
            yield Tip(around(supply_point(rect, 3), (48, 52)), say("tip.enigma.first"))
    for name, rect in scene.chamber_rects().items():
        yield Tip(around((rect.x + 80, rect.y + 60), (120, 96)), say(f"bench.{name}.rule"))
    yield from _map_tips(scene)


def _map_tips(scene: "EnigmaScene") -> Iterator[Tip]:
    """Only for the tile under the pointer, since a map has hundreds of cells."""
    table, view, point = scene.table, scene.map, scene.app.pointer.point
    square = view.camera.square_at(point)
    face = table.board.faces.get(square)
    if face is None or not frames.inside_frame(scene.layout.map).collidepoint(point):
        return
    for channel, number in spots(face):
        cell = Cell(Link(square, channel), number, face[channel].cells[number])
        system = table.board.system_of(cell.link)
        owned = table.scoring is Scoring.OWN and cell.colour < len(table.scores)
        key = "owned" if owned else "unowned" if table.scoring is Scoring.OWN else "claim"
        text = say(
            f"tip.enigma.cell.{key}",
            name=scene.name_of(cell.colour) if owned else "",
            cells=len(system.cells_of(cell.colour)),
            gaps=len(system.gaps),
        )
        yield Tip(
            around(view.cell_point(table.board, cell), (view.camera.tile_size / 3,) * 2), text
        )
