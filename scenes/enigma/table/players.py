"""The panels of Enigma's players: score, tokens, and the tile that each holds."""

from pygame import FRect

from game.base.text import say
from game.core.seats import Seat
from game.enigma.table import TOKENS, Phase, Table
from scenes import theme
from scenes.draw.canvas import Canvas
from scenes.draw.effects import shadowed, silhouette
from scenes.draw.fonts import Typeface
from scenes.draw.pictures import Picture, Size
from scenes.enigma.map import tiles
from scenes.kit.frames import framed_portrait, pawn, pips, start_marker
from scenes.kit.panels import box
from scenes.kit.players import level_tag
from scenes.kit.skin import BRASS
from scenes.theme import Gap, Height, IconSize, TypeSize
from scenes.ui import Align, Column, Fitted, Image, Node, Panel, Row, Text, cached_part

_MOST_PIPS = 30


@cached_part
def player_panel(table: Table, seat: int, who: Seat, colour: str, score: int, gain: int) -> Node:
    """Return a player's panel. `gain` is what the seat is about to score."""
    active, name = seat in table.waiting and table.phase is not Phase.RACE, who.shown_name
    standing = Row(
        Column(
            Text(name, TypeSize.LARGE),
            Image(level_tag(who, BRASS.soft), Align.START),
            gap=0,
            grow=1,
            anchor=f"name-{seat}",
        ),
        Text(str(score), TypeSize.HEADING),
        Text(f"/{table.goal}", TypeSize.SMALL, BRASS.soft),
        gap=Gap.HAIR,
        grow=1,
        tip=say("tip.enigma.score", name=name, score=score, goal=table.goal),
    )
    face = Image(
        framed_portrait(seat, IconSize.PORTRAIT), width=IconSize.PORTRAIT, height=IconSize.PORTRAIT
    )
    status = Text(
        _status(table, seat), TypeSize.CAPTION, theme.GOLD if active else BRASS.soft, Typeface.BOLD
    )
    progress = Column(
        _pips(table.goal, colour, score, gain), _supply(table, seat, name), status, gap=0, grow=1
    )
    held = Fitted(lambda size: _held_tile(table, seat, size), ratio=1, anchor=f"held-{seat}")
    return Panel(
        Column(
            Row(face, standing),
            Row(progress, held, height=IconSize.BADGE),
            gap=Gap.HAIR,
        ),
        accent=colour if active else "",
        padding=(Gap.USUAL, Gap.TIGHT),
        anchor=f"player-{seat}",
    )


def draw_supply(table: Table, seat: int, canvas: Canvas, area: FRect) -> None:
    """Draw a seat's tokens across an area, for its phone while it waits."""
    size = round(min(area.height, area.width / TOKENS, IconSize.BADGE))
    for index in range(TOKENS):
        x = area.centerx + (index - (TOKENS - 1) / 2) * size
        canvas.draw(_token(table, seat, index, size), (x, area.centery))


def _pips(goal: int, colour: str, score: int, gain: int) -> Node:
    count = min(goal, _MOST_PIPS)
    lit, due = (points * count // max(1, goal) for points in (score, score + gain))
    lights = tuple(colour if i < lit else theme.WHITE if i < due else "" for i in range(count))
    return Fitted(lambda size: pips(size, lights), height=Height.LIGHTS)


def _supply(table: Table, seat: int, name: str) -> Node:
    size = IconSize.USUAL
    tokens = (
        Image(_token(table, seat, index, size), width=size, anchor=f"token-{seat}-{index}")
        for index in range(TOKENS)
    )
    marker = Image(start_marker(), width=size, height=size, tip=say("tip.enigma.first"))
    return Row(
        Row(*tokens, gap=0, tip=say("tip.enigma.tokens", name=name, count=table.supply(seat))),
        marker if seat == table.first else None,
        grow=1,
    )


def _token(table: Table, seat: int, index: int, size: float) -> Picture:
    """A token in hand, or the shadow of one that is on the map."""
    token = pawn(seat, size)
    return token if index < table.supply(seat) else silhouette(token, theme.NIGHT, 0.62)


def _held_tile(table: Table, seat: int, size: Size) -> Picture:
    """The seat's tile from when it is taken until it is laid or lost, and else its empty place."""
    held = table.holdings.get(seat)
    if held and not held.laid and (table.phase in (Phase.CHOOSE, Phase.RACE) or held.succeeded):
        return shadowed(tiles.tile(held.face, size[0], scoring=table.scoring), 3)
    return box(size, Gap.TIGHT, BRASS.recess, BRASS.button[0], opacity=0.5)


def _status(table: Table, seat: int) -> str:
    holding = table.holdings.get(seat)
    if holding is None:
        return say("enigma.status.choosing" if seat in table.waiting else "enigma.status.waiting")
    if table.phase in (Phase.CHOOSE, Phase.RACE):
        return say(f"chamber.{holding.chamber}")
    if not holding.succeeded:
        return say("enigma.status.unsolved" if holding.ms is None else "enigma.status.late")
    if holding.laid:
        return say("enigma.status.laid")
    return say("enigma.status.laying" if seat in table.waiting else "enigma.status.lays_later")
